"""Sharing one process fairly among those who call it.

A request queues behind its caller's others, and then behind its address's. A caller has only a few places in the
address's queue, so callers go in rotation. One who has had more than their share of the processor waits until they have
not, since Python runs one thread at a time, and a busy one slows every other.
"""

from __future__ import annotations

import asyncio
import time
from dataclasses import dataclass

# Of the processor's time, for one caller, while anybody else has called in the last so many seconds.
SHARE, COMPANY_SECONDS = 0.2, 10


@dataclass(frozen=True)
class Allowance:
    running: int
    # Running, waiting or streaming. A request past these is refused.
    in_flight: int
    # The seconds of work that a caller who has been idle may have before their share applies.
    burst: float = 0


PLAYER = Allowance(running=2, in_flight=32, burst=0.1)
# Those at one address who have no player. A whole class may arrive at once.
VISITORS = Allowance(running=4, in_flight=240, burst=4)
# It leaves two of the database's connections to other addresses, and has room for a race of 200.
ADDRESS = Allowance(running=6, in_flight=600)
# An address's tokens that have yet to be looked up. Made-up ones so hold up no other address.
LOOKUPS = Allowance(running=1, in_flight=0)


class Line:
    """The requests of one caller, or of one address."""

    def __init__(self, allowance: Allowance) -> None:
        self.allowance = allowance
        self.places = asyncio.Semaphore(allowance.running)
        self.in_flight = self.refusals = 0
        # From this time on, the work that has been done is within the share.
        self.even_at = 0.0

    @property
    def is_full(self) -> bool:
        return self.in_flight >= self.allowance.in_flight

    @property
    def is_idle(self) -> bool:
        return not self.in_flight and not self.refusals and self.even_at < time.monotonic()

    @property
    def overdrawn_seconds(self) -> float:
        return self.even_at - time.monotonic() - self.allowance.burst / SHARE

    def charge(self, seconds: float) -> None:
        self.even_at = max(self.even_at, time.monotonic()) + seconds / SHARE


class Turns:
    def __init__(self, paced: bool) -> None:
        self._paced = paced
        self._lines: dict[tuple[str, Allowance], Line] = {}
        self._swept = 0.0
        # The two callers who came last, with their times.
        self._latest: dict[Line, float] = {}
        self._running, self._clock, self._work_each = 0, 0.0, 0.0

    def line(self, name: str, allowance: Allowance) -> Line:
        now = time.monotonic()
        if now > self._swept + COMPANY_SECONDS:
            self._lines, self._swept = {key: line for key, line in self._lines.items() if not line.is_idle}, now
        return self._lines.get((name, allowance)) or self._lines.setdefault((name, allowance), Line(allowance))

    async def rest(self, caller: Line) -> None:
        """Wait until a caller is within their share. One who has the server to themselves owes nobody."""
        others = [(line, at) for line, at in self._latest.items() if line is not caller][-1:]
        self._latest = dict([*others, (caller, time.monotonic())])
        if not (self._paced and others and others[0][1] > time.monotonic() - COMPANY_SECONDS):
            caller.even_at = 0
        while caller.overdrawn_seconds > 0:
            await asyncio.sleep(caller.overdrawn_seconds)

    def meter(self, change: int) -> float:
        """Note that a request starts (1) or stops (-1). The difference of its two readings is its work.

        The processor's time is split evenly among those that are running, so no route needs to time itself.
        """
        clock = time.process_time()
        self._work_each += (clock - self._clock) / self._running if self._running else 0
        self._clock, self._running = clock, self._running + change
        return self._work_each


class Turn:
    """One request's place in the lines. Admission takes it, and ends it when the answer begins."""

    def __init__(self, turns: Turns, caller: Line, address: Line) -> None:
        self._turns, self._caller, self.address = turns, caller, address
        self._is_placed = False
        self._began: float | None = None

    async def take(self) -> None:
        """Wait for a turn. Long work asks again before each of its steps."""
        self.step_aside()
        if not self._is_placed:
            await self._caller.places.acquire()
            self._is_placed = True
        await self._turns.rest(self._caller)
        await self.address.places.acquire()
        self._began = self._turns.meter(1)

    def step_aside(self) -> None:
        """Let the address's other callers go ahead, while this request only waits for something."""
        if self._began is not None:
            self._caller.charge(self._turns.meter(-1) - self._began)
            self._began = None
            self.address.places.release()

    def end(self) -> None:
        self.step_aside()
        if self._is_placed:
            self._is_placed = False
            self._caller.places.release()
