"""The grid of 200 members by 30 puzzles, over HTTP, with and without the members' other games."""

from __future__ import annotations

import contextlib
import itertools
import statistics
import time
from collections.abc import Iterator
from typing import Any

import httpx

import puzzlebox
from benchmarks.server import KINDS, empty_database, load
from puzzlebox.server.store import tables
from puzzlebox.server.store.database import Database
from scripts.servers import Server

MEMBERS, LEVELS, LISTS, WORDS, TRIES, OTHER_GAMES = 199, 25, 5, 20, 2, 1000
READS, MOST_MS = 20, 300

_serials = itertools.count(1)


def games(players: list[str], turns: list[tuple[str, int]]) -> Iterator[dict[str, Any]]:
    """Only the columns that a grid reads are real."""
    fixed = {"received": 0, "score": 0, "status": "won", "moves": 5, "record": " " * 300, "day": "9998-01-01"}
    for (key, turn), player in itertools.product(turns, players):
        n = next(_serials)
        own = {"player": player, "position": n, "id": str(n), "puzzle": key, "turn": turn, "arrived": 2**50 + n}
        yield fixed | own | {"won": min(1, n % 3), "hinted": 0, "of_set": "", "is_right": n % 2}


def measure(address: str) -> Iterator[float]:
    """The median of the reads in ms: of the set's own games alone, and then with the others."""
    words = [" ".join(first + last * 2 for last in "abcdefghijklmnopqrstuvwxyz"[:WORDS]) for first in "bcdfg"[:LISTS]]
    puzzles = [{"game": "cube-crash", "options": {"level": level + 1}} for level in range(LEVELS)]
    puzzles += [{"game": "wordling", "options": puzzlebox.word_list(text)["options"]} for text in words]
    with Server(address) as server, httpx.Client(base_url=f"{server.site}/api/v1/", trust_env=False, timeout=60) as web:
        web.post("players")
        club = "clubs/" + web.post("clubs", json={"name": "School"}).json()["id"]
        pupils = [card["player"] for card in web.post(f"{club}/cards", json={"names": ["A"] * MEMBERS}).json()["cards"]]
        route = f"{club}/sets/" + web.post(f"{club}/sets", json={"title": "All", "puzzles": puzzles}).json()["id"]
        given = web.get(route).json()["puzzles"]
        turns = [(own["key"], turn) for own in given for turn in range(1, own["words"] + 1) or [0] * TRIES]
        for played in (turns, [(f"{n * 2654435761 % 2**56:014x}", 0) for n in range(OTHER_GAMES)]):
            with contextlib.closing(Database(address)) as database, database.writing() as db:
                load(db, tables.games, games(pupils, played))
            times = []
            for _ in range(READS):
                start = time.perf_counter()
                answer = web.get(route)
                times.append(1000 * (time.perf_counter() - start))
            assert answer.json()["begun"] == MEMBERS
            yield statistics.median(times)


def main() -> None:
    print(f"| Database | The set's games alone, ms | With {OTHER_GAMES:,} other games each, ms |\n| --- | --- | --- |")
    slowest = 0.0
    for kind in KINDS:
        with empty_database(kind) as address:
            alone, crowded = measure(address)
        print(f"| {kind} | {alone:.0f} | {crowded:.0f} |", flush=True)
        slowest = max(slowest, alone, crowded)
    if slowest > MOST_MS:
        raise SystemExit(f"The target is {MOST_MS} ms.")


if __name__ == "__main__":
    main()
