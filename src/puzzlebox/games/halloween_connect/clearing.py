"""What follows when a pair goes: coffins open, and then the wind blows. The rules, dealer and solver all ask here."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.games.halloween_connect.paths import around

if TYPE_CHECKING:
    from typing import Any

    from puzzlebox.games.halloween_connect.level import Level
    from puzzlebox.games.halloween_connect.paths import Pair, Spot

# A server sees any number of designs.
_MOST_KEPT = 100
_lanes: dict[tuple[str, str], list[list[Spot]]] = {}


class Clearing:
    """`tiles` and `closed` are the board afterwards. `slides` are [from, to], with the leading tile of a lane first."""

    def __init__(self, level: Level, tiles: dict[Spot, Any], closed: list[Spot], pair: Pair) -> None:
        wind = level.wind(len(tiles))
        self.tiles = tiles = dict(tiles)
        del tiles[pair[0]], tiles[pair[1]]
        beside = around(pair[0]) + around(pair[1]) if closed else []
        self.opened = [spot for spot in closed if spot in beside]
        self.closed = [spot for spot in closed if spot not in beside] if self.opened else closed
        self.slides: list[Pair] = []
        for lane in lanes(level, wind) if wind else ():
            standing = 0
            for spot in lane:
                if spot in tiles:
                    if spot is not lane[standing]:
                        self.slides.append((spot, lane[standing]))
                    standing += 1
        for spot, to in self.slides:
            tiles[to] = tiles.pop(spot)
        if self.closed and self.slides:
            moved = dict(self.slides)
            self.closed = sorted([moved.get(spot, spot) for spot in self.closed])


def lanes(level: Level, wind: str) -> list[list[Spot]]:
    """The unbroken runs of slots along which tiles slide, each from the end that they slide to.

    A gravestone or a gap in the shape ends a run. So does the board's middle, for a wind that blows in or out.
    """
    key = ("/".join(level.shape), wind)
    if key not in _lanes:
        if len(_lanes) == _MOST_KEPT:
            _lanes.clear()
        is_upright = wind in ("down", "up")
        middle = level.width // 2 if wind in ("inwards", "outwards") else -1
        runs: list[list[Spot]] = []
        for row, column in sorted(level.slots, key=lambda spot: (spot[1], spot[0]) if is_upright else spot):
            before = (row - 1, column) if is_upright else (row, column - 1)
            if not runs or runs[-1][-1] != before or column == middle:
                runs.append([])
            runs[-1].append((row, column))
        for run in runs:
            is_left = run[0][1] < middle
            if wind in ("down", "right", "inwards" if is_left else "outwards"):
                run.reverse()
        _lanes[key] = runs
    return _lanes[key]
