"""The devices that speak for a player. Each has a token, of which only the hash is kept."""

from __future__ import annotations

import datetime
import secrets
from dataclasses import dataclass
from typing import Literal

from sqlalchemy import Connection, func, insert, select, update

from puzzlebox.server.store.players import Player, digest
from puzzlebox.server.store.tables import IS_KEY, devices

MOST = 50
_ID = func.substr(devices.c.token_hash, 1, 16)


@dataclass(frozen=True)
class Device:
    id: str
    label: str
    # The date, in UTC, on which it last called. It is empty if that is not known.
    seen: str
    current: bool


def add(db: Connection, player: Player, label: str) -> str:
    """Return a new token for a player."""
    token = secrets.token_urlsafe(32)
    db.execute(insert(devices), {"token_hash": digest(token), "player": player.id, "label": label, "seen": today()})
    return token


def of(db: Connection, player: Player, token: str) -> list[Device]:
    """The one with this token comes first, and then those seen last."""
    current = devices.c.token_hash == digest(token)
    own = select(_ID, devices.c.label, devices.c.seen, current).where(devices.c.player == player.id, ~IS_KEY)
    return [Device(*row) for row in db.execute(own.order_by(current.desc(), devices.c.seen.desc(), _ID))]


def note_visit(db: Connection, token: str, label: str) -> None:
    db.execute(update(devices).where(devices.c.token_hash == digest(token)).values(label=label, seen=today()))


def unlink(db: Connection, player: Player, device_id: str | None = None) -> bool:
    """Cut one of a player's devices off, or all of them and their key. Says whether there was any."""
    own = update(devices).where(devices.c.player == player.id).values(player=None, unlinked=True, label="", seen="")
    return db.execute(own if device_id is None else own.where(_ID.in_([device_id]))).rowcount > 0


def fate(db: Connection, token: str) -> Literal["deleted", "unlinked"] | None:
    """What became of the player of a token that no longer works, if it ever did."""
    revoked = select(devices.c.unlinked).where(devices.c.token_hash == digest(token), devices.c.player.is_(None))
    unlinked = db.execute(revoked).scalar()
    return None if unlinked is None else "unlinked" if unlinked else "deleted"


def forget_labels(db: Connection, player: Player) -> None:
    db.execute(update(devices).where(devices.c.player == player.id).values(label="", seen=""))


def move(db: Connection, joiner: Player, owner: Player) -> None:
    db.execute(update(devices).where(devices.c.player == joiner.id).values(player=owner.id))


def today() -> str:
    return datetime.datetime.now(datetime.UTC).date().isoformat()
