"""Bug Match: swap bugs into lines until every slot is lit."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine.data import folder_of
from puzzlebox.engine.errors import InvalidGame
from puzzlebox.engine.message import Message, named
from puzzlebox.engine.options import EASES, BoardOption, Option, flag, rows
from puzzlebox.engine.rng import Random
from puzzlebox.engine.rules import Ranking, Rules
from puzzlebox.games.bug_match.deal import deal
from puzzlebox.games.bug_match.grid import Grid, Survey, read_bugs
from puzzlebox.games.bug_match.level import Level
from puzzlebox.games.bug_match.pieces import GAP, KINDS
from puzzlebox.games.bug_match.position import BugPosition
from puzzlebox.games.bug_match.solver import BugSolver
from puzzlebox.player.campaign import Campaign

if TYPE_CHECKING:
    from puzzlebox.engine.shapes import Options

MAX_SIDE = 10


class BugRules(Rules):
    game = "bug-match"
    own_options = (
        BoardOption(rows, (KINDS + KINDS.upper() + GAP, MAX_SIDE, MAX_SIDE), KINDS + KINDS.upper()),
        Option("relaxed", EASES, "No limit on moves.", flag, daily=True),
    )
    ranking = Ranking(levels=True, undo_peeks=True)
    race = {"level": 6}
    daily_level = 10

    def deal(self, options: Options) -> BugPosition:
        level = Level(**self.design(options))
        if level.board:
            return _own_board(level, Random("bug-match/board/" + options.get("seed", "")))
        seed = f"level/{level.number}/{level.deal}" if level.deal else f"level/{level.number}"
        if "daily" in options:
            seed = "daily/" + options["daily"]
            _free_of_deal(level, named("Daily puzzle"))
        elif "seed" in options:
            seed = f"seed/{level.number}/{options['seed']}"
            _free_of_deal(level, named("Free play"))
        elif "relaxed" in options:
            level.budget, level.pars, level.is_eased = None, (), bool(level.pars)
        grid, rng = Grid(level.shape), Random("bug-match/" + seed)
        return BugPosition(grid, level, deal(grid, level.shape, level.kinds, rng), rng)

    def has_limit(self, options: Options) -> bool:
        return "daily" not in options and "seed" not in options and "board" not in options

    def solver(self, position: BugPosition, known: list[str]) -> BugSolver:
        return BugSolver(position)

    def measure(self, options: Options) -> str:
        """Dawdling earns points, so the score cannot come first."""
        return "moves"


def _free_of_deal(level: Level, name: str) -> None:
    """Ready a level's settings for another deal, which has no budget and no stored line."""
    level.name, level.lesson = name, named("Light every slot in as few moves as you can.")
    level.budget, level.then, level.line = None, "", []


def _own_board(level: Level, rng: Random) -> BugPosition:
    grid, bugs = Grid(level.board), read_bugs(level.board)
    for at in grid.slots:
        if not grid.partners[at]:
            raise InvalidGame(
                Message(
                    "bug.dead-slot",
                    "the board's slot {cell} is in no line of three, so it cannot be lit",
                    cell=grid.names[at],
                )
            )
    survey = Survey(grid, bugs)
    for _, cells in grid.matches(survey.kinds):
        raise InvalidGame(Message("bug.has-line", "the board already has a line, at {cell}", cell=grid.cells(cells)[0]))
    if not grid.swaps(survey):
        raise InvalidGame(Message("bug.no-swap", "the board has no swap that makes a line"))
    return BugPosition(grid, level, bugs, rng)


RULES = BugRules(
    folder_of(__file__),
    chapters=(15,) * 20,
    earlier=BugRules(folder_of(__file__), chapters=(15,), shared={"specials": 0}),
    first_daily="2026-12-28",
    lessons={"special": 2, "cage": 8, "moss": 16, "web": 31, "acorn": 46},
)
PROGRESS = Campaign
