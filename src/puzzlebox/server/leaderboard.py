"""Which leaderboards there are, and how they are named."""

from __future__ import annotations

import functools
import re
from dataclasses import dataclass, replace

from puzzlebox.engine.errors import InvalidGame, quote
from puzzlebox.engine.message import Message
from puzzlebox.engine.puzzle import Puzzle
from puzzlebox.engine.rules import Ranking, Rules
from puzzlebox.games import rules_for


@dataclass(frozen=True)
class Leaderboard:
    """Each puzzle has its own, so scores under two versions of it never meet."""

    game: str
    version: int
    name: str
    # The options that choose among several puzzles of one day, spelled as in a query.
    variant: str = ""

    @staticmethod
    def named(game: str, name: str, version: int | None, variant: dict[str, object]) -> Leaderboard:
        """The board at an address, by default the current one. Raises `InvalidGame` if there is none."""
        rules = rules_for(game)
        if name.startswith("total") and name in _totals(asked := rules.numbered(version or rules.version)):
            return Leaderboard._total(asked, name)
        found = re.fullmatch("(level|daily)-(.*)", name)
        chosen = {option: value for option, value in variant.items() if option in rules.option_names()}
        board = found and Leaderboard.of(Puzzle(rules, {found[1]: found[2], "rules": version} | chosen))
        if not board:
            raise InvalidGame(
                Message("leaderboard.unknown", "{game} has no leaderboard {given}", game=game, given=quote(name))
            )
        return board

    @staticmethod
    def of(puzzle: Puzzle) -> Leaderboard | None:
        rules = puzzle.rules
        if puzzle.has_leaderboard():
            return Leaderboard(rules.game, rules.version, puzzle.name(), puzzle.variant())
        return None

    @staticmethod
    def campaign(rules: Rules) -> list[str]:
        """The names of a game's boards, besides the dailies."""
        levels = [f"level-{level}" for level in range(1, rules.levels + 1)] if rules.ranking.levels else []
        return [*_totals(rules), *levels]

    @staticmethod
    def from_key(key: str) -> Leaderboard:
        game, version, name, variant = key.split("/")
        return Leaderboard(game, int(version), name, variant)

    @property
    def key(self) -> str:
        """The database knows a board by this spelling, so it must never change."""
        return f"{self.game}/{self.version}/{self.name}/{self.variant}"

    @property
    def ranking(self) -> Ranking:
        return rules_for(self.game).ranking

    @property
    def is_daily(self) -> bool:
        return self.name.startswith("daily-")

    @property
    def day(self) -> str:
        return self.name.removeprefix("daily-")

    def versions(self) -> list[Leaderboard]:
        """This board, and its namesakes under the other versions of the rules, oldest first."""
        return [replace(self, version=version + 1) for version in range(rules_for(self.game).version)]

    def totals(self) -> list[Leaderboard]:
        """The totals that this board adds to: one for each version that has its level unchanged."""
        if not self.name.startswith("level-"):
            return []
        newest, level = rules_for(self.game), int(self.name.removeprefix("level-"))
        versions = [newest.numbered(version + 1) for version in range(newest.version)]
        found = [
            Leaderboard._total(rules, name)
            for rules in versions
            for name, levels in _totals(rules).items()
            if level in levels and rules.of_level(level).version == self.version
        ]
        return list(dict.fromkeys(found))

    def parts(self) -> list[Leaderboard]:
        """The boards that this total adds up."""
        rules = rules_for(self.game).numbered(self.version)
        levels = _totals(rules)[self.name]
        return [Leaderboard(self.game, rules.of_level(level).version, f"level-{level}") for level in levels]

    @staticmethod
    def _total(rules: Rules, name: str) -> Leaderboard:
        """A version that changes none of its levels leaves a total alone."""
        version = max(rules.of_level(level).version for level in _totals(rules)[name])
        return Leaderboard(rules.game, version, name)


@functools.cache
def _totals(rules: Rules) -> dict[str, range]:
    return {f"total-{number}" if number > 1 else "total": levels for number, levels in enumerate(rules.totals(), 1)}
