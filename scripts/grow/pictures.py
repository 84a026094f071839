"""The pictures that levels are made of, and the symmetrical patterns in which other pieces lie on them."""

from __future__ import annotations

import random
from collections.abc import Callable

BODY, DETAIL, OUTSIDE = "#", "+", "."
Canvas = list[list[str]]

# The left half of each, a row at a time from the top. Every name is one that the first tours have translated.
HALVES = {
    "Butterfly": "##.. ###. #+#+ .### .### #+## ###+ ##..",
    "Castle": "#.#. #.#+ #### #+## #### ###+ ###+ ###+",
    "Pyramid": "...+ ...# ..## ..#+ .### .#+# #### ####",
    "Hourglass": "#### .#++ ..#+ ...# ..## .##+ .+++ ####",
    "Crown": "#..# #..# ##.# #### #+#+ #### ++++ ####",
    "Mushroom": "..## .#+# #### #+#+ #### ..++ ..++ ..++",
    "Umbrella": "...# .### ##+# #+## #### ...+ ...+ ..++",
    "Anchor": "..## ..#+ ..## .### ...# #..# ##+# .###",
    "Rocket": "...# ..## ..#+ ..#+ ..## .### #### #.++",
    "Robot": "...+ .### .#+# .### ..## #### ###+ .##.",
    "Tent": "...# ..## ..## .### .##+ ###+ ##++ ##++",
    "Balloon": "..## .### #+## #+## .### ..## ...+ ..++",
    "Kite": "...# ..#+ .##+ #+++ .##+ ..#+ ...# ..##",
    "Fir Tree": "...+ ..## .### ..#+ .### #+## #### ...+",
    "Snowman": "..++ .+++ ..## ..## .### ###+ #### .##+",
    "Igloo": "..## .### .#+# #### #+## ###+ ###+",
    "Lighthouse": "...# +.#+ ..## ..++ .### .+++ .### ####",
    "Light Bulb": "..## .### ###+ ##+# .##+ ..## ..++ ..++",
    "Magnet": "++.. ++.. ##.. ##.. ##.. ###. #### .###",
    "Skull": ".### #### #++# #++# #### .##+ .### .#+#",
    "Ghost": "..## .### .#+# #### ###+ #### #### #.#.",
    "Bat": "#.#. #.## ##+# #### #### #### #.## ...#",
    "Spider": "#... #.## .#+# #### .### ###+ #.## #..#",
    "Owl": "##.. #### #++# #++# ###+ #### .### .+..",
    "Frog": ".##. .+#. #### #### #+++ #### .### ##..",
    "Turtle": "...# #.## #### .#+# .##+ .#+# #### #..#",
    "Tulip": ".#.# .### .### .### ..## +..+ ++.+ .+++",
    "Lantern": "...# ..## .### .#++ .#++ .#++ .### ####",
    "Funnel": "#### #+++ #### .### ..## ..#+ ..## ..##",
    "Cauldron": "..+. .+.+ #### .### #### #### #### .#..",
    "Little House": "...# ..## .##+ #### .### .+## .##+ .##+",
    "Envelope": "#### +### #+## ##+# ###+ #### ####",
    "Flying Saucer": "...+ ..++ .### #+#+ #### .### .#.. ##..",
    "Invader": ".#.. ..#. .### ##+# #### #### #.#. ..##",
    "Bullseye": "..## .### ##++ #++# #++# ##++ .### ..##",
    "Crab": "##.. #.+. #.#. #### .### #### .##+ #.#.",
    "Octopus": "..## .### .#+# .### .### #### #.#. #.#.",
    "Potion": "..++ ..## ..## .### #### #+#+ #### .###",
    "Ice Cream": "..## .### #### #### .+++ .+++ ..++ ...+",
    "Sunflower": "..## .### ##++ ##++ .### ..## +..# .++#",
}

# Whether a pattern has a cell, given how far that is from the board's middle: across, and up or down.
_PATTERNS: list[Callable[[int, int], bool]] = [
    lambda x, y: x == y,
    lambda x, y: x + y == 2,
    lambda x, y: x + y == 3,
    lambda x, y: x == 1 and y == 1,
    lambda x, y: x == 2 and y % 2 == 0,
    lambda x, y: x == 2 and y < 2,
    lambda x, y: x < 2 and y == 2,
    lambda x, y: y == 0 and x > 0,
    lambda x, y: y == 1 and x % 2 == 0,
    lambda x, y: x == 0 and y % 2 == 1,
    lambda x, y: x >= 3 and y >= 2,
    lambda x, y: x >= 3 and y == 0,
    lambda x, y: x + y <= 1,
]


def picture(name: str, width: int) -> Canvas:
    """At 8 it is whole, at 7 its middle column is shared, and each 2 more add a margin."""
    margin = OUTSIDE * ((width - 7) // 2)
    return [[*margin, *half, *half[::-1][width % 2 :], *margin] for half in HALVES[name].split()]


def repaint(canvas: Canvas, old: str, new: str) -> None:
    for row in canvas:
        row[:] = [new if cell in old else cell for cell in row]


def scatter(canvas: Canvas, rng: random.Random, onto: str, piece: Callable[[str], str] | str) -> None:
    """Lay a piece in one of the patterns, on those cells that have one of the pieces `onto`."""
    pattern = rng.choice(_PATTERNS)
    for r, row in enumerate(canvas):
        for c, cell in enumerate(row):
            if cell in onto and pattern(abs(2 * c + 1 - len(row)) // 2, abs(2 * r + 1 - len(canvas)) // 2):
                row[c] = piece if isinstance(piece, str) else piece(cell)


def put_pair(canvas: Canvas, row: int, column: int, piece: str) -> None:
    canvas[row][column] = canvas[row][-1 - column] = piece


def rows_of(canvas: Canvas) -> list[str]:
    return ["".join(row) for row in canvas]
