"""What a level is. `levels/` holds the campaign, and `scripts/balance/` measures it."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Sequence

    from puzzlebox.games.halloween_connect.paths import Spot

# A `shape` has these for a tile, a tile in a coffin and a gravestone, and "." for a gap.
TILE, COFFIN, GRAVESTONE = "o", "c", "#"


class Level:
    """`easy` is the percentage of pairs that are dealt touching. With no `shape`, the board is a full rectangle.

    The weathervane takes the `winds` in turn, one for each pair. `pars` are the most seconds for two stars and for
    three. With no `seconds` there is no clock. Records depend on these figures: a change is a new `rules` version.
    A `board` gives each tile's face itself. `all_faces` takes in the two that look like a coffin and a gravestone.
    """

    def __init__(
        self,
        name: str,
        width: int = 0,
        height: int = 0,
        faces: int = 10,
        seconds: int = 0,
        easy: int = 10,
        shape: Sequence[str] = (),
        winds: str = "",
        pars: Sequence[int] = (),
        chapter: int = 1,
        teaches: str | None = None,
        guided: int = 0,
        board: Sequence[str] = (),
        all_faces: bool = False,
        level: int = 0,
        **listing: object,
    ) -> None:
        self.name = name
        self.board = board
        self.shape = list(shape) or [TILE * len(row) for row in board] or [TILE * width] * height
        self.all_faces = all_faces
        self.number = level
        self.height, self.width = len(self.shape), len(self.shape[0])
        self.faces = faces
        self.limit = 1000 * seconds
        self.easy = easy
        self.winds = winds.split()
        self.chapter = chapter
        self.teaches = teaches
        self.guided = guided
        self.slots = self.spots(TILE + COFFIN)
        self.stones = self.spots(GRAVESTONE)
        pairs = len(self.slots) // 2
        self.pars = [1000 * par for par in pars] or [10_000 + 3400 * pairs, 10_000 + 2400 * pairs]

    def spots(self, pieces: str) -> list[Spot]:
        return [(r, c) for r, row in enumerate(self.shape) for c, piece in enumerate(row) if piece in pieces]

    def wind(self, tiles: int) -> str | None:
        """The wind that follows the next pair, with so many tiles on the board."""
        return self.winds[(len(self.slots) - tiles) // 2 % len(self.winds)] if self.winds else None
