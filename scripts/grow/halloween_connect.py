"""A level of Halloween Connect is a picture in tiles, with coffins or gravestones for its details."""

from __future__ import annotations

import random

from puzzlebox.engine.proof import Prover
from puzzlebox.engine.rng import Random
from puzzlebox.engine.shapes import Design
from puzzlebox.games.halloween_connect.deal import deal
from puzzlebox.games.halloween_connect.level import Level
from scripts.grow.pictures import BODY, DETAIL, HALVES, OUTSIDE, picture, repaint, rows_of, scatter
from scripts.grow.plan import Grower, Slot, random_rate

_WINDS = (
    "down",
    "left",
    "right",
    "up",
    "inwards",
    "outwards",
    "left right",
    "down up",
    "inwards outwards",
    "down inwards",
)
_WHIRLS = ("down left up right", "down right up left", "down inwards down outwards")


def draw(slot: Slot, rng: random.Random) -> Design | None:
    canvas = picture(slot.name, rng.choice((7, 8)) if slot.is_gentle else 8)
    # A harder one is drawn taller.
    for _ in range(0 if slot.is_gentle else rng.choice((1, 2) if slot.is_finale else (0, 1, 2))):
        row = rng.randrange(1, len(canvas) - 1)
        canvas.insert(row, list(canvas[row]))
    repaint(canvas, BODY, "o")
    if "gravestone" in slot.mechanics:
        is_detail = rng.random() < 0.5 and "".join(rows_of(canvas)).count(DETAIL) <= 8
        repaint(canvas, DETAIL, "#") if is_detail else scatter(canvas, rng, "o", "#")
    # Without coffins, eyes and doors are left as holes, or a skull would be a mere blob.
    for cells in [] if "coffin" in slot.mechanics else canvas:
        cells[:] = [
            OUTSIDE if cell == DETAIL and "o" in cells[:c] and "o" in cells[c:] else cell
            for c, cell in enumerate(cells)
        ]
    has_details = DETAIL in "".join(rows_of(canvas))
    repaint(canvas, DETAIL, "c" if "coffin" in slot.mechanics else "o")
    if "coffin" in slot.mechanics and (not has_details or rng.random() < 0.3):
        scatter(canvas, rng, "o", "c")
    pieces = "".join(rows_of(canvas))
    tiles, stones, coffins = pieces.count("o") + pieces.count("c"), pieces.count("#"), pieces.count("c")
    if bool(stones) != ("gravestone" in slot.mechanics) or bool(coffins) != ("coffin" in slot.mechanics):
        return None
    if tiles < 28 or stones > 8 or 3 * coffins > tiles:
        return None
    design: Design = {
        "shape": rows_of(canvas),
        "faces": min(17, tiles // rng.choice((3, 4)) + 1),
        "easy": slot.aim // 4,
    }
    return design | ({"winds": rng.choice(_WHIRLS if slot.aim < 50 else _WINDS)} if "wind" in slot.mechanics else {})


def fits(slot: Slot, design: Design, prover: Prover) -> bool:
    """A phone must be able to deal it at once, so most tries must come out."""
    level, rng = Level(**design), Random("trial")
    return (
        design["seconds"] <= 240
        and abs(prover.win_rate(design, prover.simple) - slot.aim) <= 12
        and sum(bool(deal(level, ["a"] * (len(level.slots) // 2), rng)) for _ in range(10)) >= 5
        and (not slot.is_finale or random_rate(prover, design, 20) <= 5)
    )


GROWER = Grower(
    list(HALVES), ("gravestone", "wind", "coffin", ""), ("gravestone", "wind", "coffin"), draw, fits, games=(30, 10)
)
