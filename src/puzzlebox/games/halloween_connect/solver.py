"""Finding an order that clears a board, with no shuffle if it can."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine.grid import pair_name
from puzzlebox.engine.position import PLAYING
from puzzlebox.engine.solver import HINT, LINE, NOTHING, Solver
from puzzlebox.games.halloween_connect.clearing import Clearing
from puzzlebox.games.halloween_connect.paths import Paths, by_face
from puzzlebox.games.halloween_connect.position import SHUFFLE

if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from puzzlebox.games.halloween_connect.paths import Pair, Spot
    from puzzlebox.games.halloween_connect.position import TilePosition

# A step looks at about so many tiles.
_STEP = 250
_HINT_STEPS = 100
# What all the searches after the first may take together.
_FURTHER_STEPS = 100


class TileSolver(Solver):
    """Where it finds no clearing, it takes any pair and looks again. A dead end's free shuffle always leads out."""

    def __init__(self, position: TilePosition, known: list[str]) -> None:
        self._start = position
        self._known = known
        self.line = []

    def steps(self) -> Iterator[int]:
        position, spare = self._start, _HINT_STEPS + _FURTHER_STEPS
        while position.status == PLAYING:
            search = (_StepSearch if position.closed or position.terms.level.winds else _FaceSearch)(position)
            if not (self._known or search.plan):
                for _ in zip(range(min(spare, _HINT_STEPS)), search.steps()):
                    spare -= 1
                    yield HINT if self.line else NOTHING
            plan = self._known or [pair_name(pair) for pair in search.plan]
            if not self.line:
                self.outlook = "win" if plan else "none" if search.proved else "unknown"
            if plan:
                self.line = self.line + plan
                break
            pair = position.first_pair()
            move = pair_name(pair) if pair else SHUFFLE
            self.line = self.line + [move]
            yield HINT
            position, _events = position.apply(move, None)
        yield LINE


class _Search:
    """Depth first. It ends with a `plan` found, or with it `proved` that there is none."""

    def __init__(self, position: TilePosition) -> None:
        self._position = position
        self._work = 0
        self.plan = position.plan
        self.proved = False

    def steps(self) -> Iterator[None]:
        raise NotImplementedError


class _StepSearch(_Search):
    """For wind and coffins, where the order of any two pairs may matter. It knows what the coffins hold."""

    def steps(self) -> Iterator[None]:
        start, level = self._position, self._position.terms.level
        # An entry is a board, and a line of which the last pair is yet to be taken from it.
        stack: list[tuple[dict[Spot, str], list[Spot], list[Pair]]] = [(start.tiles, start.closed, [])]
        seen = set()
        while stack:
            tiles, closed, line = stack.pop()
            if line:
                clearing = Clearing(level, tiles, closed, line[-1])
                tiles, closed = clearing.tiles, clearing.closed
            if not tiles:
                self.plan = line
                return
            key = "".join([tiles.get(spot, ".") for spot in level.slots]) + str(closed)
            if key not in seen:
                seen.add(key)
                paths = Paths(level.height, level.width, list(tiles) + level.stones)
                # The faces with fewest tiles go on top, since taking them can strand least.
                pairs = sorted([(-key.count(tiles[pair[0]]), pair) for pair in paths.pairs(by_face(tiles, closed))])
                stack += [(tiles, closed, line + [pair]) for _, pair in pairs]
            self._work += len(level.slots) + len(tiles)
            if self._work >= _STEP:
                self._work = 0
                yield None
        self.proved = True


class _FaceSearch(_Search):
    """For tiles that stay put and can all be seen."""

    def steps(self) -> Iterator[None]:
        level, faces = self._position.terms.level, by_face(self._position.tiles)
        stack: list[list[Pair]] = [[]]
        seen = set()
        while stack:
            line = stack.pop()
            gone = {spot for pair in line for spot in pair}
            groups = [[spot for spot in spots if spot not in gone] for spots in faces]
            paths = Paths(level.height, level.width, [spot for spots in groups for spot in spots] + level.stones)
            self._work += len(self._position.tiles)
            # Taking tiles away never blocks a path, so clearing a whole face cannot be a mistake.
            count = -1
            while count != len(line):
                count, left = len(line), []
                for spots in groups:
                    if not (yield from self._clear_face(paths, spots, line)):
                        left.append(spots)
                groups = left
            if not groups:
                self.plan = line
                return
            key = tuple([spot for spots in groups for spot in spots])
            if key not in seen:
                seen.add(key)
                for spots in groups:
                    pairs = yield from self._pairs(paths, spots, False)
                    stack += [line + [pair] for pair in pairs]
        self.proved = True

    def _clear_face(self, paths: Paths, spots: list[Spot], line: list[Pair]) -> Generator[None, None, bool]:
        """Take all the tiles of one face, adding them to `line`, if that can be done now."""
        taken: list[Pair] = []
        while spots:
            pairs = yield from self._pairs(paths, spots, True)
            if not pairs:
                for pair in taken:
                    paths.toggle(pair)
                return False
            paths.toggle(pairs[0])
            taken.append(pairs[0])
            spots = [spot for spot in spots if spot not in pairs[0]]
        line += taken
        return True

    def _pairs(self, paths: Paths, spots: list[Spot], any_will_do: bool) -> Generator[None, None, list[Pair]]:
        found: list[Pair] = []
        for index in range(len(spots) - 1):
            found += paths.partners(spots, index)
            self._work += len(spots) - index if paths.is_exposed(spots[index]) else 1
            if self._work >= _STEP:
                self._work = 0
                yield None
            if found and any_will_do:
                break
        return found
