"""The campaign. `scripts/bug_match_balance.py` measures it.

Records depend on the shapes, kinds, budgets and pars: a change to one is a new `rules` version. The
lines only guide hints, and are free to improve.
"""

from __future__ import annotations

from puzzlebox.games.bug_match.patch import KINDS


class Level:
    """A `shape` has "o" for a slot, "X" for one that starts caged, and "." for a gap.

    One new bug in `cage_odds` drops in caged. `pars` are the most moves for two stars and for three.
    """

    def __init__(
        self,
        name: str,
        shape: list[str],
        kinds: int,
        cage_odds: int = 0,
        budget: int | None = None,
        pars: tuple[int, ...] = (),
        lesson: str = "",
        line: str = "",
    ) -> None:
        self.name = name
        self.shape = shape
        self.kinds = KINDS[:kinds]
        self.cage_odds = cage_odds
        self.budget = budget
        self.pars = pars
        self.lesson = lesson
        self.line = line.split()

    def without_budget(self, name: str) -> Level:
        """The same settings, for another deal."""
        lesson = "Light every slot in as few moves as you can."
        return Level(name, self.shape, len(self.kinds), self.cage_odds, None, self.pars, lesson)


# The daily puzzle is dealt at this level's settings.
DAILY_LEVEL = 10

LEVELS = [
    Level(
        "Seedling",
        [
            "ooooo",
            "ooooo",
            "ooooo",
            "ooooo",
            "ooooo",
        ],
        kinds=5,
        pars=(15, 12),
        lesson="Line up three bugs to light their slots.",
        line="2,2-2,3 2,3-3,3 3,4-4,4 1,3-1,4 3,0-3,1",
    ),
    Level(
        "Clearing",
        [
            "oooooo",
            "oooooo",
            "oooooo",
            "oooooo",
            "oooooo",
            "oooooo",
        ],
        kinds=5,
        pars=(22, 19),
        lesson="Light every slot. The corners are hardest.",
        line="5,3-5,4 0,1-1,1 4,1-5,1 1,3-1,4 3,4-4,4 3,4-4,4",
    ),
    Level(
        "Lily Pad",
        [
            "..ooo..",
            ".ooooo.",
            "ooooooo",
            "ooooooo",
            "ooooooo",
            ".ooooo.",
            "..ooo..",
        ],
        kinds=5,
        pars=(22, 17),
        lesson="Near the end, lines of four free fireflies.",
        line="2,3-3,3 4,2-5,2 5,3-6,3 1,4-1,5 4,0-4,1",
    ),
    Level(
        "Sundown",
        [
            "ooooooo",
            "ooooooo",
            "ooooooo",
            "ooooooo",
            "ooooooo",
            "ooooooo",
            "ooooooo",
        ],
        kinds=5,
        budget=27,
        pars=(23, 19),
        lesson="Moves are counted now. Spare some for stars.",
        line="4,3-4,4 0,3-0,4 4,2-5,2 6,4-6,5 3,1-4,1 1,2-1,3 4,1-5,1",
    ),
    Level(
        "The Pond",
        [
            "ooooooo",
            "ooooooo",
            "ooo.ooo",
            "oo...oo",
            "ooo.ooo",
            "ooooooo",
            "ooooooo",
        ],
        kinds=5,
        budget=32,
        pars=(28, 23),
        lesson="Bugs fall past gaps, but lines stop at them.",
        line="2,0-2,1 6,0-6,1 3,6-4,6 2,1-3,1 3,5-3,6 6,0-6,1 2,0-2,1",
    ),
    Level(
        "Tangle",
        [
            "ooooooo",
            "ooooooo",
            "ooXoXoo",
            "oooXooo",
            "ooXoXoo",
            "ooooooo",
            "ooooooo",
        ],
        kinds=5,
        budget=24,
        pars=(21, 17),
        lesson="Match beside a cage to break it.",
        line="1,2-1,3 5,2-5,3 0,2-1,2 2,2-2,3 3,0-3,1 3,3-4,3 5,4-6,4",
    ),
    Level(
        "Slow Lane",
        [
            ".ooooo.",
            "ooooooo",
            "ooooooo",
            "ooooooo",
            "ooooooo",
            "ooooooo",
            ".ooooo.",
        ],
        kinds=6,
        budget=31,
        pars=(27, 22),
        lesson="A sixth bug moves in: the snail.",
        line="1,6-2,6 4,2-5,2 4,1-5,1 3,1-3,2 3,3-3,4 5,2-6,2 5,3-5,4 4,4-5,4",
    ),
    Level(
        "Canopy",
        [
            "oooooooo",
            "oooooooo",
            "oooooooo",
            "oooooooo",
            "oooooooo",
            "oooooooo",
            "oooooooo",
            "oooooooo",
        ],
        kinds=5,
        budget=24,
        pars=(21, 17),
        lesson="The whole board. Low matches stir the most.",
        line="0,0-0,1 5,4-6,4 4,5-5,5 7,1-7,2 6,5-7,5 4,7-5,7 4,2-4,3",
    ),
    Level(
        "Hourglass",
        [
            "oooooooo",
            "oooooooo",
            ".oooooo.",
            "..oooo..",
            "..oXXo..",
            ".oooooo.",
            "oooooooo",
            "oooooooo",
        ],
        kinds=5,
        budget=28,
        pars=(24, 20),
        lesson="All the bugs squeeze through the middle.",
        line="7,3-7,4 0,2-1,2 4,3-4,4 5,4-5,5 1,2-1,3 2,2-2,3 5,1-6,1",
    ),
    Level(
        "Thicket",
        [
            "oooooooo",
            "oooooooo",
            "ooXXXXoo",
            "ooXooXoo",
            "ooXooXoo",
            "ooXXXXoo",
            "oooooooo",
            "oooooooo",
        ],
        kinds=5,
        budget=17,
        pars=(15, 12),
        lesson="Caged bugs count in lines too.",
        line="4,6-4,7 4,6-5,6 5,5-5,6 4,1-5,1 3,2-4,2",
    ),
    Level(
        "Twin Trees",
        [
            ".oooooo.",
            "oooooooo",
            "oooooooo",
            "ooo..ooo",
            "ooo..ooo",
            "ooo..ooo",
            "ooo..ooo",
            "ooo..ooo",
        ],
        kinds=5,
        budget=24,
        pars=(21, 17),
        lesson="Two trunks, and few ways between them.",
        line="5,6-6,6 5,2-6,2 0,1-0,2 1,4-2,4 6,6-7,6 2,6-3,6 1,2-2,2 2,1-3,1",
    ),
    Level(
        "Vine Rain",
        [
            ".oooooo.",
            "oooooooo",
            "oXooooXo",
            "oooooooo",
            "oooooooo",
            "oXooooXo",
            "oooooooo",
            ".oooooo.",
        ],
        kinds=5,
        cage_odds=12,
        budget=24,
        pars=(21, 17),
        lesson="Some bugs now drop in already caged.",
        line="3,1-4,1 7,5-7,6 6,1-7,1 6,2-7,2 4,6-5,6 6,2-7,2 5,4-5,5",
    ),
    Level(
        "Stones",
        [
            ".oooooo.",
            "oooooooo",
            "oo.oo.oo",
            "oooooooo",
            "oooooooo",
            "oo.oo.oo",
            "oooooooo",
            ".oooooo.",
        ],
        kinds=6,
        budget=48,
        pars=(42, 35),
        lesson="Small gaps break up the long lines.",
        line="3,3-3,4 4,3-5,3 6,4-6,5 3,6-4,6 2,0-2,1 2,0-2,1 4,6-5,6 6,3-7,3 5,0-5,1 3,2-4,2 1,0-2,0 3,6-3,7 4,1-4,2",
    ),
    Level(
        "Deep Roots",
        [
            "oooooooo",
            "oooooooo",
            "oooooooo",
            "oooooooo",
            "oooooooo",
            "oooXXooo",
            "oXXXXXXo",
            ".XXXXXX.",
        ],
        kinds=6,
        budget=36,
        pars=(31, 26),
        lesson="Dig down to the cages.",
        line="1,7-2,7 4,2-5,2 5,0-5,1 5,1-6,1 6,4-6,5 6,2-6,3 6,5-7,5 4,1-5,1 5,3-5,4 2,1-3,1 0,5-1,5",
    ),
    Level(
        "Wild Heart",
        [
            "oooooooo",
            "oooooooo",
            "ooXooXoo",
            "ooo..ooo",
            "ooo..ooo",
            "ooXooXoo",
            "oXooooXo",
            "oooooooo",
        ],
        kinds=6,
        cage_odds=16,
        budget=32,
        pars=(28, 23),
        lesson="Gaps, cages and all six bugs.",
        line="0,4-1,4 7,5-7,6 5,3-6,3 4,6-4,7 0,0-1,0 3,6-3,7 4,1-4,2 5,3-6,3 1,0-1,1 5,1-5,2 2,6-2,7 4,1-5,1",
    ),
]
