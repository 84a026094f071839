"""What members have done at a set. It stores no results: they are read from the games that came after it was given."""

from __future__ import annotations

import datetime
import functools
import json
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import (
    ARRAY,
    Connection,
    FromClause,
    Select,
    Text,
    and_,
    bindparam,
    case,
    func,
    literal_column,
    or_,
    select,
    true,
)

from puzzlebox.server import ranking
from puzzlebox.server.store.sets import StoredSet
from puzzlebox.server.store.tables import games

MOST_TRIES_LISTED = 300
_MOST_TYPED = 8
_NEVER = literal_column("'9999'", Text)

_AFTER = and_(
    games.c.puzzle.is_not(None),
    games.c.arrived > bindparam("given"),
    # An old game may arrive late, as from a file.
    games.c.day >= bindparam("first_day"),
    or_(games.c.of_set == "", games.c.of_set == bindparam("set")),
)
_SINCE = and_(games.c.player.in_(bindparam("players")), games.c.puzzle.in_(bindparam("keys")), _AFTER)
_TURNS = select(
    *games.c["player", "puzzle"],
    (func.count() - func.count(games.c.interim_of)).label("tries"),
    func.max(games.c.won).label("won"),
    func.max(games.c.hinted).label("hinted"),
    # The lowest bit of the earliest arrival tells of the first try.
    (func.min(games.c.arrived * 2 + games.c.is_right) % 2).label("is_right"),
    # A word of a list is done once it has been played, and any other puzzle once it has been won.
    func.min(case((games.c.won + games.c.turn > 0, games.c.day), else_=_NEVER)).label("done_on"),
).group_by(*games.c["player", "puzzle", "turn"])
_IN_ORDER = select(*games.c["player", "turn", "is_right", "serial"]).where(_SINCE).order_by(games.c.arrived)
_TRIES = select(*games.c["position", "turn", "day", "won", "hinted", "is_right"]).where(_SINCE)
_STEPS = select(*games.c["puzzle", "turn"]).where(_SINCE, games.c.won + games.c.turn > 0).distinct()
_RECORD = select(games.c.record).where(_SINCE, games.c.position == bindparam("position"))


@dataclass(slots=True)
class SetResult:
    # Of a list: every word was found.
    won: bool
    # It was won. Of a list: every word was played.
    done: bool
    # Of a list: the most that any word took.
    tries: int
    hinted: bool
    # It was done after its due date, by the player's own calendar.
    late: bool
    # How many of a list's words were played, and how many were right at the first try. Another puzzle counts as one.
    steps: int
    right: int


@dataclass(frozen=True)
class Try:
    position: int
    turn: int
    day: str
    won: bool
    hinted: bool
    right: bool


@dataclass(frozen=True)
class Typed:
    text: str
    count: int


@dataclass(frozen=True)
class Missed:
    word: str
    # How many members have played it, and how many of them did not have it right at their first try.
    played: int
    missed: int
    typed: list[Typed]


def results(db: Connection, own: StoredSet, players: Sequence[str]) -> dict[str, list[SetResult | None]]:
    words, found = dict(own.outline), {}
    rows: Iterable[Any] = db.execute(_cells(db.dialect.name), _since(own, players, list(words)))
    for player, key, turns, tries, won, hinted, right, day in rows:
        steps, whole = turns if words[key] else int(won), words[key] or 1
        late = steps == whole and own.due is not None and day > own.due
        # An interim result is a try only if its attempt never ended.
        found[player, key] = SetResult(won == whole, steps == whole, tries or 1, bool(hinted), late, steps, int(right))
    return {player: [found.get((player, key)) for key, _ in own.outline] for player in players}


def steps(db: Connection, own: StoredSet, player: str) -> list[list[int]]:
    """For each puzzle, the turns of its list that a member has played. Any other has the one step, once it is won."""
    keys = [key for key, _ in own.outline]
    rows = db.execute(_STEPS, _since(own, [player], keys)).all()
    return [sorted(turn or 1 for puzzle, turn in rows if puzzle == key) for key in keys]


def tries(db: Connection, own: StoredSet, player: str, key: str) -> list[Try]:
    """The latest of a member's games of one puzzle, in the order of their arrival."""
    latest = _TRIES.order_by(games.c.arrived.desc()).limit(MOST_TRIES_LISTED)
    rows = db.execute(latest, _since(own, [player], [key])).all()
    return [Try(row.position, row.turn, row.day, row.won > 0, row.hinted > 0, row.is_right > 0) for row in rows[::-1]]


def record_of(db: Connection, own: StoredSet, player: str, key: str, position: int) -> dict[str, Any] | None:
    text = db.execute(_RECORD, _since(own, [player], [key]) | {"position": position}).scalar()
    return json.loads(text) if text else None


def missed(db: Connection, own: StoredSet, players: Sequence[str], key: str, words: Sequence[str]) -> list[Missed]:
    """A list's words, with the most missed first."""
    firsts = {(row.player, row.turn): row for row in reversed(db.execute(_IN_ORDER, _since(own, players, [key])).all())}
    misses = [row for row in firsts.values() if not row.is_right]
    played, failed = Counter(turn for _, turn in firsts), Counter(row.turn for row in misses)
    typed: list[Counter[str]] = [Counter() for _ in words]
    recorded = select(*games.c["turn", "won", "record"]).where(games.c.serial.in_([row.serial for row in misses]))
    for turn, won, record in db.execute(recorded.order_by(games.c.serial)):
        moves = json.loads(record)["moves"]
        # The last move of a win is the word itself, and giving up is no word.
        typed[turn - 1].update(dict.fromkeys([move.lower() for move in moves[: len(moves) - won] if move.isalpha()], 1))
    found = [
        Missed(word, played[turn], failed[turn], [Typed(*pair) for pair in typed[turn - 1].most_common(_MOST_TYPED)])
        for turn, word in enumerate(words, 1)
    ]
    return sorted(found, key=lambda word: -word.missed)


@functools.cache
def _cells(dialect: str) -> Select[*tuple[Any, ...]]:
    """Each is looked up in the index. Given two long lists, PostgreSQL would read all the members' games instead."""
    source: FromClause
    if dialect == "postgresql":
        members, puzzles = (
            func.unnest(bindparam(name, type_=ARRAY(Text))).table_valued("id").render_derived(name)
            for name in ("players", "keys")
        )
        turns = _TURNS.where(games.c.player == members.c.id, games.c.puzzle == puzzles.c.id, _AFTER).lateral()
        source, c = members.join(puzzles, true()).join(turns, true()), turns.c
    else:
        source = _TURNS.where(_SINCE).subquery()
        c = source.c
    figures = (func.max(c.tries), func.sum(c.won), func.max(c.hinted), func.sum(c.is_right), func.max(c.done_on))
    return select(c.player, c.puzzle, func.count(), *figures).select_from(source).group_by(c.player, c.puzzle)


def _since(own: StoredSet, players: Sequence[str], keys: list[str]) -> dict[str, object]:
    first_day = ranking.dates_at(datetime.datetime.fromtimestamp(own.given / 1000, datetime.UTC))[0]
    return {"players": list(players), "keys": keys, "set": own.id, "given": own.given, "first_day": str(first_day)}
