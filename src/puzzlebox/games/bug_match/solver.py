"""Looking for a win in few moves. The solver sees the refills, which are fixed by the deal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine.bits import bits
from puzzlebox.engine.position import LOST, PLAYING, WON
from puzzlebox.engine.solver import HINT, LINE, NOTHING, Solver
from puzzlebox.games.bug_match.work import work_left, worth_of_specials

if TYPE_CHECKING:
    from collections.abc import Iterator

    from puzzlebox.games.bug_match.position import BugPosition

# A board of one's own may have a slot that no line ever reaches.
_LONGEST_LINE = 300
_WIDEST_BEAM = 2000
# After trying so many swaps, a line that has yet to end will do.
_MOST_FOR_A_LINE = 2000


class BugSolver(Solver):
    """A beam search, run again with a wider beam, for a shorter win than the last. A hint looks one swap ahead."""

    def __init__(self, position: BugPosition) -> None:
        self._start = position
        self.line = list(position.plan)
        self.outlook = "win" if self.line else "unknown"

    def steps(self) -> Iterator[int]:
        move_for = self._start.grid.move_for
        shown, tried = LINE if self.line else NOTHING, 0
        yield shown
        width = 1
        while width <= _WIDEST_BEAM:
            beam: list[tuple[BugPosition, list[str]]] = [(self._start, [])]
            is_whole = True
            for _ in range(len(self.line) - 1 if self.outlook == "win" else _LONGEST_LINE):
                ranked: list[tuple[int, int, BugPosition, list[str]]] = []
                for position, line in beam:
                    for swap in position.swaps():
                        after = position.after(swap)[0]
                        ranked.append((_rank(after, swap), len(ranked), after, line + [move_for(swap)]))
                        tried += 1
                        yield LINE if tried > _MOST_FOR_A_LINE else shown
                is_whole = is_whole and len(ranked) <= width
                beam = [(position, line) for _, _, position, line in sorted(ranked)[:width]]
                if beam[0][0].status == WON:
                    self.line, self.outlook = beam[0][1], "win"
                elif shown < LINE:
                    self.line, shown = beam[0][1], HINT
                if beam[0][0].status != PLAYING:
                    break
            shown = LINE
            if is_whole and self.outlook != "win" and beam[0][0].status == LOST:
                self.outlook, width = "none", _WIDEST_BEAM
            yield shown
            width *= 2


def _rank(position: BugPosition, swap: tuple[int, int]) -> int:
    """Lower is better. Ties go to the swap that stirs near what is left to do."""
    if position.status == WON:
        return 0
    grid, survey = position.grid, position.survey
    row, column = divmod(swap[0], grid.stride)
    left = bits(grid.everywhere ^ position.lit | survey.webs | survey.acorns)
    nearest = min(abs(at // grid.stride - row) + abs(at % grid.stride - column) for at in left)
    work = work_left(grid, position)
    return work - worth_of_specials(survey, work) + nearest
