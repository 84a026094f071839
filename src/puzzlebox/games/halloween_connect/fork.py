"""What a player cannot see: which face is in which coffin, and how a shuffle will fall."""

from __future__ import annotations

import copy

from puzzlebox.engine.rng import Random
from puzzlebox.games.halloween_connect.position import TilePosition


def redrawn(position: TilePosition, rng: Random) -> TilePosition:
    """The coffins keep their faces between them, since counting the others tells which those are."""
    twin, faces = copy.copy(position), sorted(position.tiles[spot] for spot in position.closed)
    rng.shuffle(faces)
    twin.tiles = position.tiles | dict(zip(position.closed, faces, strict=True))
    twin.terms, twin.plan = copy.copy(position.terms), []
    twin.terms.seed = f"fork/{rng.below(30_000)}/{rng.below(30_000)}"
    return twin
