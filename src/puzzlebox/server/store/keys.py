"""Keys: lasting secrets that open a player on any device.

A key is a row of `devices`, so it follows a link, ends with its player, and stays ended after a restore, as a token
does. Its hash has a prefix, so no request can give it as a token.
"""

from __future__ import annotations

from sqlalchemy import Connection, insert, select, update

from puzzlebox.server.store import codes
from puzzlebox.server.store.players import Player
from puzzlebox.server.store.tables import IS_KEY, KEY_PREFIX, devices

# Of 24 letters, these are 82 bits.
_LENGTH = 18


def replace(db: Connection, player: Player) -> str:
    key = codes.invent(_LENGTH)
    db.execute(update(devices).where(devices.c.player == player.id, IS_KEY).values(player=None, unlinked=True))
    db.execute(insert(devices), {"token_hash": KEY_PREFIX + codes.hash_of(key), "player": player.id})
    return key


def owner_of(db: Connection, typed: str) -> str | None:
    return db.execute(
        select(devices.c.player).where(devices.c.token_hash == KEY_PREFIX + codes.hash_of(typed))
    ).scalar()


def has_any(db: Connection, player: Player) -> bool:
    return db.execute(select(devices.c.player).where(devices.c.player == player.id, IS_KEY)).first() is not None
