"""Checking a design of Cube Crash."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine import options as read
from puzzlebox.engine.design import Reader, blame, cells_with, one_of, steps, words
from puzzlebox.engine.message import Message
from puzzlebox.games.cube_crash import MAX_SIDE, MAX_TARGET
from puzzlebox.games.cube_crash.grid import BATTERY, COLOURS, LAYERS

if TYPE_CHECKING:
    from puzzlebox.engine.shapes import Design


class CubeReader(Reader):
    keys = {
        "rows": (read.rows, (COLOURS + COLOURS.upper() + LAYERS[BATTERY:] + ".", MAX_SIDE, MAX_SIDE)),
        "goals": (steps, (3, MAX_TARGET, True)),
        "limit": (read.whole, (1, 400)),
        "share": (read.whole, (1, 100)),
        "guided": (read.whole, (0, 10)),
        "line": (words, (2000,)),
    }

    def check(self, design: Design) -> None:
        rows = design[one_of(design, "rows")]
        grounded = [(r, c) for r, c in cells_with(rows, "z") if all(row[c] in ".z" for row in rows[r:])]
        blame(Message("cube.design.battery", "a battery needs a cube under it"), grounded)


READER = CubeReader()
