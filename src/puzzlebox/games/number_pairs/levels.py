"""Levels without end. Records depend on these figures: a change to one is a new `rules` version."""

from __future__ import annotations

LAST_LEVEL = 1_000_000
HARDEST_LEVEL = 20

# An odd count of digits cannot all pair off, so the daily needs an add.
DAILY_DIGITS = 35
DAILY_EASY = 25
DAILY_PAR = 2
DAILY_ADDS = 3

# The digits of 1 to 19, without 10. Its line only guides hints.
CLASSIC = "123456789111213141516171819"
CLASSIC_PAR = 2
CLASSIC_LINE = (
    "1,4-2,3 1,6-2,5 1,8-2,7 0,8-2,8 1,2-2,1 0,6-1,5 1,0-1,1 0,7-1,3 0,2-2,4 0,5-1,7 0,3-1,2 0,4-1,0 0,1-1,6 add "
    "0,0-1,0"
)


def settings(level: int) -> tuple[int, int, int]:
    """How many digits a level has, the percentage of easy pairs, and its par for adds."""
    step, steps = min(level, HARDEST_LEVEL) - 1, HARDEST_LEVEL - 1
    return 18 + 36 * step // steps, 60 - 55 * step // steps, 4 - 3 * step // steps
