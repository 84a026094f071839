"""Progress through levels that unlock in order.

Stars and unlocks belong to a level's number, and carry across versions of the rules. Bests belong to a puzzle.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine.position import WON
from puzzlebox.player.progress import Progress
from puzzlebox.player.result import beats, earns_crown, result_of
from puzzlebox.player.standing import why_practice
from puzzlebox.player.streaks import percent

if TYPE_CHECKING:
    from puzzlebox.engine.attempt import Attempt
    from puzzlebox.engine.puzzle import Puzzle
    from puzzlebox.engine.rules import Rules
    from puzzlebox.engine.shapes import Options
    from puzzlebox.player.progress import Tally
    from puzzlebox.player.shapes import CampaignReport, ChapterReport, LevelReport, Result

_CHARTED_DAYS = 14
# A report has so many levels past the furthest that is passed, and at least the first tour. The rest are locked.
_AHEAD = 4
# After so many losses at a level, the next one opens.
LOSSES_TO_PASS = 3


class Campaign(Progress):
    def __init__(self, rules: Rules, tally: Tally | None) -> None:
        super().__init__(rules, tally)
        if not tally:
            self.tally.update({"played": 0, "won": 0, "furthest": 0, "last": ["", None]})
            # By puzzle. A best may have fewer moves and so fewer points, so totals add up the highest `scores`.
            self.tally.update({"stars": {}, "bests": {}, "scores": {}, "crowns": {}, "losses": {}})

    def add_other(self, game: Attempt) -> None:
        tally, puzzle, name, won = self.tally, game.puzzle, game.puzzle.name(), game.status == WON
        # However often an attempt ends, it is one game.
        tally["played"] += game.ended_before is None
        tally["won"] += won and game.ended_before != WON
        # A page's ids begin with the time.
        if puzzle.level and game.id > tally["last"][0]:
            tally["last"] = [game.id, puzzle.level]
        if won:
            tally["stars"][name] = max(game.stars, self.stars(puzzle))
        if won and not puzzle.is_eased():
            tally["scores"][name] = max(game.score, tally["scores"].get(name, 0))
            if earns_crown(game):
                tally["crowns"][name] = 1
            if beats(result_of(game), self.best(puzzle)):
                tally["bests"][f"{puzzle.rules.bests_version}/{name}"] = result_of(game)
        elif not won and game.ended_before is None:
            tally["losses"][name] = min(LOSSES_TO_PASS, tally["losses"].get(name, 0) + 1)
        if puzzle.level and self._is_passed(puzzle.level):
            tally["furthest"] = max(tally["furthest"], puzzle.level)

    def is_locked(self, level: int) -> bool:
        return level > 1 and not self._is_passed(level) and not self._is_passed(level - 1)

    def best(self, puzzle: Puzzle) -> Result | None:
        best: Result | None = self.tally["bests"].get(f"{puzzle.rules.bests_version}/{puzzle.name()}")
        return None if puzzle.is_eased() else best

    def stars(self, puzzle: Puzzle) -> int:
        return int(self.tally["stars"].get(puzzle.name(), 0))

    def next_options(self, game: Attempt, way: Options) -> Options | None:
        """The next level under the newest rules. If practice has left it locked, the one that is to be won first."""
        level = game.puzzle.level
        if level is None or level >= self.rules.levels:
            return None
        # A win that counts may not have been added yet.
        opened = game.status == WON and why_practice(game, self, None) is None
        level += 1
        if not opened:
            level = min(level, self.tally["furthest"] + 1)
            while self.is_locked(level):
                level -= 1
        return {"level": level}

    def shown(self) -> int:
        """How many levels a report has."""
        rules = self.rules
        return min(rules.levels, max(rules.tour_of(1)[-1], int(self.tally["furthest"]) + _AHEAD))

    def report(self, today: str) -> CampaignReport:
        tally, shared = self.tally, super().report(today)
        levels = [self._level_report(level) for level in range(1, self.shown() + 1)]
        scores = [tally["scores"].get(f"level-{entry['level']}", 0) for entry in levels]
        chapters = self._chapter_reports(levels)
        # Onwards while there is a way on, then what is owed, and then where there is most left to earn.
        wanted = min(levels, key=lambda own: (own["stars"], own["crown"], own["owed"], own["level"]))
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
            "chapters": chapters,
            "current": wanted["level"],
            "stars": sum(entry["stars"] for entry in levels),
            "max_stars": 3 * max(len(levels), sum(self.rules.chapters)),
            "total": sum(scores),
            "totals": [sum(scores[own[0] - 1 : own[-1]]) for own in self.rules.totals() if own[0] <= len(levels)],
            "finished": [
                number
                for number, own in enumerate(chapters, 1)
                if own["last"] <= len(levels)
                and all(entry["stars"] for entry in levels[own["first"] - 1 : own["last"]])
            ],
            "last": tally["last"][1],
            "complete": wanted["stars"] > 0,
        }

    def _is_passed(self, level: int) -> bool:
        name = f"level-{level}"
        return name in self.tally["stars"] or self.tally["losses"].get(name) == LOSSES_TO_PASS

    def _level_report(self, level: int) -> LevelReport:
        tally, name = self.tally, f"level-{level}"
        return {
            "level": level,
            "locked": self.is_locked(level),
            "owed": name not in tally["stars"] and self._is_passed(level),
            "stars": tally["stars"].get(name, 0),
            "crown": name in tally["crowns"],
            "best": tally["bests"].get(f"{self.rules.of_level(level).bests_version}/{name}"),
        }

    def _chapter_reports(self, levels: list[LevelReport]) -> list[ChapterReport]:
        found: list[ChapterReport] = []
        last = 0
        for size in self.rules.chapters:
            stars = sum(entry["stars"] for entry in levels[last : last + size])
            found.append({"first": last + 1, "last": last + size, "stars": stars, "max_stars": 3 * size})
            last += size
        return found
