"""The longest searches, and any pair that forced a shuffle."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine.coach import Coach
from puzzlebox.engine.message import Message
from puzzlebox.engine.position import WON
from puzzlebox.games.halloween_connect.position import SHUFFLE, TIMEOUT
from puzzlebox.games.halloween_connect.solver import TileSolver

if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from puzzlebox.engine.attempt import Attempt
    from puzzlebox.engine.shapes import Hint

# Longer than any search, so that a dead end is always a turning point.
_DEAD_END = 10**9 + 1
_SLOW_MS = 2000


class TileCoach(Coach):
    def __init__(self, game: Attempt, own: bool) -> None:
        super().__init__(game, own)
        times = [0] + [at for at in self.times if at is not None]
        self._waits = [later - at for at, later in zip(times, times[1:])] if len(times) > len(self.moves) else []
        self.measure = (
            Message("tile.coach.seconds", "Seconds to find the next move")
            if self._waits
            else Message("tile.coach.pairs", "Pairs that connect")
        )

    def study(self) -> Iterator[int]:
        count, waits = len(self.moves), self._waits
        for index, move in enumerate(self.moves):
            pairs = [other for other in self.positions[index].moves() if other != SHUFFLE]
            wait = waits[index] if waits else 0
            self.values[index] = (wait + 500) // 1000 if waits else len(pairs)
            said = _found_after(move, wait, len(pairs)) if waits else _found(move, len(pairs))
            # What there was to find: the pair that was found in the end, or else any.
            pair = (pairs + [None])[0] if move in (SHUFFLE, TIMEOUT) else move
            slow = pair is not None and wait >= _SLOW_MS
            self.note(index, [said], {"move": pair, "outlook": "win"} if slow and pair else None, wait if slow else 0)
            yield 50 * index // count
        self.values[count] = 0
        if waits:
            self.summary.append(
                Message(
                    "tile.coach.longest",
                    "The longest search took {seconds, number, tenths} s.",
                    seconds=_seconds(max(waits)),
                )
            )
        forced = 0
        for end, position in enumerate(self.positions):
            if position.status != WON and (end == count or self.moves[end] == SHUFFLE):
                forced += yield from self._blame(end)
        self.summary.append(
            Message(
                "tile.coach.dead-ends",
                "{pairs, plural, =0 {No pair} one {# pair} other {# pairs}} led to a dead end.",
                pairs=forced,
            )
        )
        if forced and self.positions[0].closed:
            self.summary.append(Message("tile.coach.peeks", "The coach can see inside the coffins."))

    def _blame(self, end: int) -> Generator[int, None, int]:
        """Walk back from a shuffle, or from the last position, to where the board could still be cleared."""
        after: Hint | None = None
        for index in range(end, -1, -1):
            solver, percent = TileSolver(self.positions[index], []), 50 + 50 * end // len(self.positions)
            for _ in solver.think():
                yield percent
            yield percent
            advice = solver.hint()
            if advice and advice["outlook"] == "win":
                if after is None or self.moves[index] == TIMEOUT:
                    return 0
                proved = after["outlook"] == "none" or self.positions[index + 1].stuck
                self.note(index, [_dead_end(self.who, "proved" if proved else "found")], advice, _DEAD_END)
                return 1
            after = advice
        return 0


def _found(move: str, pairs: int) -> Message:
    return Message(
        "tile.coach.found",
        "{move, select, shuffle {A shuffle} timeout {Time ran out} other {Found}}, "
        "with {pairs, plural, one {# pair} other {# pairs}} open.",
        move=move,
        pairs=pairs,
    )


def _found_after(move: str, ms: int, pairs: int) -> Message:
    return Message(
        "tile.coach.found-after",
        "{move, select, shuffle {A shuffle} timeout {Time ran out} other {Found}} after {seconds, number, tenths} s, "
        "with {pairs, plural, one {# pair} other {# pairs}} open.",
        move=move,
        seconds=_seconds(ms),
        pairs=pairs,
    )


def _dead_end(who: str, how: str) -> Message:
    return Message(
        "tile.coach.dead-end",
        "{who, select, you {Your} other {Their}} pair "
        "{how, select, proved {forced a shuffle} other {left no clearing that could be found}}. "
        "Another kept the board clearable.",
        who=who,
        how=how,
    )


def _seconds(ms: int) -> str:
    """A decimal as text, since the two interpreters may print a float differently."""
    tenths = (ms + 50) // 100
    return f"{tenths // 10}.{tenths % 10}"


COACH = TileCoach
