"""Boards that are solvable by construction: for a deal, and for a shuffle.

The dealer clears a board of blank tiles, two that connect at a time, with the coffins opening and the wind
blowing as they will in play. Then it gives each pair one face. On a plain board it never gets stuck, since the
top tiles of two columns always connect round the outside. Among gravestones and coffins it may, and tries again.

Saved games and shared links depend on every draw made here: a change is a new `rules` version.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.games.halloween_connect.clearing import Clearing
from puzzlebox.games.halloween_connect.level import COFFIN
from puzzlebox.games.halloween_connect.paths import Paths, around, touching

if TYPE_CHECKING:
    from puzzlebox.engine.rng import Random
    from puzzlebox.games.halloween_connect.level import Level
    from puzzlebox.games.halloween_connect.paths import Pair, Spot

    # The tiles, those of them that are in coffins, and an order that clears them.
    Arranged = tuple[dict[Spot, str], list[Spot], list[Pair]]

_SHUFFLE_TRIES = 4


def deal(level: Level, faces: list[str], rng: Random) -> Arranged | None:
    """Lay out one pair for each of `faces`, unless the dealer gets stuck."""
    closed = level.spots(COFFIN)
    plan = _find_order(level, level.slots, closed, rng)
    return (_with_faces(level, level.slots, plan, faces, rng), closed, plan) if plan else None


def shuffle(level: Level, tiles: dict[Spot, str], closed: list[Spot], dealt: list[Pair], rng: Random) -> Arranged:
    """Deal the same faces again, in the same places if that can be cleared.

    If not, the coffins open, and the tiles move to where the last pairs of the order first `dealt` would lie.
    """
    spots, faces = sorted(tiles), sorted(tiles.values())[::2]
    for _ in range(_SHUFFLE_TRIES):
        plan = _find_order(level, spots, closed, rng)
        if plan:
            return _with_faces(level, spots, plan, faces, rng), closed, plan
    left, plan = {spot: spot for spot in level.slots}, dealt[-len(faces) :]
    for pair in dealt[: -len(faces)]:
        left = Clearing(level, left, [], pair).tiles
    return _with_faces(level, sorted(left), plan, faces, rng), [], plan


def _find_order(level: Level, spots: list[Spot], closed: list[Spot], rng: Random) -> list[Pair] | None:
    paths = Paths(level.height, level.width, spots + level.stones)
    left = {spot: spot for spot in spots}
    plan = []
    while left:
        pair = _next_pair(
            paths, [spot for spot in sorted(left) if spot not in closed], rng.below(100) < level.easy, rng
        )
        if not pair:
            return None
        clearing = Clearing(level, left, closed, pair)
        for changed in [pair] + clearing.slides:
            paths.toggle(changed)
        left, closed = clearing.tiles, clearing.closed
        plan.append(pair)
    return plan


def _with_faces(level: Level, spots: list[Spot], plan: list[Pair], faces: list[str], rng: Random) -> dict[Spot, str]:
    bag = sorted(faces)
    rng.shuffle(bag)
    tiles: dict[Spot, str] = {}
    # Where the tile that is now in each place began.
    origins = {spot: spot for spot in spots}
    for pair in plan:
        one, other = origins[pair[0]], origins[pair[1]]
        # Two pairs with one face could touch by chance, and make the level easier than it is meant to be.
        near = [tiles.get(spot) for spot in around(one) + around(other)]
        face = ([face for face in bag if face not in near] or bag)[0]
        bag.remove(face)
        tiles[one] = tiles[other] = face
        if level.winds:
            origins = Clearing(level, origins, [], pair).tiles
    return tiles


def _next_pair(paths: Paths, left: list[Spot], easy: bool, rng: Random) -> Pair | None:
    choices = [spot for spot in left if easy or paths.is_exposed(spot)]
    rng.shuffle(choices)
    for wanted in (easy, not easy):
        for index, one in enumerate(choices):
            for other in choices[index + 1 :]:
                if touching(one, other) == wanted and paths.connects(one, other):
                    return min(one, other), max(one, other)
    return None
