"""Joining and leaving a club, and a member's name in it. The club must be held."""

from __future__ import annotations

import secrets
import time

from sqlalchemy import Connection, delete, exists, func, insert, select, update

from puzzlebox.engine.errors import Refusal
from puzzlebox.engine.message import Message
from puzzlebox.server import names, race
from puzzlebox.server.store import club_games, clubs
from puzzlebox.server.store.clubs import Club, Member
from puzzlebox.server.store.players import Player, digest
from puzzlebox.server.store.tables import departures, members, past_results, racers, races

MOST_MEMBERS = 200
MOST_CLUBS = 20


class NameTaken(Refusal):
    """Another member has it."""


def join(db: Connection, club: Club, player: Player, name: str | None) -> None:
    """With no name they get their public one, and a number if it is taken. Whoever is a member already keeps theirs."""
    present = clubs.members_of(db, club.id)
    if name is not None:
        _require_free(db, club, player.id, name)
    if player.id in [member.id for member in present]:
        return
    require_room(len(present) + 1)
    if len(clubs.of(db, player)) >= MOST_CLUBS:
        raise Refusal(Message("club.many", "a player can be in at most {most} clubs", most=MOST_CLUBS))
    add(db, club, Member(player.id, name or names.numbered(player.name, [member.name for member in present]), 0))


def add(db: Connection, club: Club, member: Member) -> None:
    last = db.execute(select(func.max(members.c.seniority)).where(members.c.club == club.id)).scalar() or 0
    row = {"club": club.id, "player": member.id, "name": member.name, "card": member.card}
    db.execute(insert(members), row | {"seniority": last + 1, "joined": int(time.time())})


def require_room(count: int) -> None:
    if count > MOST_MEMBERS:
        raise Refusal(Message("club.full", "a club has at most {most} members", most=MOST_MEMBERS))


def rename(db: Connection, club: Club, player_id: str, name: str) -> None:
    _require_free(db, club, player_id, name)
    db.execute(update(members).where(members.c.club == club.id, members.c.player == player_id).values(name=name))


def make_owner(db: Connection, club: Club, heir_id: str) -> None:
    here = members.c.club == club.id
    first = db.execute(select(func.min(members.c.seniority)).where(here)).scalar_one()
    db.execute(update(members).where(here, members.c.player == heir_id).values(seniority=first - 1))


def leave(db: Connection, club: Club, player_id: str) -> None:
    """What is over stays as it was. A club goes with its last member, but for pupils, of whom none may own it."""
    club_games.keep_past(db, club, player_id)
    is_racing = racers.c.status.is_(None) & (racers.c.seen >= race.now_ms() - race.AWAY_MS)
    db.execute(delete(racers).where(racers.c.club == club.id, racers.c.player == player_id, is_racing))
    db.execute(delete(members).where(members.c.club == club.id, members.c.player == player_id))
    db.execute(delete(departures).where(departures.c.id_hash == digest(club.id + player_id)))
    db.execute(insert(departures), {"id_hash": digest(club.id + player_id)})
    if all(member.card for member in clubs.members_of(db, club.id)):
        clubs.close(db, club)


def leave_all(db: Connection, player: Player, is_removed: bool = False) -> None:
    """Take a player who is about to be deleted out of every club, and their id out of what stays."""
    for club in clubs.hold_all(db, player):
        if is_removed:
            clubs.replace_invite(db, club)
        leave(db, club, player.id)
    _disown(db, player.id)


def move(db: Connection, joiner: Player, owner: Player) -> None:
    """Put one player in another's place in every club, however many that makes. Their games have yet to be merged.

    Where both are members, the earlier membership stays. Where both were in a race, a finish stays, or the sooner one.
    """
    both = [joiner.id, owner.id]
    for club in clubs.hold_all(db, joiner, owner):
        here = (members.c.club == club.id) & members.c.player.in_(both)
        senior, *junior = db.execute(select(members.c.player).where(here).order_by(members.c.seniority)).scalars()
        if (joiner if senior == owner.id else owner).last_game:
            for player_id in (senior, *junior):
                _rejoin(db, club, player_id)
        db.execute(delete(members).where(here, members.c.player != senior))
        db.execute(update(members).where(here).values(player=owner.id))
        if senior == joiner.id:
            _disown(db, owner.id, club)
    _move_racers(db, joiner, owner)
    # Two players' past points are not added up, which could move a crown.
    own = past_results.alias()
    is_alone = ~exists().where(own.c.club == past_results.c.club, own.c.player == owner.id)
    db.execute(update(past_results).where(past_results.c.player == joiner.id, is_alone).values(player=owner.id))
    _disown(db, joiner.id)
    db.execute(update(races).where(races.c.host == joiner.id).values(host=owner.id))


def rejoin_all(db: Connection, player: Player) -> None:
    for club in clubs.hold_all(db, player):
        _rejoin(db, club, player.id)


def _rejoin(db: Connection, club: Club, player_id: str) -> None:
    """A member is about to be given another player's games. Like a newcomer's, they must change no past week."""
    club_games.keep_past(db, club, player_id)
    own = (members.c.club == club.id) & (members.c.player == player_id)
    db.execute(update(members).where(own).values(joined=int(time.time())))


def _move_racers(db: Connection, joiner: Player, owner: Player) -> None:
    both = racers.c.player.in_([joiner.id, owner.id])
    rows = db.execute(select(racers).where(both).order_by(racers.c.ms.nulls_last())).mappings().all()
    kept = {(row["club"], row["race"]): {**row, "player": owner.id} for row in reversed(rows)}
    db.execute(delete(racers).where(both))
    if kept:
        db.execute(insert(racers), list(kept.values()))


def _disown(db: Connection, player_id: str, club: Club | None = None) -> None:
    """Give a player's past rows to nobody: all of them, or their past results in one club."""
    nobody = secrets.token_hex(8)
    own = update(past_results).where(past_results.c.player == player_id).values(player=nobody)
    db.execute(own.where(past_results.c.club == club.id) if club else own)
    if not club:
        db.execute(update(racers).where(racers.c.player == player_id).values(player=nobody))


def _require_free(db: Connection, club: Club, player_id: str, name: str) -> None:
    others = (member.name for member in clubs.members_of(db, club.id) if member.id != player_id)
    if names.folded(name) in map(names.folded, [clubs.FORMER_MEMBER, *others]):
        raise NameTaken(
            Message("club.name-taken", "someone in the club has that name, so add an initial or a nickname")
        )


def card_of(db: Connection, player: Player) -> int:
    """The picture on their card, or 0 if no club that they are in has made them."""
    return db.execute(select(func.max(members.c.card)).where(members.c.player == player.id)).scalar() or 0


def latest_name(db: Connection, player: Player) -> str | None:
    own = select(members.c.name).where(members.c.player == player.id)
    return db.execute(own.order_by(members.c.joined.desc(), members.c.club).limit(1)).scalar()
