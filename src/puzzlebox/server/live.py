"""Carrying a race's progress between its racers.

The database is all that the workers share. So each worker writes the reports that it has been given a few times a
second, and reads each race that is being watched as often. Neither costs more for forty racers than for two.
"""

from __future__ import annotations

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator
from dataclasses import dataclass

import anyio
from sqlalchemy import Connection

from puzzlebox.server.processes import file_limit
from puzzlebox.server.race import Notice, Race, now_ms
from puzzlebox.server.store import clubs, races
from puzzlebox.server.store.database import Database, Unavailable
from puzzlebox.server.store.races import RacerKey

_WRITE_SECONDS, _READ_SECONDS = 0.08, 0.15
# While no race is on, one read in so many is made.
_IDLE_READS = 5
# A stream then ends, so that its caller's token is checked again.
_STREAM_SECONDS = 300
# For a process, an address and a player.
MOST_STREAMS, MOST_AT_AN_ADDRESS, MOST_STREAMS_EACH = 1000, 300, 8
# It is each different race that costs a read. A class of 40 may all be looking at clubs of their own.
MOST_RACES_AT_AN_ADDRESS = 50


@dataclass(frozen=True)
class Watcher:
    player: str
    address: str
    club: str
    # None for whichever race is the club's latest.
    number: int | None


@dataclass(frozen=True)
class RaceNews:
    race: Race | None
    # A later race of the club's that can be joined.
    later: Notice | None


def read_news(db: Connection, club: str, number: int | None) -> tuple[RaceNews, list[str]]:
    """How a race stands, by default the club's latest, and the members, who may know it."""
    members, race = [member.id for member in clubs.members_of(db, club)], races.find(db, club, number)
    if race is None:
        return RaceNews(None, None), members
    seen = races.view(db, race, members, now_ms())
    if number:
        return RaceNews(seen, races.notice(db, club) if races.find(db, club, number + 1) else None), members
    # A race that nobody took up leaves the podium to the one before.
    before = races.find(db, club, race.number - 1) if seen.phase == "over" and not seen.racers else None
    return RaceNews(races.view(db, before, members, now_ms()) if before else seen, None), members


class Live:
    def __init__(self, database: Database) -> None:
        self._database = database
        # Each is an open file, and whoever watches needs others for their requests.
        self._most_streams = min(MOST_STREAMS, file_limit() // 3)
        # However many watch, most of the process's threads and connections are left for everything else.
        self._readers = anyio.CapacityLimiter(2)
        self._turn = 0
        self._reads: dict[tuple[str, int | None], asyncio.Task[tuple[RaceNews, list[str]]]] = {}
        self._reports: dict[RacerKey, tuple[int, int]] = {}
        self._write: asyncio.Task[None] | None = None
        self._streams: Counter[Watcher] = Counter()

    async def report(self, racer: RacerKey, percent: int) -> None:
        self._reports[racer] = (percent, now_ms())
        self._write = self._write or asyncio.create_task(self._write_soon())
        await asyncio.shield(self._write)

    def has_room(self, watcher: Watcher) -> bool:
        streams = [*self._streams.elements(), watcher]
        near = [(other.club, other.number) for other in streams if other.address == watcher.address]
        return (
            len(streams) <= self._most_streams
            and len(near) <= MOST_AT_AN_ADDRESS
            and len(set(near)) <= MOST_RACES_AT_AN_ADDRESS
            and sum(other.player == watcher.player for other in streams) <= MOST_STREAMS_EACH
        )

    async def follow(self, watcher: Watcher) -> AsyncIterator[RaceNews]:
        """The news as it changes, for as long as the player is a member and the database answers."""
        # Another stream may have taken the last place since this one asked.
        if not self.has_room(watcher):
            return
        self._streams[watcher] += 1
        told, deadline = None, time.monotonic() + _STREAM_SECONDS
        try:
            while time.monotonic() < deadline:
                news, members = await self._read(watcher.club, watcher.number)
                if watcher.player not in members:
                    return
                if news != told:
                    yield (told := news)
                period = _READ_SECONDS * (1 if news.race and news.race.phase != "over" else _IDLE_READS)
                await asyncio.sleep(period - time.monotonic() % period)
        except Unavailable:
            return
        finally:
            self._streams -= Counter([watcher])

    async def _read(self, club: str, number: int | None) -> tuple[RaceNews, list[str]]:
        """Streams wake together, and all that ask in one turn share one read."""

        def read() -> tuple[RaceNews, list[str]]:
            with self._database.reading() as db:
                return read_news(db, club, number)

        turn = round(time.monotonic() / _READ_SECONDS)
        if turn != self._turn:
            self._turn, self._reads = turn, {}
        if (club, number) not in self._reads:
            self._reads[club, number] = asyncio.create_task(anyio.to_thread.run_sync(read, limiter=self._readers))
        return await asyncio.shield(self._reads[club, number])

    async def _write_soon(self) -> None:
        await asyncio.sleep(_WRITE_SECONDS)
        reports, self._reports, self._write = self._reports, {}, None

        def write() -> None:
            with self._database.writing() as db:
                races.report(db, reports)

        await anyio.to_thread.run_sync(write)
