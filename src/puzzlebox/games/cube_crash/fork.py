"""What a player cannot see: only the stored line."""

from __future__ import annotations

import copy

from puzzlebox.engine.rng import Random
from puzzlebox.games.cube_crash.position import CubePosition


def redrawn(position: CubePosition, rng: Random) -> CubePosition:
    twin = copy.copy(position)
    twin.plan = []
    return twin
