"""Which leaderboard a game belongs on, and whether it has earned a place there."""

from __future__ import annotations

import datetime
import itertools
import re
from dataclasses import dataclass, replace
from typing import Any

import puzzlebox
from puzzlebox import InvalidGame
from puzzlebox.engine.errors import quote
from puzzlebox.engine.rules import PLAYING, WON, Rules
from puzzlebox.games import rules_for

REPEAT = "repeat"
REASONS = {
    "casual": "only the daily puzzle has a leaderboard",
    "altered": "it had a custom deal or rules",
    "practice": "it was practice",
    "hint": "a hint was used",
    "undo": "undo shows what is to come",
    "late": "the puzzle was no longer today's when the game arrived",
    "early": "that day has not yet begun anywhere",
    "lost": "it was lost",
    "untimed": "the times of its moves are missing",
    "hasty": "its moves came faster than a person can play",
    REPEAT: "only a first attempt at a daily puzzle counts",
}

# A move in a timed game is a search and two taps. Nobody averages four a second, and a burst
# at the second rate comes only when a slow phone hands over taps that it has queued.
FASTEST_MEAN_MS = 250
BURST_MS = 150
_FIRST_ZONE, _LAST_ZONE = datetime.timedelta(hours=14), datetime.timedelta(hours=-12)
# More than any game can score, so that one move fewer outweighs every score.
_MOVE_WEIGHT = 10**12
_TOTAL = "total"


@dataclass(frozen=True)
class Board:
    """A leaderboard. Scores under two versions of the rules cannot be compared, so each has its own."""

    game: str
    version: int
    name: str
    # The options that choose among several puzzles of one day, spelled as in a query.
    variant: str = ""

    @staticmethod
    def named(game: str, name: str, variant: dict[str, object]) -> Board:
        """The board at an address, under the newest rules. Raises `InvalidGame` if there is none."""
        rules = rules_for(game)
        if name == _TOTAL and rules.ranks_total:
            return Board(game, rules.version, name)
        found = re.fullmatch("(level|daily)-(.*)", name)
        chosen = {option: variant.get(option) for option in _variant_options(rules)}
        board = found and Board.of(rules, rules.read_options({found[1]: found[2]} | chosen))
        if not board:
            raise InvalidGame(f"{game} has no leaderboard {quote(name)}")
        return board

    @staticmethod
    def of(rules: Rules, options: dict[str, Any]) -> Board | None:
        if "daily" in options:
            variant = "&".join(f"{name}={options[name]}" for name in _variant_options(rules))
            return Board(rules.game, options["rules"], f"daily-{options['daily']}", variant)
        if "level" in options and rules.ranks_levels:
            return Board(rules.game, options["rules"], f"level-{options['level']}")
        return None

    @staticmethod
    def campaign(rules: Rules) -> list[Board]:
        total = Board(rules.game, rules.version, _TOTAL)
        return [total] * rules.ranks_total + (total.levels() if rules.ranks_levels else [])

    @staticmethod
    def from_key(key: str) -> Board:
        game, version, name, variant = key.split("/")
        return Board(game, int(version), name, variant)

    @property
    def key(self) -> str:
        """The database knows a board by this spelling, so it must never change."""
        return f"{self.game}/{self.version}/{self.name}/{self.variant}"

    @property
    def rules(self) -> Rules:
        return rules_for(self.game)

    @property
    def day(self) -> str | None:
        return self.name.removeprefix("daily-") if self.name.startswith("daily-") else None

    def total(self) -> Board | None:
        """The campaign's board, if this one adds to it."""
        return replace(self, name=_TOTAL) if self.rules.ranks_total and not self.day else None

    def levels(self) -> list[Board]:
        return [replace(self, name=f"level-{level}") for level in range(1, self.rules.levels + 1)]


@dataclass(frozen=True)
class Verdict:
    """What a replay found. Nothing in it is taken from the player but the record's own facts."""

    record: dict[str, Any]
    score: int
    status: str
    board: Board | None
    unranked: str | None
    # The game's place in its board's order, lower first. None keeps it off the board.
    merit: int | None


def judge(record: object, now: datetime.datetime) -> Verdict:
    """Replay a finished game that arrived at `now`, in UTC. Raises `InvalidGame` if it is not one."""
    game = puzzlebox.replay(record)
    if game.status == PLAYING:
        raise InvalidGame("the game is not finished")
    rules, own = game.rules, game.record()
    board, unranked = Board.of(rules, game.options), _why_unranked(game, now)
    if board and board.day and own["practice"] and (own["played_on"] or board.day) < board.day:
        # A link from further east was played ahead of its day, which leaves that day's first attempt to come.
        board = None
    moves = len(own["moves"])
    merit: int | None = None
    if rules.ranks_by == "spread" and unranked in (None, "lost"):
        merit = rules.tries + 1 if unranked else moves
    elif not unranked:
        merit = (moves * _MOVE_WEIGHT if rules.ranks_by == "moves" else 0) - game.score
    return Verdict(own, game.score, game.status, board, unranked, merit)


def _why_unranked(game: puzzlebox.Game, now: datetime.datetime) -> str | None:
    rules, options = game.rules, game.options
    day = options.get("daily")
    if not day and not rules.ranks_levels:
        return "casual"
    usual = {"level", "daily", "rules", *rules.ranked_options, *(["seed"] if rules.needs_seed(options) else [])}
    if not usual.issuperset(options):
        return "altered"
    if game.practice:
        return "practice"
    if game.hints:
        return "hint"
    if game.undos and rules.undo_peeks:
        return "undo"
    if day and day < (now + _LAST_ZONE).date().isoformat():
        return "late"
    if day and day > (now + _FIRST_ZONE).date().isoformat():
        return "early"
    if game.status != WON:
        return "lost"
    return _why_inhuman(game.record()["at"]) if rules.timed else None


def _why_inhuman(times: list[Any] | None) -> str | None:
    if times is None or None in times:
        return "untimed"
    bursts = sum(later - earlier < BURST_MS for earlier, later in itertools.pairwise([0, *times]))
    return "hasty" if times[-1] < FASTEST_MEAN_MS * len(times) or 3 * bursts > len(times) else None


def _variant_options(rules: Rules) -> list[str]:
    return [name for name in rules.daily_options if name not in rules.play_options]
