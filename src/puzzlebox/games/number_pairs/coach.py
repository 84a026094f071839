"""The move after which no win was found: within par, and then at all."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine.coach import Coach
from puzzlebox.engine.message import Message
from puzzlebox.engine.position import WON
from puzzlebox.games.number_pairs.deal import ADD
from puzzlebox.games.number_pairs.grid import BLOTS, digits_in
from puzzlebox.games.number_pairs.solver import Search

if TYPE_CHECKING:
    from collections.abc import Iterator

# The search at each position, in cells looked at.
_WORK = 60_000


class _Found:
    """The last position from which a goal was met, the move that met it, and whether the next one surely cannot."""

    def __init__(self, goal: str, known: _Found | None) -> None:
        self.goal, self.proved = goal, False
        self.turning: int = known.turning if known else -1
        self.better: str = known.better if known else ""


class NumberCoach(Coach):
    measure = Message("number.coach.measure", "Numbers left")

    def study(self) -> Iterator[int]:
        self.values = [digits_in(position.cells) for position in self.positions]
        last = self.positions[-1]
        par, cap = last.level.par, last.level.cap
        won = last.status == WON
        goals: list[tuple[int | None, str]] = [] if won else [(cap, "win")]
        if par is not None and (cap is None or par < cap) and not (won and last.adds <= par):
            goals.append((par, "par"))
        for index in range(len(self.moves)):
            self.note(index, [_still_on("win")] if won else [])
        if won:
            self.summary.append(
                Message("number.coach.won", "Won with {adds, plural, one {# add} other {# adds}}.", adds=last.adds)
            )
        # A win within par is a win, so the search for any win goes on from the last of those.
        found: list[_Found] = []
        for turn, (adds, goal) in enumerate(reversed(goals)):
            found.append(_Found(goal, found[-1] if found else None))
            for percent in self._seek(adds, found[-1]):
                yield (100 * turn + percent) // len(goals)
        for own in reversed(found):
            self._tell(own, own is found[-1])
        if goals and any(blot in self.positions[0].cells for blot in BLOTS):
            self.summary.append(Message("number.coach.peeks", "The coach can see under the blots."))
        if not goals:
            self.summary.append(Message("number.coach.flawless", "No move threw the win away."))

    def _seek(self, adds: int | None, found: _Found) -> Iterator[int]:
        """Find the last position with a win in `adds` adds in all. Every earlier one has it too, by way of that one."""
        for index in range(found.turning + 1, len(self.positions)):
            position = self.positions[index]
            spare = None if adds is None else adds - position.adds
            line, none_exists = position.plan, spare is not None and spare < 0
            if none_exists:
                line = []
            elif not line or (spare is not None and line.count(ADD) > spare):
                search = Search(position.cells, spare)
                for _ in zip(range(_WORK // (len(position.cells) + 30)), search.steps()):
                    yield 100 * index // len(self.positions)
                line, none_exists = search.line if search.won else [], search.proved
            if line:
                for earlier in range(max(found.turning, 0), index):
                    self._remark(earlier, _still_on(found.goal))
                found.turning, found.better = index, line[0]
            elif index == found.turning + 1:
                found.proved = none_exists

    def _tell(self, found: _Found, comment_on_rest: bool) -> None:
        """Only once the search is over, since a win that is found further on would take the blame back."""
        goal, turning, better, how = found.goal, found.turning, found.better, "proved" if found.proved else "found"
        if turning == len(self.moves):
            return self._conclude(_still_on(goal))
        for later in range(turning + 1, len(self.moves)):
            if comment_on_rest:
                self._remark(later, _gone("now", 0, goal, how))
        if turning < 0:
            return self._conclude(_gone("start", 0, goal, how))
        if self._weights[turning]:
            return None
        said = [_gone(self.who, 0, goal, how), Message("number.coach.better", "A better move kept it alive.")]
        self.note(turning, said, {"move": better, "outlook": "win"}, 1)
        return self._conclude(_gone("move", turning + 1, goal, how))

    def _remark(self, index: int, said: Message) -> None:
        if not self._weights[index]:
            self.note(index, [said])

    def _conclude(self, said: Message) -> None:
        """Par is lost no later than the game, and is looked into second, so in a lost game it is told first."""
        self.summary.insert(len(self.summary) if self.positions[-1].status == WON else 0, said)


def _still_on(goal: str) -> Message:
    return Message(
        "number.coach.still-on",
        "{goal, select, par {A win within par is still on.} other {A win is still on.}}",
        goal=goal,
    )


def _gone(since: str, number: int, goal: str, how: str) -> Message:
    return Message(
        "number.coach.gone",
        "{since, select, now {By now} start {From the start,} move {After move {number},} "
        "you {After your move,} other {After their move,}} {goal, select, par {no win within par} other {no win}} "
        "{how, select, proved {exists} other {was found}}.",
        since=since,
        number=number,
        goal=goal,
        how=how,
    )


COACH = NumberCoach
