"""Simulated players of Cube Crash, and the goals that they set."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine.bits import size
from puzzlebox.engine.design import cells_with
from puzzlebox.engine.grid import cell_name
from puzzlebox.engine.message import Message
from puzzlebox.engine.proof import Prover, any_move, quantile
from puzzlebox.games.cube_crash.crash import Crash
from puzzlebox.games.cube_crash.grid import BATTERY

if TYPE_CHECKING:
    from puzzlebox.engine.proof import Playout
    from puzzlebox.engine.rng import Random
    from puzzlebox.engine.shapes import Design
    from puzzlebox.games.cube_crash.position import CubePosition

# What the planner would give, in points, for one cube less under a battery.
_DIGGING = 400
# In percent of the best score found: the least and the most that a target takes, and what three stars do.
_LEAST, _MOST, _PERFECT = 25, 72, 85


def biggest(position: CubePosition, rng: Random) -> str:
    most = max(position.groups)[0]
    return position.terms.grid.move_for(rng.choice([cells for count, _, cells in position.groups if count == most]))


def casual(position: CubePosition, rng: Random) -> str:
    """Take the biggest group, but on one move in five any."""
    return biggest(position, rng) if rng.below(5) else any_move(position, rng)


def two_ahead(position: CubePosition, rng: Random) -> str:
    """Begin the two moves that together score most and bring the batteries furthest down."""
    grid = position.terms.grid

    def appeal(board: int, group: tuple[int, int, int], moves: int) -> int:
        after = Crash(grid, board, group[2]).after()
        further = [appeal(after, reply, 1) for reply in grid.groups(after)] if moves > 1 else []
        left = -_DIGGING * size(grid.under(grid.layer(after, BATTERY)))
        return grid.points(group[0]) + max(further, default=left)

    moves = min(2, position.moves_left or 2)
    return grid.move_for(
        max(position.groups, key=lambda group: (appeal(position.board, group, moves), rng.below(1000)))[2]
    )


class CubeProver(Prover):
    """The game has no luck, so one who always took the biggest group would win always or never."""

    players = (any_move, casual, two_ahead)
    effort = 250
    games = (60, 6)

    def complete(self, design: Design, best: Playout) -> None:
        design["line"], most = " ".join(self.line), best.position.score
        if "goals" not in design:
            reached = quantile([game.position.worth() for game in self.simple], 101 - self.aim, most // 2)
            target, perfect = max(most * _LEAST // 100, min(reached, most * _MOST // 100)), most * _PERFECT // 100
            unit = 100 if most >= 1000 else 10
            design["goals"] = [goal // unit * unit for goal in (target, (target + perfect) // 2, perfect)]

    def why_not(self) -> tuple[Message, list[str]]:
        design = self.design()
        batteries = [cell_name(*cell) for cell in cells_with(design["rows"], "z")]
        if "goals" in design:
            return Message("cube.proof.target", "no way of playing reaches the target and wins, so lower it"), batteries
        if batteries:
            return Message("cube.proof.battery", "no way of playing brings every battery to the bottom"), batteries
        return super().why_not()

    def remark(self) -> Message | None:
        if self.start.view()["board"] == self.design()["rows"]:
            return None
        return Message("cube.proof.falls", "cubes with nothing under them fall before the first move")

    def wins(self, design: Design, game: Playout) -> bool:
        return game.won and game.position.score >= design["goals"][0]


PROVER = CubeProver
