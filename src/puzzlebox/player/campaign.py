"""Progress through levels that unlock in order.

Stars and unlocks belong to a level's number, and carry across versions of the rules. Bests belong to a puzzle.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine.options import EASES
from puzzlebox.engine.position import WON
from puzzlebox.player.progress import Progress
from puzzlebox.player.result import beats, result_of
from puzzlebox.player.standing import why_practice
from puzzlebox.player.streaks import percent

if TYPE_CHECKING:
    from puzzlebox.engine.attempt import Attempt
    from puzzlebox.engine.puzzle import Puzzle
    from puzzlebox.engine.rules import Rules
    from puzzlebox.engine.shapes import Options
    from puzzlebox.player.progress import Tally
    from puzzlebox.player.shapes import CampaignReport, LevelReport, Result

_CHARTED_DAYS = 14
# Where levels have no end, the map shows so many past the furthest win, and at least the named ones.
_AHEAD = 4


class Campaign(Progress):
    def __init__(self, rules: Rules, tally: Tally | None) -> None:
        super().__init__(rules, tally)
        if not tally:
            self.tally.update({"stars": {}, "bests": {}, "played": 0, "won": 0, "furthest": 0, "last": ["", None]})
            # A best may have fewer moves and so fewer points. Totals add up the highest scores, which never fall.
            self.tally["scores"] = {}

    def add_other(self, game: Attempt) -> None:
        tally, puzzle, won = self.tally, game.puzzle, game.status == WON
        # However often an attempt ends, it is one game.
        tally["played"] += game.ended_before is None
        tally["won"] += won and game.ended_before != WON
        # A page's ids begin with the time.
        if puzzle.level and game.id > tally["last"][0]:
            tally["last"] = [game.id, puzzle.level]
        if won:
            tally["stars"][puzzle.name()] = max(game.stars, self.stars(puzzle))
            tally["furthest"] = max(tally["furthest"], puzzle.level or 0)
            key = f"{puzzle.rules.version}/{puzzle.name()}"
            tally["scores"][key] = max(game.score, tally["scores"].get(key, 0))
            if beats(result_of(game), self.best(puzzle)):
                tally["bests"][key] = result_of(game)

    def is_locked(self, level: int) -> bool:
        won = self.tally["stars"]
        return level > 1 and f"level-{level}" not in won and f"level-{level - 1}" not in won

    def best(self, puzzle: Puzzle) -> Result | None:
        best: Result | None = self.tally["bests"].get(f"{puzzle.rules.version}/{puzzle.name()}")
        return best

    def stars(self, puzzle: Puzzle) -> int:
        return int(self.tally["stars"].get(puzzle.name(), 0))

    def next_options(self, game: Attempt, way: Options) -> Options | None:
        """The next level under the newest rules. If practice has left it locked, the one that is to be won first."""
        level = game.puzzle.level
        if level is None or level >= self.rules.levels:
            return None
        eased = any(way.get(option.name) for option in self.rules.options if option.role == EASES)
        # A win that counts may not have been added yet.
        opened = game.status == WON and why_practice(game, self, None) is None
        level += 1
        if not eased and not opened:
            level = min(level, self.tally["furthest"] + 1)
            while self.is_locked(level):
                level -= 1
        return {"level": level}

    def shown(self) -> int:
        """How many levels the map has."""
        rules = self.rules
        return min(rules.levels, max(sum(rules.chapters), int(self.tally["furthest"]) + _AHEAD))

    def report(self, today: str) -> CampaignReport:
        tally, shared = self.tally, super().report(today)
        keys = [f"{self.rules.of_level(level).version}/level-{level}" for level in range(1, self.shown() + 1)]
        levels: list[LevelReport] = [
            {
                "level": level,
                "locked": self.is_locked(level),
                "stars": tally["stars"].get(f"level-{level}", 0),
                "best": tally["bests"].get(key),
            }
            for level, key in enumerate(keys, 1)
        ]
        scores = [tally["scores"].get(key, 0) for key in keys]
        unfinished = [entry["level"] for entry in levels if not entry["stars"]]
        imperfect = [entry["level"] for entry in levels if entry["stars"] < 3]
        chapters = range(1, len(self.rules.chapters) + 1)
        dailies = tally["dailies"].get("", {})
        played = tally["played"] + len(dailies)
        won = tally["won"] + sum(shared["days"].values())
        return {
            "days": shared["days"],
            "used": shared["used"],
            "closed": shared["closed"],
            "habit": shared["habit"],
            "latest": shared["latest"],
            "months": shared["months"],
            "archive": tally["archive"].get("", {}),
            "played": played,
            "win_rate": percent(min(won, played), played),
            "recent": [{"date": date, "score": dailies[date][1]} for date in sorted(dailies)[-_CHARTED_DAYS:]],
            "levels": levels,
            "current": (unfinished + imperfect + [len(levels)])[0],
            "stars": sum(entry["stars"] for entry in levels),
            "max_stars": 3 * len(levels),
            "total": sum(scores),
            "totals": [sum(scores[own[0] - 1 : own[-1]]) for own in self.rules.totals()],
            "finished": [n for n in chapters if not any(level in unfinished for level in self.rules.levels_of(n))],
            "last": tally["last"][1],
            "complete": not unfinished,
        }
