"""A game as a bot plays it: it is practice, and where a clock runs, each move is charged a person's time."""

from __future__ import annotations

import functools
import json
import secrets
from collections.abc import Mapping
from typing import TYPE_CHECKING, Self

from puzzlebox import Game
from puzzlebox.engine.data import load_code
from puzzlebox.engine.puzzle import Puzzle
from puzzlebox.games import rules_for

if TYPE_CHECKING:
    from puzzlebox.engine.shapes import Event


class Paced(Game):
    @classmethod
    def fork_of(cls, game: Game) -> Self:
        paced = cls.__new__(cls)
        vars(paced).update(vars(game.fork(0)))
        return paced

    @property
    def clock(self) -> int:
        """The milliseconds that have been charged."""
        return (self._times and self._times[-1]) or 0

    def play(self, move: str, at: int | None = None) -> list[Event]:
        """A move that would end after the time limit is not made, and the game is lost."""
        position = self.position
        if at is not None or not position.is_timed() or self.status != "playing" or not isinstance(move, str):
            return super().play(move, at)
        at = self.clock + load_code(self.rules.game, "proof").ms_for(position, move)
        due = position.wakes_at()
        return super().play(position.own_move(at) if due is not None and at >= due else move, at)


def deal(game: str, options: Mapping[str, object], seed: str) -> Paced:
    """`seed` is for a deal that the options leave open. Raises `InvalidGame`."""
    puzzle = Puzzle(rules_for(game), options)
    if "seed" in puzzle.options or puzzle.is_open():
        return Paced(puzzle.seeded(seed), secrets.token_hex(8), None, practice=True)
    first = _fixed(game, json.dumps(puzzle.options))
    dealt = first._twin(first.position)
    dealt.id = secrets.token_hex(8)
    return dealt


@functools.lru_cache(1000)
def _fixed(game: str, options: str) -> Paced:
    return Paced(Puzzle(rules_for(game), json.loads(options)), "", None, practice=True)
