"""The campaign. `scripts/cube_crash_balance.py` measures it.

Records depend on the layouts, goals and limits: a change to one is a new `rules` version. The lines
only guide hints, and are free to improve.
"""

from __future__ import annotations


class Level:
    """`goals` are the scores for one star (the target), two and three; `line` earns all three."""

    def __init__(
        self,
        name: str,
        rows: list[str],
        goals: tuple[int, ...] = (),
        limit: int | None = None,
        line: str = "",
    ) -> None:
        self.name = name
        self.rows = rows
        self.goals = goals
        self.limit = limit
        self.line = line.split()


# The daily puzzle is dealt at this level's settings.
DAILY_LEVEL = 8

LEVELS = [
    Level(
        "Building Blocks",
        [
            "ddeebb",
            "ddeebb",
            "bbddee",
            "bbddee",
            "eebbdd",
            "eebbdd",
            "eebbdd",
        ],
        goals=(2400, 3300, 4100),
        line="6,2 6,0 6,0 3,4 6,0",
    ),
    Level(
        "Layer Cake",
        [
            "..bbb..",
            "eeeeeee",
            "dddbbbb",
            "eeeeeee",
            "bbbbddd",
            "eeeeeee",
            "dddbbbb",
            "bbbdddd",
        ],
        goals=(3400, 5000, 6400),
        line="2,0 2,3 4,4 5,0 6,0 7,0 7,0",
    ),
    Level(
        "Candy Stripes",
        [
            "acabaca",
            "acabaca",
            "acabaca",
            "acabaca",
            "abacaba",
            "abacaba",
            "abacaba",
            "cbcacbc",
            "cbcacbc",
        ],
        goals=(4500, 7500, 10000),
        line="8,1 8,5 3,3 8,0 8,3 8,0 8,0",
    ),
    Level(
        "Broken Heart",
        [
            "ccddddcc",
            "ceedaeec",
            "eeeaaeee",
            "eeeaeeee",
            "eeeaaeee",
            "deeeaeed",
            "ddeeaedd",
            "ccdeadcc",
            "ccddaacc",
        ],
        goals=(8000, 10500, 12500),
        line="4,3 8,2 8,6 8,5 4,0 6,0 8,2 8,0",
    ),
    Level(
        "Pyramid",
        [
            "....b....",
            "...bbb...",
            "...bcb...",
            "..bbccb..",
            "..bdddb..",
            ".bbaacbb.",
            ".bcabccb.",
            "bbcbbbdbb",
            "bccbabddb",
            "bddaaaccb",
        ],
        goals=(7000, 9000, 10500),
        line="4,3 9,3 7,3 9,0 8,4 8,0",
    ),
    Level(
        "Bullseye",
        [
            "aacccddaa",
            "aeeeedeea",
            "ceaacccec",
            "ceaeedcec",
            "dddeedaaa",
            "ceccaddec",
            "cecaaeeec",
            "ceeecccec",
            "aeedeeeea",
            "aaddcccaa",
        ],
        goals=(7000, 10000, 14000),
        line="4,6 6,3 3,2 4,0 8,1 9,7 9,0 7,4 9,0 9,1 9,0",
    ),
    Level(
        "Invader",
        [
            "ccacccacc",
            "dddadaddd",
            "ccaaaaacc",
            "daaeaeaad",
            "deeeeeeed",
            "acaaaaaca",
            "acaaaaaca",
            "acadddaca",
            "cddacaddc",
            "eeeccceee",
            "aaadddaaa",
        ],
        goals=(9500, 14000, 19000),
        limit=12,
        line="1,0 1,6 4,1 10,3 8,1 9,0 9,6 10,0 10,0 10,0",
    ),
    Level(
        "Castle",
        [
            "d.d.ee.d.d",
            "ddd.ee.ddd",
            "cbc.bb.cbc",
            "cbc.bb.cbc",
            "cbcaccacbc",
            "cccaccaccc",
            "eeeabbaeee",
            "cdccbeccdc",
            "cddceecddc",
            "ccbcddcbcc",
            "abbcddcbba",
        ],
        goals=(10000, 14000, 18000),
        limit=16,
        line="6,0 10,4 6,7 9,0 10,3 10,5 10,3 6,3 9,0 8,5 10,1",
    ),
    Level(
        "Rainbow",
        [
            "ccceeeeccc",
            "ceebbbbeec",
            "eebaaaabee",
            "ebbaddabbe",
            "ebadccdabe",
            "ebadccdabe",
            "ddddeedddd",
            "cbadbbdabc",
            "cbaceecabc",
            "eebbccbbee",
            "ddeaaaaedd",
        ],
        goals=(7000, 9500, 12000),
        limit=14,
        line="3,3 5,4 1,0 6,0 6,3 8,2 1,7 8,7 8,1 10,3 10,3 9,0 10,0 8,0",
    ),
    Level(
        "Brickwork",
        [
            "dddeeeeddd",
            "aabbbcccaa",
            "eeeeddeeee",
            "cccaaaabbb",
            "ddeeeeeedd",
            "bbbccccaaa",
            "eeeddddeee",
            "aaabbbbccc",
            "ddeeeeeedd",
            "ccaaabbbcc",
            "eeeeddeeee",
            "bbbccccaaa",
        ],
        goals=(6000, 9000, 12000),
        limit=12,
        line="7,3 7,3 5,3 5,0 7,3 4,0 5,7 9,5 9,2 10,0 11,3 11,4",
    ),
    Level(
        "Butterfly",
        [
            "dddaddaddd",
            "eeddaaddee",
            "eeedccdeee",
            "ebbeccebbe",
            "ebbeccebbe",
            "deeecceeed",
            "dddbccbddd",
            "dbbbccbbbd",
            "bbebccbebb",
            "beebddbeeb",
            "abbaddabba",
            "aaaccccaaa",
        ],
        goals=(11500, 15000, 19500),
        limit=12,
        line="11,3 11,0 11,6 2,3 9,4 11,4 6,0 10,1 10,5 11,0 11,0",
    ),
    Level(
        "Fireworks",
        [
            "ccbcddcbcc",
            "eccbddbcce",
            "eeccbbccee",
            "ceeabbaeec",
            "ccaaeeaacc",
            "dddbeebddd",
            "ccabbbbacc",
            "caacddcaac",
            "eaccddccae",
            "eecbaabcee",
            "ccbbaabbcc",
            "dddceecddd",
        ],
        goals=(7500, 11500, 16500),
        limit=14,
        line="6,3 5,0 8,1 5,7 6,6 10,4 5,3 10,2 10,6 10,4 8,4 11,4 10,0 10,0",
    ),
]
