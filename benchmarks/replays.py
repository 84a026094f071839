"""How long the server takes to verify a record: typical ones, and the costliest that its limits allow."""

from __future__ import annotations

import contextlib
import datetime
import json
import random
import statistics
import time
from collections.abc import Callable
from typing import Any, cast

import puzzlebox
from puzzlebox import Game
from puzzlebox.engine.attempt import MAX_MOVES
from puzzlebox.games.bug_match.position import BugPosition
from puzzlebox.server import bodies, ranking

TYPICAL_MS = 30
Record = dict[str, Any]


def played(game: Game, choose: Callable[[Game], str]) -> Record:
    for turn in range(MAX_MOVES):
        if game.status != "playing":
            break
        game.play(choose(game), at=1000 * (turn + 1))
    return dict(game.record())


def typical(name: str, seed: int) -> Record:
    """A day's puzzle, played at random but for Number Pairs, where that may never end."""
    rng = random.Random(seed)
    game = puzzlebox.new(name, daily=f"2027-01-{seed + 1:02}")
    if name == "number-pairs":
        return played(game, lambda game: game.hint() or "")
    return played(game, lambda game: rng.choice([move for move in game.moves() if move != "shuffle"] or ["shuffle"]))


def shuffling(moves: int) -> Record:
    """An unfinished game of Bug Match, in which every move ends in a shuffle that fails many times."""
    game = puzzlebox.new("bug-match", board=["aaba.cdf..", ".........."] + ["aba.bab...", ".........."] * 4)
    while game.status == "playing" and game.made < moves:
        game.play(game.moves()[0])
    return dict(game.record())


def costliest() -> dict[str, Record]:
    """The largest boards, played in the ways that keep them large or make the rules work hardest."""
    rng = random.Random(0)
    triples = ["".join("abcde"[(row // 4 + 2 * column) % 5] for column in range(20)) for row in range(20)]
    pairs = ["".join("abcde"[(row // 2 + 2 * column) % 5] for column in range(20)) for row in range(20)]
    faces = rng.sample("abcdefghijklmnopqrst" * 20, 400)
    bugs = ["".join("abcde"[(2 * row + column) % 5] for column in range(10)) for row in range(9)] + ["aabaacddcd"]
    digits = ["".join(rng.choices("123456789", k=9)) for _ in range(199)]

    def dawdle(game: Game) -> str:
        """The swap that lights least."""
        return min(
            game.moves(), key=lambda move: cast("BugPosition", game.position).apply(move, None)[0].view()["lit_slots"]
        )

    def refill(game: Game) -> str:
        moves = game.moves()
        return "add" if "add" in moves else moves[0]

    return {
        "Cube Crash, 20 x 20": played(puzzlebox.new("cube-crash", board=triples), lambda game: game.moves()[0]),
        "Cube Crash, 20 x 20 classic": played(
            puzzlebox.new("cube-crash", board=pairs, classic=True), lambda game: game.moves()[0]
        ),
        "Bug Match, 10 x 10, dawdling": played(puzzlebox.new("bug-match", board=bugs), dawdle),
        "Bug Match, a shuffle at every move": shuffling(224),
        "Halloween Connect, 20 x 20, every shuffle": played(
            puzzlebox.new("halloween-connect", board=["".join(faces[n : n + 20]) for n in range(0, 400, 20)]),
            lambda game: game.moves()[-1],
        ),
        "Number Pairs, 200 rows, kept full": played(puzzlebox.new("number-pairs", board=digits), refill),
    }


def milliseconds(record: Record) -> float:
    start = time.perf_counter()
    # One that never finishes is refused, but only after the same replay.
    with contextlib.suppress(puzzlebox.InvalidGame):
        ranking.judge(record, datetime.datetime.now(datetime.UTC))
    return 1000 * (time.perf_counter() - start)


def main() -> None:
    slow = []
    print("| Typical record | Moves | Median, ms | Slowest of 20, ms |\n| --- | --- | --- | --- |")
    for name in puzzlebox.GAMES:
        records = [typical(name, seed) for seed in range(20)]
        times = [milliseconds(record) for record in records]
        moves = statistics.median(len(record["moves"]) for record in records)
        print(f"| {name} | {moves:.0f} | {statistics.median(times):.1f} | {max(times):.1f} |")
        slow += [name] if statistics.median(times) > TYPICAL_MS else []
    print("\n| Costliest record | Moves | kB | ms |\n| --- | --- | --- | --- |")
    for name, record in costliest().items():
        size = len(json.dumps(record))
        assert size <= bodies.MAX_BYTES
        print(f"| {name} | {len(record['moves']):,} | {size / 1000:.0f} | {milliseconds(record):.0f} |")
    if slow:
        raise SystemExit(f"Over {TYPICAL_MS} ms: {', '.join(slow)}")


if __name__ == "__main__":
    main()
