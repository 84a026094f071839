"""What a better swap was sure to do, judged only on the bugs that the player could see."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine.bits import size
from puzzlebox.engine.coach import Coach
from puzzlebox.engine.message import Message
from puzzlebox.engine.position import WON
from puzzlebox.games.bug_match.cascade import Blind
from puzzlebox.games.bug_match.work import acorn_steps, work_left, worth_of_specials

if TYPE_CHECKING:
    from collections.abc import Iterator

    from puzzlebox.games.bug_match.position import BugPosition

_NONE_BETTER = Message("bug.coach.best", "None in sight was better.")
_WON = Message("bug.coach.won", "That won the game.")
_TAUGHT = Message("bug.coach.taught", "That was the lesson.")
_FALLEN = Message("bug.coach.fallen", "Rows that acorns fell")
_BETTER = (
    Message("bug.coach.web", "A better one cuts more of the web."),
    Message("bug.coach.acorn", "A better one brings an acorn lower."),
    Message("bug.coach.moss", "A better one clears more moss."),
    Message("bug.coach.special", "A better one leaves you more to fire."),
)
_A_SLOT = 80
# More than any special that a swap could leave on the board is worth.
_A_WIN = 1000


class _Sure:
    """What a swap is sure to do."""

    def __init__(self, position: BugPosition, swap: tuple[int, int]) -> None:
        grid, after = position.grid, Blind(position, swap)
        after.settle()
        survey, work = after.survey, work_left(position.grid, after)
        self.move = grid.move_for(swap)
        self.lights = size(after.lit) - size(position.lit)
        # Where there is nothing to do but light slots, they are the whole measure.
        self.worth = (worth_of_specials(survey, work) - work) // _A_SLOT if position.level.specials else self.lights
        self.worth += 0 if work else _A_WIN
        self._rest = [size(survey.webs), acorn_steps(grid, survey), size(after.moss)]
        self._rest.append(-size(survey.specials) - 2 * size(survey.queens))

    def advantage(self, own: _Sure) -> Message | None:
        """How it is better than the player's swap, if that is plain to see."""
        if self.worth <= own.worth:
            return None
        if self.lights > own.lights:
            return Message("bug.coach.better", "A better one lights {slots}.", slots=self.lights)
        return next((said for said, mine, theirs in zip(_BETTER, self._rest, own._rest) if mine < theirs), None)


class BugCoach(Coach):
    measure = Message("bug.coach.measure", "Slots lit")

    def study(self) -> Iterator[int]:
        start = self.positions[0]
        has_dark = start.lit != start.grid.everywhere or not start.survey.acorns
        if has_dark:
            self.values = [size(position.lit) for position in self.positions]
        else:
            steps = [acorn_steps(position.grid, position.survey) for position in self.positions]
            self.measure, self.values = _FALLEN, [steps[0] - left for left in steps]
        best_swaps = 0
        for index, move in enumerate(self.moves):
            position, after = self.positions[index : index + 2]
            best = own = _Sure(position, position.read_swap(move))
            # Neither a win nor the move that a lesson asked for is a mistake.
            is_taught = index < start.level.guided and position.plan and after.plan == position.plan[1:]
            excuse = _WON if after.status == WON else _TAUGHT if is_taught else None
            for swap in [] if excuse else position.swaps():
                other = _Sure(position, swap)
                if other.worth > best.worth and other.advantage(own):
                    best = other
                yield 100 * index // len(self.moves)
            luck = size(after.lit) - size(position.lit) - own.lights
            done = self._lit(own.lights, max(0, luck)) if has_dark else self._fell(index)
            sentences = [done, excuse or best.advantage(own) or _NONE_BETTER]
            self.note(index, sentences, None if best is own else {"move": best.move}, best.worth - own.worth)
            best_swaps += best is own
            self.summary = [self._tally(best_swaps, index + 1)]

    def _lit(self, slots: int, luck: int) -> Message:
        if not luck:
            return Message(
                "bug.coach.lit",
                "{who, select, you {Your} other {Their}} swap lit {slots, plural, one {# slot} other {# slots}}.",
                who=self.who,
                slots=slots,
            )
        return Message(
            "bug.coach.lucky",
            "{who, select, you {Your} other {Their}} swap lit {slots, plural, one {# slot} other {# slots}}, "
            "and luck lit {luck} more.",
            who=self.who,
            slots=slots,
            luck=luck,
        )

    def _fell(self, index: int) -> Message:
        return Message(
            "bug.coach.fell",
            "{rows, plural, =0 {No acorn fell} one {An acorn fell # row} other {The acorns fell # rows in all}}.",
            rows=(self.values[index + 1] or 0) - (self.values[index] or 0),
        )

    def _tally(self, best: int, moves: int) -> Message:
        return Message(
            "bug.coach.summary",
            "{who, select, you {You} other {They}} found the best swap in sight "
            "on {best} of {moves, plural, one {# move} other {# moves}}.",
            who=self.who,
            best=best,
            moves=moves,
        )


COACH = BugCoach
