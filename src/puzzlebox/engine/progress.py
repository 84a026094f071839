"""Stars, unlocks and totals, derived from finished games.

Replaying a long history is slow, so games are folded one at a time into a *tally*: plain data that
the host caches, and can always throw away and rebuild. The order of the games does not matter.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine.habit import habit, percent
from puzzlebox.engine.rules import WON

if TYPE_CHECKING:
    from collections.abc import Sequence

    from puzzlebox.engine.rules import Data
    from puzzlebox.engine.session import Session

# Raise this when a tally changes in shape or meaning: hosts then rebuild theirs.
TALLY_VERSION = 2
_CHARTED_DAYS = 14


class Progress:
    """What one player has done in one game."""

    tally: Data

    def add(self, game: Session) -> None:
        """Count a finished game."""
        raise NotImplementedError

    def has_closed(self, options: Data) -> bool:
        """Whether this history makes a game practice: its level is locked, or its daily is done."""
        raise NotImplementedError

    def report(self, today: str) -> Data:
        """Give the figures that menus show. For the hub, `days` says of each daily that counted whether it was won."""
        raise NotImplementedError

    def next_options(self, game: Session) -> Data | None:
        """Say what to offer after this game."""
        raise NotImplementedError

    def fresh_seed(self, options: Data, seed: str) -> str:
        """Vary the host's random seed, if it would deal something that the player has just had."""
        return seed

    def best(self, options: Data) -> int | None:
        """The player's best score at this puzzle, where one is kept."""
        return None

    def is_new_best(self, game: Session) -> bool:
        """Whether a game that is not yet counted beats an earlier win."""
        return False


class Campaign(Progress):
    """Levels that unlock in order, and a puzzle a day. Unless they are `fixed`, each attempt has its own seed."""

    def __init__(self, tally: Data | None, level_names: Sequence[str], fixed: bool = True) -> None:
        self.tally = tally or {
            "version": TALLY_VERSION,
            "levels": {},
            "dailies": {},
            "archive": {},
            "played": 0,
            "won": 0,
        }
        self._names = level_names
        self._fixed = fixed

    def add(self, game: Session) -> None:
        options = game.options
        self.tally["played"] += 1
        self.tally["won"] += game.status == WON
        if game.practice:
            if "daily" in options:
                archive = self.tally["archive"]
                archive[options["daily"]] = archive.get(options["daily"]) or game.status == WON
        elif "daily" in options:
            _keep_best(self.tally["dailies"], options["daily"], game)
        elif game.status == WON and (place := self.score_table(options)):
            _keep_best(place[0], place[1], game)

    def has_closed(self, options: Data) -> bool:
        if "daily" in options:
            return options["daily"] in self.tally["dailies"]
        return self._is_locked(options.get("level", 1))

    def report(self, today: str) -> Data:
        levels: list[Data] = []
        for level, name in enumerate(self.level_names(), 1):
            best = self.tally["levels"].get(str(level), {})
            levels.append(
                {
                    "level": level,
                    "name": name,
                    "locked": self._is_locked(level),
                    "stars": best.get("stars", 0),
                    "best": best.get("score"),
                }
            )
        unfinished = [entry["level"] for entry in levels if not entry["stars"]]
        imperfect = [entry["level"] for entry in levels if entry["stars"] < 3]
        dailies = self.tally["dailies"]
        days = {date: dailies[date]["won"] for date in dailies}
        return {
            "days": days,
            "archive": self.tally["archive"],
            "habit": habit(days, today),
            "played": self.tally["played"],
            "win_rate": percent(self.tally["won"], self.tally["played"]),
            "recent": [[date, dailies[date]["score"]] for date in sorted(dailies)[-_CHARTED_DAYS:]],
            "levels": levels,
            "current": (unfinished + imperfect + [len(levels)])[0],
            "stars": sum(entry["stars"] for entry in levels),
            "max_stars": 3 * len(levels),
            "total": sum(entry["best"] or 0 for entry in levels),
            "complete": not unfinished,
            "daily": self.tally["dailies"].get(today),
        }

    def next_options(self, game: Session) -> Data | None:
        options = dict(game.options)
        del options["rules"]
        if "level" not in options:
            return None
        options.pop("seed", None)
        options["level"] += 1
        return options if options["level"] <= self.last_level() else None

    def best(self, options: Data) -> int | None:
        best = self._best_result(options)
        return int(best["score"]) if best else None

    def is_new_best(self, game: Session) -> bool:
        best = self._best_result(game.options)
        return game.status == WON and not game.practice and best is not None and _beats(game, best)

    def level_names(self) -> Sequence[str]:
        """The levels that the map shows."""
        return self._names

    def last_level(self) -> int:
        return len(self._names)

    def score_table(self, options: Data) -> tuple[Data, str] | None:
        """The table and the key under which a puzzle's best is kept. Any further option changes the puzzle."""
        plain = ["level", "rules"] if self._fixed else ["level", "rules", "seed"]
        return (self.tally["levels"], str(options["level"])) if sorted(options) == plain else None

    def _best_result(self, options: Data) -> Data | None:
        place = self.score_table(options)
        return place[0].get(place[1]) if place else None

    def _is_locked(self, level: int) -> bool:
        won = self.tally["levels"]
        return level > 1 and str(level) not in won and str(level - 1) not in won


def _beats(game: Session, best: Data) -> bool:
    return (game.status == WON, -game.position.cost(), game.score) > (best["won"], -best["cost"], best["score"])


def _keep_best(results: Data, key: str, game: Session) -> None:
    best = results.get(key)
    stars = max(game.position.stars(), best["stars"] if best else 0)
    if best is None or _beats(game, best):
        best = results[key] = {"won": game.status == WON, "cost": game.position.cost(), "score": game.score}
    best["stars"] = stars
