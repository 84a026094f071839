"""What a game must provide: `Rules`, which deal, and `Position`s, which are played on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine import options as read
from puzzlebox.engine.errors import InvalidGame, quote

if TYPE_CHECKING:
    from collections.abc import Iterator, Mapping
    from typing import Any

    from puzzlebox.engine.progress import Progress

    # Plain data: what JSON can hold.
    Data = dict[str, Any]

PLAYING = "playing"
WON = "won"
LOST = "lost"


class Position:
    """One moment of a game. It never changes: a move gives a new one, so undo is free."""

    score = 0
    status = PLAYING

    def moves(self) -> list[str]:
        """List the legal moves of a running game."""
        raise NotImplementedError

    def apply(self, move: str, at: int | None) -> tuple[Position, list[Data]]:
        """Return the next position and the events on the way to it, or raise `IllegalMove`."""
        raise NotImplementedError

    def view(self) -> Data:
        """Describe all that a player may see, so that a scene needs no rule to draw it."""
        raise NotImplementedError

    def advise(self) -> Iterator[Data | None]:
        """Work out a hint in a bounded number of short steps, yielding the best so far.

        A hint holds at least a `move`. None means that there is none yet.
        """
        raise NotImplementedError

    def search(self) -> Iterator[list[str] | None]:
        """Look for the best line to the end in short steps, yielding the best so far.

        It may go on for ever: the caller has the clock.
        """
        raise NotImplementedError

    def can_undo(self) -> bool:
        """Whether this game lets moves be taken back."""
        return True

    def stars(self) -> int:
        return 0

    def cost(self) -> int:
        """What a personal best keeps low before it counts the score."""
        return 0

    def parting_move(self) -> str | None:
        """The move to play for someone who walks away, so that they keep what they have earned."""
        return None


class Rules:
    """A game's options, and how they become a first position."""

    game = ""
    version = 1
    levels = 1
    # How many kinds of piece a board spells with letters from "a", and whether a capital means something else.
    colours = 0
    cased = False
    own_options: tuple[str, ...] = ()
    # Options that may go with `daily`.
    daily_options: tuple[str, ...] = ()
    # Those of them that change how a daily is played, and not which puzzle it is.
    play_options: tuple[str, ...] = ()
    # Options that let players choose their own puzzle, which therefore earns nothing.
    practice_options: tuple[str, ...] = ("seed", "board")
    # Whether a restart keeps a seed that was drawn at random.
    retries_same_deal = False
    # Whether the clock scores, so that merely seeing a deal is a head start.
    timed = False

    # Every daily has a leaderboard, in order of "score", or of "moves" and then score. With "spread"
    # it only counts the players who won in each number of `tries`, and those who lost.
    ranks_by = "score"
    tries = 0
    ranks_levels = True
    ranks_total = False
    # Own options that leave a game on its leaderboard.
    ranked_options: tuple[str, ...] = ()
    # Whether undo shows what chance has in store, which rules out a rank.
    undo_peeks = False

    def deal(self, options: Data) -> Position:
        raise NotImplementedError

    def progress(self, tally: Data | None) -> Progress:
        """Take up a player's progress from its cached tally, or from nothing."""
        raise NotImplementedError

    def read_own_option(self, name: str, value: object) -> object:
        """Check `board` or one of `own_options`. False leaves a switch out of the record."""
        raise NotImplementedError

    def option_names(self) -> tuple[str, ...]:
        return ("level", "seed", "daily", "rules", "board") + self.own_options

    def read_options(self, given: Mapping[str, object]) -> Data:
        """Check options and fill in the defaults, giving one spelling for each puzzle."""
        names = self.option_names()
        unknown = sorted(quote(name) for name in given if name not in names)
        if unknown:
            raise InvalidGame(f"{self.game} has no option {unknown[0]}; it has {', '.join(names)}")
        options: Data = {}
        for name in names:
            if given.get(name) is not None:
                value = self._read_option(name, given[name])
                if value is not False:
                    options[name] = value
        if "daily" in options:
            for name in names:
                if name in options and name not in ("daily", "rules") + self.daily_options:
                    raise InvalidGame(f"{name} cannot go with daily, which is the same for everyone")
        elif "board" not in options:
            options.setdefault("level", 1)
        elif "level" in options:
            raise InvalidGame("level cannot go with board, which is a position of your own")
        options.setdefault("rules", self.version)
        return options

    def needs_seed(self, options: Data) -> bool:
        """Whether the options alone leave the deal open."""
        return False

    def with_seed(self, options: Data, seed: str) -> Data:
        """Add the host's random seed, if one is needed and the player chose none."""
        options = dict(options)
        if self.needs_seed(options):
            options.setdefault("seed", seed)
        return options

    def is_practice(self, options: Data, today: str) -> bool:
        """Whether the options that a player asked for rule out stars, streaks and ranks."""
        return any(name in options for name in self.practice_options) or options.get("daily", today) != today

    def _read_option(self, name: str, value: object) -> object:
        if name == "level":
            return read.whole(name, value, 1, self.levels)
        if name == "seed":
            return read.seed(value)
        if name == "daily":
            return read.date(name, value)
        if name == "rules":
            version = read.whole(name, value, 1, 9999)
            if version > self.version:
                raise InvalidGame(f"rules {version} needs a newer Puzzlebox; this one has up to {self.version}")
            return version
        return self.read_own_option(name, value)
