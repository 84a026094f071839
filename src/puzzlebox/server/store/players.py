"""Players, and finding one by a device's token."""

from __future__ import annotations

import hashlib
import secrets
import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, delete, func, insert, or_, select, update

from puzzlebox.server import names
from puzzlebox.server.store.tables import clubs, devices, members, players


@dataclass(frozen=True)
class Player:
    id: str
    name: str
    created: int
    last_game: int = 0
    last_save: int = 0
    stored: int = 0
    chosen: bool | None = None
    withheld_name: str | None = None
    is_pupil: bool = False

    @property
    def has_chosen_name(self) -> bool:
        return not names.looks_made_up(self.name) if self.chosen is None else self.chosen


_OWNER = select(devices.c.player).where(devices.c.token_hash == bindparam("hash"))
_BY_TOKEN = select(players).where(players.c.id == _OWNER.scalar_subquery())
_HELD_BY_TOKEN = _BY_TOKEN.with_for_update()


def digest(text: str) -> str:
    """Tokens are long and random, so a fast hash is enough to make a stolen database useless."""
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()


def create(db: Connection, name: str | None, made_up: bool = False, is_pupil: bool = False) -> Player:
    chosen = not (made_up or name is None)
    player = Player(secrets.token_hex(8), name or names.invent(), int(time.time()), chosen=chosen, is_pupil=is_pupil)
    db.execute(insert(players), vars(player))
    return player


def by_token(db: Connection, token: str) -> Player | None:
    row = db.execute(_BY_TOKEN, {"hash": digest(token)}).first()
    return Player(*row) if row else None


def hold_by_token(db: Connection, token: str) -> Player | None:
    """Find a player and lock them until the transaction ends, so that their writes have one order."""
    while True:
        row = db.execute(_HELD_BY_TOKEN, {"hash": digest(token)}).first()
        # While this waited for the lock, a link may have moved the token to another player.
        if row or not by_token(db, token):
            return Player(*row) if row else None


def hold(db: Connection, *ids: str) -> dict[str, Player]:
    """Lock players, always in the same order so that two transactions cannot wait for each other."""
    rows = db.execute(select(players).where(players.c.id.in_(ids)).order_by(players.c.id).with_for_update())
    return {row.id: Player(*row) for row in rows}


def named(db: Connection, id_or_name: str) -> Sequence[Player]:
    found = select(players).where(or_(players.c.id == id_or_name, players.c.name == id_or_name))
    return [Player(*row) for row in db.execute(found.order_by(players.c.created))]


def listing(db: Connection) -> list[tuple[Player, str, list[str]]]:
    """Everyone, the oldest first, with the last date on which a device of theirs called, and their names in clubs."""
    seen = dict(db.execute(select(devices.c.player, func.max(devices.c.seen)).group_by(devices.c.player)).all())
    known_as = defaultdict(list)
    for player, name, club in db.execute(
        select(members.c.player, members.c.name, clubs.c.name).join(clubs).order_by(members.c.joined, clubs.c.id)
    ):
        known_as[player].append(f"{name} in {club}")
    found = [Player(*row) for row in db.execute(select(players).order_by(players.c.created, players.c.id))]
    return [(player, seen.get(player.id, ""), known_as[player.id]) for player in found]


def rename(db: Connection, player: Player, name: str, made_up: bool = False) -> None:
    change = {"name": name, "chosen": False} if made_up else {"name": name, "chosen": True, "withheld_name": None}
    db.execute(update(players).where(players.c.id == player.id).values(change))


def pass_on_withheld_name(db: Connection, joiner: Player, owner: Player) -> None:
    if joiner.withheld_name and not owner.withheld_name:
        db.execute(update(players).where(players.c.id == owner.id).values(withheld_name=joiner.withheld_name))


def remove(db: Connection, player: Player) -> None:
    """Delete a player and all that is theirs. Their tokens stop working."""
    db.execute(delete(players).where(players.c.id == player.id))
