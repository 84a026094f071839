"""How a pass of the solver chooses its moves, and which positions it believes in."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine.bits import size
from puzzlebox.games.cube_crash.grid import BATTERY, COLOURS

if TYPE_CHECKING:
    from puzzlebox.games.cube_crash.grid import Grid, Group

    # Its rank, lowest first; a number of its own; its board and score; and the groups crashed on the way.
    Node = tuple[int, int, int, int, tuple[int, ...]]


class Strategy:
    # Whether it tries every move, so that a pass which drops no position is a proof.
    is_complete = True

    def __init__(self, grid: Grid) -> None:
        self.grid = grid

    def moves(self, board: int) -> list[Group]:
        return self.grid.groups(board)

    def stage_after(self, stage: int, group: Group, board: int) -> int:
        """Where moves are not limited, the stage that a crash leads to. `board` is what it leaves."""
        return stage + group[0]

    def share(self, stage: int, width: int) -> int:
        """How many positions to make from a stage."""
        return width

    def widened(self, width: int) -> int:
        return width + 10 + width // 2

    def promise(self, board: int, moves_left: int) -> int:
        """The points that may yet be scored, give or take an amount that is the same for the whole stage."""
        raise NotImplementedError

    def in_order(self, nodes: list[Node]) -> list[Node]:
        return sorted(nodes)


class Standing(Strategy):
    """Believe in the groups that stand, and in a share of what their colours could become: `optimism` sixteenths."""

    def __init__(self, grid: Grid, optimism: int) -> None:
        super().__init__(grid)
        self._optimism = optimism

    def promise(self, board: int, moves_left: int) -> int:
        grid = self.grid
        points = grid.points
        standing = sorted([points(group[0]) for group in grid.groups(board)])[-moves_left:]
        counts = [size(grid.layer(board, colour)) for colour in range(len(COLOURS))]
        whole = sum([points(count) for count in counts if count > 2])
        hope = min(self._optimism, 2 * (moves_left - 1))
        batteries = grid.layer(board, BATTERY)
        # Digging gets more urgent as the moves run out.
        digging = size(grid.under(batteries)) * points(6 + 24 // moves_left) if batteries else 0
        return ((16 - hope) * sum(standing) + hope * whole) // 16 - digging
