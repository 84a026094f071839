"""Fresh boards, built around a win.

The board starts unpainted. The dealer plays a game on it, inventing each group as it goes: it picks
touching cubes, paints them one colour, and forbids that colour to the cubes around them, so that
the group is exactly what it meant. Small groups go first. The big ones that follow are made of
cubes which only meet once those are gone, so planning pays.

The other pieces are declared in hindsight, where the game so far would have gone just the same: a rocket
in place of a cube that no crash has touched yet, a battery in place of one that has just reached the
floor, and ice on cubes that a crash touched before their own.

Saved games and shared links depend on every draw made here: a change is a new `rules` version.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine.bits import bits
from puzzlebox.engine.dealing import dealt
from puzzlebox.games.cube_crash.grid import ACROSS, BATTERY, COLOURS, LAYERS, UPRIGHT, Grid
from puzzlebox.games.cube_crash.level import Level

if TYPE_CHECKING:
    from puzzlebox.engine.rng import Random

_TRIES = 12
_MOST_ROCKETS = 3
_FEWEST_CUBES = 12


def fresh_level(name: str, model: Level, seed: str, target: int, is_campaign: bool = True) -> Level:
    """Deal a board with the size, colours, pieces and move limit of `model`.

    Three stars take the score of the built-in line, and `target` is the percentage of it that wins.
    """
    dealer = dealt(lambda rng: _played_through(model, rng), "cube-crash/" + seed, is_campaign, len("".join(model.rows)))
    goals = tuple(dealer.score * share // 1000 * 10 for share in (target, (target + 100) // 2, 100))
    return Level(name, dealer.rows(), goals, model.limit, " ".join(dealer.line), model.chapter)


def _played_through(model: Level, rng: Random) -> _Dealer | None:
    height, width, pieces = len(model.rows), len(model.rows[0]), "".join(model.rows)
    colours = [colour for colour in COLOURS if colour in pieces.lower()]
    if len(colours) < 2 or height * width < _FEWEST_CUBES:
        return None
    dealer = _Dealer(Grid(height, width), colours, pieces, rng)
    cubes = height * width
    small_groups = min(cubes // 9, (model.limit or cubes) - 2)
    # The last and biggest group has a colour to itself, so that nothing hems it in.
    prize = rng.choice(colours)
    others = [colour for colour in colours if colour != prize]
    for _ in range(small_groups):
        dealer.plant(3 + rng.below(3), others)
    dealer.plant(cubes // 9, others)
    dealer.plant(cubes // 4 + rng.below(cubes // 12), [prize])
    return dealer if dealer.line and dealer.has_every_kind() else None


class _Dealer:
    def __init__(self, grid: Grid, colours: list[str], pieces: str, rng: Random) -> None:
        """`pieces` are those of a board that this one should be like."""
        self.score = 0
        self.line: list[str] = []
        self._grid = grid
        self._rng = rng
        # A cube is known by the bit at which it starts. These are the ones not yet crashed.
        self._columns = [list(range(x * grid.stride, x * grid.stride + grid.height)) for x in range(grid.width)]
        # The colours that each cube may still be: always at least one.
        self._allowed = ["".join(colours)] * len(grid.names)
        self._ice = min(len(pieces) // 5, sum(piece.isupper() for piece in pieces))
        self._batteries = pieces.count(LAYERS[BATTERY])
        # No more than leave room for the big groups.
        rockets = pieces.count(LAYERS[ACROSS]) + pieces.count(LAYERS[UPRIGHT])
        self._rockets = min(rockets, _MOST_ROCKETS, max(1, len(pieces) // 40))
        # The cubes that have turned out to be batteries, and rockets.
        self._charged: list[int] = []
        self._fired: list[int] = []
        self._touched: set[int] = set()
        # The cubes that were touched before they crashed, which may therefore start frozen.
        self._freezable: list[int] = []

    def plant(self, count: int, colours: list[str]) -> None:
        """Invent a group of about `count` cubes and crash it. Does nothing if none fits."""
        stride = self._grid.stride
        at = {x * stride + up: cube for x, column in enumerate(self._columns) for up, cube in enumerate(column)}
        places = sorted(at)
        for _ in range(_TRIES if places else 0):
            colour = self._rng.choice(colours)
            group = self._grow(self._rng.choice(self._shaft() or places), count, colour, at)
            if len(group) >= self._grid.smallest_group:
                self._crash(group, colour, at)
                return

    def has_every_kind(self) -> bool:
        found = ((self._batteries, self._charged), (self._rockets, self._fired), (self._ice, self._freezable))
        return all(cubes or not wanted for wanted, cubes in found)

    def rows(self) -> list[str]:
        """Paint the cubes that the line never touched, and return the board as it starts."""
        grid = self._grid
        pieces = ["."] * len(grid.names)
        for cube in bits(grid.everywhere):
            pieces[cube] = self._rng.choice(self._allowed[cube])
        for _ in range(min(self._ice, len(self._freezable))):
            cube = self._freezable.pop(self._rng.below(len(self._freezable)))
            pieces[cube] = pieces[cube].upper()
        return ["".join(pieces[up :: grid.stride]) for up in range(grid.height - 1, -1, -1)]

    def _shaft(self) -> list[int]:
        """While a battery is wanted, the places on the floor from which to dig one out: most often the deepest."""
        if len(self._charged) == self._batteries or not self._rng.below(4):
            return []
        stride = self._grid.stride
        dug = [(x * stride, column[0] % stride) for x, column in enumerate(self._columns) if self._is_free(column[0])]
        return [place for place, depth in dug for _ in range(1 + 4 * depth)]

    def _is_free(self, cube: int) -> bool:
        """Whether its column has no battery yet."""
        return all(cube // self._grid.stride != other // self._grid.stride for other in self._charged)

    def _grow(self, start: int, count: int, colour: str, at: dict[int, int]) -> list[int]:
        group: list[int] = []
        edge = [start] if colour in self._allowed[at[start]] else []
        while edge:
            # A neighbour that can be no other colour has to join, however big the group is.
            bound = [place for place in edge if self._allowed[at[place]] == colour]
            if not bound and len(group) >= count:
                break
            place = bound[0] if bound else self._rng.choice(edge)
            edge.remove(place)
            group.append(place)
            for near in self._neighbours(place, at):
                if colour in self._allowed[at[near]] and near not in group and near not in edge:
                    edge.append(near)
        return group

    def _crash(self, group: list[int], colour: str, at: dict[int, int]) -> None:
        beside = sorted({near for place in group for near in self._neighbours(place, at) if near not in group})
        for near in beside:
            self._allowed[at[near]] = self._allowed[at[near]].replace(colour, "")
        for place in group:
            self._allowed[at[place]] = colour
        self._freezable += [at[place] for place in group if at[place] in self._touched]
        cleared = self._fire([near for near in beside if at[near] not in self._touched], at)
        self._touched.update([at[near] for near in beside])
        for place in set(group + cleared):
            self._columns[place // self._grid.stride].remove(at[place])
        self._charge()
        self._columns = [column for column in self._columns if column]
        self.line.append(self._grid.names[min(group)])
        self.score += self._grid.points(len(group))

    def _fire(self, places: list[int], at: dict[int, int]) -> list[int]:
        """Perhaps declare a rocket in one of these places. Returns the places in its line."""
        if len(self._fired) == self._rockets or not places or self._rng.below(2):
            return []
        rocket, stride, across = self._rng.choice(places), self._grid.stride, self._rng.below(3) > 0
        self._allowed[at[rocket]] = LAYERS[ACROSS if across else UPRIGHT]
        self._fired.append(at[rocket])
        if across:
            return [place for place in at if place % stride == rocket % stride]
        return [place for place in at if place // stride == rocket // stride]

    def _charge(self) -> None:
        """Declare batteries among the cubes that have come down to the floor from high enough."""
        for column in self._columns:
            is_wanted = column and len(self._charged) < self._batteries and self._is_free(column[0])
            if is_wanted and column[0] % self._grid.stride >= self._grid.height // 3:
                self._allowed[column[0]] = LAYERS[BATTERY]
                self._charged.append(column.pop(0))

    def _neighbours(self, place: int, at: dict[int, int]) -> list[int]:
        stride = self._grid.stride
        return [near for near in (place - 1, place + 1, place - stride, place + stride) if near in at]
