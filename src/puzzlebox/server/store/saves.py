"""Games in progress: one for each slot, from whichever of a player's devices has played on it.

They earn nothing and only their owner sees them, so the server passes them on without a replay.
"""

from __future__ import annotations

import itertools
import json
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import Connection, delete, func, insert, select, update

from puzzlebox.engine.message import Message
from puzzlebox.server.store import paging, quota
from puzzlebox.server.store.players import Player, digest
from puzzlebox.server.store.tables import players, saves

KEPT = 200
PAGE = 50
# A level that a player has made or been sent is kept as a save, in a slot that begins so. It never goes stale.
_LEVEL = "level "
_LATEST = 2**53 - 1


@dataclass(frozen=True)
class _Copy:
    save: dict[str, Any]
    device: str | None

    @property
    def touched(self) -> int:
        return int(self.save["touched"])

    def reach_beside(self, other: _Copy) -> int | None:
        """How many moves would be lost with it, or None if it is a finish that ends the other's game too."""
        record, options = self.save["record"], self.save["record"].get("options")
        made = len(record["moves"]) if isinstance(record.get("moves"), list) else 0
        if self.save["underway"] or not made:
            return made
        # A finished game's record is kept anyway. A daily has only the one attempt.
        is_daily = isinstance(options, dict) and "daily" in options
        return None if is_daily or record.get("id") == other.save["record"].get("id") else 0

    def newer_than(self, other: _Copy) -> _Copy:
        return replace(self, save=self.save | {"touched": min(max(self.touched, other.touched + 1), _LATEST)})


def put(db: Connection, player: Player, token: str, save: dict[str, Any]) -> bool:
    """Keep a held player's save, unless their slot has a better one. Says whether it was kept.

    Its `base` is the `touched` of the last that the device fetched for this slot. With none, the newer is the better.
    """
    sent, base = _Copy(save, digest(token)), save.get("base")
    slot_hash = _LEVEL * save["slot"].startswith(_LEVEL) + digest(save["slot"])
    held = _load(db, player, slot_hash)
    unseen = held is not None and base is not None and held.device != sent.device and held.touched > base
    winner = _choose(held, sent, unseen)
    kept = winner.device == sent.device and winner is not held
    # One that stands against a device that has not seen it is listed again, so that the device fetches it.
    if kept or unseen:
        _write(db, player, slot_hash, winner, player.last_save + 1)
        _advance(db, player, player.last_save + 1)
    total = db.execute(select(func.sum(saves.c.size)).where(saves.c.player == player.id)).scalar() if kept else 0
    if (total or 0) > quota.SAVES_BYTES:
        raise quota.OverQuota(
            Message(
                "quota.saves",
                "the server keeps at most {most} MB of a player's unfinished games",
                most=quota.SAVES_BYTES // 10**6,
            )
        )
    return kept


def page(db: Connection, player: Player, after: int) -> tuple[list[tuple[int, str]], int | None]:
    """Each save's position and its JSON, and the position to go on from."""
    rows, onward = paging.page(db, saves, saves.c.size, player.id, after, PAGE)
    return [(row["position"], row["save"]) for row in rows], onward


def move(db: Connection, joiner: Player, owner: Player) -> None:
    """Neither player has seen the other's saves. Past the quota the stalest go, and stay on their devices."""
    last = owner.last_save
    for slot_hash in _within_quota(db, joiner):
        held, theirs = _load(db, owner, slot_hash), _load(db, joiner, slot_hash)
        if theirs and (winner := _choose(held, theirs, unseen=True)) != held:
            last += 1
            _write(db, owner, slot_hash, winner, last)
    _advance(db, owner, last)
    db.execute(delete(saves).where(saves.c.player == owner.id, saves.c.slot_hash.not_in(_within_quota(db, owner))))


def _choose(held: _Copy | None, sent: _Copy, unseen: bool) -> _Copy:
    """The newer wins, as after an undo. But if one was played in ignorance of the other, the further wins."""
    if held is None:
        return sent
    ours, theirs = held.reach_beside(sent), sent.reach_beside(held)
    if unseen and ours is not None and theirs is not None and ours != theirs:
        return held.newer_than(sent) if ours > theirs else sent.newer_than(held)
    return held if held.touched >= sent.touched else sent


def _load(db: Connection, player: Player, slot_hash: str) -> _Copy | None:
    row = db.execute(select(saves).where(saves.c.player == player.id, saves.c.slot_hash == slot_hash)).first()
    return _Copy(json.loads(row.save), row.device) if row else None


def _write(db: Connection, player: Player, slot_hash: str, copy: _Copy, position: int) -> None:
    text = json.dumps(copy.save, ensure_ascii=False, separators=(",", ":"))
    db.execute(delete(saves).where(saves.c.player == player.id, saves.c.slot_hash == slot_hash))
    row = {"player": player.id, "slot_hash": slot_hash, "position": position, "touched": copy.touched}
    db.execute(insert(saves), row | {"save": text, "size": len(text.encode()), "device": copy.device})


def _within_quota(db: Connection, player: Player) -> list[str]:
    """The slots of the newest saves that fit."""
    own = select(saves.c.slot_hash, saves.c.size).where(saves.c.player == player.id).order_by(saves.c.touched.desc())
    rows = db.execute(own).all()
    totals = itertools.accumulate(row.size for row in rows)
    return [row.slot_hash for row, total in zip(rows, totals, strict=True) if total <= quota.SAVES_BYTES]


def _advance(db: Connection, player: Player, position: int) -> None:
    """Note the player's latest save, and drop those that have lain longest."""
    db.execute(update(players).where(players.c.id == player.id).values(last_save=position))
    own = (saves.c.player == player.id) & ~saves.c.slot_hash.startswith(_LEVEL)
    stale = select(saves.c.slot_hash).where(own).order_by(saves.c.touched.desc()).offset(KEPT)
    db.execute(delete(saves).where(own, saves.c.slot_hash.in_(stale)))
