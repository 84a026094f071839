"""Games in progress: for each slot, the newest that any of a player's devices has sent.

They earn nothing and only their owner sees them, so the server passes them on without a replay.
"""

from __future__ import annotations

import json
from typing import Any

from sqlalchemy import Connection, delete, insert, select, update

from puzzlebox.server.store.players import Player, digest
from puzzlebox.server.store.tables import players, saves

KEPT = 200
PAGE = 50


def put(db: Connection, player: Player, save: dict[str, Any]) -> bool:
    """Keep a held player's save, unless their slot has a newer one. Says whether it was kept."""
    kept = _replace(db, player, digest(save["slot"]), save["touched"], json.dumps(save), player.last_save + 1)
    if kept:
        _advance(db, player, player.last_save + 1)
    return kept


def page(db: Connection, player: Player, after: int) -> list[dict[str, Any]]:
    later = select(saves).where(saves.c.player == player.id, saves.c.position > after).order_by(saves.c.position)
    return [json.loads(row.save) | {"position": row.position} for row in db.execute(later.limit(PAGE))]


def move(db: Connection, joiner: Player, owner: Player) -> None:
    last = owner.last_save
    for row in db.execute(select(saves).where(saves.c.player == joiner.id)).all():
        last += _replace(db, owner, row.slot_hash, row.touched, row.save, last + 1)
    _advance(db, owner, last)


def _replace(db: Connection, player: Player, slot_hash: str, touched: int, save: str, position: int) -> bool:
    slot = (saves.c.player == player.id) & (saves.c.slot_hash == slot_hash)
    if db.execute(select(saves.c.touched).where(slot, saves.c.touched >= touched)).first():
        return False
    db.execute(delete(saves).where(slot))
    row = {"player": player.id, "slot_hash": slot_hash, "position": position, "touched": touched, "save": save}
    db.execute(insert(saves), row)
    return True


def _advance(db: Connection, player: Player, position: int) -> None:
    """Note the player's latest save, and drop those that have lain longest."""
    db.execute(update(players).where(players.c.id == player.id).values(last_save=position))
    own = saves.c.player == player.id
    stale = select(saves.c.slot_hash).where(own).order_by(saves.c.touched.desc()).offset(KEPT)
    db.execute(delete(saves).where(own, saves.c.slot_hash.in_(stale)))
