"""A page of Number Pairs has its fish, blots and clips in patterns, and takes its name from its doodle."""

from __future__ import annotations

import random

from puzzlebox.engine.proof import Prover
from puzzlebox.engine.rng import Random
from puzzlebox.engine.shapes import Design
from puzzlebox.games import rules_for
from puzzlebox.games.number_pairs.deal import deal
from puzzlebox.games.number_pairs.design import DOODLES
from scripts.grow.pictures import rows_of, scatter
from scripts.grow.plan import Grower, Slot, random_rate, watched

_PIECES = {"fish": "f", "blot": "b", "clip": "#"}
_NAMES = [rules_for("number-pairs").numbered(2).level(page + 1)["name"] for page in range(DOODLES)]


def draw(slot: Slot, rng: random.Random) -> Design | None:
    canvas = [["o"] * 9 for _ in range(rng.choice((3, 4, 5) if slot.is_gentle else (4, 5, 6)))]
    wanted = [_PIECES[name] for name in slot.mechanics]
    for piece in wanted:
        for _ in range(rng.choice((1, 2) if len(wanted) < 3 else (1,))):
            scatter(canvas, rng, "o", piece)
    cells = "".join(rows_of(canvas))
    if any(piece not in cells for piece in wanted) or cells.count("#") > 8 or 5 * cells.count("o") < 3 * len(cells):
        return None
    # An even count can be cleared with no add.
    spare = ["o"] * (len(cells.replace("#", "")) % 2)
    # A page with no add resists most easily, but has lost the game's own move. So few but finales have none.
    cap = 0 if slot.is_finale else rng.choices((0, 1, 2), (2, 20, 4))[0]
    return {
        "shape": rows_of(canvas) + spare,
        "easy": rng.choice((15, 30, 45, 55)),
        "cap": cap,
        "doodle": 1 + _NAMES.index(slot.name),
    }


def screen(slot: Slot, prover: Prover) -> bool:
    """The two weaker players are quick to simulate, and the planner is slow."""
    most = 10 if slot.is_finale else 3 * slot.aim // 4
    return (
        random_rate(prover, {}, 6) <= most + 20
        and most - 22 <= random_rate(prover, {}) <= most
        and prover.win_rate({}, watched(prover, 1, 16)) >= 25
    )


def fits(slot: Slot, design: Design, prover: Prover) -> bool:
    """A phone must be able to deal it at once, so most tries must come out."""
    rng = Random("trial")
    return (
        prover.win_rate(design, prover.planner) >= (50 if slot.is_finale else 75)
        and sum(bool(deal("".join(design["shape"]), design["easy"], rng)) for _ in range(10)) >= 5
    )


GROWER = Grower(
    _NAMES, ("fish", "blot", "clip", "fish"), ("fish", "blot", "clip"), draw, fits, screen, effort=20, games=(12, 12)
)
