"""Which cells hold a tile or a gravestone, and the paths between them.

A spot is (row, column). Paths may run one cell outside the board, at -1 and at the height or width.
Each row and column is an integer with a bit for each tile, so a straight run is checked at once.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    Spot = tuple[int, int]
    Pair = tuple[Spot, Spot]


class Paths:
    def __init__(self, height: int, width: int, spots: list[Spot]) -> None:
        # Both lists are shifted by one, for the way round the outside.
        self._rows = [0] * (height + 2)
        self._columns = [0] * (width + 2)
        self.toggle(spots)

    def toggle(self, spots: list[Spot] | Pair) -> None:
        """Take tiles away, or put them back."""
        self._sights: dict[Spot, tuple[int, int, int, int]] = {}
        for row, column in spots:
            self._rows[row + 1] ^= 2 << column
            self._columns[column + 1] ^= 2 << row

    def is_exposed(self, spot: Spot) -> bool:
        """Whether a tile has an empty cell beside it."""
        row, column = spot
        return self._rows[row + 1] >> column & 5 != 5 or self._columns[column + 1] >> row & 5 != 5

    def connects(self, one: Spot, other: Spot) -> bool:
        return bool(self._routes(one, other)) if self.is_exposed(other) else touching(one, other)

    def partners(self, spots: list[Spot], index: int) -> list[Pair]:
        """The pairs that one of a face's tiles, which are in reading order, makes with those after it."""
        one, later = spots[index], spots[index + 1 :]
        if not self.is_exposed(one):
            return [(one, other) for other in ((one[0], one[1] + 1), (one[0] + 1, one[1])) if other in later]
        return [(one, other) for other in later if self.connects(one, other)]

    def pairs(self, faces: list[list[Spot]]) -> Iterator[Pair]:
        for spots in faces:
            for index in range(len(spots) - 1):
                yield from self.partners(spots, index)

    def path(self, one: Spot, other: Spot) -> list[Spot] | None:
        """The ends and corners of the path with the fewest turns, and then the shortest."""
        ranked = []
        for first, second in self._routes(one, other):
            points = [one]
            for point in (first, second, other):
                if point != points[-1]:
                    points.append(point)
            length = sum(abs(a[0] - b[0]) + abs(a[1] - b[1]) for a, b in zip(points, points[1:]))
            ranked.append((len(points), length, points))
        return min(ranked)[2] if ranked else None

    def _routes(self, one: Spot, other: Spot) -> list[Pair]:
        """The two corners of every path. Either may fall on an end, which saves a turn.

        A path crosses by a row that both tiles see along their columns, or by such a column.
        """
        top, bottom, left, right = self._sights.get(one) or self._sight(one)
        top2, bottom2, left2, right2 = self._sights.get(other) or self._sight(other)
        (row, column), (row2, column2), found = one, other, []
        if column != column2 and top <= bottom2 and top2 <= bottom:
            between = (2 << column2) - (4 << column) if column < column2 else (2 << column) - (4 << column2)
            for at in range(max(top, top2), min(bottom, bottom2) + 1):
                if not self._rows[at] & between:
                    found.append(((at - 1, column), (at - 1, column2)))
        if row != row2 and left <= right2 and left2 <= right:
            between = (2 << row2) - (4 << row) if row < row2 else (2 << row) - (4 << row2)
            for at in range(max(left, left2), min(right, right2) + 1):
                if not self._columns[at] & between:
                    found.append(((row, at - 1), (row2, at - 1)))
        return found

    def _sight(self, spot: Spot) -> tuple[int, int, int, int]:
        rows, columns, row, column = self._rows, self._columns, spot[0] + 1, spot[1] + 1
        sight = _free_run(columns[column], row, len(rows) - 1) + _free_run(rows[row], column, len(columns) - 1)
        self._sights[spot] = sight
        return sight


def by_face(tiles: dict[Spot, str], closed: Sequence[Spot] = ()) -> list[list[Spot]]:
    found: dict[str, list[Spot]] = {}
    for spot in sorted(tiles):
        if spot not in closed:
            found.setdefault(tiles[spot], []).append(spot)
    return [found[face] for face in sorted(found)]


def around(spot: Spot) -> list[Spot]:
    row, column = spot
    return [(row, column + 1), (row + 1, column), (row, column - 1), (row - 1, column)]


def touching(one: Spot, other: Spot) -> bool:
    return abs(one[0] - other[0]) + abs(one[1] - other[1]) == 1


def _free_run(tiles: int, at: int, last: int) -> tuple[int, int]:
    """How far a tile sees each way along a line."""
    low = high = at
    while low and not tiles >> (low - 1) & 1:
        low -= 1
    while high < last and not tiles >> (high + 1) & 1:
        high += 1
    return low, high
