"""Puzzlebox: phone-first puzzle games whose every rule is Python.

This module is the host on CPython: it gives the portable engine the two things that the rules do
without, a clock and a source of chance.
"""

from __future__ import annotations

import copy
import datetime
import math
import pickle
import secrets
import string
import time
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Self

from puzzlebox.engine import record as _record
from puzzlebox.engine.attempt import MAX_MOVES, Attempt
from puzzlebox.engine.data import load_code
from puzzlebox.engine.errors import IllegalMove, InvalidGame
from puzzlebox.engine.options import OWN_DEAL
from puzzlebox.engine.puzzle import Puzzle
from puzzlebox.engine.rng import Random
from puzzlebox.engine.solver import LINE
from puzzlebox.games import GAMES, coach_for, rules_for
from puzzlebox.player.standing import NO_HISTORY, note_standing

if TYPE_CHECKING:
    from puzzlebox.engine.position import Position
    from puzzlebox.engine.proof import Prover
    from puzzlebox.engine.shapes import Design, Findings, GameRecord, NamedLevel, Note, Proof

__all__ = ["GAMES", "Game", "IllegalMove", "InvalidGame", "levels", "new", "prove", "replay", "word_list"]
# The options from which a deal could be worked out.
_TELLING = ("seed", "answer", "secret", "accents", "daily", "design", "board")


class Game(Attempt):
    """One attempt at a puzzle. Get one from `new` or `replay`."""

    # In a fork: its first view, pickled. That may have a lesson's guide that the fork itself cannot know.
    _forked: bytes | None = None

    def fork(self, seed: object) -> Self:
        """Return a copy with the same view, in which all that the player cannot see is drawn afresh from `seed`.

        It cannot be undone past this point, and has no record or design.
        """
        twin = self._twin(load_code(self.rules.game, "fork").redrawn(self.position, Random(f"fork/{seed}")))
        twin._forked, twin.puzzle = self._first_view() or pickle.dumps(self.view()), copy.copy(self.puzzle)
        twin.options = twin.puzzle.options = {name: own for name, own in self.options.items() if name not in _TELLING}
        return twin

    def view(self) -> dict[str, Any]:
        first = self._first_view()
        return pickle.loads(first) if first else super().view()

    def record(self) -> GameRecord:
        self._require_real("record")
        return super().record()

    def design(self) -> Design | None:
        self._require_real("design")
        return super().design()

    def hint(self) -> str | None:
        """Suggest a move, or None when the game is over. The record counts hints."""
        if self.status != "playing":
            return None
        solver = self.solver()
        for _ in solver.think():
            pass
        hint = self.take_hint(solver)
        return hint["move"] if hint else None

    def solve(self, seconds: float = 1.0, on_step: Callable[[], object] = lambda: None) -> list[str]:
        """Return the best line found from here to the end, leaving the game unchanged.

        The search stops after `seconds`, or a moment later if it has no line yet. It calls `on_step` as it goes.
        """
        if self.status != "playing":
            return []
        deadline = time.monotonic() + seconds
        solver = self.solver()
        for shown in solver.steps():
            on_step()
            if shown == LINE and time.monotonic() >= deadline:
                break
        return solver.line[: MAX_MOVES - self.made]

    def review(self, seconds: float | None = None) -> Findings:
        """Have the coach go over the moves so far, for at most `seconds`. See docs/programmers/python.md."""
        deadline = time.monotonic() + (math.inf if seconds is None else seconds)
        coach = coach_for(self)
        while coach.step() and time.monotonic() < deadline:
            pass
        study = coach.so_far()
        notes: list[Note | None] = [
            {**remark, "text": " ".join(map(str, note[0]))} if remark and note else None
            for remark, note in zip(study["notes"], coach.notes, strict=True)
        ]
        return {**study, "measure": str(coach.measure), "notes": notes, "summary": " ".join(map(str, coach.summary))}

    def _require_real(self, wanted: str) -> None:
        if self._forked:
            raise ValueError(f"a fork has no {wanted}, since no deal leads to it")

    def _twin(self, position: Position) -> Self:
        """A copy that goes on from a position, and has none before it."""
        twin = copy.copy(self)
        twin._positions, twin._hinted = [position], (None, [])
        twin._moves, twin._times = list(self._moves), list(self._times)
        return twin

    def _first_view(self) -> bytes | None:
        return self._forked if len(self._positions) == 1 else None

    def __repr__(self) -> str:
        return f"<Game {self.rules.game} {self.status}, score {self.score}>"


def new(game: str, /, **options: object) -> Game:
    """Deal a game. Raises `InvalidGame` for an unknown game or bad options."""
    asked, today = Puzzle(rules_for(game), options), datetime.date.today().isoformat()
    dealt = Game(asked.seeded(_token()), _token(), today)
    note_standing(dealt, NO_HISTORY, today, chosen=bool(asked.having(OWN_DEAL)))
    return dealt


def levels(game: str) -> list[NamedLevel]:
    """List the named levels of a game's newest rules. Raises `InvalidGame` for an unknown game."""
    rules = rules_for(game)
    return [rules.named_level(level) for level in range(1, sum(rules.chapters) + 1)]


def prove(game: str, design: object, seconds: float = 5.0) -> Proof:
    """Look for a win at a design and grade it, for at most about `seconds`. Raises `InvalidGame` for a bad design."""
    deadline, rules = time.monotonic() + seconds, rules_for(game)
    # This refuses a game that has no designs.
    Puzzle(rules, {"design": {} if design is None else design})
    prover: Prover = load_code(game, "proof").PROVER(rules, design)
    for _ in prover.steps():
        if time.monotonic() >= deadline:
            break
    return prover.so_far()


def word_list(text: str, language: str = "en") -> dict[str, Any]:
    """Read a list of words for Wordling, as teachers write one. Raises `InvalidGame` past its limits."""
    return dict(load_code("wordling", "lists").compose(text, language, str))


def replay(record: object) -> Game:
    """Play a record's moves again. Raises `InvalidGame` unless every one is legal."""
    return _record.replay(record, rules_for, Game, _token())


def _token() -> str:
    return "".join(secrets.choice(string.ascii_letters + string.digits) for _ in range(16))
