"""One player's worst, and what another player at the same address notices of it. benchmarks.server runs this."""

from __future__ import annotations

import asyncio
import contextlib
import datetime
import json
import os
import random
import secrets
import statistics
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from sqlalchemy import insert, update

import puzzlebox
from benchmarks.neighbours import MOST_TIMES, Caller, Row, serving
from benchmarks.replays import played, shuffling
from puzzlebox.server.leaderboard import Leaderboard
from puzzlebox.server.store import members, tables
from puzzlebox.server.store.database import Database
from scripts.servers import Server

FILE_SECONDS, FILE_MB = 3, 50
# A flood is sent again and again for so long, and the other player asks this often.
FLOOD_SECONDS, GAP_SECONDS = 6, 0.05
TODAY = datetime.date.today()


def request(caller: Caller | None, method: str, route: str, body: object = None) -> bytes:
    content = b"" if body is None else json.dumps(body, separators=(",", ":")).encode()
    token = f"authorization: Bearer {caller.player['token']}\r\n" if caller else ""
    head = f"{method} /api/v1/{route} HTTP/1.1\r\nhost: x\r\nconnection: close\r\n{token}"
    return f"{head}content-length: {len(content)}\r\n\r\n".encode() + content


async def flood(server: Server, requests: list[bytes]) -> None:
    """Each request has a connection of its own, and goes again as soon as it is answered. A stream is opened once."""

    async def repeat(one: bytes) -> None:
        while True:
            reader, writer = await asyncio.open_connection(*server.site.removeprefix("http://").split(":"))
            with contextlib.closing(writer), contextlib.suppress(ConnectionError):
                writer.write(one)
                while await reader.read(1 << 16):
                    pass
            if b"/events" in one:
                await asyncio.sleep(FLOOD_SECONDS)

    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(FLOOD_SECONDS):
            await asyncio.gather(*map(repeat, requests))


def slowdown(server: Server, other: Caller, requests: list[bytes]) -> float:
    def median(is_over: Callable[[int], bool]) -> float:
        times: list[float] = []
        while not is_over(len(times)):
            times.append(other.time("GET", "leaderboards/cube-crash/level-1", None))
            time.sleep(GAP_SECONDS)
        return statistics.median(times)

    quiet = median(lambda count: count == 40)
    with ThreadPoolExecutor(1) as pool:
        flooding = pool.submit(asyncio.run, flood(server, requests))
        crowded = median(lambda _: flooding.done())
        flooding.result()
    return crowded / quiet


def found(owner: Caller) -> dict[str, str]:
    return dict(owner.ask("POST", "clubs", {"name": "Club"}).raise_for_status().json())


def fill_club(address: str, club: str) -> None:
    """Fill it with members who have each finished every daily for a year."""
    rng, people = random.Random(0), [secrets.token_hex(8) for _ in range(members.MOST_MEMBERS - 1)]
    days = [TODAY - datetime.timedelta(back) for back in range(365)]
    boards = [Leaderboard.named(game, f"daily-{day}", None, {}) for day in days for game in puzzlebox.GAMES]

    def games_of(person: str) -> Iterator[dict[str, object]]:
        for position, board in enumerate(boards):
            score = rng.randint(1, 6) if board.game == "wordling" else 10 * rng.randint(100, 900)
            own = {"player": person, "position": position, "id": f"{person}-{position}", "board": board.key}
            rest = {"received": 0, "status": "won", "counts": True, "record": "x" * 500}
            yield own | rest | {"score": score, "moves": rng.randint(10, 40)}

    with contextlib.closing(Database(address)) as database, database.writing() as db:
        for number, person in enumerate(people, 2):
            db.execute(
                insert(tables.players), {"id": person, "name": "X", "created": 0, "last_game": 0, "last_save": 0}
            )
            row = {"club": club, "player": person, "name": f"Pupil {number}", "seniority": number, "joined": 0}
            db.execute(insert(tables.members), row)
            db.execute(insert(tables.games), list(games_of(person)))
        db.execute(update(tables.clubs).values(created=0))
        if not database.file:
            db.exec_driver_sql("ANALYZE")


def usage(server: Server) -> tuple[float, float]:
    """The server's seconds of processor so far, and its peak memory in MB."""
    process = Path(f"/proc/{server.process.pid}")
    ticks = sum(map(int, (process / "stat").read_text().split()[13:15]))
    peak = (process / "status").read_text().partition("VmHWM:")[2].split()[0]
    return ticks / os.sysconf("SC_CLK_TCK"), int(peak) * 1024 / 1e6


def measure(address: str) -> Iterator[Row]:
    with serving(address, limited=True) as (server, join):
        owner = join()
        large = found(owner)["id"]
        fill_club(address, large)
        before = usage(server)
        lines = owner.ask("GET", f"clubs/{large}/results.csv").raise_for_status().text.count("\n")
        seconds, megabytes = (after - first for after, first in zip(usage(server), before, strict=True))
    yield f"A year's CSV of 200 members, with {lines:,} lines: seconds of the server's processor", seconds, FILE_SECONDS
    yield "The same: growth of the server's peak memory, MB", megabytes, FILE_MB

    win = played(puzzlebox.new("cube-crash", level=6), lambda game: game.hint() or "")
    daily = puzzlebox.new("cube-crash", daily=str(TODAY))
    stopped = played(daily, lambda game: game.position.finishing_move() or game.hint() or "")

    def streams(join: Callable[[], Caller], number: Callable[[int], str]) -> list[bytes]:
        requests: list[bytes] = []
        for caller in [join() for _ in range(119)]:
            club = found(caller)["id"]
            requests += [request(caller, "GET", f"clubs/{club}/race/events{number(n)}") for n in range(8)]
        return requests

    floods: dict[str, Callable[[Callable[[], Caller]], list[bytes]]] = {
        "280 requests for an empty club's CSV": lambda join: (
            [request(own := join(), "GET", f"clubs/{found(own)['id']}/results.csv")] * 280
        ),
        "8 requests for the CSV of 200": lambda _: [request(owner, "GET", f"clubs/{large}/results.csv")] * 8,
        "8 requests for the workbook of 200": lambda _: [request(owner, "GET", f"clubs/{large}/results.xlsx")] * 8,
        "60 week tables of 200": lambda _: [
            request(owner, "GET", f"clubs/{large}/weeks/{TODAY - datetime.timedelta(6 * n)}") for n in range(60)
        ],
        "250 slow records of Bug Match": lambda join: [request(join(), "POST", "games", shuffling(40))] * 250,
        "250 wins with no id": lambda join: [request(join(), "POST", "games", win | {"id": None})] * 250,
        "250 interim results of one attempt": lambda join: (
            [request(join(), "POST", "games", stopped | {"id": None, "interim_of": "one", "hints": 0})] * 250
        ),
        "16 bodies of 252 kB of empty lists, with no token": lambda _: [request(None, "POST", "x", [[]] * 84_000)] * 16,
        "952 streams of races that do not exist": lambda join: streams(join, lambda n: f"?number={n + 1}"),
        "952 streams of 119 clubs": lambda join: streams(join, lambda _: ""),
    }
    for what, make in floods.items():
        with serving(address, limited=True) as (server, join):
            yield (
                f"Another's median, times its quiet one, beside {what}",
                slowdown(server, join(), make(join)),
                MOST_TIMES,
            )
