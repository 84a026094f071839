"""A beam search for the highest score, run again and again with a wider beam."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine.bits import size

if TYPE_CHECKING:
    from collections.abc import Iterator

    from puzzlebox.games.cube_crash.wall import Cubes, Wall

    Groups = list[tuple[int, int, int]]
    # Cubes, score, groups, cubes left of each colour, and the groups crashed on the way.
    Node = tuple[Cubes, int, Groups, list[int], tuple[int, ...]]

_POSITIONS_A_STEP = 12
_WIDEST_BEAM = 20_000
# How much of a colour's worth as one whole group a position is credited with, in sixteenths.
# No one figure suits every board, so the passes take turns.
_OPTIMISM = (8, 3, 12, 5)


class Solver:
    """After any step, `line` is the best whole line found, and `score` is where it ends."""

    def __init__(self, wall: Wall, cubes: Cubes, score: int, moves_left: int | None) -> None:
        self._wall = wall
        self._root: Node = (cubes, score, wall.groups(cubes), [size(cells) for cells in cubes], ())
        self._depth = wall.height * wall.width if moves_left is None else moves_left
        self.line: list[str] | None = None
        self.score = -1
        self.proved = False

    def follow(self, line: list[str]) -> None:
        """Start from a known line. If it stops short, the biggest groups finish it."""
        node = self._root
        while not self._is_end(node):
            played = len(node[4])
            wanted = line[played] if played < len(line) else None
            planned = [group for group in node[2] if self._wall.move_for(group[2]) == wanted]
            node = self._child(node, planned[0] if planned else max(node[2]), {}) or node
        self._offer(node)

    def steps(self) -> Iterator[None]:
        if self.line is None:
            self.follow([])
        yield None
        width, turn = 1, 0
        while not self.proved and width <= _WIDEST_BEAM:
            yield from self._beam(width, _OPTIMISM[turn % len(_OPTIMISM)])
            width, turn = width + 1 + width // 2, turn + 1
        yield None

    def _beam(self, width: int, optimism: int) -> Iterator[None]:
        beam = [self._root]
        exhaustive = True
        work = 0
        while beam:
            best_score: dict[Cubes, int] = {}
            ranked: list[tuple[int, int, Node]] = []
            for parent in beam:
                for group in parent[2]:
                    node = self._child(parent, group, best_score)
                    if node and self._is_end(node):
                        self._offer(node)
                    elif node:
                        ranked.append((-self._promise(node, optimism), len(ranked), node))
                    work += 1
                    if work % _POSITIONS_A_STEP == 0:
                        yield None
            ranked.sort()
            beam = [node for _, _, node in ranked if best_score[node[0]] == node[1]]
            exhaustive = exhaustive and len(beam) <= width
            beam = beam[:width]
        self.proved = exhaustive

    def _child(self, node: Node, group: tuple[int, int, int], best_score: dict[Cubes, int]) -> Node | None:
        """Crash a group; None if `best_score` shows that another order got there for no less."""
        count, colour, cells = group
        wall = self._wall
        cubes = wall.crash(node[0], cells)
        score = node[1] + wall.points(count) + wall.bonus(cubes)
        if best_score.get(cubes, -1) >= score:
            return None
        best_score[cubes] = score
        left = list(node[3])
        left[colour] -= count
        return cubes, score, wall.groups(cubes), left, node[4] + (cells,)

    def _promise(self, node: Node, optimism: int) -> int:
        """Estimate the final score: the groups that stand, and a share of what they could become."""
        points = self._wall.points
        moves_left = self._depth - len(node[4])
        standing = sorted([points(group[0]) for group in node[2]])[-moves_left:]
        whole = sum([points(count) for count in node[3] if count > 2])
        hope = min(optimism, 2 * (moves_left - 1))
        return 16 * node[1] + (16 - hope) * sum(standing) + hope * whole

    def _is_end(self, node: Node) -> bool:
        return not node[2] or len(node[4]) == self._depth

    def _offer(self, node: Node) -> None:
        if node[1] > self.score:
            self.score = node[1]
            self.line = [self._wall.move_for(cells) for cells in node[4]]
