"""The three players that a bot is compared with. In the games with levels, they are those that grade a design."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from puzzlebox import Game
from puzzlebox.engine.data import load_code
from puzzlebox.engine.proof import any_move
from puzzlebox.engine.rng import Random
from puzzlebox.games.wordling.fork import possible_answers

NAMES = ("random", "simple", "planning")


def baseline(name: str, rng: Random) -> Callable[[Game], str]:
    def choose(game: Game) -> str:
        position: Any = game.position
        if name == "random" or position.wakes_at() == 0:
            return any_move(position, rng)
        if game.rules.game == "wordling":
            return (name == "planning" and game.hint()) or rng.choice(possible_answers(position))
        chosen = load_code(game.rules.game, "proof").PROVER.players[NAMES.index(name)](position, rng)
        # A player's own idea of its time is left out, since all are charged alike.
        return str(chosen if isinstance(chosen, str) else chosen[0])

    return choose
