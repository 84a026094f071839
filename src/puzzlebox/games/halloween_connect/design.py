"""Checking a design of Halloween Connect."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine import options as read
from puzzlebox.engine.design import Reader, blame, cells_with, never_opened, one_of, several, steps, words
from puzzlebox.engine.errors import InvalidGame
from puzzlebox.engine.message import Message
from puzzlebox.games.halloween_connect import FACES, LATER_FACES, read_board
from puzzlebox.games.halloween_connect.level import COFFIN, GRAVESTONE, TILE, Level
from puzzlebox.games.halloween_connect.paths import around

if TYPE_CHECKING:
    from puzzlebox.engine.shapes import Design

MAX_SIDE = 12
MOST_SECONDS = 3600
_WINDS = ("down", "up", "left", "right", "inwards", "outwards")


def _winds(name: str, value: object) -> str:
    return " ".join(several(name, words(name, value, 80).split(), read.choice, 1, 8, _WINDS))


class TileReader(Reader):
    keys = {
        "shape": (read.rows, (TILE + COFFIN + GRAVESTONE + ".", MAX_SIDE, MAX_SIDE)),
        "board": (read_board, ()),
        "width": (read.whole, (1, MAX_SIDE)),
        "height": (read.whole, (1, MAX_SIDE)),
        "faces": (read.whole, (1, len(FACES))),
        "all_faces": (read.flag, ()),
        "easy": (read.whole, (0, 100)),
        "winds": (_winds, ()),
        "seconds": (read.whole, (1, MOST_SECONDS)),
        "pars": (steps, (2, MOST_SECONDS, False)),
        "guided": (read.whole, (0, 10)),
    }

    def make_paintable(self, design: Design) -> None:
        if "board" in design:
            design["shape"] = ["".join([c if c == "." else TILE for c in row]) for row in design.pop("board")]
        if "width" in design and "height" in design:
            design["shape"] = [TILE * design.pop("width")] * design.pop("height")

    def check(self, design: Design) -> None:
        given = one_of(design, "shape", "board", "width")
        one_of(design, "shape", "board", "height")
        if given == "board" and "winds" in design:
            raise InvalidGame(Message("tile.design.wind", "winds need a shape, and cannot go with board"))
        read.whole("faces", design.get("faces", 1), 1, len(FACES if design.get("all_faces") else LATER_FACES))
        level = Level(**design)
        tiles = len("".join(level.board).replace(".", "")) or len(level.slots)
        if not tiles:
            raise InvalidGame(Message("tile.none", "the board has no tiles"))
        if tiles % 2:
            raise InvalidGame(
                Message("tile.design.odd", "there are {count} tiles, an odd number, so one has no partner", count=tiles)
            )
        # Nobody takes under half a second a pair.
        read.whole("seconds", design.get("seconds", MOST_SECONDS), (tiles + 3) // 4, MOST_SECONDS)
        walled = [spot for spot in level.slots if all(near in level.stones for near in around(spot))]
        blame(Message("tile.design.walled", "gravestones shut a tile in"), walled)
        shut = never_opened(level.shape, COFFIN, TILE)
        if not level.winds or not cells_with(level.shape, TILE):
            blame(Message("tile.design.coffin", "a coffin has no tile beside it to open it"), shut)


READER = TileReader()
