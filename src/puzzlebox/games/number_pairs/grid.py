"""The grid of digits, as one text read row by row, with "." for a cleared cell.

A board may have 1,800 cells, too many for MicroPython to visit one by one within a frame. So the
questions asked on every move are answered by slicing and searching whole lines.

The other pieces are in the same text: a capital for a digit with a fish, a small letter for one under a blot,
and "#" for a clip.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine.grid import pair_name

if TYPE_CHECKING:
    from collections.abc import Iterable

    # Two places in the text, the earlier first.
    Pair = tuple[int, int]

WIDTH = 9
MAX_ROWS = 200
CLEARED = "."
DIGITS, FISH, BLOTS = "123456789", "ABCDEFGHI", "abcdefghi"
# It blocks the line of sight. One also ends each row where lines are traced, so that diagonals stop at the edges.
CLIP = "#"
# Down to the left, straight down, and down to the right, once each row has its edge.
_STEPS = (WIDTH, WIDTH + 1, WIDTH + 2)


def swapped(cells: str, old: str, new: Iterable[str]) -> str:
    for one, other in zip(old, new):
        cells = cells.replace(one, other)
    return cells


def is_plain(cells: str) -> bool:
    return not cells.strip(DIGITS + CLEARED)


def seen(cells: str, blot: str) -> str:
    """The digits without their fish, and with something else in place of each blot."""
    return cells if is_plain(cells) else swapped(cells, FISH + BLOTS, list(DIGITS) + [blot] * len(BLOTS))


def families(cells: str) -> str:
    """Write each digit that can be seen as the smaller of itself and ten less it, so that partners look alike."""
    return seen(cells, CLIP).replace("9", "1").replace("8", "2").replace("7", "3").replace("6", "4")


def digits_in(cells: str) -> int:
    return len(cells) - cells.count(CLEARED) - cells.count(CLIP)


def fish_in(cells: str) -> list[int]:
    found = []
    for fish in "" if is_plain(cells) else FISH:
        at = cells.find(fish)
        while at >= 0:
            found.append(at)
            at = cells.find(fish, at + 1)
    return sorted(found)


def rows(cells: str) -> list[str]:
    return [cells[start : start + WIDTH] for start in range(0, len(cells), WIDTH)]


def move_for(pair: Pair) -> str:
    return pair_name((divmod(pair[0], WIDTH), divmod(pair[1], WIDTH)))


def has_pair(cells: str) -> bool:
    alike = families(cells)
    if _has_twins(alike):
        return True
    edged = list(CLIP.join(rows(alike)))
    return _has_twins(CLIP.join(["".join(edged[start::step]) for step in _STEPS for start in range(step)]))


def _has_twins(line: str) -> bool:
    packed = line.replace(CLEARED, "")
    return any(twins in packed for twins in ("11", "22", "33", "44", "55"))


def pairs(cells: str) -> list[Pair]:
    """Every two partners with only cleared cells between them."""
    cells = families(cells)
    found = []
    last = -1
    # For each column, the nearest digit up to its left, straight up, and up to its right.
    left, up, right = [-1] * WIDTH, [-1] * WIDTH, [-1] * WIDTH
    for start in range(0, len(cells), WIDTH):
        for column, cell in enumerate(cells[start : start + WIDTH]):
            if cell != CLEARED:
                at = start + column
                for other in (left[column], up[column], right[column]):
                    if other >= 0 and other != last and cells[other] == cell != CLIP:
                        found.append((other, at))
                if last >= 0 and cells[last] == cell != CLIP:
                    found.append((last, at))
                last = left[column] = up[column] = right[column] = at
        left, right = [-1] + left[:-1], right[1:] + [-1]
    return found


def straight_between(pair: Pair) -> range | None:
    """The cells between two cells on one row, column or diagonal; None if they share no such line."""
    down, across = pair[1] // WIDTH - pair[0] // WIDTH, pair[1] % WIDTH - pair[0] % WIDTH
    if down and across and down != abs(across):
        return None
    step = (pair[1] - pair[0]) // max(down, abs(across))
    return range(pair[0] + step, pair[1], step)


def uncovered(cells: str, pair: Pair) -> list[int]:
    """The blots that touch a pair, along a row or a column."""
    found = []
    for at in pair:
        for near in (at - WIDTH, at - 1 if at % WIDTH else -1, at + 1 if (at + 1) % WIDTH else -1, at + WIDTH):
            if 0 <= near < len(cells) and cells[near] in BLOTS and near not in found:
                found.append(near)
    return found


def cross_out(cells: str, pair: Pair) -> tuple[str, list[int]]:
    """Clear a pair. Returns what is left, and the rows that were removed for being empty."""
    one, other = pair
    left = cells[:one] + CLEARED + cells[one + 1 : other] + CLEARED + cells[other + 1 :]
    for at in uncovered(cells, pair):
        left = left[:at] + DIGITS[BLOTS.index(cells[at])] + left[at + 1 :]
    bare, emptied = left.replace(CLIP, CLEARED) + CLEARED * (-len(left) % WIDTH), []
    at = bare.find(CLEARED * WIDTH)
    while at >= 0:
        if at % WIDTH == 0:
            emptied.append(at // WIDTH)
        at = bare.find(CLEARED * WIDTH, at + WIDTH - at % WIDTH)
    for number in reversed(emptied):
        left = left[: number * WIDTH] + left[(number + 1) * WIDTH :]
    return left, emptied


def copied(cells: str) -> str:
    """Add copies the digits that can be seen, without their fish."""
    return cells + seen(cells, "").replace(CLEARED, "").replace(CLIP, "")


def has_room_to_add(cells: str) -> bool:
    return len(copied(cells)) <= WIDTH * MAX_ROWS
