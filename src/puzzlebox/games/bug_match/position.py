"""The rules of play."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine.bits import size
from puzzlebox.engine.errors import IllegalMove
from puzzlebox.engine.grid import read_pair
from puzzlebox.engine.rules import LOST, PLAYING, WON, Position
from puzzlebox.games.bug_match import solver
from puzzlebox.games.bug_match.cascade import Cascade, fireflies_wake_at
from puzzlebox.games.bug_match.patch import GAP

if TYPE_CHECKING:
    from collections.abc import Iterator

    from puzzlebox.engine.rng import Random
    from puzzlebox.engine.rules import Data
    from puzzlebox.games.bug_match.levels import Level
    from puzzlebox.games.bug_match.patch import Patch


class BugPosition(Position):
    def __init__(
        self, patch: Patch, level: Level, bugs: list[str], rng: Random, lit: int = 0, score: int = 0, used: int = 0
    ) -> None:
        self.patch = patch
        self.level = level
        self.bugs = bugs
        self.lit = lit
        self.score = score
        self.used = used
        # The rest of the level's stored line, while the player has kept to it. It only guides hints.
        self.plan: list[str] = [] if used else level.line
        self.rng = rng
        if lit == patch.everywhere:
            self.status = WON
        elif used == level.budget:
            self.status = LOST

    def swaps(self) -> list[tuple[int, int]]:
        return self.patch.swaps(*self.patch.survey(self.bugs))

    def moves(self) -> list[str]:
        return [self.patch.move_for(swap) for swap in self.swaps()]

    def apply(self, move: str, at: int | None) -> tuple[BugPosition, list[Data]]:
        patch = self.patch
        one, other = self.read_swap(move)
        cells = [patch.names[one], patch.names[other]]
        if GAP in (self.bugs[one], self.bugs[other]):
            raise IllegalMove("there is no bug in a gap")
        if other - one not in (1, patch.stride):
            raise IllegalMove("only bugs side by side can swap")
        caged = [patch.names[cell] for cell in (one, other) if self.bugs[cell].isupper()]
        if caged:
            raise IllegalMove("a caged bug cannot be swapped", caged)
        if (one, other) not in self.swaps():
            raise IllegalMove("that swap makes no line of three", cells)
        after, events = self.after((one, other))
        if self.plan[:1] == [patch.move_for((one, other))]:
            after.plan = self.plan[1:]
        woke: list[Data] = [{"type": "woke"}] if after._awake() and not self._awake() else []
        return after, [{"type": "swapped", "cells": cells}] + events + woke

    def read_swap(self, move: str) -> tuple[int, int]:
        patch = self.patch
        one, other = (row * patch.stride + column for row, column in read_pair(move, patch.height, patch.width))
        return one, other

    def swapped(self, swap: tuple[int, int]) -> list[str]:
        bugs = list(self.bugs)
        bugs[swap[0]], bugs[swap[1]] = bugs[swap[1]], bugs[swap[0]]
        return bugs

    def after(self, swap: tuple[int, int]) -> tuple[BugPosition, list[Data]]:
        """Make a swap that is known to be legal."""
        rng = self.rng.copy()
        cascade = Cascade(self.patch, self.level, self.swapped(swap), self.lit, rng)
        cascade.run()
        score = self.score + cascade.points
        return BugPosition(self.patch, self.level, cascade.bugs, rng, cascade.lit, score, self.used + 1), cascade.events

    def view(self) -> Data:
        patch, level = self.patch, self.level
        return {
            "board": patch.rows(self.bugs),
            "lit": patch.rows(["1" if self.lit & bit else "0" for bit in patch.bit]),
            "name": level.name,
            "lesson": level.lesson,
            "slots": len(patch.slots),
            "lit_slots": size(self.lit),
            "fireflies": self._awake(),
            "moves_used": self.used,
            "moves_left": None if level.budget is None else level.budget - self.used,
            "pars": list(level.pars),
            "stars": self.stars(),
            "swap": patch.move_for(self.swaps()[0]) if self.status == PLAYING else None,
        }

    def stars(self) -> int:
        pars = self.level.pars
        return 1 + sum(1 for par in pars if self.used <= par) if pars and self.status == WON else 0

    def advise(self) -> Iterator[Data | None]:
        for move in self.plan[:1] or solver.best_move(self):
            yield {"move": move}

    def search(self) -> Iterator[list[str] | None]:
        return solver.search(self)

    def _awake(self) -> bool:
        return 0 < size(self.patch.everywhere ^ self.lit) <= fireflies_wake_at(self.patch)
