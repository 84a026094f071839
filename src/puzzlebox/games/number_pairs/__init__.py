"""Number Pairs: cross out digits that are equal or add up to ten."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine import options as read
from puzzlebox.engine.data import folder_of
from puzzlebox.engine.errors import InvalidGame
from puzzlebox.engine.message import Message, named
from puzzlebox.engine.options import OWN_RULES, PICKS, BoardOption, Option
from puzzlebox.engine.rng import Random
from puzzlebox.engine.rules import Rules
from puzzlebox.games.number_pairs.deal import ADD, deal
from puzzlebox.games.number_pairs.grid import CLEARED, MAX_ROWS, WIDTH
from puzzlebox.games.number_pairs.level import Level
from puzzlebox.games.number_pairs.position import NumberPosition
from puzzlebox.games.number_pairs.solver import NumberSolver
from puzzlebox.player.campaign import Campaign

if TYPE_CHECKING:
    from typing import Any

    from puzzlebox.engine.shapes import Options

MAX_ADDS = 1000
LAST_LEVEL = 1_000_000
# The event that a lesson's first pair must cause.
_SHOWN_BY = {"fish": "fed", "blot": "uncovered"}

# Records depend on these figures and on those in `levels/`: a change to one is a new `rules` version.
MOST_JUMPS = 4
# The daily of version 1. An odd count of digits cannot all pair off, so it needs an add.
DAILY_DIGITS = 35
DAILY_EASY = 25
DAILY_PAR = 2
DAILY_ADDS = 3

# The digits of 1 to 19, without 10. Its line only guides hints.
CLASSIC = "123456789111213141516171819"
CLASSIC_PAR = 2
CLASSIC_LINE = (
    "1,4-2,3 1,6-2,5 1,8-2,7 0,8-2,8 1,2-2,1 0,6-1,5 1,0-1,1 0,7-1,3 0,2-2,4 0,5-1,7 0,3-1,2 0,4-1,0 0,1-1,6 add "
    "0,0-1,0"
)


def _read_board(name: str, value: object) -> list[str]:
    rows = read.rows(name, value, "123456789" + CLEARED, MAX_ROWS, WIDTH, short_last=True)
    if len(rows) > 1 and len(rows[0]) < WIDTH:
        raise InvalidGame(
            Message(
                "number.short-row",
                "row 1 of the board has {cells} cells; all but the last need {width}",
                row=1,
                cells=len(rows[0]),
                width=WIDTH,
            )
        )
    if not "".join(rows).strip(CLEARED):
        raise InvalidGame(Message("number.none", "the board has no numbers"))
    return rows


class NumberRules(Rules):
    game = "number-pairs"
    own_options = (
        BoardOption(_read_board),
        Option("adds", OWN_RULES, "The most adds.", read.whole, (0, MAX_ADDS)),
        Option("classic", PICKS, "The classic game.", read.flag),
    )
    race = {"level": 3}

    def complete(self, options: Options) -> None:
        if "classic" in options:
            if "board" in options:
                raise InvalidGame(
                    Message("number.classic", "classic cannot go with board, since it is an opening of its own")
                )
            del options["level"]

    def needs_seed(self, options: Options) -> bool:
        return "level" in options

    def restart_keeps_seed(self) -> bool:
        return True

    def measure(self, options: Options) -> str:
        """Adding earns points, so the score cannot come first. Stars go by adds, and the daily's board by moves."""
        return "moves" if "daily" in options else "adds"

    def deal(self, options: Options) -> NumberPosition:
        level = self._level_of(options)
        level.cap = options.get("adds", level.cap)
        if "board" in options:
            return NumberPosition(level, "".join(options["board"]), [])
        if "classic" in options:
            cells, line = CLASSIC, CLASSIC_LINE.split()
        else:
            seed = "daily/" + options["daily"] if "daily" in options else f"{options['level']}/{options['seed']}"
            cells, line = _deal_page(level, Random("number-pairs/" + seed))
        return NumberPosition(level, cells, line if level.cap is None or line.count(ADD) <= level.cap else [])

    def solver(self, position: NumberPosition, known: list[str]) -> NumberSolver:
        return NumberSolver(position, known)

    def _level_of(self, options: Options) -> Level:
        if "board" in options:
            return Level(named("Own board"))
        if "classic" in options:
            return Level(named("Classic"), CLASSIC_PAR)
        return self._page_of(options)

    def _page_of(self, options: Options) -> Level:
        if "daily" in options:
            return Level(named("Daily puzzle"), DAILY_PAR, DAILY_ADDS, DAILY_DIGITS, DAILY_EASY)
        level = Level(**self.level(options["level"]))
        level.name = f"Level {options['level']}"
        return level


class LaterNumberRules(NumberRules):
    """From version 2 the pages have names, doodles and other pieces, and a pair scores for what it jumps."""

    def level(self, level: int) -> dict[str, Any]:
        """Past the named pages, the last notebook comes round again."""
        named_pages, last = sum(self.chapters), self.chapters[-1]
        return super().level(level if level <= named_pages else named_pages - (named_pages - level) % last)

    def _level_of(self, options: Options) -> Level:
        level = super()._level_of(options)
        level.leeway, level.jumps = 1, MOST_JUMPS
        return level

    def _page_of(self, options: Options) -> Level:
        data = self.level(self.level_behind(options) or 1)
        level = Level(**data)
        level.chapter, level.doodle = self.chapter_of(data["level"]), data["level"]
        if "daily" in options:
            level.name = named("Daily puzzle")
        return level


def _deal_page(level: Level, rng: Random) -> tuple[str, list[str]]:
    """A lesson in blots or fish is dealt until its first pair shows one at work."""
    while True:
        cells, line = deal(level.shape, level.easy, rng)
        shown = _SHOWN_BY.get(level.teaches or "")
        if not shown or shown in [event["type"] for event in NumberPosition(level, cells, []).apply(line[0], None)[1]]:
            return cells, line


RULES = LaterNumberRules(
    folder_of(__file__),
    chapters=(10, 10, 10, 10),
    earlier=NumberRules(folder_of(__file__), chapters=(20,), last_level=LAST_LEVEL),
    first_daily="2026-12-28",
    last_level=LAST_LEVEL,
    lessons={"fish": 4, "blot": 11, "clip": 21},
)
PROGRESS = Campaign
