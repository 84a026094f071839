"""Bug Match: swap bugs into lines until every slot is lit."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine import options as read
from puzzlebox.engine.errors import InvalidGame
from puzzlebox.engine.progress import Campaign
from puzzlebox.engine.rng import Random
from puzzlebox.engine.rules import Rules
from puzzlebox.games.bug_match.deal import deal
from puzzlebox.games.bug_match.levels import DAILY_LEVEL, LEVELS, Level
from puzzlebox.games.bug_match.patch import GAP, KINDS, Patch, read_bugs
from puzzlebox.games.bug_match.position import BugPosition

if TYPE_CHECKING:
    from puzzlebox.engine.rules import Data

MAX_SIDE = 10


class BugMatch(Rules):
    game = "bug-match"
    levels = len(LEVELS)
    colours = len(KINDS)
    cased = True
    own_options = ("relaxed",)
    daily_options = play_options = ("relaxed",)
    ranks_by = "moves"
    undo_peeks = True

    def read_own_option(self, name: str, value: object) -> object:
        if name == "board":
            return read.rows(value, KINDS + KINDS.upper() + GAP, MAX_SIDE, MAX_SIDE)
        return read.flag(name, value)

    def deal(self, options: Data) -> BugPosition:
        if "board" in options:
            return _own_board(options["board"], Random("bug-match/board/" + options.get("seed", "")))
        number = options.get("level", DAILY_LEVEL)
        level: Level = LEVELS[number - 1]
        seed = f"level/{number}"
        if "daily" in options:
            level, seed = level.without_budget("Daily puzzle"), "daily/" + options["daily"]
        elif "seed" in options:
            level, seed = level.without_budget("Free play"), f"seed/{number}/{options['seed']}"
        elif "relaxed" in options:
            level = Level(level.name, level.shape, len(level.kinds), level.cage_odds, line=" ".join(level.line))
        patch, rng = Patch(level.shape), Random("bug-match/" + seed)
        return BugPosition(patch, level, deal(patch, level.shape, level.kinds, rng), rng)

    def progress(self, tally: Data | None) -> Campaign:
        return Campaign(tally, [level.name for level in LEVELS])


def _own_board(rows: list[str], rng: Random) -> BugPosition:
    patch, bugs = Patch(rows), read_bugs(rows)
    for at in patch.slots:
        if not patch.partners[at]:
            raise InvalidGame(f"the board's slot {patch.names[at]} is in no line of three, so it cannot be lit")
    kinds, caged = patch.survey(bugs)
    for _, cells in patch.matches(kinds):
        raise InvalidGame(f"the board already has a line, at {patch.cells(cells)[0]}")
    if not patch.swaps(kinds, caged):
        raise InvalidGame("the board has no swap that makes a line")
    return BugPosition(patch, Level("Own board", rows, 6 if kinds[5] else 5), bugs, rng)


RULES = BugMatch()
