"""Clubs and their members. A write locks the caller first and then the club, so none can wait for another."""

from __future__ import annotations

import secrets
import time
from dataclasses import dataclass, replace

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from puzzlebox.server.club_points import Entrant
from puzzlebox.server.store.players import Player, digest
from puzzlebox.server.store.tables import clubs, members

FORMER_MEMBER = "A former member"

_WITH_MEMBERS = select(clubs).join(members).where(members.c.player == bindparam("player"))
_OWN = _WITH_MEMBERS.where(clubs.c.id == bindparam("club"))
_MEMBERS = select(*members.c["player", "name"]).where(members.c.club == bindparam("club")).order_by(members.c.seniority)


@dataclass(frozen=True)
class Club:
    id: str
    name: str
    invite: str
    created: int
    language: str


@dataclass(frozen=True)
class Member:
    id: str
    name: str


def create(db: Connection, name: str, language: str) -> Club:
    """Whoever joins it first owns it."""
    club = Club(secrets.token_hex(8), name, _new_invite(), int(time.time()), language)
    db.execute(insert(clubs), vars(club))
    return club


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


def members_of(db: Connection, club_id: str) -> list[Member]:
    """The owner comes first."""
    return [Member(*row) for row in db.execute(_MEMBERS, {"club": club_id})]


def entrant(club_id: str, player_id: str, name: str | None) -> Entrant:
    """Who a row of a table or a race belongs to, given their name in the club if they are still in it."""
    return Entrant(name, player_id) if name else Entrant(FORMER_MEMBER, digest(club_id + player_id)[:16], former=True)


def rename(db: Connection, club: Club, name: str) -> None:
    db.execute(update(clubs).where(clubs.c.id == club.id).values(name=name))


def replace_invite(db: Connection, club: Club) -> Club:
    club = replace(club, invite=_new_invite())
    db.execute(update(clubs).where(clubs.c.id == club.id).values(invite=club.invite))
    return club


def close(db: Connection, club: Club) -> None:
    db.execute(delete(clubs).where(clubs.c.id == club.id))


def hold_all(db: Connection, *owners: Player) -> list[Club]:
    """Lock every club that any of these players is in."""
    joined = select(members.c.club).where(members.c.player.in_([player.id for player in owners]))
    return [
        Club(*row)
        for row in db.execute(select(clubs).where(clubs.c.id.in_(joined)).order_by(clubs.c.id).with_for_update())
    ]


def _new_invite() -> str:
    """Of letters and digits alone, so that no chat program takes the end of a link for punctuation."""
    return secrets.token_hex(16)
