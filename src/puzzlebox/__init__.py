"""Puzzlebox: phone-first puzzle games whose every rule is Python.

This module is the host on CPython: it gives the portable engine the two things that the rules do
without, a clock and a source of chance.
"""

from __future__ import annotations

import datetime
import secrets
import string
import time
from collections.abc import Callable
from typing import Any

from puzzlebox.engine import record as _record
from puzzlebox.engine.errors import IllegalMove, InvalidGame
from puzzlebox.engine.review import coach_for
from puzzlebox.engine.session import Session
from puzzlebox.games import GAMES, rules_for

__all__ = ["GAMES", "Game", "IllegalMove", "InvalidGame", "new", "replay"]


class Game(Session):
    """One attempt at a puzzle. Get one from `new` or `replay`."""

    def solve(self, seconds: float = 1.0, on_step: Callable[[], object] = lambda: None) -> list[str]:
        """Return the best line found from here to the end, leaving the game unchanged.

        The search stops after `seconds`, but not before it has one whole line. It calls `on_step` as it goes.
        """
        deadline = time.monotonic() + seconds
        best: list[str] | None = None
        if self.status == "playing":
            for best in self.position.search():
                on_step()
                if best is not None and time.monotonic() >= deadline:
                    break
        return list(best or [])

    def review(self) -> dict[str, Any]:
        """Have the coach go over the moves so far. docs/review.md describes what it finds."""
        coach = coach_for(self)
        while coach.step():
            pass
        return coach.findings()

    def __repr__(self) -> str:
        return f"<Game {self.rules.game} {self.status}, score {self.score}>"


def new(game: str, /, **options: object) -> Game:
    """Deal a game. Raises `InvalidGame` for an unknown game or bad options."""
    rules = rules_for(game)
    asked = rules.read_options(options)
    today = datetime.date.today().isoformat()
    practice = rules.is_practice(asked, today)
    return Game(rules, rules.with_seed(asked, _token()), _token(), today, practice)


def replay(record: object) -> Game:
    """Play a record's moves again. Raises `InvalidGame` unless every one is legal."""
    return _record.replay(record, rules_for, Game, _token())


def _token() -> str:
    return "".join(secrets.choice(string.ascii_letters + string.digits) for _ in range(16))
