"""Each player's best on each leaderboard, kept up as games arrive, and read in order."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import (
    BigInteger,
    Connection,
    Row,
    bindparam,
    delete,
    exists,
    func,
    insert,
    literal,
    select,
    tuple_,
    update,
)

from puzzlebox.server import attempts, ranking
from puzzlebox.server.leaderboard import Leaderboard
from puzzlebox.server.store.players import Player
from puzzlebox.server.store.tables import entries, games, players

TOP = 20
NEIGHBOURS = 2
_KEYS_A_QUERY = 5000

_RESULT = ("merit", "serial", "score", "moves")
_IS_OWN = (entries.c.player == bindparam("who")) & (entries.c.board == bindparam("key"))
_OWN = select(entries).where(_IS_OWN)
_ADD = insert(entries)
_IMPROVE = update(entries).where(_IS_OWN)
_OWN_AMONG = select(entries).where(entries.c.player == bindparam("who"), entries.c.board.in_(bindparam("keys")))
_ON_BOARD = select(games).where(games.c.player == bindparam("who"), games.c.board == bindparam("key"))
_PLACED = _ON_BOARD.where(games.c.merit.is_not(None))
_OF_DAILY = select(games).where(games.c.player == bindparam("who"), games.c.board.in_(bindparam("keys")))
# However often a player sends a daily, these decide it: their first game, first whole finish, and any that count.
_DECIDING = (
    _OF_DAILY.where(games.c.unranked.is_distinct_from(ranking.REPEAT)).order_by(games.c.serial).limit(1),
    _OF_DAILY.where(games.c.interim_of.is_(None)).order_by(games.c.serial).limit(1),
    _OF_DAILY.where(games.c.counts),
)


@dataclass(frozen=True)
class Entry:
    rank: int
    name: str
    score: int
    moves: int


@dataclass(frozen=True)
class Ranks:
    entries: list[Entry]
    you: Entry | None = None
    # Your own entry, between its neighbours.
    around: list[Entry] = field(default_factory=list)


def enter(db: Connection, player: Player, board: Leaderboard, game: Mapping[Any, Any]) -> None:
    """Put a held player's game on its board, if it is their best there, and bring their total up to date."""
    if _keep_best(db, player, board, game):
        for total in board.totals():
            _add_up(db, player, total)


def settle_daily(db: Connection, player: Player, board: Leaderboard) -> list[int]:
    """Leave only a held player's one attempt at a date's daily on its boards. Returns the serials of the rest."""
    own = {"who": player.id, "keys": [version.key for version in board.versions()]}
    found = {game["serial"]: game for query in _DECIDING for game in db.execute(query, own).mappings()}
    arrived = [found[serial] for serial in sorted(found)]
    standing = attempts.standing(arrived)
    if repeats := [game["serial"] for game in arrived if game["counts"] and game not in standing]:
        spent = {"merit": None, "unranked": ranking.REPEAT, "counts": False}
        db.execute(update(games).where(games.c.serial.in_(repeats)), spent)
        db.execute(delete(entries).where(entries.c.player == player.id, entries.c.board.in_(own["keys"])))
    if placed := [game for game in standing if game["merit"] is not None]:
        best = min(placed, key=lambda game: game["merit"])
        _keep_best(db, player, Leaderboard.from_key(best["board"]), best)
    return repeats


def contested(db: Connection, joiner: Player, owner: Player) -> list[Leaderboard]:
    """The joiner's leaderboards on which the owner has games too. A date's daily is one, whatever its version."""
    theirs = select(games.c.board).where(games.c.player == joiner.id, games.c.board.is_not(None)).distinct()
    boards = [Leaderboard.from_key(key) for key in db.execute(theirs).scalars()]
    rivals = [(rival.key, board) for board in boards for rival in (board.versions() if board.is_daily else [board])]
    shared: set[str] = set()
    for start in range(0, len(rivals), _KEYS_A_QUERY):
        among = games.c.board.in_([key for key, _ in rivals[start : start + _KEYS_A_QUERY]])
        shared.update(db.execute(select(games.c.board).where(games.c.player == owner.id, among).distinct()).scalars())
    return list(dict.fromkeys(board for key, board in rivals if key in shared))


def drop_orphans(db: Connection, player: Player) -> list[Leaderboard]:
    """Delete a player's places whose games have gone. Returns the leaderboards of those where they have other games."""
    orphaned = (entries.c.player == player.id) & ~exists().where(games.c.serial == entries.c.serial)
    others = exists().where(games.c.player == player.id, games.c.board == entries.c.board)
    keys = db.execute(select(entries.c.board).where(orphaned, others)).scalars().all()
    db.execute(delete(entries).where(orphaned))
    return [Leaderboard.from_key(key) for key in keys]


def hand_over(db: Connection, joiner: Player, owner: Player) -> None:
    """Give the owner the joiner's places wherever the owner has no game, with the totals that they add to."""
    has_games = [exists().where(games.c.player == who.id, games.c.board == entries.c.board) for who in (joiner, owner)]
    theirs = (entries.c.player == joiner.id) & has_games[0] & ~has_games[1]
    keys = db.execute(select(entries.c.board).where(theirs, entries.c.board.like("%/level-%"))).scalars().all()
    db.execute(update(entries).where(theirs).values(player=owner.id))
    _add_up_totals(db, owner, [Leaderboard.from_key(key) for key in keys])


def settle(db: Connection, player: Player, boards: list[Leaderboard]) -> None:
    """Work a player's places on some leaderboards out again, and their totals, as if one device had played it all."""
    for board in boards:
        own = {"who": player.id, "key": board.key}
        db.execute(delete(entries).where(_IS_OWN), own)
        if board.is_daily:
            settle_daily(db, player, board)
        elif best := db.execute(_PLACED.order_by(games.c.merit, games.c.serial).limit(1), own).mappings().first():
            _keep_best(db, player, board, best)
    _add_up_totals(db, player, boards)


def _add_up_totals(db: Connection, player: Player, boards: list[Leaderboard]) -> None:
    for total in dict.fromkeys(own for board in boards for own in board.totals()):
        _add_up(db, player, total)


def ranks(db: Connection, board: Leaderboard, player: Player | None) -> Ranks:
    listed = select(players.c.name, entries.c.score, entries.c.moves).join_from(entries, players)
    listed = listed.where(entries.c.board == board.key)
    order = (entries.c.merit, entries.c.serial)
    top = _number(db.execute(listed.order_by(*order).limit(TOP)), 1)
    own = player and db.execute(_OWN, {"who": player.id, "key": board.key}).first()
    if not own:
        return Ranks(top)
    place, mine = tuple_(*order), tuple_(literal(own.merit, BigInteger), literal(own.serial, BigInteger))
    rank = 1 + db.execute(select(func.count()).where(entries.c.board == board.key, place < mine)).scalar_one()
    above = db.execute(listed.where(place < mine).order_by(*(key.desc() for key in order)).limit(NEIGHBOURS)).all()
    onward = db.execute(listed.where(place >= mine).order_by(*order).limit(1 + NEIGHBOURS)).all()
    around = _number([*reversed(above), *onward], rank - len(above))
    return Ranks(top, around[len(above)], around)


def spread(db: Connection, board: Leaderboard) -> list[int]:
    """How many players had each result."""
    counted = select(entries.c.merit, func.count()).where(entries.c.board == board.key).group_by(entries.c.merit)
    counts = dict(db.execute(counted).all())
    return [counts.get(result, 0) for result in range(1, board.ranking.tries + 2)]


def _add_up(db: Connection, player: Player, total: Leaderboard) -> None:
    """A total dates from the latest of its games."""
    keys = [part.key for part in total.parts()]
    bests = db.execute(_OWN_AMONG, {"who": player.id, "keys": keys}).all()
    if len(bests) == len(keys):
        score, moves = sum(best.score for best in bests), sum(best.moves for best in bests)
        serial = max(best.serial for best in bests)
        _keep_best(db, player, total, {"merit": -score, "serial": serial, "score": score, "moves": moves})


def _keep_best(db: Connection, player: Player, board: Leaderboard, game: Mapping[Any, Any]) -> bool:
    if player.is_pupil:
        return False
    own, result = {"who": player.id, "key": board.key}, {name: game[name] for name in _RESULT}
    best = db.execute(_OWN, own).first()
    if best is None:
        db.execute(_ADD, {"player": player.id, "board": board.key} | result)
    elif game["merit"] < best.merit:
        db.execute(_IMPROVE, own | result)
    return best is None or bool(game["merit"] < best.merit)


def _number(rows: Iterable[Row[str, int, int]], first: int) -> list[Entry]:
    return [Entry(rank, *row) for rank, row in enumerate(rows, first)]
