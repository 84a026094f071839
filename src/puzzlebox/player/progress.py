"""What one player has done in one game, derived from their finished games.

Replaying a long history is slow, so games are folded one at a time into a *tally*: plain data that
the host caches, and can always throw away and rebuild. The order of the games does not matter.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine.position import WON
from puzzlebox.player.result import result_of
from puzzlebox.player.standing import (
    ID,
    INTERIM_OF,
    NO_HISTORY,
    PRACTICE,
    VERSION,
    History,
    ending_of,
    is_first,
    uses_attempt,
    why_practice,
)
from puzzlebox.player.streaks import habit

if TYPE_CHECKING:
    from typing import Any

    from puzzlebox.engine.attempt import Attempt
    from puzzlebox.engine.puzzle import Puzzle
    from puzzlebox.engine.rules import Rules
    from puzzlebox.engine.shapes import Options
    from puzzlebox.player.shapes import Lesson, Report, Result
    from puzzlebox.player.standing import Ending

    Tally = dict[str, Any]

# Raise this when a tally changes in shape or meaning: hosts then rebuild theirs.
TALLY_VERSION = 9
# Where a tally adds [won, score, measure, cost, eased] to an ending.
_OUTCOME = 5
_LATEST = 20
_LATEST_RESULTS = 3


class Progress(History):
    """Keeps the dailies, which every game has. A subclass keeps the rest."""

    def __init__(self, rules: Rules, tally: Tally | None) -> None:
        self.rules = rules
        self.tally = tally or {
            "version": TALLY_VERSION,
            "rules": rules.version,
            # By variant and then by date: every ending; what counts of them, as its outcome; whether practice won.
            "endings": {},
            "dailies": {},
            "archive": {},
            # The latest dailies that are over, as [date, slot, whether only practice came of it].
            "closed": [],
            # The latest attempts that have an interim result.
            "interims": [],
            # The mechanics of all finished games, practice too.
            "met": [],
            # By month, a bit for each day on which a game was played.
            "months": {},
        }

    def add(self, game: Attempt) -> None:
        """Count a finished game."""
        counts = why_practice(game, NO_HISTORY, None) is None
        if game.interim_of and game.interim_of not in self.tally["interims"]:
            self.tally["interims"] = self.tally["interims"][1 - _LATEST :] + [game.interim_of]
        self.tally["met"] = sorted(set(self.tally["met"] + game.rules.mechanics(game.options)))
        for date in (game.played_on, game.finished_on):
            if date:
                self.tally["months"][date[:7]] = self.tally["months"].get(date[:7], 0) | 1 << int(date[8:]) - 1
        if game.puzzle.daily:
            self._add_daily(game, game.puzzle.daily, counts)
        elif counts:
            self.add_other(game)

    def add_other(self, game: Attempt) -> None:
        """Count a game that is no daily, and no practice."""
        raise NotImplementedError

    def next_options(self, game: Attempt, way: Options) -> Options | None:
        """Say what to offer after a game, to a player who has chosen this way to play."""
        raise NotImplementedError

    def taken_up(self, puzzle: Puzzle, given: Options) -> tuple[Puzzle, str | None]:
        """Where a link to a whole series leads this player, and if they have come to its end, the id of that game."""
        return puzzle, None

    def fresh_seed(self, puzzle: Puzzle, seed: str) -> str:
        """Vary the host's random seed, if it would deal something that the player has just had."""
        return seed

    def unmet(self, puzzle: Puzzle) -> list[Lesson]:
        """A puzzle's mechanics that the player has not met, in the order of their lessons, but for its own lesson."""
        lessons = puzzle.rules.lessons
        new = sorted([(lessons[name], name) for name in puzzle.rules.mechanics(puzzle.options) if name in lessons])
        return [
            {"mechanic": name, "level": at} for at, name in new if name not in self.tally["met"] and at != puzzle.level
        ]

    def is_new(self) -> bool:
        """Whether the player has yet to finish a game."""
        return not self.tally["months"]

    def best(self, puzzle: Puzzle) -> Result | None:
        """The player's best win at a puzzle, where one is kept."""
        return None

    def stars(self, puzzle: Puzzle) -> int:
        return 0

    def endings(self, daily: Puzzle) -> list[Ending]:
        endings: list[Ending] = self.tally["endings"].get(daily.variant(), {}).get(daily.daily, [])
        return endings

    def finished(self, puzzle: Puzzle) -> str | None:
        """The id of the game that ended the one attempt at a daily, and counted."""
        for ending in reversed(self.endings(puzzle) if puzzle.daily else []):
            is_own = ending[VERSION] == puzzle.rules.version or not puzzle.is_superseded()
            if is_own and not ending[INTERIM_OF] and not ending[PRACTICE]:
                return str(ending[ID])
        return None

    def has_interim(self, attempt: str) -> bool:
        return attempt in self.tally["interims"]

    def report(self, today: str) -> Report:
        days: dict[str, bool] = {}
        for results in self.tally["dailies"].values():
            for date in results:
                days[date] = days.get(date) or results[date][0]
        closed = self.tally["closed"]
        latest: dict[str, Result] = {}
        for date in sorted(days)[-_LATEST_RESULTS:]:
            won, score, measure, cost, eased = max([own[date] for own in self.tally["dailies"].values() if date in own])
            latest[date] = {"won": won, "score": score, "measure": measure or None, "cost": cost}
            if eased:
                latest[date]["eased"] = True
        return {
            "days": days,
            "used": [date for date, _, wasted in closed if wasted and date not in days],
            "closed": [slot for _, slot, _ in closed],
            "habit": habit(days, today),
            "latest": latest,
            "months": self.tally["months"],
        }

    def _add_daily(self, game: Attempt, date: str, counts: bool) -> None:
        variant, won = game.puzzle.variant(), game.status == WON
        if not counts:
            archive = self.tally["archive"].setdefault(variant, {})
            archive[date] = archive.get(date) or won
        if not uses_attempt(game):
            return
        known, result = self.tally["endings"].setdefault(variant, {}), result_of(game)
        added = ending_of(game.record()) + [won, game.score, result["measure"] or "", result["cost"]]
        added.append(game.puzzle.is_eased())
        kept: list[Ending] = []
        standing = []
        for ending in sorted(known.get(date, []) + [added]):
            earlier = [other for other in kept if other[VERSION] == ending[VERSION]]
            # Nothing after a version's first whole finish can count.
            if all(other[INTERIM_OF] for other in earlier):
                kept.append(ending)
                if not ending[PRACTICE] and is_first(ending[INTERIM_OF] or ending[ID], earlier):
                    standing.append(ending[_OUTCOME:])
        known[date] = kept
        results = self.tally["dailies"].setdefault(variant, {})
        results.pop(date, None)
        if standing:
            results[date] = max(standing)
        if any(ending[VERSION] == added[VERSION] and not ending[INTERIM_OF] for ending in kept):
            slot = game.puzzle.slot()
            others = [entry for entry in self.tally["closed"] if entry[1] != slot]
            self.tally["closed"] = sorted(others + [[date, slot, not standing]])[-_LATEST:]
