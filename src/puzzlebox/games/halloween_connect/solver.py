"""Finding an order that clears a board with no shuffle."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.games.halloween_connect.yard import Yard

if TYPE_CHECKING:
    from collections.abc import Iterator

    from puzzlebox.games.halloween_connect.yard import Pair, Spot


def by_face(tiles: dict[Spot, str]) -> list[list[Spot]]:
    found: dict[str, list[Spot]] = {}
    for spot in sorted(tiles):
        found.setdefault(tiles[spot], []).append(spot)
    return [found[face] for face in sorted(found)]


def pairs_in(yard: Yard, groups: list[list[Spot]]) -> Iterator[Pair]:
    """Yield the pairs that connect, where each group has one face."""
    for spots in groups:
        for index, one in enumerate(spots):
            for other in spots[index + 1 :]:
                if yard.connects(one, other):
                    yield one, other


class Solver:
    """A depth-first search. It ends with `plan` found, or with it `proved` that there is none."""

    def __init__(self, height: int, width: int, groups: list[list[Spot]]) -> None:
        self._size = height, width
        self._groups = groups
        self.plan: list[Pair] | None = None
        self.proved = False

    def steps(self) -> Iterator[None]:
        stack: list[list[Pair]] = [[]]
        seen = set()
        while stack:
            line = stack.pop()
            gone = {spot for pair in line for spot in pair}
            groups = [[spot for spot in spots if spot not in gone] for spots in self._groups]
            yard = Yard(self._size[0], self._size[1], [spot for spots in groups for spot in spots])
            # Taking tiles away never blocks a path, so clearing a whole face cannot be a mistake.
            count = -1
            while count != len(line):
                count = len(line)
                groups = [spots for spots in groups if not _clear_face(yard, spots, line)]
                yield None
            if not groups:
                self.plan = line
                return
            key = tuple([spot for spots in groups for spot in spots])
            if key not in seen:
                seen.add(key)
                stack += [line + [pair] for pair in pairs_in(yard, groups)]
        self.proved = True


def _clear_face(yard: Yard, spots: list[Spot], line: list[Pair]) -> bool:
    """Take all the tiles of one face, adding them to `line`, if that can be done now."""
    taken: list[Pair] = []
    while spots:
        for pair in pairs_in(yard, [spots]):
            yard.toggle(pair)
            taken.append(pair)
            spots = [spot for spot in spots if spot not in pair]
            break
        else:
            for pair in taken:
                yard.toggle(pair)
            return False
    line += taken
    return True
