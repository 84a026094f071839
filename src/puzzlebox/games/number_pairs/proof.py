"""Simulated players of Number Pairs, and the par that they set. None knows what is under a blot."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine.proof import Prover, any_move, best_of, quantile
from puzzlebox.games.number_pairs.deal import ADD
from puzzlebox.games.number_pairs.grid import CLIP, WIDTH, cross_out, families, fish_in, move_for, pairs

if TYPE_CHECKING:
    from puzzlebox.engine.proof import Playout
    from puzzlebox.engine.rng import Random
    from puzzlebox.engine.shapes import Design
    from puzzlebox.games.number_pairs.grid import Pair
    from puzzlebox.games.number_pairs.position import NumberPosition

# What the planner would give for a fish, in pairs that it can see.
_A_FISH = 6
# On a page of more cells than a screen shows, it looks only one pair ahead. It weighs only so many pairs.
_IN_VIEW, _MOST_PAIRS = 12 * WIDTH, 20


def simple(position: NumberPosition, rng: Random) -> str:
    """Take a fish if one can be had, and spare the fishes' partners. Otherwise clear what lies nearest to a fish, or
    read down the page."""
    cells, fish = families(position.cells), fish_in(position.cells)

    def appeal(pair: Pair) -> tuple[int, bool, int]:
        is_partner = any(cells[at] == cells[pair[0]] for at in fish)
        near = min(
            (max(abs(a // WIDTH - b // WIDTH), abs(a % WIDTH - b % WIDTH)) for a in pair for b in fish), default=pair[0]
        )
        return sum(at in fish for at in pair), not is_partner, -near

    found = pairs(cells)
    return move_for(best_of(found, appeal, rng)) if found else ADD


def planner(position: NumberPosition, rng: Random) -> str:
    """Look three pairs ahead, for fish and for the pairs that they open."""
    fish = set(fish_in(position.cells))
    # Fish keep their letters, so that they can be counted further on.
    known = "".join(position.cells[at] if at in fish else cell for at, cell in enumerate(families(position.cells)))

    def appeal(cells: str, pair: Pair, further: int) -> int:
        after = cross_out(cells, pair)[0]
        found = pairs(after)
        if further and found:
            return 2 + max(appeal(after, reply, further - 1) for reply in found[:6])
        return len(found) - _A_FISH * len(fish_in(after)) - after.count(CLIP)

    found = pairs(known)
    further = 2 if len(known) <= _IN_VIEW else 0
    return move_for(best_of(found[:_MOST_PAIRS], lambda pair: appeal(known, pair, further), rng)) if found else ADD


class NumberProver(Prover):
    players = (any_move, simple, planner)
    effort = 20

    def complete(self, design: Design, best: Playout) -> None:
        """Par is what the planner needs 7 times in 10. A dealt page of an odd count may need an add at its best."""
        least = max(best.position.adds, len(best.position.level.shape.replace(CLIP, "")) % 2)
        design.setdefault("par", max(least, quantile([game.position.adds for game in self.planner if game.won], 70, 0)))
        if "board" in design:
            design["line"] = " ".join(self.line)


PROVER = NumberProver
