"""Sets of cells held as the bits of one integer. MicroPython has no `bit_count` or `bit_length`."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable

# Each has the lower half of every field of 2, 4, 8 and 16 bits, as far as the largest board.
_ALL = (1 << 4096) - 1
_TWOS, _FOURS, _EIGHTS, _SIXTEENS = _ALL // 3, _ALL // 5, _ALL // 17, _ALL // 257


def _count_ones(cells: int) -> int:
    """On MicroPython `bin` takes time by the square of the length, so a long set is added up in ever wider fields."""
    if not cells >> 160 or cells > _ALL:
        return bin(cells).count("1")
    cells -= cells >> 1 & _TWOS
    cells = (cells & _FOURS) + (cells >> 2 & _FOURS)
    cells = cells + (cells >> 4) & _EIGHTS
    return (cells + (cells >> 8) & _SIXTEENS) % 65535


size: Callable[[int], int] = getattr(int, "bit_count", _count_ones)


def without(cells: int, others: int) -> int:
    return cells ^ cells & others


def bits(cells: int) -> list[int]:
    """List the bits that are set, lowest first."""
    digits = bin(cells)
    last = len(digits) - 1
    found = []
    at = digits.rfind("1")
    while at >= 0:
        found.append(last - at)
        at = digits.rfind("1", 0, at)
    return found
