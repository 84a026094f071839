"""The board: groups, gravity and points.

A set of cells is an integer with a bit for each, column by column from the bottom left. A whole board
is one integer too, of such sets in layers: one for each colour, and then the pieces of later chapters.
A spare bit tops each column and a spare column ends each layer, so that shifts never leak into the next.
Whole-board operations then run inside the interpreter's big-integer code, which is what lets a hint search
hundreds of positions on MicroPython; a loop over cells is several times slower.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine.bits import bits, size
from puzzlebox.engine.grid import cell_name

if TYPE_CHECKING:
    from collections.abc import Sequence

    # Its size, its colour and its cells.
    Group = tuple[int, int, int]

COLOURS = "abcde"
# The piece of each layer. A frozen cube is in its colour's layer and in the ice's, and is written as a capital.
LAYERS = COLOURS + "*zhv"
ICE, BATTERY, ACROSS, UPRIGHT = 5, 6, 7, 8
CLEAR_BONUS = 1000


class Grid:
    """The shape and scoring of a board, which stay the same through a game. A `plain` one has only cubes."""

    def __init__(self, height: int, width: int, classic: bool = False, plain: bool = True) -> None:
        self.height = height
        self.width = width
        self.classic = classic
        self.plain = plain
        self.smallest_group = 2 if classic else 3
        self.stride = height + 1
        self.span = (width + 1) * self.stride
        self.floor = sum(1 << (column * self.stride) for column in range(width))
        self.ceiling = self.floor << height
        self.everywhere = self.ceiling - self.floor
        # Each of these doubles the last, with the cells that something can drop to from so far above.
        self._drops = [(drop, self.floor * ((1 << (height - drop)) - 1)) for drop in (1, 2, 4, 8, 16) if drop < height]
        self._layers = range(len(COLOURS if plain else LAYERS))
        # Cells times this are those cells in every layer.
        self.through = sum(1 << (layer * self.span) for layer in self._layers)
        self.every_layer = self.everywhere * self.through
        self.names = [cell_name(height - 1 - up, column) for column in range(width) for up in range(self.stride)]

    def points(self, count: int) -> int:
        return (count - 2) * (count - 2) if self.classic else count * count * 10

    def bonus(self, board: int) -> int:
        return CLEAR_BONUS if self.classic and not board else 0

    def cell(self, row: int, column: int) -> int:
        return 1 << (column * self.stride + self.height - 1 - row)

    def cells(self, cells: int) -> list[str]:
        return [self.names[bit] for bit in bits(cells)]

    def move_for(self, group: int) -> str:
        """Name a group by the lowest cube of its leftmost column."""
        return self.names[size(group ^ (group - 1)) - 1]

    def layer(self, board: int, layer: int) -> int:
        return board >> (layer * self.span) & self.everywhere

    def occupied(self, board: int) -> int:
        cells = 0
        while board:
            cells |= board & self.everywhere
            board >>= self.span
        return cells

    def read(self, rows: Sequence[str]) -> int:
        """Turn rows into a board. Pieces that were drawn in mid-air fall."""
        board = 0
        for row, pieces in enumerate(rows):
            for column, piece in enumerate(pieces):
                if piece != ".":
                    board |= self.cell(row, column) << (LAYERS.index(piece.lower()) * self.span)
                if piece.isupper():
                    board |= self.cell(row, column) << (ICE * self.span)
        holes = self.everywhere ^ self.occupied(board)
        return self.remove(board, holes | self.grounded(board, holes))

    def rows(self, board: int) -> list[str]:
        pieces = ["."] * len(self.names)
        for layer in self._layers:
            for bit in bits(self.layer(board, layer)):
                pieces[bit] = pieces[bit].upper() if layer == ICE else LAYERS[layer]
        return ["".join(pieces[up :: self.stride]) for up in range(self.height - 1, -1, -1)]

    def around(self, cells: int) -> int:
        """The cells, with all that touch them."""
        return (cells | cells << 1 | cells >> 1 | cells << self.stride | cells >> self.stride) & self.everywhere

    def under(self, cells: int) -> int:
        """The cells, with all that lie below them."""
        for drop, within in self._drops:
            cells |= cells >> drop & within
        return cells

    def spread(self, group: int, within: int) -> int:
        """Grow a group as far as it goes through `within`."""
        stride = self.stride
        while True:
            grown = (group | group << 1 | group >> 1 | group << stride | group >> stride) & within
            if grown == group:
                return group
            group = grown

    def thawed(self, board: int) -> int:
        """A board without its frozen cubes."""
        return board if self.plain else board ^ board & self.layer(board, ICE) * self.through

    def starts(self, board: int) -> int:
        """At least one cube of every group that can be crashed, in its layer, if no cube is frozen."""
        stride = self.stride
        above, right = board & board >> 1, board & board >> stride
        # Every group of two has a cube with one neighbour, and every larger one a cube with two.
        if self.classic:
            return above | right
        below, left = above << 1, right << stride
        return (above | below) & (right | left) | above & below | right & left

    def groups(self, board: int, among: int = 0) -> list[Group]:
        """List the groups that can be crashed, or only those that have a cube `among` some of the `starts`."""
        board = self.thawed(board)
        among = among or self.starts(board)
        everywhere, span, spread = self.everywhere, self.span, self.spread
        found = []
        for colour in range(len(COLOURS)):
            starts, cells = among & everywhere, board & everywhere
            while starts:
                group = spread(starts ^ starts & (starts - 1), cells)
                starts ^= starts & group
                found.append((size(group), colour, group))
            among >>= span
            board >>= span
        return found

    def grounded(self, board: int, holes: int) -> int:
        """The batteries that reach the floor once some cells are gone."""
        batteries = self.layer(board, BATTERY)
        # Adding the floor carries up each column for as far as it holds only holes and batteries.
        return batteries ^ batteries & ((holes | batteries) + self.floor)

    def remove(self, board: int, holes: int) -> int:
        """Remove cells, let the pieces above fall, and close empty columns."""
        floor, through = self.floor, self.through
        may_empty = holes & floor
        while holes:
            # Subtracting the floor borrows up to the lowest hole of every column at once.
            capped = holes | self.ceiling
            borrowed = capped - floor
            stay = (borrowed ^ borrowed & capped) * through
            kept = board & stay
            board = kept | (board ^ kept) >> 1 & (self.every_layer ^ stay)
            holes = (holes & borrowed) >> 1
        while may_empty:
            standing = self.occupied(board) & floor
            empty = standing ^ floor
            gap = empty ^ empty & (empty - 1)
            if not gap or standing < gap:
                break
            left = board & (gap - 1) * through
            board = left | (board ^ left) >> self.stride
        return board

    def shifts(self, board: int, holes: int) -> tuple[list[list[str]], list[list[str]]]:
        """Trace a removal piece by piece: the [from, to] of each that falls, then of each that slides."""
        left, names, full = self.occupied(board) ^ holes, self.names, (1 << self.height) - 1
        falls, slides = [], []
        closed = 0
        for foot in range(0, len(names), self.stride):
            standing = left >> foot & full
            closed += 0 if standing else self.stride
            # A column with no hole in it stays as it is.
            if closed or standing & (standing + 1):
                for landing, up in enumerate(bits(standing), foot):
                    if landing != foot + up:
                        falls.append([names[foot + up], names[landing]])
                    if closed:
                        slides.append([names[landing], names[landing - closed]])
        return falls, slides
