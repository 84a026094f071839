"""How soon racers see each other's progress: a class behind one address, at the default rates, on several workers."""

from __future__ import annotations

import argparse
import asyncio
import json
import random
import statistics
import subprocess
import time
from collections import Counter

import httpx

import puzzlebox
from benchmarks.server import KINDS, MEGABYTES, empty_database
from scripts.servers import Server

WORKERS, MOVES = 2, 60
MOST_SECONDS = 1
# As in the page's `reports.ts`.
GAP, GAP_EACH, HEARTBEAT, LOOK = 0.4, 0.01, 4, 0.03


class Race:
    """Every racer makes a move each half second or so, which is quicker than people do, and reports as a page does."""

    def __init__(self, site: str, racers: int) -> None:
        self.clients = [httpx.AsyncClient(base_url=f"{site}/api/v1/", trust_env=False) for _ in range(racers)]
        self.route = ""
        # When each racer made each move. A racer's percentage is their number of moves.
        self.moved: list[list[float]] = [[] for _ in range(racers)]
        self.delays: list[float] = []
        self.statuses: Counter[int] = Counter()

    async def run(self) -> None:
        for number, client in enumerate(self.clients):
            (await client.post("players", json={"name": f"Racer {number}"})).raise_for_status()
        club = (await self.clients[0].post("clubs", json={"name": "Class"})).json()
        self.route = f"clubs/{club['id']}"
        for client in self.clients:
            (await client.post("clubs/join", json={"invite": club["invite"]})).raise_for_status()
        await self.clients[0].post(f"{self.route}/races", json={"game": "cube-crash"})
        await self.clients[0].post(f"{self.route}/races/1/start")
        async with asyncio.timeout(3 * MOVES):
            await asyncio.gather(*(self._race(number) for number in range(len(self.clients))))
        await asyncio.gather(*(client.aclose() for client in self.clients))

    async def _race(self, own: int) -> None:
        reporting, playing = asyncio.create_task(self._report(own)), None
        seen = [0] * len(self.clients)
        async with self.clients[own].stream("GET", f"{self.route}/race/events", timeout=30) as stream:
            async for line in stream.aiter_lines():
                if not line.startswith("data: {"):
                    continue
                now, race = time.monotonic(), json.loads(line[5:])["race"]
                if race["options"] and not playing:
                    playing = asyncio.create_task(self._play(own, race["options"]))
                for racer in race["racers"]:
                    other = int(racer["name"].split()[1])
                    news = self.moved[other][seen[other] : racer["percent"]]
                    self.delays += [now - moved for moved in news if other != own]
                    seen[other] += len(news)
                if [racer["state"] for racer in race["racers"]] == ["won"] * len(seen):
                    break
        reporting.cancel()

    async def _play(self, own: int, options: dict[str, str]) -> None:
        rng = random.Random(own)
        for _ in range(MOVES):
            await asyncio.sleep(rng.uniform(0.2, 0.8))
            self.moved[own].append(time.monotonic())
        game = puzzlebox.new("cube-crash", **options)
        for move in game.solve(0) or []:
            game.play(move)
        self.statuses[
            (await self.clients[own].post(f"{self.route}/races/1/finish", json=game.record())).status_code
        ] += 1

    async def _report(self, own: int) -> None:
        sent, told = 0.0, -1
        while True:
            percent = len(self.moved[own])
            if time.monotonic() - sent >= max(HEARTBEAT if percent == told else GAP, GAP_EACH * len(self.clients)):
                sent, told = time.monotonic(), percent
                answer = await self.clients[own].put(f"{self.route}/races/1/racer", json={"percent": percent})
                self.statuses[answer.status_code] += 1
            await asyncio.sleep(LOOK)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--racers", type=int, default=40)
    racers, missed = parser.parse_args().racers, False
    print("| Database | From a move to its being seen: median, s | p95, s | Requests | Refused | A worker, MB |")
    print("| --- " * 6 + "|")
    for kind in KINDS:
        with empty_database(kind) as address, Server(address, "--workers", str(WORKERS), limited=True) as server:
            race = Race(server.site, racers)
            asyncio.run(race.run())
            sizes = subprocess.check_output(["ps", "-o", "rss=", "-g", str(server.process.pid)]).split()
        slow, memory = statistics.quantiles(race.delays, n=20)[-1], max(map(int, sizes)) * 1024 / 1e6
        refused = sum(count for status, count in race.statuses.items() if status >= 400)
        cells = f"{statistics.median(race.delays):.2f} | {slow:.2f} | {race.statuses.total():,} | {refused}"
        print(f"| {kind} | {cells} | {memory:.0f} |", flush=True)
        missed |= slow > MOST_SECONDS or memory > MEGABYTES or refused > 0
    if missed:
        raise SystemExit(f"A target is missed. They are {MOST_SECONDS} s, {MEGABYTES} MB, and nothing refused.")


if __name__ == "__main__":
    main()
