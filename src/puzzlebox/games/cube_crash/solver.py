"""A beam search for the highest score, run again and again with a wider beam."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine.bits import size
from puzzlebox.engine.solver import LINE, NOTHING, Solver
from puzzlebox.games.cube_crash.crash import Crash
from puzzlebox.games.cube_crash.grid import BATTERY
from puzzlebox.games.cube_crash.saving import savings
from puzzlebox.games.cube_crash.strategies import Standing

if TYPE_CHECKING:
    from collections.abc import Iterator

    from puzzlebox.games.cube_crash.grid import Group
    from puzzlebox.games.cube_crash.position import CubePosition
    from puzzlebox.games.cube_crash.strategies import Node, Strategy

_POSITIONS_A_STEP = 12
# The most positions that a pass makes from one stage. It bounds the memory to a few hundred megabytes.
_WIDEST_BEAM = 150_000
# A hint's steps, times the cells of the board.
_HINT_WORK = 9000
# More than any board can score.
_STRANDED = 10**8
# No one figure suits every board, so the passes take turns.
_OPTIMISM = (8, 3, 12, 5)
# With fewer cubes than this, the end is near enough for a search that leaves no move out.
_MANY_CUBES = 40


class CubeSolver(Solver):
    """`score` is what the line's end is worth. Once it is `proved`, no line does better."""

    def __init__(self, position: CubePosition, known: list[str]) -> None:
        grid = self._grid = position.terms.grid
        self._position = position
        self._depth = grid.height * grid.width if position.moves_left is None else position.moves_left
        self._known = known or position.plan
        self._merit = -2 * _STRANDED
        self.line = []
        self.score = -1
        self.proved = False

    def steps(self) -> Iterator[int]:
        yield from self._follow(self._known)
        effort = 0 if self._known and self.outlook == "win" else _HINT_WORK // max(60, len(self._grid.names))
        yield NOTHING if effort else LINE
        width = 1
        for strategy in self._strategies():
            if self.proved or width > _WIDEST_BEAM:
                break
            for _ in self._beam(strategy, width):
                effort -= 1
                yield NOTHING if effort > 0 else LINE
            width = strategy.widened(width)
        yield LINE

    def _strategies(self) -> Iterator[Strategy]:
        """That of each pass, without end."""
        grid, board = self._grid, self._position.board
        while True:
            if grid.classic and grid.plain and size(board) >= _MANY_CUBES:
                yield from savings(grid, board)
            else:
                yield from [Standing(grid, optimism) for optimism in _OPTIMISM]

    def _follow(self, line: list[str]) -> Iterator[int]:
        """Start from a known line. If it stops short, the biggest groups finish it."""
        grid = self._grid
        board, score, groups = self._position.board, self._position.score, self._position.groups
        crashed: list[int] = []
        while groups and len(crashed) < self._depth:
            wanted = line[len(crashed)] if len(crashed) < len(line) else None
            group = max([group for group in groups if grid.move_for(group[2]) == wanted] or groups)
            board, score = self._after(board, score, group)
            groups = grid.groups(board)
            crashed.append(group[2])
            if len(crashed) % _POSITIONS_A_STEP == 0:
                yield NOTHING
        self._offer(board, score, tuple(crashed))

    def _beam(self, strategy: Strategy, width: int) -> Iterator[None]:
        """Go stage by stage. From each, play on from the most promising positions until `width` more are made.

        A stage is a number of moves if they are limited, and otherwise a number of cubes crashed. Only positions of
        one stage compete, so a line of small crashes is not beaten by one that has merely spent more of the board.
        """
        grid, start = self._grid, self._position
        stages: dict[int, dict[int, Node]] = {0: {start.board: (0, 0, start.board, start.score, ())}}
        exhaustive = strategy.is_complete
        made = 0
        while stages:
            stage = min(stages)
            enough = made + strategy.share(stage, width)
            for _, _, board, score, crashed in strategy.in_order(list(stages.pop(stage).values())):
                if made >= enough:
                    exhaustive = False
                    break
                moves_left = self._depth - len(crashed) - 1
                for group in strategy.moves(board):
                    after, reached = self._after(board, score, group)
                    made += 1
                    if made % _POSITIONS_A_STEP == 0:
                        yield None
                    later = strategy.stage_after(stage, group, after) if start.moves_left is None else stage + 1
                    rivals = stages.setdefault(later, {})
                    rival = rivals.get(after)
                    if rival and rival[3] >= reached:
                        continue
                    if not moves_left or not grid.starts(grid.thawed(after)):
                        self._offer(after, reached, crashed + (group[2],))
                    else:
                        rank = -reached - strategy.promise(after, moves_left)
                        rivals[after] = (rank, made, after, reached, crashed + (group[2],))
        self.proved = exhaustive
        if exhaustive and self.outlook != "win":
            self.outlook = "none"

    def _after(self, board: int, score: int, group: Group) -> tuple[int, int]:
        grid = self._grid
        board = grid.remove(board, group[2]) if grid.plain else Crash(grid, board, group[2]).after()
        return board, score + grid.points(group[0]) + grid.bonus(board)

    def _offer(self, board: int, score: int, crashed: tuple[int, ...]) -> None:
        merit = score - _STRANDED if self._grid.layer(board, BATTERY) else score
        if merit > self._merit:
            self._merit, self.score = merit, max(0, merit)
            self.line = [self._grid.move_for(cells) for cells in crashed]
            self.outlook = "win" if merit >= self._position.terms.target else "unknown"
