"""Simulated players of Bug Match, and the limits that they set. None knows which bugs will drop in."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine.bits import bits, size
from puzzlebox.engine.proof import PATIENCE, Prover, any_move, best_of, quantile
from puzzlebox.games.bug_match.cascade import Blind
from puzzlebox.games.bug_match.design import MOST_MOVES
from puzzlebox.games.bug_match.grid import Survey
from puzzlebox.games.bug_match.work import acorn_steps, work_left, worth_of_specials

if TYPE_CHECKING:
    from puzzlebox.engine.proof import Playout
    from puzzlebox.engine.rng import Random
    from puzzlebox.engine.shapes import Design
    from puzzlebox.games.bug_match.position import BugPosition

    Swap = tuple[int, int]


def simple(position: BugPosition, rng: Random) -> str:
    """Take the swap whose own match does most; or else the one nearest to what is left."""

    def appeal(swap: Swap) -> tuple[int, int]:
        grid, after = position.grid, Blind(position, swap)
        after.play_round(1)
        survey = Survey(grid, after.bugs)
        done = size(after.lit) - size(after.moss) - size(survey.webs) - acorn_steps(grid, survey)
        return done, -_distance(position, swap)

    return position.grid.move_for(best_of(position.swaps(), appeal, rng))


def planner(position: BugPosition, rng: Random) -> str:
    """Follow each swap through the bugs in sight. Go for hard slots, make specials, and bring them together."""

    def appeal(swap: Swap) -> tuple[int, int]:
        grid, after = position.grid, Blind(position, swap)
        after.settle()
        work, armed = work_left(grid, after), after.survey.specials | after.survey.queens
        is_paired = bool(armed & (armed >> 1 | armed >> grid.stride))
        return worth_of_specials(after.survey, work) + is_paired * work // 6 - work, -_distance(position, swap)

    return position.grid.move_for(best_of(position.swaps(), appeal, rng))


def _distance(position: BugPosition, swap: Swap) -> int:
    grid, survey = position.grid, position.survey
    row, column = divmod(swap[0], grid.stride)
    left = bits(grid.everywhere ^ position.lit | survey.webs | survey.acorns)
    return min(abs(at // grid.stride - row) + abs(at % grid.stride - column) for at in left)


class BugProver(Prover):
    players = (any_move, simple, planner)
    effort = 1200

    def complete(self, design: Design, best: Playout) -> None:
        """The solver sees the refills, so with no player's word for it, a person is given three times its moves."""
        design["line"], least = " ".join(self.line), best.moves
        taken = [[game.moves if game.won else PATIENCE for game in games] for games in (self.simple, self.planner)]
        budget = design.setdefault("budget", min(MOST_MOVES, max(least + 4, quantile(taken[0], self.aim, 3 * least))))
        # A deal can hide a lucky line, which a simulated player finds every time and a person never does.
        usual = max(3 * budget // 5, min(quantile(taken[1], 50, 2 * least), 4 * budget // 5))
        perfect = min(budget, max(least, usual))
        design.setdefault("pars", [(perfect + budget + 1) // 2, perfect])

    def wins(self, design: Design, game: Playout) -> bool:
        return game.won and game.moves <= design["budget"]


PROVER = BugProver
