"""Number Pairs: cross out digits that are equal or add up to ten."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine import options as read
from puzzlebox.engine.data import folder_of
from puzzlebox.engine.dealing import dealt
from puzzlebox.engine.errors import InvalidGame
from puzzlebox.engine.message import Message, named
from puzzlebox.engine.options import OWN_RULES, PICKS, BoardOption, Option
from puzzlebox.engine.rules import Rules
from puzzlebox.games.number_pairs.deal import ADD, deal
from puzzlebox.games.number_pairs.grid import CLEARED, CLIP, MAX_ROWS, WIDTH, rows
from puzzlebox.games.number_pairs.level import Level
from puzzlebox.games.number_pairs.position import NumberPosition
from puzzlebox.games.number_pairs.solver import NumberSolver
from puzzlebox.player.campaign import Campaign

if TYPE_CHECKING:
    from puzzlebox.engine.rng import Random
    from puzzlebox.engine.shapes import Design, Options

MAX_ADDS = 1000
LAST_LEVEL = 1_000_000
# The event that a lesson's first pair must cause.
_SHOWN_BY = {"fish": "fed", "blot": "uncovered"}

# Records depend on these figures and on those in `levels/`: a change to one is a new `rules` version.
_FIRST_SHARED = {"leeway": 2, "jumps": 0, "doodle": 0}
# An odd count of digits cannot all pair off, so this needs an add.
_FIRST_DAILY: Design = {"name": named("Daily puzzle"), "digits": 35, "easy": 25, "par": 2, "cap": 3}

# The digits of 1 to 19, without 10. Its line only guides hints.
CLASSIC = "123456789111213141516171819"
CLASSIC_PAR = 2
CLASSIC_LINE = (
    "1,4-2,3 1,6-2,5 1,8-2,7 0,8-2,8 1,2-2,1 0,6-1,5 1,0-1,1 0,7-1,3 0,2-2,4 0,5-1,7 0,3-1,2 0,4-1,0 0,1-1,6 add "
    "0,0-1,0"
)


def read_page(name: str, value: object, pieces: str = "123456789" + CLEARED, most: int = MAX_ROWS) -> list[str]:
    page = read.rows(name, value, pieces, most, WIDTH, short_last=True)
    if len(page) > 1 and len(page[0]) < WIDTH:
        raise InvalidGame(
            Message(
                "number.short-row",
                "row 1 of the board has {cells} cells; all but the last need {width}",
                row=1,
                cells=len(page[0]),
                width=WIDTH,
            )
        )
    if not "".join(page).strip(CLEARED + CLIP):
        raise InvalidGame(Message("number.none", "the board has no numbers"))
    return page


class NumberRules(Rules):
    game = "number-pairs"
    own_options = (
        BoardOption(read_page),
        Option("adds", OWN_RULES, "The most adds.", read.whole, (0, MAX_ADDS)),
        Option("classic", PICKS, "The classic game.", read.flag),
    )
    race = {"level": 3}

    def complete(self, options: Options) -> None:
        if "classic" in options:
            if "board" in options or "design" in options:
                raise InvalidGame(
                    Message("number.classic", "classic cannot go with board, since it is an opening of its own")
                )
            del options["level"]

    def design(self, options: Options) -> Design:
        if "classic" not in options:
            return super().design(options)
        design = super().design({"board": rows(CLASSIC)})
        design.update({"name": named("Classic"), "par": CLASSIC_PAR, "line": CLASSIC_LINE})
        return design

    def level(self, level: int) -> Design:
        design = super().level(level)
        design.setdefault("doodle", self.stored_as(level))
        return design

    def needs_seed(self, options: Options) -> bool:
        return "level" in options or ("design" in options and "board" not in self.design(options))

    def restart_keeps_seed(self) -> bool:
        return True

    def measure(self, options: Options) -> str:
        """Adding earns points, so the score cannot come first. Stars go by adds, and the daily's board by moves."""
        return "moves" if "daily" in options else "adds"

    def deal(self, options: Options) -> NumberPosition:
        level = Level(**self.design(options))
        level.cap = options.get("adds", level.cap)
        seed = f"number-pairs/{level.number}/{options['seed']}" if "seed" in options else None
        if "daily" in options:
            level.name, seed = named("Daily puzzle"), "number-pairs/daily/" + options["daily"]
        cells, line = level.board, level.line
        if not cells:
            cells, line = dealt(lambda rng: _deal_page(level, rng), seed, "design" not in options, len(level.shape))
        return NumberPosition(level, cells, line if level.cap is None or line.count(ADD) <= level.cap else [])

    def solver(self, position: NumberPosition, known: list[str]) -> NumberSolver:
        return NumberSolver(position, known)


class FirstNumberRules(NumberRules):
    """In version 1 the daily is a page of its own, and the pages are only numbered. The last one repeats."""

    def design(self, options: Options) -> Design:
        if "daily" in options:
            return dict(_FIRST_SHARED, **_FIRST_DAILY)
        design = super().design(options)
        if "level" in options:
            design["name"] = f"Level {options['level']}"
        return design

    def stored_as(self, level: int) -> int:
        return min(level, sum(self.chapters))


def _deal_page(level: Level, rng: Random) -> tuple[str, list[str]] | None:
    """A lesson in blots or fish must open with a pair that shows one at work."""
    page, shown = deal(level.shape, level.easy, rng), _SHOWN_BY.get(level.teaches or "")
    if not page or not shown:
        return page
    events = NumberPosition(level, page[0], []).apply(page[1][0], None)[1]
    return page if shown in [event["type"] for event in events] else None


_FOLDER, _LESSONS = folder_of(__file__), {"fish": 4, "blot": 11, "clip": 21}
_FIRST = FirstNumberRules(_FOLDER, (20,), last_level=LAST_LEVEL, shared=_FIRST_SHARED)
_SECOND = NumberRules(_FOLDER, (10,) * 4, _FIRST, (), "2026-12-28", LAST_LEVEL, _LESSONS)
_KEPT = (1, 2, 3, 4, 8, 9, 10, 11, 17, 19, 20, 21, 27, 29, 30, 36, 39, 40)
RULES = NumberRules(_FOLDER, (10,) * 30, _SECOND, _KEPT, last_level=LAST_LEVEL, lessons=_LESSONS)
PROGRESS = Campaign
