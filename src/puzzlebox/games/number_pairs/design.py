"""Checking a design of Number Pairs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine import options as read
from puzzlebox.engine.design import Reader, blame, never_opened, one_of, words
from puzzlebox.engine.errors import InvalidGame
from puzzlebox.engine.message import Message
from puzzlebox.games.number_pairs import MAX_ADDS, read_page
from puzzlebox.games.number_pairs.grid import CLIP, WIDTH

if TYPE_CHECKING:
    from puzzlebox.engine.shapes import Design

MAX_ROWS = 16
DOODLES = 40


class NumberReader(Reader):
    keys = {
        "shape": (read_page, ("ofb" + CLIP, MAX_ROWS)),
        "board": (read_page, ()),
        "digits": (read.whole, (2, MAX_ROWS * WIDTH)),
        "easy": (read.whole, (0, 100)),
        "par": (read.whole, (0, MAX_ADDS)),
        "cap": (read.whole, (0, MAX_ADDS)),
        "leeway": (read.whole, (0, MAX_ADDS)),
        "jumps": (read.whole, (0, 100)),
        "doodle": (read.whole, (0, DOODLES)),
        "line": (words, (3000,)),
    }

    def make_paintable(self, design: Design) -> None:
        count = min(MAX_ROWS * WIDTH, design.pop("digits", 0) or len("".join(design.pop("board", []))))
        if count:
            design["shape"] = ["o" * min(WIDTH, count - at) for at in range(0, count, WIDTH)]

    def check(self, design: Design) -> None:
        if one_of(design, "shape", "board", "digits") == "board":
            return
        design.pop("line", None)
        shape = design.get("shape", [])
        count = design.get("digits") or len("".join(shape).replace(CLIP, ""))
        if count % 2 and design.get("cap") == 0:
            raise InvalidGame(
                Message(
                    "number.design.odd",
                    "there are {count} numbers, an odd count, so the page needs an add",
                    count=count,
                )
            )
        blame(
            Message("number.design.blot", "a blot has no number beside it to lift it"), never_opened(shape, "b", "of")
        )


READER = NumberReader()
