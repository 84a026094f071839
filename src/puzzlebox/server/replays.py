"""Verifying records, so that a costly one holds up nobody else's.

A record gets a moment in a thread, which is enough for nearly all. One that needs more starts again in a side process.
"""

from __future__ import annotations

import datetime
import functools
import time
from collections.abc import Callable

import anyio

from puzzlebox.engine.errors import InvalidGame
from puzzlebox.engine.message import Message
from puzzlebox.server import ranking
from puzzlebox.server.ranking import Replayed
from puzzlebox.server.side_process import SideProcess
from puzzlebox.server.turns import Turn

# Of the processor's time. benchmarks/replays.py shows what records take.
QUICK_SECONDS, MOST_SECONDS = 0.05, 5


class _OutOfTime(Exception):
    pass


class Replays:
    def __init__(self, note: Callable[[str, float], None] | None = None) -> None:
        """`note` is told each replay's outcome and seconds."""
        self.side_process, self._note = SideProcess(), note

    async def judge(self, record: object, turn: Turn) -> Replayed:
        began = time.monotonic()
        within = functools.partial(judge_within, record, datetime.datetime.now(datetime.UTC))
        found = await anyio.to_thread.run_sync(within, QUICK_SECONDS)
        found = found or await self.side_process.run(turn, functools.partial(within, MOST_SECONDS))
        if self._note:
            outcome = "verified" if isinstance(found, Replayed) else "refused" if found else "costly"
            self._note(outcome, time.monotonic() - began)
        if isinstance(found, Replayed):
            return found
        raise InvalidGame(
            found or Message("record.costly", "the record takes over {most} s to check", most=MOST_SECONDS)
        )


def judge_within(record: object, now: datetime.datetime, seconds: float) -> Replayed | Message | None:
    """What the replay found, or why the record is refused, or None if the time ran out."""
    began = time.thread_time()

    def check_time() -> None:
        if time.thread_time() - began > seconds:
            raise _OutOfTime

    try:
        return ranking.judge(record, now, check_time)
    except InvalidGame as error:
        return error.message
    except _OutOfTime:
        return None
