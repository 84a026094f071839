"""The campaign. Records depend on these figures: a change to one is a new `rules` version."""

from __future__ import annotations


class Level:
    """`easy` is the percentage of pairs that are dealt touching."""

    def __init__(self, name: str, width: int, height: int, faces: int, seconds: int, easy: int) -> None:
        self.name = name
        self.width = width
        self.height = height
        self.faces = faces
        self.limit = 1000 * seconds
        self.easy = easy
        pairs = width * height // 2
        # The most milliseconds for two stars, and for three.
        self.pars = (10_000 + 3400 * pairs, 10_000 + 2400 * pairs)


# The daily puzzle is dealt at this level's settings.
DAILY_LEVEL = 6

LEVELS = [
    Level("Front Porch", 4, 4, 4, 300, 40),
    Level("Pumpkin Patch", 4, 6, 6, 285, 33),
    Level("Creaky Gate", 5, 6, 8, 270, 27),
    Level("Bat Belfry", 6, 6, 10, 255, 22),
    Level("Foggy Marsh", 6, 7, 11, 240, 18),
    Level("Graveyard", 6, 8, 12, 225, 14),
    Level("Witch's Hut", 7, 8, 14, 210, 11),
    Level("The Crypt", 8, 8, 16, 195, 8),
    Level("Old Manor", 8, 9, 18, 180, 6),
    Level("Midnight", 8, 10, 20, 165, 4),
]
