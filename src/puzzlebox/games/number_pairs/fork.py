"""What a player cannot see: the digits under the blots."""

from __future__ import annotations

import copy

from puzzlebox.engine.rng import Random
from puzzlebox.games.number_pairs.grid import BLOTS, DIGITS, families
from puzzlebox.games.number_pairs.position import NumberPosition


def redrawn(position: NumberPosition, rng: Random) -> NumberPosition:
    """Where it can be done, every digit is given a partner, as it has on a page that was dealt."""
    count, shown = sum(cell in BLOTS for cell in position.cells), families(position.cells)
    hidden = [family for family in "12345" if shown.count(family) % 2]
    if position.adds or len(hidden) > count or (count - len(hidden)) % 2:
        hidden = [families(rng.choice(DIGITS)) for _ in range(count)]
    while len(hidden) < count:
        hidden += 2 * families(rng.choice(DIGITS))
    rng.shuffle(hidden)
    blots = (BLOTS[rng.choice((int(family), 10 - int(family))) - 1] for family in hidden)
    twin = copy.copy(position)
    twin.cells, twin.plan = "".join(next(blots) if cell in BLOTS else cell for cell in position.cells), []
    return twin
