"""Each player's best on each leaderboard, kept up as games arrive, and read in order."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import BigInteger, Connection, Row, bindparam, delete, func, insert, literal, select, tuple_, update

from puzzlebox.server import ranking
from puzzlebox.server.ranking import Board
from puzzlebox.server.store.players import Player
from puzzlebox.server.store.tables import entries, games, players

TOP = 20
NEIGHBOURS = 2

_RESULT = ("merit", "serial", "score", "moves")
_IS_OWN = (entries.c.player == bindparam("who")) & (entries.c.board == bindparam("key"))
_OWN = select(entries).where(_IS_OWN)
_ADD = insert(entries)
_IMPROVE = update(entries).where(_IS_OWN)
_OWN_AMONG = select(entries).where(entries.c.player == bindparam("who"), entries.c.board.in_(bindparam("keys")))


@dataclass(frozen=True)
class Entry:
    rank: int
    name: str
    score: int
    moves: int


@dataclass(frozen=True)
class Standings:
    entries: list[Entry]
    you: Entry | None = None
    # Your own entry, between its neighbours.
    around: list[Entry] = field(default_factory=list)


def enter(db: Connection, player: Player, board: Board, game: Mapping[Any, Any]) -> None:
    """Put a held player's game on its board, if it is their best there, and bring their total up to date."""
    total = board.total()
    if _keep_best(db, player, board, game) and total:
        bests = db.execute(_OWN_AMONG, {"who": player.id, "keys": [level.key for level in total.levels()]}).all()
        if len(bests) == len(total.levels()):
            score, moves = sum(best.score for best in bests), sum(best.moves for best in bests)
            _keep_best(db, player, total, {"merit": -score, "serial": game["serial"], "score": score, "moves": moves})


def rebuild(db: Connection, player: Player) -> None:
    """Enter a player's games again in their order of arrival, as if one device had played them all."""
    db.execute(delete(entries).where(entries.c.player == player.id))
    columns = [games.c[name] for name in ("board", *_RESULT)]
    own = select(*columns).where(games.c.player == player.id, games.c.board.is_not(None)).order_by(games.c.serial)
    best: dict[str, int | None] = {}
    for game in db.execute(own).mappings().all():
        board, merit, before = Board.from_key(game["board"]), game["merit"], best.get(game["board"])
        if merit is None:
            best.setdefault(board.key, None)
        elif board.day and board.key in best:
            db.execute(
                update(games).where(games.c.serial == game["serial"]), {"merit": None, "unranked": ranking.REPEAT}
            )
        elif before is None or merit < before:
            best[board.key] = merit
            enter(db, player, board, game)


def standings(db: Connection, board: Board, player: Player | None) -> Standings:
    listed = select(players.c.name, entries.c.score, entries.c.moves).join_from(entries, players)
    listed = listed.where(entries.c.board == board.key)
    order = (entries.c.merit, entries.c.serial)
    top = _number(db.execute(listed.order_by(*order).limit(TOP)), 1)
    own = player and db.execute(_OWN, {"who": player.id, "key": board.key}).first()
    if not own:
        return Standings(top)
    place, mine = tuple_(*order), tuple_(literal(own.merit, BigInteger), literal(own.serial, BigInteger))
    rank = 1 + db.execute(select(func.count()).where(entries.c.board == board.key, place < mine)).scalar_one()
    above = db.execute(listed.where(place < mine).order_by(*(key.desc() for key in order)).limit(NEIGHBOURS)).all()
    onward = db.execute(listed.where(place >= mine).order_by(*order).limit(1 + NEIGHBOURS)).all()
    around = _number([*reversed(above), *onward], rank - len(above))
    return Standings(top, around[len(above)], around)


def spread(db: Connection, board: Board) -> list[int]:
    """How many players had each result."""
    counted = select(entries.c.merit, func.count()).where(entries.c.board == board.key).group_by(entries.c.merit)
    counts = dict(db.execute(counted).all())
    return [counts.get(result, 0) for result in range(1, board.rules.tries + 2)]


def _keep_best(db: Connection, player: Player, board: Board, game: Mapping[Any, Any]) -> bool:
    own, result = {"who": player.id, "key": board.key}, {name: game[name] for name in _RESULT}
    best = db.execute(_OWN, own).first()
    if best is None:
        db.execute(_ADD, {"player": player.id, "board": board.key} | result)
    elif game["merit"] < best.merit:
        db.execute(_IMPROVE, own | result)
    return best is None or bool(game["merit"] < best.merit)


def _number(rows: Iterable[Row[str, int, int]], first: int) -> list[Entry]:
    return [Entry(rank, *row) for rank, row in enumerate(rows, first)]
