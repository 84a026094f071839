"""The rules of play."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine.bits import size
from puzzlebox.engine.errors import IllegalMove
from puzzlebox.engine.grid import read_cell
from puzzlebox.engine.rules import LOST, PLAYING, WON, Position
from puzzlebox.games.cube_crash.solver import Solver
from puzzlebox.games.cube_crash.wall import COLOURS

if TYPE_CHECKING:
    from collections.abc import Iterator

    from puzzlebox.engine.rules import Data
    from puzzlebox.games.cube_crash.wall import Cubes, Wall

FINISH = "finish"
HINT_STEPS = 120


class Terms:
    """What stays the same through a game. `goals` are the scores for one, two and three stars."""

    def __init__(self, wall: Wall, name: str, target: int, goals: tuple[int, ...]) -> None:
        self.wall = wall
        self.name = name
        self.target = target
        self.goals = goals


class CubePosition(Position):
    def __init__(
        self,
        terms: Terms,
        cubes: Cubes,
        score: int,
        moves_left: int | None,
        plan: list[str],
        finished: bool = False,
    ) -> None:
        self.terms = terms
        self.cubes = cubes
        self.score = score
        self.moves_left = moves_left
        # The best line known from here. It guides hints and has no say in the rules.
        self._plan = plan
        self.groups = terms.wall.groups(cubes)
        self.secured = score >= terms.target
        if finished or moves_left == 0 or not self.groups:
            self.status = WON if self.secured else LOST

    def moves(self) -> list[str]:
        crashes = [self.terms.wall.move_for(cells) for _, _, cells in self.groups]
        return crashes + [FINISH] if self.secured else crashes

    def apply(self, move: str, at: int | None) -> tuple[CubePosition, list[Data]]:
        if move == FINISH:
            if not self.secured:
                raise IllegalMove(f"finish needs the target of {self.terms.target} points")
            return CubePosition(self.terms, self.cubes, self.score, self.moves_left, [], True), []

        wall = self.terms.wall
        colour, group = self.group_at(move)
        points = wall.points(size(group))
        cubes = wall.crash(self.cubes, group)
        bonus = wall.bonus(cubes)
        on_plan = self._plan[:1] == [wall.move_for(group)]
        after = CubePosition(
            self.terms,
            cubes,
            self.score + points + bonus,
            None if self.moves_left is None else self.moves_left - 1,
            self._plan[1:] if on_plan else [],
        )

        events: list[Data] = [{"type": "crashed", "cells": wall.cells(group), "piece": colour, "points": points}]
        falls, slides = wall.shifts(self.cubes, group)
        if falls:
            events.append({"type": "fell", "paths": falls})
        if slides:
            events.append({"type": "slid", "paths": slides})
        if bonus:
            events.append({"type": "bonus", "points": bonus})
        if after.secured and not self.secured:
            events.append({"type": "secured"})
        if after.stars() > self.stars():
            events.append({"type": "star", "stars": after.stars()})
        return after, events

    def view(self) -> Data:
        wall = self.terms.wall
        return {
            "board": wall.rows(self.cubes),
            "name": self.terms.name,
            "target": self.terms.target,
            "secured": self.secured,
            "goals": list(self.terms.goals),
            "stars": self.stars(),
            "moves_left": self.moves_left,
            "groups": [
                {"cells": wall.cells(cells), "points": wall.points(count)}
                for count, _, cells in (self.groups if self.status == PLAYING else [])
            ],
        }

    def stars(self) -> int:
        return sum(1 for goal in self.terms.goals if self.score >= goal)

    def parting_move(self) -> str | None:
        return FINISH if self.secured and self.score > 0 else None

    def search(self) -> Iterator[list[str] | None]:
        solver = self.solver()
        for _ in solver.steps():
            yield solver.line

    def advise(self) -> Iterator[Data | None]:
        solver = self.solver()
        if solver.line and solver.score >= self.terms.target:
            yield {"move": solver.line[0], "outlook": "win"}
            return
        for step, _ in enumerate(solver.steps()):
            if not solver.line:
                yield None
                continue
            self._plan = solver.line
            outlook = "win" if solver.score >= self.terms.target else "none" if solver.proved else "unknown"
            yield {"move": solver.line[0], "outlook": outlook}
            if step >= HINT_STEPS:
                return

    def solver(self) -> Solver:
        solver = Solver(self.terms.wall, self.cubes, self.score, self.moves_left)
        if self._plan:
            solver.follow(self._plan)
        return solver

    def group_at(self, move: str) -> tuple[str, int]:
        wall = self.terms.wall
        cell = wall.cell(*read_cell(move, wall.height, wall.width))
        for colour, cells in enumerate(self.cubes):
            if cells & cell:
                group = wall.spread(cell, cells)
                if size(group) < wall.smallest_group:
                    message = f"a group needs {wall.smallest_group} or more cubes; this one has {size(group)}"
                    raise IllegalMove(message, wall.cells(group))
                return COLOURS[colour], group
        raise IllegalMove(f"there is no cube at {move}")
