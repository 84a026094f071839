"""The solver's strategy for the classic game, where pairs crash and a board can be emptied."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine.bits import size
from puzzlebox.games.cube_crash.grid import COLOURS
from puzzlebox.games.cube_crash.strategies import Strategy

if TYPE_CHECKING:
    from collections.abc import Iterator

    from puzzlebox.games.cube_crash.grid import Grid, Group
    from puzzlebox.games.cube_crash.strategies import Node

# Sweeping from one side, this many columns at a time, spares the beam the many orders of far-apart moves.
_COLUMNS = 3
# Each further position with its saved cubes in the same places loses this much, which keeps the beam varied.
_SAMENESS = 100
# A colour that is so few cubes short of the commonest is worth saving too.
_NEARLY = 3
# The stages after the great crash come after all those before it.
_AFTER = 10_000
# Until the colours are in so few columns between them, none is likely to be down to its last cube.
_LATE = 20


def savings(grid: Grid, board: int) -> Iterator[Saving]:
    """Passes fail for different reasons from the two sides, and with different colours, so they take turns."""
    counts = sorted([(-size(grid.layer(board, colour)), colour) for colour in range(len(COLOURS))])
    for count, colour in counts[:2]:
        if count - counts[0][0] <= _NEARLY:
            yield Saving(grid, colour, -count, False)
            yield Saving(grid, colour, -count, True)


class Saving(Strategy):
    """Save one colour for one great crash, and clear all the others around it.

    Once the others are gone, the saved cubes lie together on the floor. So a position is credited with that crash,
    less whatever will make the others hard to clear. docs/contributors/performance.md says how the weights were tuned.
    """

    is_complete = False

    def __init__(self, grid: Grid, colour: int, count: int, from_right: bool) -> None:
        super().__init__(grid)
        self._colour, self._half, self._shift = colour, count // 2, colour * grid.span
        self._floors, self._tops = grid.floor * grid.through, grid.ceiling * grid.through
        self._low_rows = 3 * self._floors
        self._others = grid.every_layer ^ grid.everywhere << self._shift
        columns = [((1 << grid.height) - 1 << at * grid.stride) * grid.through for at in range(grid.width)]
        if from_right:
            columns.reverse()
        self._windows = [(column, sum(columns[: at + _COLUMNS])) for at, column in enumerate(columns)]
        self._saved: dict[int, tuple[int, int]] = {}

    def moves(self, board: int) -> list[Group]:
        grid = self.grid
        starts, count = grid.starts(board), size(self._saved_in(board))
        wanted = starts & self._others if count > self._half else starts
        for column, window in self._windows:
            if wanted & column:
                groups = grid.groups(board, starts & window)
                if count <= self._half:
                    return groups
                # A pair of them may be given up, to let others through.
                return [group for group in groups if group[1] != self._colour or not 2 < group[0] < 4 * count // 5]
        return grid.groups(board, starts)

    def stage_after(self, stage: int, group: Group, board: int) -> int:
        """Before the great crash, only the other colours' cubes count."""
        if stage >= _AFTER or group[1] != self._colour:
            return stage + group[0]
        return stage + 1 if size(self._saved_in(board)) > self._half else 2 * _AFTER - size(board)

    def share(self, stage: int, width: int) -> int:
        return width if stage < _AFTER else 1 + 3 * width // 5

    def widened(self, width: int) -> int:
        """Several narrow passes do better than one wide one."""
        return width + 20 + width // 4

    def promise(self, board: int, moves_left: int) -> int:
        stride, columns, tops = self.grid.stride, self.grid.every_layer, self._tops
        saved = board >> self._shift & self.grid.everywhere
        worth, beneath = self._saved.get(saved) or self._survey(saved)
        if beneath:
            board &= self._others
        # Each of these sets of cubes has one of its own colour in that place.
        next_door = board >> stride
        above, right, beside = board & board >> 1, board & next_door, next_door | board << stride
        lone = board ^ (above | above << 1 | right | right << stride)
        # The top of each column holds whether a colour is in it. A single cube with none next door is hard to reach.
        present = (board + columns) & tops
        several = ((board | tops) - self._floors & board) + columns
        stranded = present ^ present & (several | present << stride | present >> stride)
        scattered = size(present)
        if stranded and scattered < _LATE and self._has_last_cube(board):
            worth -= 230
        if not beneath:
            return worth + 7 * size(above) + 11 * size(right) - 22 * size(lone) - 23 * size(stranded)
        return (
            worth
            + 11 * size(above)
            + 5 * size(right)
            + 14 * size(board & beside << 1)
            - 28 * size(above & above >> stride)
            - 32 * scattered
            - 51 * size(stranded)
            - 19 * size(lone)
            - 21 * size(lone & beneath)
            - 18 * size(lone & self._low_rows)
            + 6 * size(lone & (board << 2 | board >> 2))
            + 10 * size(lone & (beside << 2 | beside >> 2))
        )

    def in_order(self, nodes: list[Node]) -> list[Node]:
        if not nodes or size(self._saved_in(nodes[0][2])) <= self._half:
            return sorted(nodes)
        if len(self._saved) > 10 * len(nodes):
            self._saved = {}
        seen: dict[int, int] = {}
        varied = []
        for rank, number, board, score, crashed in sorted(nodes):
            saved = board >> self._shift & self.grid.everywhere
            alike = seen.get(saved, 0)
            seen[saved] = alike + _SAMENESS
            varied.append((rank + alike, number, board, score, crashed))
        return sorted(varied)

    def _saved_in(self, board: int) -> int:
        return board >> self._shift & self.grid.everywhere

    def _survey(self, saved: int) -> tuple[int, int]:
        """What the saved cubes promise, and the cells beneath them in every layer. After their crash, nothing."""
        grid, count = self.grid, size(saved)
        found = 0, 0
        if count > self._half:
            above, right, under = saved & saved >> 1, saved & saved >> grid.stride, grid.under(saved)
            joined, biggest, starts = 0, 2, (above | right) & (above << 1 | right << grid.stride)
            while starts:
                group = grid.spread(starts ^ starts & (starts - 1), saved)
                starts ^= starts & group
                cubes = size(group)
                joined, biggest = joined + grid.points(cubes), max(biggest, cubes)
            worth = (47 * grid.points(count) + 34 * joined) // 100 + 15 * biggest + 7 * (size(under) - count)
            worth += 46 * size(above) + 10 * size(right) - 22 * size(above & above >> grid.stride)
            found = worth, under * grid.through
        self._saved[saved] = found
        return found

    def _has_last_cube(self, board: int) -> bool:
        """Whether a colour is down to one cube, so that the board can never be emptied."""
        everywhere, span = self.grid.everywhere, self.grid.span
        while board:
            if size(board & everywhere) == 1:
                return True
            board >>= span
        return False
