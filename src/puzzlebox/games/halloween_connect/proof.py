"""Simulated players of Halloween Connect, with a model of how long a person looks for a pair."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from puzzlebox.engine.grid import pair_name, read_pair
from puzzlebox.engine.proof import Prover, quantile
from puzzlebox.games.halloween_connect.design import MOST_SECONDS
from puzzlebox.games.halloween_connect.paths import by_face

if TYPE_CHECKING:
    from puzzlebox.engine.proof import Playout
    from puzzlebox.engine.rng import Random
    from puzzlebox.engine.shapes import Design
    from puzzlebox.games.halloween_connect.paths import Pair
    from puzzlebox.games.halloween_connect.position import TilePosition

# Two taps, and the pair's going.
_TAPS_MS = 1400
# Looking at one tile and comparing it. A pair that touches takes one sweep of the board, and others take longer.
_GLANCE_MS = 450
# Tiles that have slid must be taken in again.
_WIND_MS = 400
_SHUFFLE_MS = 5000


def ms_for(position: TilePosition, move: str) -> int:
    """What a bot is charged for a move: the time to find one of so many pairs, if all were as far apart as this one."""
    if "-" not in move:
        return _TAPS_MS if position.stuck else _SHUFFLE_MS
    one, other = read_pair(move, position.terms.level.height, position.terms.level.width)
    looking = _sweep_ms(position, (one, other)) / max(1, len(position.pairs()))
    return _TAPS_MS + (_WIND_MS if position.terms.level.winds else 0) + int(looking)


def _sweep_ms(position: TilePosition, pair: Pair) -> float:
    """The mean time until a pair would catch the eye."""
    distance = abs(pair[0][0] - pair[1][0]) + abs(pair[0][1] - pair[1][1])
    return _GLANCE_MS * (len(position.tiles) - len(position.closed)) * math.sqrt(distance)


def _look(position: TilePosition, rng: Random) -> list[tuple[int, Pair]]:
    """When each pair that connects would catch the eye, soonest first."""
    settling = _WIND_MS if position.terms.level.winds else 0
    found = []
    for pair in sorted(position.pairs()):
        mean = _sweep_ms(position, pair)
        found.append((settling - int(mean * math.log((1 + rng.below(30_000)) / 30_000)), pair))
    return sorted(found)


def guesser(position: TilePosition, rng: Random) -> tuple[str, int]:
    """Tap any two tiles alike, until two of them connect."""
    pairs = sorted(position.pairs())
    alike = sum(len(spots) * (len(spots) - 1) // 2 for spots in by_face(position.tiles, position.closed))
    tries = 1
    while rng.below(min(alike, 30_000)) >= len(pairs):
        tries += 1
    return pair_name(rng.choice(pairs)), tries * (_TAPS_MS + 3 * _GLANCE_MS)


def first_seen(position: TilePosition, rng: Random) -> tuple[str, int]:
    """Take the first pair that catches the eye, and only then look for the next."""
    ms, pair = _look(position, rng)[0]
    return pair_name(pair), _TAPS_MS + ms


def looks_ahead(position: TilePosition, rng: Random) -> tuple[str, int]:
    """Look for the next pair while tapping. Of those seen by then, take the face with fewest tiles left."""
    found, tiles = _look(position, rng), position.tiles
    faces = [tiles[spot] for spot in tiles if spot not in position.closed]
    ms = max(_TAPS_MS, found[0][0]) + _TAPS_MS // 3
    return pair_name(min((faces.count(tiles[pair[0]]), at, pair) for at, pair in found if at <= ms)[2]), ms


class TileProver(Prover):
    players = (guesser, first_seen, looks_ahead)
    games = (20, 8)

    def complete(self, design: Design, best: Playout) -> None:
        taken = [[game.clock // 1000 + 1 for game in games if game.won] for games in (self.simple, self.planner)]
        wanted = (quantile(taken[0], self.aim, 6 * best.moves) + 4) // 5 * 5
        limit = design.setdefault("seconds", min(MOST_SECONDS, wanted))
        perfect = max(best.clock // 1000 + 1, min(quantile(taken[1], 50, 4 * best.moves), 4 * limit // 5))
        design.setdefault("pars", [max(perfect, (perfect + limit) // 2), perfect])

    def wins(self, design: Design, game: Playout) -> bool:
        return game.won and game.clock < 1000 * design["seconds"]


PROVER = TileProver
