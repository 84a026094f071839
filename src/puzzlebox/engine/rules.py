"""What a game must provide: one `Rules` object for each version of its rules."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from puzzlebox.engine.data import read_data
from puzzlebox.engine.dates import day_number
from puzzlebox.engine.errors import InvalidGame
from puzzlebox.engine.message import Message
from puzzlebox.engine.options import OWN_DEAL, PICKS, Option, date, seed, whole

if TYPE_CHECKING:
    from typing import Any

    from puzzlebox.engine.position import Position
    from puzzlebox.engine.shapes import Composed, NamedLevel, Options
    from puzzlebox.engine.solver import Solver

# Four has no factor in common with seven, so every chapter comes on every weekday.
_DAILY_CHAPTERS = 4

_chapters: dict[str, list[dict[str, Any]]] = {}


class Ranking:
    """Which leaderboards a game has, besides one for each day."""

    def __init__(self, levels: bool = False, total: int = 0, tries: int = 0, undo_peeks: bool = False) -> None:
        # Whether each level has one.
        self.levels = levels
        # How many levels, from the first, the board `total` adds up. Each later chapter has a total of its own.
        self.total = total
        # With `tries`, a day's board has no order: it counts the wins in each number of tries, and the losses.
        self.tries = tries
        # Whether undo shows what chance has in store, which rules out a rank.
        self.undo_peeks = undo_peeks


class Rules:
    """A subclass is a game. An instance is one version of it: its levels, and the mechanics that they teach."""

    game = ""
    # The game's `board` option, and then its others.
    own_options: tuple[Option, ...] = ()
    ranking = Ranking()
    # With a seed, these make a race's puzzle: a minute or two of play, with no rule that needs teaching.
    race: Options = {}

    def __init__(
        self,
        folder: str = "",
        chapters: tuple[int, ...] = (),
        earlier: Rules | None = None,
        kept: tuple[int, ...] = (),
        first_daily: str | None = None,
        last_level: int = 1,
        lessons: dict[str, int] | None = None,
    ) -> None:
        """`chapters` are the numbers of levels in the files `levels/rules<version>-chapter<n>.json` of `folder`.

        Past them, up to `last_level`, the last one repeats. A later version names the one `earlier`, the levels
        that it has `kept` as they were, and the date of its `first_daily`, unless it leaves the dailies alone too.
        `lessons` gives the level that teaches each mechanic. A version that has them deals its dailies by the week.
        """
        self.version: int = earlier.version + 1 if earlier else 1
        self.earlier = earlier
        self.chapters = chapters
        self.levels = max(sum(chapters), last_level)
        self.lessons = lessons or {}
        self._folder = folder
        self._kept = kept
        self._first_daily = first_daily
        self.options = (
            Option("level", PICKS, "A campaign level.", whole, (1, self.levels)),
            Option("seed", OWN_DEAL, "Any text: a fresh deal.", seed),
            Option("daily", PICKS, "The puzzle of a day, as YYYY-MM-DD.", date, daily=True),
            Option("rules", PICKS, "The version of the rules.", whole, (1, 9999), daily=True),
        ) + self.own_options

    def deal(self, options: Options) -> Position:
        raise NotImplementedError

    def solver(self, position: Any, known: list[str]) -> Solver:  # noqa: ANN401
        """`known` is a line that an earlier search found from this position, or is empty."""
        raise NotImplementedError

    def complete(self, options: Options) -> None:
        """Check the game's own options against each other, and fill in their defaults."""

    def compose(self, text: str, language: str) -> Composed:
        """Make a puzzle of a player's own text, in a game that can."""
        raise NotImplementedError

    def needs_seed(self, options: Options) -> bool:
        """Whether the options alone leave the deal open."""
        return False

    def like(self, options: Options) -> Options:
        """With a seed, these make another puzzle of the same kind as that one."""
        return {"level": self.level_behind(options) or self.race["level"]}

    def restart_keeps_seed(self) -> bool:
        """Whether a restart plays a deal that was drawn at random again."""
        return False

    def measure(self, options: Options) -> str | None:
        """What a win keeps low before its score counts: "moves", or a key of the view."""
        return None

    def cost_in(self, score: int) -> tuple[str, int] | None:
        """In a game whose score tells all: what a win keeps low, and how much a win with this score took of it.

        Any other score, and every score of another game, gives None.
        """
        return None

    def option_names(self) -> tuple[str, ...]:
        return tuple([option.name for option in self.options])

    def numbered(self, version: int) -> Rules:
        """This version or an earlier one."""
        if version > self.version:
            raise InvalidGame(
                Message(
                    "option.rules",
                    "rules {version} needs a newer Puzzlebox; this one has up to {newest}",
                    version=version,
                    newest=self.version,
                )
            )
        return self.earlier.numbered(version) if self.earlier and version < self.version else self

    def of_level(self, level: int) -> Rules:
        """The version that made a level what it is."""
        return self.earlier.of_level(level) if self.earlier and level in self._kept else self

    def of_daily(self, day: str | None) -> Rules:
        """The version whose daily counts on a date. With None, the latest that deals dailies."""
        deals = self._first_daily is not None and (day is None or day >= self._first_daily)
        return self.earlier.of_daily(day) if self.earlier and not deals else self

    def level(self, level: int) -> dict[str, Any]:
        """A level's data. Only its own chapter is read."""
        rules, level = self.of_level(level), min(level, sum(self.chapters))
        return next(data for data in rules._chapter(rules.chapter_of(level)) if data["level"] == level)

    def level_behind(self, options: Options) -> int | None:
        """The level whose settings a puzzle is dealt at, if any.

        Each day takes the next chapter, and the level there that is marked with its `weekday`, from 1 for Monday.
        Chapters that are added later take no turn, since the dailies must not change.
        """
        if "daily" not in options or not self.lessons:
            return options.get("level")
        day = day_number(options["daily"]) - 1
        levels = self.levels_of(1 + day % _DAILY_CHAPTERS)
        return next(level for level in levels if self.level(level).get("weekday") == 1 + day % 7)

    def pack_of(self, options: Options) -> str | None:
        """The data that a page must download to deal a puzzle, where the options tell."""
        level = self.level_behind(options)
        return f"rules{self.of_level(level).version}-chapter{self.chapter_of(level)}" if level else None

    def mechanics(self, options: Options) -> list[str]:
        level = None if "classic" in options else self.level_behind(options)
        return self.named_level(level)["mechanics"] if level and self.chapters else []

    def named_level(self, level: int) -> NamedLevel:
        data = self.level(level)
        mechanics = list(data.get("mechanics", ()))
        return {"level": level, "name": data["name"], "chapter": self.chapter_of(level), "mechanics": mechanics}

    def chapter_of(self, level: int) -> int:
        return 1 + sum(1 for end in range(1, len(self.chapters)) if sum(self.chapters[:end]) < level)

    def levels_of(self, chapter: int) -> range:
        return range(sum(self.chapters[: chapter - 1]) + 1, sum(self.chapters[:chapter]) + 1)

    def totals(self) -> list[range]:
        """The levels that each total adds up: those of the first, and then each later chapter."""
        later = [self.levels_of(chapter) for chapter in range(2, len(self.chapters) + 1)]
        return [range(1, self.ranking.total + 1)] + later if self.ranking.total else []

    def chapter_ended_by(self, level: int | None) -> int | None:
        """In a campaign of several chapters, the one whose finale this level is."""
        ends = [sum(self.chapters[: end + 1]) for end in range(len(self.chapters))]
        return 1 + ends.index(level) if level in ends and len(ends) > 1 else None

    def _chapter(self, number: int) -> list[dict[str, Any]]:
        pack = f"rules{self.version}-chapter{number}"
        path = self._folder + "/levels/" + pack + ".json"
        if path not in _chapters:
            _chapters[path] = json.loads(read_data(path, pack))
        return _chapters[path]
