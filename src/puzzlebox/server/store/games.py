"""Finished games."""

from __future__ import annotations

import functools
import json
import secrets
import string
import time
from collections.abc import Mapping
from typing import Any

from sqlalchemy import Connection, RowMapping, and_, bindparam, delete, exists, func, insert, select, update

from puzzlebox.engine.errors import Refusal
from puzzlebox.engine.message import Message
from puzzlebox.server import ranking
from puzzlebox.server.ranking import Replayed
from puzzlebox.server.store import leaderboards, paging, quota
from puzzlebox.server.store.players import Player, digest
from puzzlebox.server.store.tables import games, players, withdrawn

PAGE = 100
# An attempt files one each time that it is left with a new score, and the largest board takes about so many moves.
MOST_INTERIMS = 100

Stored = Mapping[Any, Any]

# Statements on the path of every submission are built once: building one costs more than running it.
_OWN = select(games).where(games.c.player == bindparam("player"))
_BY_ID = _OWN.where(games.c.id == bindparam("id"))
_ADD = insert(games)
_ADVANCE = (
    update(players)
    .where(players.c.id == bindparam("player"))
    .values(last_game=bindparam("position"), stored=bindparam("bytes"))
)
_STAMP = select(games.c.stamp).where(games.c.player == bindparam("player"), games.c.position == bindparam("position"))
_WITHDRAWN = select(withdrawn).where(withdrawn.c.id_hash == bindparam("id_hash"))
_ORIGINAL = (
    select(games.c.serial)
    # Two programs may well number their own games alike, so the id alone does not make a copy.
    .where(*(games.c[name].is_not_distinct_from(bindparam(name)) for name in ("board", "score", "moves")))
    .where(games.c.id == bindparam("id"), games.c.unranked.is_distinct_from(ranking.COPY))
    .limit(1)
)
_INTERIMS = select(func.count()).where(games.c.player == bindparam("player"), games.c.interim_of == bindparam("of"))
_HOLD_ID = select(func.pg_advisory_xact_lock(func.hashtext(bindparam("id"))))
_COPIES = games.alias()
_IS_COPIED = and_(
    _COPIES.c.id == games.c.id,
    _COPIES.c.unranked == ranking.COPY,
    _COPIES.c.record == games.c.record,
    games.c.unranked.is_distinct_from(ranking.COPY),
)


def add(db: Connection, player: Player, replayed: Replayed) -> tuple[Stored, bool]:
    """Store a held player's game, unless they have one with its id. Returns the stored game, and whether it is new.

    A game that another player has is kept as a copy, which earns no place.
    """
    record = replayed.record
    known = db.execute(_BY_ID, {"player": player.id, "id": record["id"]}).mappings().first()
    if known:
        return known, False
    text = json.dumps(record, separators=(",", ":"))
    _check_quota(player.stored + len(text))
    _check_interims(db, player, replayed.interim_of)
    row = {
        "player": player.id,
        "position": player.last_game + 1,
        "id": record["id"],
        "received": int(time.time()),
        "score": replayed.score,
        "status": replayed.status,
        "moves": len(record["moves"]),
        "board": replayed.board and replayed.board.key,
        "merit": replayed.merit,
        "unranked": replayed.unranked,
        "record": text,
        "stamp": _new_stamp(),
        "counts": replayed.counts,
        "interim_of": replayed.interim_of,
    }
    if second_hand := _why_second_hand(db, row):
        row |= {"merit": None, "unranked": second_hand, "counts": False}
    else:
        row |= replayed.for_sets
    row["serial"] = db.execute(_ADD, row).inserted_primary_key.serial  # type: ignore[union-attr]
    db.execute(_ADVANCE, {"player": player.id, "position": row["position"], "bytes": player.stored + len(text)})
    if replayed.board and replayed.board.is_daily:
        if row["counts"] and row["serial"] in leaderboards.settle_daily(db, player, replayed.board):
            row |= {"merit": None, "unranked": ranking.REPEAT}
    elif replayed.board and row["merit"] is not None:
        leaderboards.enter(db, player, replayed.board, row)
    return row, True


def page(db: Connection, player: Player, after: int) -> tuple[list[RowMapping], int | None]:
    return paging.page(db, games, func.length(games.c.record), player.id, after, PAGE)


def mark_of(game: Stored) -> str:
    """Names one moment of a player's history: that just after this game came."""
    return f"{game['position']}-{game['stamp']}"


def holds(db: Connection, player: Player, mark: str) -> bool:
    """Whether a player's history still goes through a mark. After a restore from an earlier backup it does not."""
    position, stamp = map(int, mark.split("-"))
    return db.execute(_STAMP, {"player": player.id, "position": position}).scalar() == stamp


def withdraw(db: Connection, player: Player) -> None:
    """See to it that a player's games on the leaderboards earn no place again, whoever sends them."""
    placed = select(games.c.id).where(games.c.player == player.id, games.c.merit.is_not(None))
    for game_id in db.execute(placed).scalars().all():
        if not db.execute(_WITHDRAWN, {"id_hash": digest(game_id)}).first():
            db.execute(insert(withdrawn), {"id_hash": digest(game_id)})


def heir_of(db: Connection, player: Player) -> list[str]:
    """The id of the player who has most copies of this one's games, if anyone has any."""
    copies = select(_COPIES.c.player).where(games.c.player == player.id, _IS_COPIED).group_by(_COPIES.c.player)
    return list(db.execute(copies.order_by(func.count().desc(), _COPIES.c.player).limit(1)).scalars())


def keep_only_copied(db: Connection, player: Player, heir: Player) -> int:
    """Delete those of a player's games that the heir has no copy of. Returns the bytes that are left."""
    own = games.c.player == player.id
    db.execute(delete(games).where(own, ~exists().where(_COPIES.c.player == heir.id, _IS_COPIED)))
    return db.execute(select(func.sum(func.length(games.c.record))).where(own)).scalar() or 0


def drop_twins(db: Connection, joiner: Player, owner: Player) -> int:
    """Leave one of each game that both players have: the owner's, unless that is a copy. Returns the bytes freed."""
    _rename_rivals(db, joiner, owner)
    theirs, own = games.alias(), games.alias()
    originals = select(theirs.c.id).where(
        theirs.c.player == joiner.id, theirs.c.unranked.is_distinct_from(ranking.COPY)
    )
    copies = (games.c.player == owner.id) & games.c.id.in_(originals) & (games.c.unranked == ranking.COPY)
    twins = (games.c.player == joiner.id) & exists().where(own.c.player == owner.id, own.c.id == games.c.id)
    freed = 0
    for doomed in (copies, twins):
        freed += db.execute(select(func.sum(func.length(games.c.record))).where(doomed)).scalar() or 0
        db.execute(delete(games).where(doomed))
    return freed


def move(db: Connection, joiner: Player, owner: Player, stored: int) -> None:
    """Hand games over, to places after the owner's last, where the owner's devices will find them."""
    _check_quota(stored)
    theirs = games.c.player == joiner.id
    last = owner.last_game + (db.execute(select(func.max(games.c.position)).where(theirs)).scalar() or 0)
    moved = {"player": owner.id, "position": games.c.position + owner.last_game, "stamp": _new_stamp()}
    db.execute(update(games).where(theirs).values(moved))
    db.execute(_ADVANCE, {"player": owner.id, "position": last, "bytes": stored})


def _rename_rivals(db: Connection, joiner: Player, owner: Player) -> None:
    """Two different games with one id both stay, or a link could erase a loss."""
    is_rival = (_COPIES.c.player == owner.id) & (_COPIES.c.id == games.c.id) & (_COPIES.c.record != games.c.record)
    for game in db.execute(select(games).where(games.c.player == joiner.id, is_rival)).all():
        record = json.loads(game.record)
        others = select(games).where(games.c.player.in_([joiner.id, owner.id]), games.c.serial != game.serial)
        while any(
            (twin.player, twin.board, json.loads(twin.record)["moves"]) != (owner.id, game.board, record["moves"])
            for twin in db.execute(others.where(games.c.id == record["id"])).all()
        ):
            record["id"] = _second_id(record)
        renamed = {"id": record["id"], "record": json.dumps(record, separators=(",", ":"))}
        db.execute(update(games).where(games.c.serial == game.serial), renamed)


def _second_id(record: Stored) -> str:
    """It must be the one that `records.ts` gives on a device, which would otherwise have the game twice."""
    total = functools.reduce(
        lambda own, sign: (31 * own + ord(sign)) % 2**32, record["id"] + ",".join(record["moves"]), 0
    )
    digits = "".join((string.digits + string.ascii_lowercase)[total // 36**place % 36] for place in reversed(range(7)))
    return f"{record['id'][:50]}-{digits.lstrip('0')}"


def _why_second_hand(db: Connection, game: Stored) -> str | None:
    if db.dialect.name == "postgresql":
        # Two players may be sending one game at this very moment.
        db.execute(_HOLD_ID, {"id": game["id"]})
    if db.execute(_WITHDRAWN, {"id_hash": digest(game["id"])}).first():
        return ranking.WITHDRAWN
    return ranking.COPY if db.execute(_ORIGINAL, game).first() else None


def _check_interims(db: Connection, player: Player, attempt: str | None) -> None:
    if attempt and db.execute(_INTERIMS, {"player": player.id, "of": attempt}).scalar_one() >= MOST_INTERIMS:
        raise Refusal(Message("record.interims", "an attempt has at most {most} interim results", most=MOST_INTERIMS))


def _check_quota(stored: int) -> None:
    if stored > quota.GAMES_BYTES:
        most = quota.GAMES_BYTES // 10**6
        raise quota.OverQuota(
            Message("quota.games", "the server keeps at most {most} MB of a player's finished games", most=most)
        )


def _new_stamp() -> int:
    return secrets.randbits(48)
