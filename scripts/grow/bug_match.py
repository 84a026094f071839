"""A level of Bug Match is a picture in dark slots, on lit ones or cut out of the board."""

from __future__ import annotations

import random

from puzzlebox.engine.proof import Prover
from puzzlebox.engine.shapes import Design
from scripts.grow.pictures import BODY, DETAIL, HALVES, OUTSIDE, picture, put_pair, repaint, rows_of, scatter
from scripts.grow.plan import Grower, Slot, random_rate

_PIECES = {"cage": "X", "moss": "m", "web": "w"}


def draw(slot: Slot, rng: random.Random) -> Design | None:
    width = rng.choice((7, 8))
    canvas = picture(slot.name, width)
    obstacles = [_PIECES[name] for name in slot.mechanics if name in _PIECES]
    repaint(canvas, DETAIL, obstacles[0] if obstacles else rng.choice("o-"))
    repaint(canvas, BODY, "o")
    for piece in obstacles[1:]:
        scatter(canvas, rng, "o", piece)
    # Gaps leave the outline clearer, but a board needs room, so only those in its corners stay gaps.
    corner = rng.choice((0, 1, 2))
    for r, row in enumerate(canvas):
        for c, cell in enumerate(row):
            if cell == OUTSIDE and min(r, len(canvas) - 1 - r) + min(c, width - 1 - c) >= corner:
                row[c] = "-"
    for _ in range(rng.choice((1, 2)) if "acorn" in slot.mechanics else 0):
        r, c = rng.randrange(3), rng.randrange(1, (width + 1) // 2)
        put_pair(canvas, r, c, {"-": "N", "o": "n"}.get(canvas[r][c], canvas[r][c]))
    r, c = rng.randrange(3, len(canvas)), rng.randrange((width + 1) // 2)
    if rng.random() < 0.3 and canvas[r][c] == "o":
        put_pair(canvas, r, c, rng.choice("hvg"))
    pieces = "".join(rows_of(canvas))
    if any(piece not in pieces for piece in obstacles) or ("acorn" in slot.mechanics and "n" not in pieces.lower()):
        return None
    design: Design = {"shape": rows_of(canvas), "kinds": rng.choice((5, 5, 6)), "deal": rng.randint(1, 99)}
    return design | ({"cage_odds": 18} if "cage" in slot.mechanics and rng.random() < 0.25 else {})


def fits(slot: Slot, design: Design, prover: Prover) -> bool:
    """It must take a minute or two, and go better for the planner."""
    simple, planner = (prover.win_rate(design, games) for games in (prover.simple, prover.planner))
    return (
        14 <= design["budget"] <= 32
        and abs(simple - slot.aim) <= 12
        and planner >= simple
        and (not slot.is_finale or random_rate(prover, design, 20) <= 5)
    )


GROWER = Grower(
    list(HALVES),
    ("cage", "moss", "web", "acorn"),
    ("cage", "moss", "web", "acorn"),
    draw,
    fits,
    effort=500,
    games=(30, 8),
)
