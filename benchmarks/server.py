"""Leaderboard reads, submissions a second and memory, over HTTP, on databases that are already large."""

from __future__ import annotations

import argparse
import contextlib
import datetime
import http.client
import itertools
import json
import random
import secrets
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import psycopg
from sqlalchemy import Connection, Table, insert

import puzzlebox
from benchmarks import floods, neighbours
from benchmarks.replays import Record, played
from puzzlebox.server.leaderboard import Leaderboard
from puzzlebox.server.store import players, tables
from puzzlebox.server.store.database import Database
from scripts import postgres
from scripts.servers import Server

KINDS = ["SQLite", "PostgreSQL"]
GAMES_EACH = 4
READS, SUBMISSIONS, SENDERS, WORKERS = 300, 1500, 16, 2
READ_MS, RATE, MEGABYTES = 50, 100, 200


def fill(database: Database, games: int, records: list[Record]) -> None:
    """Every player has won the first four levels of Cube Crash, so a quarter of all games are on the board read."""
    rng = random.Random(0)
    people = [f"{n:016x}" for n in range(games // GAMES_EACH)]
    texts = [json.dumps(record) for record in records]
    boards = [Leaderboard("cube-crash", 1, f"level-{level + 1}").key for level in range(GAMES_EACH)]
    scores = [10 * round(rng.gauss(400, 60)) for _ in range(games)]

    def results() -> Iterator[dict[str, Any]]:
        for n, score in enumerate(scores):
            person, board = people[n // GAMES_EACH], boards[n % GAMES_EACH]
            yield {"serial": n + 1, "player": person, "board": board, "merit": -score, "score": score, "moves": 5}

    with database.writing() as db:
        about = {"name": "Sunny Otter", "created": 0, "last_game": GAMES_EACH, "last_save": 0}
        load(db, tables.players, ({"id": person} | about for person in people))
        load(db, tables.devices, ({"token_hash": players.digest(person), "player": person} for person in people))
        load(db, tables.entries, results())
        load(
            db,
            tables.games,
            (
                row | {"position": n % GAMES_EACH + 1, "id": f"{n:020}", "received": 0, "status": "won", "record": text}
                for n, (row, text) in enumerate(zip(results(), itertools.cycle(texts), strict=False))
            ),
        )
        if not database.file:
            db.exec_driver_sql(f"SELECT setval('games_serial_seq', {games})")
    if not database.file:
        # As autovacuum would have, over the time that so many games take to come.
        with psycopg.connect(database.url.set(drivername="postgresql").render_as_string(), autocommit=True) as direct:
            direct.execute("VACUUM ANALYZE")
    database.close()


def load(db: Connection, table: Table, rows: Iterable[dict[str, Any]]) -> None:
    rows = iter(rows)
    while batch := list(itertools.islice(rows, 10_000)):
        db.execute(insert(table), batch)


def call(link: http.client.HTTPConnection, person: int, route: str, body: Record | None = None) -> Record:
    headers = {"Authorization": f"Bearer {person:016x}"}
    link.request("POST" if body else "GET", "/api/v1/" + route, json.dumps(body).encode() if body else None, headers)
    answer = link.getresponse()
    assert answer.status == (201 if body else 200), answer.read()
    return dict(json.load(answer))


def measure(address: str, games: int, records: list[Record]) -> tuple[float, float, float]:
    """The 95th percentile of a read in ms, submissions a second, and the largest worker's megabytes."""
    rng, people = random.Random(1), games // GAMES_EACH
    with Server(address, "--workers", str(WORKERS)) as server:
        host = server.site.removeprefix("http://")

        def send(count: int) -> None:
            with contextlib.closing(http.client.HTTPConnection(host)) as link:
                for _ in range(count):
                    call(link, rng.randrange(people), "games", rng.choice(records) | {"id": secrets.token_hex(10)})

        with ThreadPoolExecutor(SENDERS) as pool:
            list(pool.map(send, [10] * SENDERS))
            start = time.perf_counter()
            list(pool.map(send, [SUBMISSIONS // SENDERS] * SENDERS))
            rate = SUBMISSIONS // SENDERS * SENDERS / (time.perf_counter() - start)

        times = []
        with contextlib.closing(http.client.HTTPConnection(host)) as link:
            for _ in range(READS):
                start = time.perf_counter()
                assert call(link, rng.randrange(people), "leaderboards/cube-crash/level-1")["you"]
                times.append(1000 * (time.perf_counter() - start))
        sizes = subprocess.check_output(["ps", "-o", "rss=", "-g", str(server.process.pid)]).split()
    return statistics.quantiles(times, n=20)[-1], rate, max(map(int, sizes)) * 1024 / 1e6


@contextlib.contextmanager
def empty_database(kind: str) -> Iterator[str]:
    if kind == "SQLite":
        with tempfile.TemporaryDirectory() as folder:
            yield folder + "/games.db"
    else:
        with postgres.running(durable=True) as cluster:
            yield cluster.new_database()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="*", type=int, default=[100_000, 1_000_000])
    sizes = parser.parse_args().games
    # A win at each game's daily, and at a middling level of those that rank their levels.
    puzzles = [puzzlebox.new(name, daily=datetime.date.today().isoformat()) for name in puzzlebox.GAMES]
    puzzles += [puzzlebox.new(name, level=6) for name in puzzlebox.GAMES[:3]]
    records = [played(game, lambda game: game.hint() or "") | {"hints": 0} for game in puzzles]
    missed = False
    print("| Database | Stored games | Top 20 and own rank, p95, ms | Submissions a second | A worker, MB |")
    print("| --- | --- | --- | --- | --- |")
    for kind, games in itertools.product(KINDS, sizes):
        with empty_database(kind) as address:
            fill(Database(address), games, records)
            read, rate, memory = measure(address, games, records)
        print(f"| {kind} | {games:,} | {read:.1f} | {rate:.0f} | {memory:.0f} |", flush=True)
        missed |= read > READ_MS or rate < RATE or memory > MEGABYTES
    columns = []
    for kind in KINDS:
        with empty_database(kind) as address:
            rows = neighbours.measure(address)
        with empty_database(kind) as address:
            columns.append([*rows, *floods.measure(address)])
    print("\n| One player against the rest | Target | SQLite | PostgreSQL |\n| --- | --- | --- | --- |")
    for (what, lite, most), (_, full, _) in zip(*columns, strict=True):
        print(f"| {what} | {most:g} | {lite:.1f} | {full:.1f} |")
        missed |= max(lite, full) > most
    if missed:
        raise SystemExit(f"A target is missed. The first table's are {READ_MS} ms, {RATE} a second and {MEGABYTES} MB.")


if __name__ == "__main__":
    main()
