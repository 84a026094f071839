"""Work that is too long for a thread, where it would hold the interpreter's lock against every other request."""

from __future__ import annotations

import asyncio
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import TypeVar
from weakref import WeakKeyDictionary

from puzzlebox.server.processes import stop_with_parent
from puzzlebox.server.turns import Line, Turn

Answer = TypeVar("Answer")


class SideProcess:
    """It runs one job at a time, at the lowest priority. Addresses take it in rotation.

    The event loop does not start it, since on Windows that of several workers cannot.
    """

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._queues: WeakKeyDictionary[Line, asyncio.Lock] = WeakKeyDictionary()

    async def run(self, turn: Turn, job: Callable[[], Answer]) -> Answer:
        """`job` and its answer are pickled."""
        turn.step_aside()
        async with self._queues.setdefault(turn.address, asyncio.Lock()):
            pool = self._pool = self._pool or ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _begin)
            try:
                answer = await asyncio.wrap_future(pool.submit(job))
            except BrokenExecutor:
                # It has been killed, as for want of memory. The next job gets another.
                self._pool = None if self._pool is pool else self._pool
                raise
        await turn.take()
        return answer

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)


def _begin() -> None:
    stop_with_parent()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(19)
