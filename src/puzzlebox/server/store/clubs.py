"""Clubs and their members. A write locks the caller first and then the club, so none can wait for another."""

from __future__ import annotations

import contextlib
import datetime
import functools
import json
import secrets
import time
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import Connection, bindparam, delete, insert, select, update
from sqlalchemy.exc import IntegrityError

from puzzlebox.server.club_points import Entrant
from puzzlebox.server.store import codes
from puzzlebox.server.store.players import Player, digest
from puzzlebox.server.store.tables import clubs, members

FORMER_MEMBER = "A former member"
CODE_SECONDS = 3600
_CODE_LENGTH = 8
_SITE_CLUB = "0" * 16

_WITH_MEMBERS = select(clubs).join(members).where(members.c.player == bindparam("player"))
_OWN = _WITH_MEMBERS.where(clubs.c.id == bindparam("club"))
_MEMBERS = (
    select(*members.c["player", "name", "card"])
    .where(members.c.club == bindparam("club"))
    .order_by(members.c.card > 0, members.c.seniority)
)


@dataclass(frozen=True)
class Club:
    id: str
    name: str
    invite: str
    created: int
    language: str
    languages_before: str = "{}"
    has_points: bool = True
    code: str | None = None
    code_expires: int = 0

    def language_on(self, day: datetime.date) -> str:
        """A change of language leaves the earlier days' tables, and so the earlier weeks' winners, as they were."""
        return next((own for until, own in _changes(self.languages_before) if str(day) < until), self.language)


@dataclass(frozen=True)
class Member:
    id: str
    name: str
    # The picture on the card with which the club made them, or 0 if they joined it.
    card: int


def create(db: Connection, name: str, language: str) -> Club:
    """Whoever joins it first owns it."""
    club = Club(secrets.token_hex(8), name, _new_invite(), int(time.time()), language)
    db.execute(insert(clubs), vars(club))
    return club


def of_site(db: Connection, name: str, language: str) -> Club:
    """The club whose invite is the way into a private site. It is made if there is none, as after it has closed."""
    own = select(clubs).where(clubs.c.id == _SITE_CLUB)
    if not db.execute(own).first():
        # Another server may be starting too.
        with contextlib.suppress(IntegrityError), db.begin_nested():
            db.execute(insert(clubs), vars(Club(_SITE_CLUB, name, _new_invite(), int(time.time()), language)))
    return Club(*db.execute(own).one())


def of(db: Connection, player: Player) -> list[Club]:
    own = _WITH_MEMBERS.order_by(members.c.joined, clubs.c.id)
    return [Club(*row) for row in db.execute(own, {"player": player.id})]


def own(db: Connection, player: Player, club_id: str, hold: bool = False) -> Club | None:
    """The club with this id, if the player is in it."""
    if hold:
        db.execute(select(clubs.c.id).where(clubs.c.id == club_id).with_for_update())
    row = db.execute(_OWN, {"player": player.id, "club": club_id}).first()
    return Club(*row) if row else None


def by_invite(db: Connection, invite: str, hold: bool = False) -> Club | None:
    found = select(clubs).where(clubs.c.invite == invite)
    row = db.execute(found.with_for_update() if hold else found).first()
    return Club(*row) if row else None


def by_code(db: Connection, typed: str, hold: bool = False) -> Club | None:
    live = (clubs.c.code == codes.plain(typed)) & (clubs.c.code_expires > int(time.time()))
    invite = db.execute(select(clubs.c.invite).where(live)).scalar()
    return by_invite(db, invite, hold) if invite else None


def members_of(db: Connection, club_id: str) -> list[Member]:
    """The owner comes first."""
    return [Member(*row) for row in db.execute(_MEMBERS, {"club": club_id})]


def entrant(club_id: str, player_id: str, name: str | None) -> Entrant:
    """Who a row of a table or a race belongs to, given their name in the club if they are still in it."""
    return Entrant(name, player_id) if name else Entrant(FORMER_MEMBER, digest(club_id + player_id)[:16], former=True)


def change(db: Connection, club: Club, **changed: Any) -> Club:
    db.execute(update(clubs).where(clubs.c.id == club.id).values(changed))
    return replace(club, **changed)


def change_language(db: Connection, club: Club, language: str) -> None:
    before = {str(datetime.datetime.now(datetime.UTC).date()): club.language} | json.loads(club.languages_before)
    change(db, club, language=language, languages_before=json.dumps(before))


def replace_invite(db: Connection, club: Club) -> Club:
    return change(db, club, invite=_new_invite(), code=None, code_expires=0)


def with_code(db: Connection, club: Club) -> Club:
    """Every screen shows the same one, until it has ended."""
    now = int(time.time())
    if club.code_expires > now:
        return club
    return change(db, club, code=codes.invent(_CODE_LENGTH), code_expires=now + CODE_SECONDS)


def close(db: Connection, club: Club) -> None:
    db.execute(delete(clubs).where(clubs.c.id == club.id))


def hold_all(db: Connection, *owners: Player) -> list[Club]:
    """Lock every club that any of these players is in."""
    joined = select(members.c.club).where(members.c.player.in_([player.id for player in owners]))
    return [
        Club(*row)
        for row in db.execute(select(clubs).where(clubs.c.id.in_(joined)).order_by(clubs.c.id).with_for_update())
    ]


@functools.lru_cache(256)
def _changes(languages_before: str) -> list[tuple[str, str]]:
    return sorted(json.loads(languages_before).items())


def _new_invite() -> str:
    """Of letters and digits alone, so that no chat program takes the end of a link for punctuation."""
    return secrets.token_hex(16)
