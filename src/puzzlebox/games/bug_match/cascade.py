"""All that follows from one swap: match, light, clear, fall, refill, and round again."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine.bits import bits, size
from puzzlebox.games.bug_match.deal import shuffle

if TYPE_CHECKING:
    from puzzlebox.engine.rng import Random
    from puzzlebox.engine.rules import Data
    from puzzlebox.games.bug_match.levels import Level
    from puzzlebox.games.bug_match.patch import Patch

POINTS_A_BUG = 10
# The last few slots would otherwise take as many moves as all the rest.
FIREFLIES_WAKE_AT = 10


def fireflies_wake_at(patch: Patch) -> int:
    """How few slots must be dark."""
    return min(FIREFLIES_WAKE_AT, len(patch.slots) // 5)


class Cascade:
    """Works on `bugs` and `rng` in place, gathering `lit`, `points` and `events`."""

    def __init__(self, patch: Patch, level: Level, bugs: list[str], lit: int, rng: Random) -> None:
        self._patch = patch
        self._level = level
        self._rng = rng
        self.bugs = bugs
        self.lit = lit
        self.points = 0
        self.events: list[Data] = []

    def run(self) -> None:
        patch = self._patch
        if not patch.swaps(*self.settle()):
            self.bugs = shuffle(patch, self.bugs, self._level.kinds, self._rng)
            self.events.append({"type": "shuffled", "board": patch.rows(self.bugs)})

    def newcomer(self) -> str:
        bug, odds = self._rng.choice(self._level.kinds), self._level.cage_odds
        return bug.upper() if odds and self._rng.below(odds) == 0 else bug

    def settle(self) -> tuple[list[int], int]:
        """Clear lines until there are none, and return the survey of what is left."""
        patch = self._patch
        depth = 0
        while True:
            kinds, caged = patch.survey(self.bugs)
            matches = patch.matches(kinds)
            if not matches:
                return kinds, caged
            depth += 1
            matched = sum(cells for _, cells in matches)
            self._score(matches, depth)
            self._light(matches, matched)
            self._uncage(caged & patch.around(matched))
            self._clear(matched ^ matched & caged)

    def _score(self, matches: list[tuple[str, int]], depth: int) -> None:
        found: list[Data] = [
            {"piece": kind, "cells": self._patch.cells(cells), "points": POINTS_A_BUG * size(cells) * depth}
            for kind, cells in matches
        ]
        self.points += sum(match["points"] for match in found)
        self.events.append({"type": "matched", "depth": depth, "matches": found})

    def _light(self, matches: list[tuple[str, int]], matched: int) -> None:
        patch = self._patch
        awake = size(patch.everywhere ^ self.lit) <= fireflies_wake_at(patch)
        fresh = matched ^ matched & self.lit
        self.lit |= matched
        if fresh:
            self.events.append({"type": "lit", "cells": patch.cells(fresh)})
        if not awake:
            return
        # Fireflies go to the slots that fewest lines pass through, the lowest first.
        dark = sorted((-len(patch.partners[at]), at) for at in bits(patch.everywhere ^ self.lit))
        paths = []
        for _, cells in matches:
            homes = bits(cells)
            for home in homes[1 : 1 + (3 if len(homes) >= 5 else len(homes) - 3)]:
                if dark:
                    target = dark.pop()[1]
                    self.lit |= patch.bit[target]
                    paths.append([patch.names[home], patch.names[target]])
        if paths:
            self.events.append({"type": "fireflies", "paths": paths})

    def _uncage(self, cells: int) -> None:
        for at in bits(cells):
            self.bugs[at] = self.bugs[at].lower()
        if cells:
            self.events.append({"type": "uncaged", "cells": self._patch.cells(cells)})

    def _clear(self, cells: int) -> None:
        """Remove bugs, let those above fall, and drop new ones in, column by column from the bottom up."""
        bugs, names = self.bugs, self._patch.names
        gone = bits(cells)
        if not gone:
            return
        self.events.append({"type": "cleared", "cells": [names[at] for at in gone]})
        paths, arrivals = [], []
        for x in sorted({at % self._patch.stride for at in gone}):
            column = self._patch.columns[x]
            staying = [at for at in column if at not in gone]
            for at, landing in zip(staying, column):
                if at != landing:
                    bugs[landing] = bugs[at]
                    paths.append([names[at], names[landing]])
            for landing in column[len(staying) :]:
                bugs[landing] = self.newcomer()
                arrivals.append([names[landing], bugs[landing]])
        self.events.append({"type": "fell", "paths": paths, "arrivals": arrivals})
