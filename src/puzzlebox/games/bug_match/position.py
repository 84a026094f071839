"""The rules of play."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine.bits import size
from puzzlebox.engine.errors import IllegalMove
from puzzlebox.engine.grid import read_pair
from puzzlebox.engine.message import Message
from puzzlebox.engine.position import LOST, PLAYING, WON, Position
from puzzlebox.games.bug_match.cascade import Cascade
from puzzlebox.games.bug_match.fireflies import are_awake
from puzzlebox.games.bug_match.grid import Survey
from puzzlebox.games.bug_match.level import LIT, MOSS
from puzzlebox.games.bug_match.pieces import GAP

if TYPE_CHECKING:
    from puzzlebox.engine.rng import Random
    from puzzlebox.games.bug_match.grid import Grid
    from puzzlebox.games.bug_match.level import Level
    from puzzlebox.games.bug_match.shapes import BugEvent, BugView, Finale, Reach

POINTS_A_SPARE_MOVE = 200


class BugPosition(Position):
    def __init__(self, grid: Grid, level: Level, bugs: list[str], rng: Random, before: Cascade | None = None) -> None:
        """A deal; or with `before`, what a cascade has left."""
        self.grid = grid
        self.level = level
        self.bugs = bugs
        self.rng = rng
        self.survey = before.survey if before else Survey(grid, bugs)
        self.lit: int = before.lit if before else grid.marked(level.shape, LIT)
        self.moss: int = before.moss if before else grid.marked(level.shape, MOSS)
        self.used = 0
        # The rest of the level's stored line, while the player has kept to it. It only guides hints and lessons.
        self.plan = [] if before else level.line
        self._swaps: list[tuple[int, int]] = []
        # Only a cramped design can have no swap, even after a shuffle.
        if not before and not self.swaps():
            self.status = LOST

    def swaps(self) -> list[tuple[int, int]]:
        self._swaps = self._swaps or self.grid.swaps(self.survey)
        return self._swaps

    def moves(self) -> list[str]:
        return [self.grid.move_for(swap) for swap in self.swaps()]

    def apply(self, move: str, at: int | None) -> tuple[BugPosition, list[BugEvent]]:
        grid = self.grid
        one, other = self.read_swap(move)
        cells, both = [grid.names[one], grid.names[other]], grid.bit[one] | grid.bit[other]
        if GAP in (self.bugs[one], self.bugs[other]):
            raise IllegalMove(Message("bug.gap", "there is no bug in a gap"))
        if other - one not in (1, grid.stride):
            raise IllegalMove(Message("bug.apart", "only bugs side by side can swap"))
        if both & self.survey.caged:
            raise IllegalMove(
                Message("bug.caged", "a caged bug cannot be swapped"), grid.cells(both & self.survey.caged)
            )
        if both & self.survey.webs:
            raise IllegalMove(
                Message("bug.webbed", "a bug in a web cannot be swapped"), grid.cells(both & self.survey.webs)
            )
        if (one, other) not in self.swaps():
            raise IllegalMove(Message("bug.no-line", "that swap makes no line of three"), cells)
        after, events = self.after((one, other))
        if self.plan[:1] == [grid.move_for((one, other))]:
            after.plan = self.plan[1:]
        events.insert(0, {"type": "swapped", "cells": cells})
        if after._awake() and not self._awake():
            events.append({"type": "woke"})
        return after, events

    def read_swap(self, move: str) -> tuple[int, int]:
        grid = self.grid
        one, other = (row * grid.stride + column for row, column in read_pair(move, grid.height, grid.width))
        return one, other

    def swapped(self, swap: tuple[int, int]) -> list[str]:
        bugs = list(self.bugs)
        bugs[swap[0]], bugs[swap[1]] = bugs[swap[1]], bugs[swap[0]]
        return bugs

    def after(self, swap: tuple[int, int]) -> tuple[BugPosition, list[BugEvent]]:
        """Make a swap that is known to be legal."""
        rng, level = self.rng.copy(), self.level
        cascade = Cascade(self, swap, rng)
        swaps = cascade.run()
        after = BugPosition(self.grid, level, cascade.bugs, rng, cascade)
        after.score, after.used, after._swaps = self.score + cascade.points, self.used + 1, swaps
        if after.lit == self.grid.everywhere and not (after.survey.webs or after.survey.acorns):
            after.status = WON
            if level.specials and level.budget and after.used < level.budget:
                finale = after._finale(level.budget - after.used)
                after.score += finale["points"]
                cascade.events.append(finale)
        elif after.used == level.budget or not swaps:
            after.status = LOST
        return after, cascade.events

    def view(self) -> BugView:
        grid, level, survey = self.grid, self.level, self.survey
        is_guided = self.used < level.guided and bool(self.plan)
        return {
            "board": grid.rows(self.bugs),
            "score": self.score,
            "status": self.status,
            "traits": grid.traits(self.bugs, survey.specials | survey.webs),
            "lit": grid.mask(self.lit),
            "moss": grid.mask(self.moss),
            "name": level.name,
            "chapter": level.chapter,
            # What a lesson says next is true only after its own move.
            "lesson": (level.then if self.plan else "") if self.used and level.then else level.lesson,
            "guide": self._led(self.plan[0]) if is_guided else None,
            "slots": len(grid.slots),
            "lit_slots": size(self.lit),
            "dark_slots": size(grid.everywhere ^ self.lit),
            "webs": size(survey.webs),
            "acorns": size(survey.acorns),
            "fireflies": self._awake(),
            "moves_used": self.used,
            "moves_left": None if level.budget is None else level.budget - self.used,
            "pars": list(level.pars),
            "reach": self._reach(),
            "stars": self.stars(),
            "swap": grid.move_for(self.swaps()[0]) if self.status == PLAYING else None,
        }

    def stars(self) -> int:
        return self._stars_for(self.used) if self.status == WON else 0

    def percent_done(self) -> int:
        given = sum(["".join(self.level.shape).count(mark) for mark in LIT])
        return 100 * (size(self.lit) - given) // max(1, len(self.grid.slots) - given)

    def _led(self, move: str) -> str:
        """A move spelled from the piece that steps into line, or the queen, which is how a person would swipe it."""
        one, other = self.read_swap(move)
        survey = Survey(self.grid, self.swapped((one, other)))
        leads = sum(cells for _, cells in self.grid.matches(survey.kinds)) | survey.queens
        return self.grid.move_for((other, one) if leads & self.grid.bit[one] else (one, other))

    def _stars_for(self, moves: int) -> int:
        pars = self.level.pars
        return 1 + sum(1 for par in pars if moves <= par) if pars else int(self.level.is_eased)

    def _reach(self) -> Reach | None:
        if not self.level.pars:
            return None
        stars = self._stars_for(self.used + 1) if self.status == PLAYING else self.stars()
        has_limit = stars > 1 and self.status == PLAYING
        return {"stars": stars, "moves": self.level.pars[stars - 2] - self.used if has_limit else None}

    def _finale(self, spare: int) -> Finale:
        """Each unused move goes off at a slot. It is a show, and changes no bug."""
        cells = [self.grid.names[self.rng.choice(self.grid.slots)] for _ in range(spare)]
        return {"type": "finale", "cells": cells, "points": POINTS_A_SPARE_MOVE * spare}

    def _awake(self) -> bool:
        return (self.lit != self.grid.everywhere or self.survey.acorns > 0) and are_awake(self.grid, self.lit)
