"""Number Pairs: cross out digits that are equal or add up to ten."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine import options as read
from puzzlebox.engine.errors import InvalidGame
from puzzlebox.engine.rng import Random
from puzzlebox.engine.rules import Rules
from puzzlebox.games.number_pairs import levels
from puzzlebox.games.number_pairs.deal import ADD, deal
from puzzlebox.games.number_pairs.position import NumberPosition, Terms
from puzzlebox.games.number_pairs.progress import Notebook
from puzzlebox.games.number_pairs.sheet import CLEARED, MAX_ROWS, WIDTH

if TYPE_CHECKING:
    from collections.abc import Mapping

    from puzzlebox.engine.rules import Data

MAX_ADDS = 1000


class NumberPairs(Rules):
    game = "number-pairs"
    levels = levels.LAST_LEVEL
    own_options = ("adds", "classic")
    retries_same_deal = True
    ranks_by = "moves"
    ranks_levels = False

    def read_own_option(self, name: str, value: object) -> object:
        if name == "adds":
            return read.whole(name, value, 0, MAX_ADDS)
        if name == "classic":
            return read.flag(name, value)
        rows = read.rows(value, "123456789" + CLEARED, MAX_ROWS, WIDTH, short_last=True)
        if len(rows) > 1 and len(rows[0]) < WIDTH:
            raise InvalidGame(f"row 1 of the board has {len(rows[0])} cells; all but the last need {WIDTH}")
        if not "".join(rows).strip(CLEARED):
            raise InvalidGame("the board has no numbers")
        return rows

    def read_options(self, given: Mapping[str, object]) -> Data:
        options = super().read_options(given)
        if "classic" in options:
            if "board" in options:
                raise InvalidGame("classic cannot go with board, since it is an opening of its own")
            del options["level"]
        return options

    def needs_seed(self, options: Data) -> bool:
        return "level" in options

    def deal(self, options: Data) -> NumberPosition:
        cap = options.get("adds")
        if "board" in options:
            return NumberPosition(Terms("Own board", None, cap), "".join(options["board"]), [])
        if "classic" in options:
            terms, cells, line = Terms("Classic", levels.CLASSIC_PAR, cap), levels.CLASSIC, levels.CLASSIC_LINE.split()
        elif "daily" in options:
            terms = Terms("Daily puzzle", levels.DAILY_PAR, levels.DAILY_ADDS)
            cells, line = deal(levels.DAILY_DIGITS, levels.DAILY_EASY, Random("number-pairs/daily/" + options["daily"]))
        else:
            count, easy, par = levels.settings(options["level"])
            terms = Terms(f"Level {options['level']}", par, cap)
            cells, line = deal(count, easy, Random(f"number-pairs/{options['level']}/{options['seed']}"))
        return NumberPosition(terms, cells, line if cap is None or line.count(ADD) <= cap else [])

    def progress(self, tally: Data | None) -> Notebook:
        return Notebook(tally)


RULES = NumberPairs()
