"""What a level is. `levels/` holds the campaign, and `scripts/balance/` measures it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.games.bug_match.pieces import KINDS

if TYPE_CHECKING:
    from collections.abc import Sequence

# A `shape` has "." for a gap and "o" for a dark slot. These other slots start lit, with moss, or with a cage.
LIT = "-N"
MOSS = "mM"
CAGED = "XM"
# "w" starts under a web, "n" and "N" with an acorn, "h" and "v" with a dragonfly that flies along its row or its
# column, "g" with a glow-worm, and "q" with a queen.


class Level:
    """`specials` is how many kinds of special are in play. One new bug in `cage_odds` drops in caged.

    `deal` picks the bugs, and `pars` are the most moves for two stars and for three. Records depend on all these
    figures: a change to one is a new `rules` version. The `line` only guides hints, and is free to improve.
    The hand points out its first `guided` moves, under `lesson` and `then`. A `board` gives each bug itself.
    """

    def __init__(
        self,
        name: str,
        shape: Sequence[str] = (),
        kinds: int = 5,
        specials: int = 3,
        cage_odds: int = 0,
        deal: int = 0,
        budget: int | None = None,
        pars: Sequence[int] = (),
        chapter: int = 1,
        lesson: str = "",
        then: str = "",
        guided: int = 0,
        line: str = "",
        board: Sequence[str] = (),
        level: int = 0,
        **listing: object,
    ) -> None:
        self.name = name
        self.board = list(board)
        self.shape = list(shape or board)
        self.kinds = KINDS if KINDS[-1] in "".join(board).lower() else KINDS[:kinds]
        self.number = level
        self.specials = specials
        self.cage_odds = cage_odds
        self.deal = deal
        self.budget = budget
        self.pars = pars
        # Its budget has been lifted, and with it every star but the first.
        self.is_eased = False
        self.chapter = chapter
        self.lesson = lesson
        self.then = then
        self.guided = guided
        self.line = line.split()
