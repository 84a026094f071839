"""What a level is. `levels/` holds the campaign, and `scripts/balance/` measures it."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Sequence


class Level:
    """`goals` are the scores for one star (the target), two and three; `line` earns all three.

    Records depend on the rows, goals and limit: a change to one is a new `rules` version. The line only
    guides hints, and is free to improve. A level that `teaches` a mechanic points out its first `guided` moves.
    With a seed, a fresh board is dealt, whose target is `share` percent of what its line scores.
    """

    def __init__(
        self,
        name: str,
        rows: list[str],
        goals: Sequence[int] = (),
        limit: int | None = None,
        line: str = "",
        chapter: int = 1,
        teaches: str | None = None,
        guided: int = 0,
        share: int = 60,
        level: int = 0,
        **listing: object,
    ) -> None:
        self.name = name
        self.rows = rows
        self.goals = tuple(goals)
        self.limit = limit
        self.line = line.split()
        self.chapter = chapter
        self.teaches = teaches
        self.guided = guided
        self.share = share
        self.number = level
