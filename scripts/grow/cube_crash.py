"""A level of Cube Crash is a picture on a background of stripes, whose colours thin walls keep apart."""

from __future__ import annotations

import random
from typing import Any

from puzzlebox.engine.proof import Prover, quantile
from puzzlebox.engine.shapes import Design
from scripts.grow.pictures import BODY, DETAIL, HALVES, OUTSIDE, picture, put_pair, repaint, rows_of, scatter
from scripts.grow.plan import Grower, Slot, random_rate, watched


def draw(slot: Slot, rng: random.Random) -> Design | None:
    width = rng.choice((7, 8, 9) if slot.is_gentle else (9, 10))
    canvas = picture(slot.name, width) + [
        [OUTSIDE] * width for _ in range(rng.choice((1, 2) if slot.is_gentle else (2, 3)))
    ]
    body, detail, *back = rng.sample("abcde", 5)
    # A belt or two cut a large picture up, so that its parts have to be joined.
    stout = [r for r, row in enumerate(canvas) if row.count(BODY) >= 3][1:-1]
    for r in rng.sample(stout, min(len(stout), rng.choice((1, 1, 2)))):
        canvas[r] = [DETAIL if cell == BODY else cell for cell in canvas[r]]
    # Under the picture runs a seam of its own colour, which it joins if the ground between them goes first.
    edge = rng.randrange(3)
    canvas[-1][edge : width - edge] = [rng.choice((BODY, DETAIL))] * (width - 2 * edge)
    (across, down), count = rng.choice(((0, 1), (0, 1), (1, 0), (1, 1), (1, -1))), rng.choice((2, 3, 3))
    thick, shift = rng.choice((1, 2, 2, 3)), rng.randrange(3)
    for r, row in enumerate(canvas):
        for c, cell in enumerate(row):
            x = abs(2 * c + 1 - width) // 2
            if cell == OUTSIDE:
                row[c] = back[((across * x + down * r + shift) // thick) % count]
    if "ice" in slot.mechanics:
        if rng.random() < 0.5:
            repaint(canvas, DETAIL, detail.upper())
        else:
            scatter(canvas, rng, BODY, body.upper())
    repaint(canvas, BODY, body)
    repaint(canvas, DETAIL, detail)
    for _ in range(rng.choice((1, 2)) if "rocket" in slot.mechanics else 0):
        r, c = rng.randrange(1, len(canvas)), rng.randrange((width + 1) // 2)
        if canvas[r][c] in back:
            put_pair(canvas, r, c, rng.choice("hhv"))
    if "battery" in slot.mechanics:
        canvas.insert(0, [OUTSIDE] * width)
        put_pair(canvas, 0, rng.randrange((width + 1) // 2), "z")
    pieces = "".join(rows_of(canvas))
    if ("ice" in slot.mechanics and pieces.islower()) or ("rocket" in slot.mechanics and not {"h", "v"} & set(pieces)):
        return None
    return {"rows": rows_of(canvas)} | ({} if slot.is_gentle else {"limit": rng.randint(11, 15)})


def screen(slot: Slot, prover: Prover) -> bool:
    """Planning must pay."""
    opening = _opening(prover)
    casual, planner = ([game.position.worth() for game in watched(prover, n, count)] for n, count in ((1, 15), (2, 3)))
    return quantile(planner, 50, 0) >= 1.12 * quantile(casual, 50, 0) > 2 * opening


def fits(slot: Slot, design: Design, prover: Prover) -> bool:
    """Luck must not pay, no first tap may make half the target, and three stars must be hard."""
    casual = [game.position.worth() for game in prover.simple]
    return (
        len(prover.line) >= 6
        and 2 * _opening(prover) < design["goals"][0]
        and abs(prover.win_rate(design, prover.simple) - slot.aim) <= 12
        and prover.win_rate(design, prover.planner) >= 80
        and quantile(casual, 90, 0) < design["goals"][2]
        and random_rate(prover, design) <= (8 if slot.is_finale else slot.aim)
    )


def _opening(prover: Prover) -> int:
    start: Any = prover.start
    return int(max(group["points"] for group in start.view()["groups"]))


GROWER = Grower(
    list(HALVES),
    ("", "ice", "battery", "rocket"),
    ("ice", "battery", "rocket"),
    draw,
    fits,
    screen,
    effort=500,
    games=(60, 6),
)
