"""Progress through levels that have no end."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine.progress import Campaign
from puzzlebox.games.number_pairs.levels import LAST_LEVEL, settings

if TYPE_CHECKING:
    from puzzlebox.engine.rules import Data

# The map shows this many levels past the furthest win, and at least twelve.
_AHEAD = 4


class Notebook(Campaign):
    def __init__(self, tally: Data | None) -> None:
        super().__init__(tally, [], fixed=False)

    def level_names(self) -> list[str]:
        shown = max(12, max([int(level) for level in self.tally["levels"]] + [0]) + _AHEAD)
        return [f"{settings(level)[0]} numbers" for level in range(1, min(shown, LAST_LEVEL) + 1)]

    def last_level(self) -> int:
        return LAST_LEVEL

    def score_table(self, options: Data) -> tuple[Data, str] | None:
        if sorted(options) == ["classic", "rules"]:
            return self.tally.setdefault("openings", {}), "classic"
        return super().score_table(options)
