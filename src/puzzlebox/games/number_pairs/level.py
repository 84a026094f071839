"""What a level is. `levels/` holds the campaign, and `scripts/balance/` measures it."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Sequence


class Level:
    """All that stays the same through a game. Records depend on these figures: a change is a new `rules` version.

    With no `shape`, the page has so many plain `digits`. `par` is the most adds for three stars, `leeway` how many more
    two stars allow, and `cap` the most of all. A pair scores for at most `jumps` of the cleared cells that it jumps.
    A `board` gives each digit itself, and may have a `line` that guides hints.
    """

    def __init__(
        self,
        name: str,
        par: int | None = None,
        cap: int | None = None,
        digits: int = 0,
        easy: int = 30,
        shape: Sequence[str] = (),
        teaches: str | None = None,
        leeway: int = 1,
        jumps: int = 4,
        chapter: int = 1,
        doodle: int = 0,
        board: Sequence[str] = (),
        line: str = "",
        level: int = 0,
        **listing: object,
    ) -> None:
        self.name = name
        self.par = par
        self.cap = cap
        self.easy = easy
        self.shape = "".join(shape) or "o" * digits
        self.has_fish = "f" in self.shape
        self.teaches = teaches
        self.leeway, self.jumps = leeway, jumps
        self.chapter = chapter
        self.doodle = doodle or None
        self.board = "".join(board)
        self.line = line.split() if board else []
        self.number = level
