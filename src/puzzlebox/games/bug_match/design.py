"""Checking a design of Bug Match."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine import options as read
from puzzlebox.engine.design import Reader, blame, cells_with, one_of, steps, words
from puzzlebox.engine.errors import InvalidGame
from puzzlebox.engine.message import Message
from puzzlebox.games.bug_match import MAX_SIDE
from puzzlebox.games.bug_match.grid import Grid
from puzzlebox.games.bug_match.level import LIT
from puzzlebox.games.bug_match.pieces import GAP, KINDS
from puzzlebox.games.bug_match.specials import SPECIALS

if TYPE_CHECKING:
    from puzzlebox.engine.shapes import Design

_SLOTS = "o-mMXwnNhvgq"
MOST_MOVES = 300


class BugReader(Reader):
    keys = {
        "shape": (read.rows, (_SLOTS + GAP, MAX_SIDE, MAX_SIDE)),
        "board": (read.rows, (KINDS + KINDS.upper() + GAP, MAX_SIDE, MAX_SIDE)),
        # With four kinds, a slot can have a line waiting for each.
        "kinds": (read.whole, (5, len(KINDS))),
        "specials": (read.whole, (0, len(SPECIALS))),
        "cage_odds": (read.whole, (4, 1000)),
        "deal": (read.whole, (0, 1_000_000)),
        "budget": (read.whole, (1, MOST_MOVES)),
        "pars": (steps, (2, MOST_MOVES, False)),
        "lesson": (words, (80,)),
        "then": (words, (80,)),
        "guided": (read.whole, (0, 10)),
        "line": (words, (2400,)),
    }

    def make_paintable(self, design: Design) -> None:
        if "board" in design:
            slots = dict(dict.fromkeys(KINDS, "o"), **dict.fromkeys(KINDS.upper(), "X"))
            design["shape"] = ["".join([slots.get(bug, GAP) for bug in row]) for row in design.pop("board")]

    def check(self, design: Design) -> None:
        if one_of(design, "shape", "board") == "board":
            return
        shape = design["shape"]
        if not "".join(shape).strip("-" + GAP):
            raise InvalidGame(Message("bug.design.done", "there is no dark slot, web or acorn, so nothing to do"))
        grid = Grid(shape)
        lineless = [divmod(at, grid.stride) for at in grid.slots if not grid.partners[at]]
        dark = [(r, c) for r, c in lineless if shape[r][c] not in LIT]
        blame(Message("bug.design.dark", "a dark slot is in no line of three, so it cannot be lit"), dark)
        stuck = []
        for r, c in cells_with(shape, "nN"):
            below = [(row, c) for row in range(r + 1, len(shape)) if shape[row][c] != GAP]
            stuck += [(r, c)] if not below or below[-1] in lineless else []
        blame(
            Message("bug.design.acorn", "an acorn cannot fall, since no bug at the foot of its column can be matched"),
            stuck,
        )


READER = BugReader()
