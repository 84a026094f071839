"""Having the simulated players play many games."""

from __future__ import annotations

import statistics
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import puzzlebox
from puzzlebox.engine.data import load_code
from puzzlebox.engine.position import WON, Position
from puzzlebox.engine.proof import Playout
from puzzlebox.engine.puzzle import Puzzle
from puzzlebox.engine.rng import Random
from puzzlebox.games import rules_for

if TYPE_CHECKING:
    from puzzlebox.engine.proof import Player


def players_of(game: str) -> Sequence[Player]:
    """One who moves at random, the simple player, and the planner."""
    players: Sequence[Player] = load_code(game, "proof").PROVER.players
    return players


def deal(game: str, **options: object) -> Any:  # noqa: ANN401
    return puzzlebox.new(game, **options).position


def deals(game: str, level: int, count: int) -> list[Any]:
    """A level so many times, each with its own deal where every attempt has one."""
    if Puzzle(rules_for(game), {"level": level}).is_open():
        return [deal(game, level=level, seed=seed) for seed in range(count)]
    return [deal(game, level=level)] * count


def play_many(starts: Sequence[Position], player: Player) -> list[tuple[Position, int]]:
    """The end of each game, and the number of moves to it."""
    rng, games = Random("balance"), [Playout(start) for start in starts]
    for game in games:
        list(game.steps(player, rng))
    return [(game.position, game.moves) for game in games]


def win_rate(starts: Sequence[Position], player: Player) -> float:
    return statistics.mean(end.status == WON for end, _ in play_many(starts, player))


def table(head: Sequence[object], rows: Sequence[Sequence[object]]) -> str:
    return "".join("| " + " | ".join(map(str, row)) + " |\n" for row in [head, ["---"] * len(head), *rows])
