"""Points left on the table: how far the best final score within reach fell with each move."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine.coach import Coach
from puzzlebox.engine.message import Message
from puzzlebox.engine.position import LOST
from puzzlebox.games.cube_crash.position import FINISH
from puzzlebox.games.cube_crash.solver import CubeSolver

if TYPE_CHECKING:
    from collections.abc import Iterator

# The solver's steps at each position.
_STEPS = 96
# More than any move can give up, so that the one which lost the game is always a turning point.
_FATAL = 10**9


class CubeCoach(Coach):
    measure = Message("cube.coach.measure", "Best final score found")

    def study(self) -> Iterator[int]:
        last = len(self.moves)
        # For each position: the best final score known, its line, and whether none is better.
        self._scores = [self.positions[last].worth()] * (last + 1)
        self._lines: list[list[str]] = [[] for _ in self.positions]
        self._proved = [False] * last + [True]
        self._played = [self._named(index) for index in range(last)]
        self.values[last] = self._scores[last]
        # Backwards, so that each search starts from all that is known of what followed.
        for index in range(last - 1, -1, -1):
            for _ in self._search(index):
                yield 100 * (last - 1 - index) // last
            self.values[index] = self._scores[index]
            # An earlier search may yet find more, and move the blame, unless both sides of this move are proved.
            if self._proved[index] and self._proved[index + 1]:
                self._comment(index)
        for index in range(last):
            self._comment(index)
        if last:
            self._sum_up()

    def _named(self, index: int) -> str:
        """A move as the solver names it, whichever of the group's cubes was tapped."""
        position, move = self.positions[index], self.moves[index]
        return move if move == FINISH else str(position.terms.grid.move_for(position.group_at(move)[1]))

    def _search(self, index: int) -> Iterator[None]:
        scores, lines, steps = self._scores, self._lines, _STEPS
        if scores[index + 1] >= scores[index]:
            scores[index], lines[index] = scores[index + 1], [self._played[index]] + lines[index + 1]
        solver = CubeSolver(self.positions[index], [])
        for _ in solver.steps():
            yield None
            steps -= bool(solver.line)
            if steps < 0:
                break
        self._proved[index] = solver.proved
        # A better line that begins as the player did is good news for the positions after it too.
        line, reached = solver.line, index
        while solver.score > scores[reached]:
            scores[reached], lines[reached] = solver.score, line
            if line[:1] != self._played[reached : reached + 1] or reached + 1 == len(self.moves):
                break
            line, reached = line[1:], reached + 1

    def _comment(self, index: int) -> None:
        scores, proved = self._scores, self._proved
        self.values[index] = scores[index]
        lost = scores[index] - scores[index + 1]
        best = "possible" if proved[index] and (proved[index + 1] or lost <= 0) else "found"
        deed = FINISH if self.moves[index] == FINISH else self.who
        if not scores[index] and self.positions[index].batteries:
            return self.note(index, [_stranded("proved" if proved[index] else "found")])
        if lost <= 0:
            return self.note(index, [_kept(deed, best, scores[index])])
        fatal = self._is_fatal(index)
        said = _lost_it(deed, self._certainty(index), lost) if fatal else _gave_up(deed, lost, best, scores[index])
        self.note(index, [said], {"move": self._lines[index][0], "outlook": "win"}, _FATAL if fatal else lost)

    def _sum_up(self) -> None:
        fatal = [index for index in range(len(self.moves)) if self._is_fatal(index)]
        self.summary = [_fatal_move(index + 1, self._certainty(index)) for index in fatal]
        if self.positions[-1].batteries:
            self.summary.append(Message("cube.coach.uncharged", "Points count only once every battery is down."))
        else:
            self.summary.append(_short(self._scores[0] - self._scores[-1], "possible" if self._proved[0] else "found"))

    def _is_fatal(self, index: int) -> bool:
        target: int = self.positions[0].terms.target
        return self.status == LOST and self._scores[index] >= target > self._scores[index + 1]

    def _certainty(self, index: int) -> str:
        return "proved" if self._proved[index + 1] else "found"


def _kept(deed: str, best: str, score: int) -> Message:
    return Message(
        "cube.coach.kept",
        "{deed, select, finish {Finish} you {Your move} other {Their move}} keeps "
        "the {best, select, possible {best possible} other {best found}} in reach: {score, number}.",
        deed=deed,
        best=best,
        score=score,
    )


def _stranded(how: str) -> Message:
    return Message(
        "cube.coach.stranded",
        "{how, select, proved {By now a battery could not be brought down} "
        "other {No way to bring every battery down was found from here}}.",
        how=how,
    )


def _gave_up(deed: str, points: int, best: str, score: int) -> Message:
    return Message(
        "cube.coach.gave-up",
        "{deed, select, finish {Finish} you {Your move} other {Their move}} gave up "
        "{points, plural, one {# point} other {# points}} "
        "({best, select, possible {best possible} other {best found}}: {score, number}).",
        deed=deed,
        points=points,
        best=best,
        score=score,
    )


def _lost_it(deed: str, how: str, points: int) -> Message:
    return Message(
        "cube.coach.fatal",
        "{deed, select, finish {Finish} you {Your move} other {Their move}} put the target out of "
        "{how, select, proved {reach} other {reach, as far as was found}}. "
        "It gave up {points, plural, one {# point} other {# points}}.",
        deed=deed,
        how=how,
        points=points,
    )


def _fatal_move(number: int, how: str) -> Message:
    return Message(
        "cube.coach.fatal-move",
        "Move {number} put the target out of {how, select, proved {reach} other {reach, as far as was found}}.",
        number=number,
        how=how,
    )


def _short(points: int, best: str) -> Message:
    return Message(
        "cube.coach.summary",
        "{points, plural, =0 {That equals} one {# point short of} other {# points short of}} "
        "the {best, select, possible {best possible} other {best found}}.",
        points=points,
        best=best,
    )


COACH = CubeCoach
