"""What a game must provide: one `Rules` object for each version of its rules."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from puzzlebox.engine.data import load_code, read_data
from puzzlebox.engine.dates import day_number
from puzzlebox.engine.errors import InvalidGame
from puzzlebox.engine.message import Message, named
from puzzlebox.engine.options import OWN_DEAL, PICKS, Option, date, seed, whole

if TYPE_CHECKING:
    from typing import Any

    from puzzlebox.engine.position import Position
    from puzzlebox.engine.shapes import Design, NamedLevel, Options
    from puzzlebox.engine.solver import Solver

# The chapters go through a game's worlds in turn, and each round of them is a tour. The dailies are dealt from the
# first tour. Four has no factor in common with seven, so each of its chapters comes on every weekday.
WORLDS = 4

_chapters: dict[str, list[Design]] = {}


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
    # A daily that does not follow the week is dealt at this level's settings.
    daily_level = 1
    # The key under which a design has a board of one's own.
    board_key = "board"

    def __init__(
        self,
        folder: str = "",
        chapters: tuple[int, ...] = (),
        earlier: Rules | None = None,
        kept: tuple[int, ...] = (),
        first_daily: str | None = None,
        last_level: int = 1,
        lessons: dict[str, int] | None = None,
        shared: Design | None = None,
        keeps_bests: bool = False,
    ) -> None:
        """`chapters` are the numbers of levels in the files `levels/rules<version>-chapter<n>.json` of `folder`.
        After the first tour, a file has a whole tour. Each of their designs also has the keys that are `shared`.

        Past them, up to `last_level`, the last chapter repeats. A later version names the one `earlier`, the levels
        that it has `kept` as they were, and the date of its `first_daily`, unless it leaves the dailies alone too.
        `lessons` gives the level that teaches each mechanic. A version that has them deals its dailies by the week.
        One that `keeps_bests` has changed no board and no score, but only what wins.
        """
        self.version: int = earlier.version + 1 if earlier else 1
        self.earlier = earlier
        self.chapters = chapters
        self.levels = max(sum(chapters), last_level)
        self.lessons = lessons or {}
        self.bests_version: int = earlier.bests_version if earlier and keeps_bests else self.version
        self._shared = shared or {}
        self._folder = folder
        self._kept = kept
        self.first_daily = first_daily
        self.options = (
            Option("level", PICKS, "A campaign level.", whole, (1, self.levels)),
            Option("seed", OWN_DEAL, "Any text: a fresh deal.", seed),
            Option("daily", PICKS, "The puzzle of a day, as YYYY-MM-DD.", date, daily=True),
            Option("rules", PICKS, "The version of the rules.", whole, (1, 9999), daily=True),
        ) + self.own_options
        if chapters:
            self.options += (Option("design", OWN_DEAL, "A level of your own, as JSON.", self._read_design),)

    def deal(self, options: Options) -> Position:
        raise NotImplementedError

    def solver(self, position: Any, known: list[str]) -> Solver:  # noqa: ANN401
        """`known` is a line that an earlier search found from this position, or is empty."""
        raise NotImplementedError

    def complete(self, options: Options) -> None:
        """Check the game's own options against each other, and fill in their defaults."""

    def needs_seed(self, options: Options) -> bool:
        """Whether the options alone leave the deal open."""
        return False

    def has_limit(self, options: Options) -> bool:
        """Whether there is a clock or a budget to lift, in a game that has an option for that."""
        return True

    def like(self, options: Options) -> Options:
        """With a seed, these make another puzzle of the same kind as that one."""
        return {"level": self.level_behind(options) or self.race["level"]}

    def series(self, options: Options) -> Options | None:
        """If the puzzle is one of several that are played in turn, the link to them all."""
        return None

    def turns(self, options: Options) -> list[str]:
        """If the puzzle is a `turn` of a list that someone has made, what each of its turns asks for."""
        return []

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

    def of_variant(self, options: Options) -> Rules:
        """The version that last changed what the game's own options pick, such as a language's words."""
        return self

    def of_daily(self, day: str | None) -> Rules:
        """The version whose daily counts on a date. With None, the latest that deals dailies."""
        deals = self.first_daily is not None and (day is None or day >= self.first_daily)
        return self.earlier.of_daily(day) if self.earlier and not deals else self

    def design(self, options: Options) -> Design:
        """What a puzzle is dealt from. It alone says which rules apply."""
        if "design" in options:
            design: Design = json.loads(options["design"])
            return design
        if "board" in options:
            return dict(self._shared, **{"name": named("Own board"), self.board_key: options["board"]})
        return self.level(self.level_behind(options) or self.daily_level)

    def level(self, level: int) -> Design:
        """A level's design. Only its own file is read."""
        rules, stored = self.of_level(level), self.stored_as(level)
        design = dict(rules._shared, chapter=rules.chapter_of(stored))
        design.update(next(own for own in rules._file(design["chapter"]) if own["level"] == stored))
        design["level"] = level
        return design

    def stored_as(self, level: int) -> int:
        """The level itself, or past the named ones, the one that it repeats."""
        last = sum(self.chapters)
        return level if level <= last else last - (last - level) % self.chapters[-1]

    def level_behind(self, options: Options) -> int | None:
        """The level whose settings a puzzle is dealt at, if any.

        Each day takes the next chapter, and the level there that is marked with its `weekday`, from 1 for Monday.
        Chapters that are added later take no turn, since the dailies must not change.
        """
        if "daily" not in options or not self.lessons:
            return options.get("level")
        day = day_number(options["daily"]) - 1
        levels = self.levels_of(1 + day % WORLDS)
        return next(level for level in levels if self.level(level).get("weekday") == 1 + day % 7)

    def pack_of(self, options: Options) -> str | None:
        """The data that a page must download to deal a puzzle, where the options tell."""
        level = self.level_behind(options)
        return (
            self.of_level(level)._file_of(self.chapter_of(level))
            if level
            else "design"
            if "design" in options
            else None
        )

    def mechanics(self, options: Options) -> list[str]:
        is_dealt = self.level_behind(options) or "design" in options
        return (
            self.design(options).get("mechanics", []) if is_dealt and self.chapters and "classic" not in options else []
        )

    def named_level(self, level: int) -> NamedLevel:
        data = self.level(level)
        mechanics = list(data.get("mechanics", ()))
        return {"level": level, "name": data["name"], "chapter": self.chapter_of(level), "mechanics": mechanics}

    def chapter_of(self, level: int) -> int:
        for chapter, size in enumerate(self.chapters, 1):
            if level <= size:
                return chapter
            level -= size
        return max(1, len(self.chapters))

    def tour_of(self, chapter: int) -> range:
        """The named levels of the tour that a chapter is in."""
        first = chapter - (chapter - 1) % WORLDS
        return range(self.levels_of(first)[0], sum(self.chapters[: first + WORLDS - 1]) + 1)

    def levels_of(self, chapter: int) -> range:
        return range(sum(self.chapters[: chapter - 1]) + 1, sum(self.chapters[:chapter]) + 1)

    def totals(self) -> list[range]:
        """The levels that each total adds up: those of the first, and then each later chapter."""
        later = [self.levels_of(chapter) for chapter in range(2, len(self.chapters) + 1)]
        return [range(1, self.ranking.total + 1)] + later if self.ranking.total else []

    def chapter_ended_by(self, level: int | None) -> int | None:
        """In a campaign of several chapters, the one whose finale this level is."""
        chapter = self.chapter_of(level or 1)
        return chapter if len(self.chapters) > 1 and level == self.levels_of(chapter)[-1] else None

    def _read_design(self, name: str, value: object) -> str:
        text: str = load_code(self.game, "design").READER.read(self, value)
        return text

    def _file_of(self, chapter: int) -> str:
        return f"rules{self.version}-chapter{chapter if chapter <= WORLDS else chapter - (chapter - 1) % WORLDS}"

    def _file(self, chapter: int) -> list[Design]:
        pack = self._file_of(chapter)
        path = self._folder + "/levels/" + pack + ".json"
        if path not in _chapters:
            _chapters[path] = json.loads(read_data(path, pack))
        return _chapters[path]
