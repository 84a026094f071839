"""A club's races, and who is in them."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from puzzlebox.engine.position import WON
from puzzlebox.server import race as rules
from puzzlebox.server.race import Notice, Race, StoredRace, StoredRacer
from puzzlebox.server.store.clubs import Club, entrant
from puzzlebox.server.store.players import Player
from puzzlebox.server.store.tables import members, racers, races

# Of the races that have closed, a club keeps so many.
KEPT = 50

# A club, the number of one of its races, and a player.
RacerKey = tuple[str, int, str]

_OF_CLUB = select(races).where(races.c.club == bindparam("club"))
_LATEST = _OF_CLUB.order_by(races.c.number.desc()).limit(1)
_NUMBERED = _OF_CLUB.where(races.c.number == bindparam("number"))
_IN_RACE = (racers.c.club == bindparam("in_club")) & (racers.c.race == bindparam("in_race"))
_IS_RACER = _IN_RACE & (racers.c.player == bindparam("who"))
_IS_RACING = _IS_RACER & racers.c.status.is_(None)
_RACERS = (
    select(racers.c.player, members.c.name, *racers.c["seen", "percent", "status", "ms"])
    .outerjoin_from(racers, members, (members.c.club == racers.c.club) & (members.c.player == racers.c.player))
    .where(_IN_RACE)
)
_OWN = select(racers.c.player).where(_IS_RACER)
# Two workers may each hold a report of one racer's, and the later must win.
_REPORT = update(racers).where(_IS_RACING, racers.c.seen <= bindparam("at")).values(seen=bindparam("at"))


def find(db: Connection, club: str, number: int | None = None) -> StoredRace | None:
    """With no number, the latest."""
    row = db.execute(_LATEST if number is None else _NUMBERED, {"club": club, "number": number}).mappings().first()
    return StoredRace(**{**row, "options": json.loads(row["options"])}) if row else None


def view(db: Connection, race: StoredRace, member_ids: list[str], now: int) -> Race:
    rows = db.execute(_RACERS, {"in_club": race.club, "in_race": race.number})
    stored = [StoredRacer(*entrant(race.club, player, name), *rest) for player, name, *rest in rows]
    return rules.view(race, stored, member_ids, now)


def notice(db: Connection, club: str) -> Notice | None:
    """The club's latest race, unless it is over."""
    race = find(db, club)
    phase = view(db, race, [], rules.now_ms()).phase if race else "over"
    return Notice(race.number, race.game, phase) if race and phase != "over" else None


def add(db: Connection, club: Club, game: str, options: dict[str, Any], host: Player, starts: int | None) -> StoredRace:
    """The club must be held."""
    latest, now = find(db, club.id), rules.now_ms()
    race = StoredRace(club.id, latest.number + 1 if latest else 1, game, options, host.id, now, starts)
    db.execute(insert(races), vars(race) | {"options": json.dumps(race.options)})
    is_old = (races.c.number <= race.number - KEPT) & (races.c.opened < now - 2 * rules.LONGEST_MS)
    db.execute(delete(races).where(races.c.club == club.id, is_old))
    return race


def start(db: Connection, race: StoredRace, starts: int) -> None:
    own = (races.c.club == race.club) & (races.c.number == race.number)
    db.execute(update(races).where(own, races.c.starts.is_(None)).values(starts=starts))


def is_in(db: Connection, racer: RacerKey) -> bool:
    return db.execute(_OWN, _named(racer)).first() is not None


def enter(db: Connection, racer: RacerKey, percent: int) -> None:
    """The player must be held."""
    if not is_in(db, racer):
        club, number, player = racer
        row = {"club": club, "race": number, "player": player, "seen": rules.now_ms(), "percent": percent}
        db.execute(insert(racers), row)


def leave(db: Connection, racer: RacerKey) -> None:
    """A finish stays."""
    db.execute(delete(racers).where(_IS_RACING), _named(racer))


def report(db: Connection, reports: Mapping[RacerKey, tuple[int, int]]) -> None:
    """Note how far on some racers were, and when. They go in order, so that no two workers wait for each other."""
    db.execute(_REPORT, [_named(key) | {"percent": own[0], "at": own[1]} for key, own in sorted(reports.items())])


def finish(db: Connection, racer: RacerKey, status: str, ms: int) -> None:
    """A racer's first finish stands."""
    enter(db, racer, 0)
    result = {"status": status, "ms": ms} | ({"percent": 100} if status == WON else {})
    db.execute(update(racers).where(_IS_RACING).values(result), _named(racer))


def _named(racer: RacerKey) -> dict[str, object]:
    return dict(zip(("in_club", "in_race", "who"), racer, strict=True))
