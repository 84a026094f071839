"""Work that is too long for a thread, where it would hold the interpreter's lock against every other request."""

from __future__ import annotations

import asyncio
import os
import sys
from collections.abc import Callable
from typing import TypeVar
from weakref import WeakKeyDictionary

import anyio.to_process

from puzzlebox.server.turns import Line, Turn

Answer = TypeVar("Answer")


class SideProcess:
    """It runs one job at a time, at the lowest priority. Addresses take it in rotation."""

    def __init__(self) -> None:
        self._one = anyio.CapacityLimiter(1)
        self._queues: WeakKeyDictionary[Line, asyncio.Lock] = WeakKeyDictionary()

    async def run(self, turn: Turn, job: Callable[[], Answer]) -> Answer:
        """`job` and its answer are pickled."""
        turn.step_aside()
        async with self._queues.setdefault(turn.address, asyncio.Lock()):
            answer = await anyio.to_process.run_sync(_politely, job, cancellable=True, limiter=self._one)
        await turn.take()
        return answer


def _politely(job: Callable[[], Answer]) -> Answer:
    if sys.platform != "win32":
        os.nice(19)
    return job()
