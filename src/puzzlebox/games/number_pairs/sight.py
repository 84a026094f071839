"""The same pairs as `grid.pairs`, found all at once in sets of cells held as bits. A test holds the two together."""

from __future__ import annotations

from puzzlebox.engine.bits import bits
from puzzlebox.games.number_pairs.grid import CLEARED, MAX_ROWS, WIDTH, families, straight_between

_FIRST_COLUMN = sum(1 << row * WIDTH for row in range(MAX_ROWS))
# On in reading order, down to the left, down, and down to the right: each step, and the cells that cannot take it.
_DIRECTIONS = ((1, 0), (WIDTH - 1, _FIRST_COLUMN), (WIDTH, 0), (WIDTH + 1, _FIRST_COLUMN << WIDTH - 1))
_MARKS = [bytes(b"01"[chr(code) == own] for code in range(256)) for own in CLEARED + "12345"]


def partnered(cells: str) -> list[int]:
    """For each direction, the numbers that see a partner that way. A pair is in only one of them."""
    text = families(cells)[::-1].encode()
    cleared, *kinds = (int(text.translate(marks), 2) for marks in _MARKS)
    found = []
    for step, edge in _DIRECTIONS:
        ahead, gap = [own >> step & ~edge for own in kinds], cleared >> step & ~edge
        while gap:
            ahead = [own | own >> step & gap for own in ahead]
            gap, step = gap & gap >> step, 2 * step
        found.append(sum(own & seen for own, seen in zip(kinds, ahead, strict=True)))
    # Two that follow each other in reading order may also share a column or a diagonal.
    for at in bits(found[0] & (found[1] | found[2] | found[3]) & cleared >> 1 & cleared >> WIDTH - 2):
        pair = pair_from(cells, at, 0)
        if pair[1] // WIDTH > at // WIDTH and straight_between(pair) is not None:
            found[0] ^= 1 << at
    return found


def pair_from(cells: str, at: int, direction: int) -> tuple[int, int]:
    step = _DIRECTIONS[direction][0]
    return at, next(other for other in range(at + step, len(cells), step) if cells[other] != CLEARED)
