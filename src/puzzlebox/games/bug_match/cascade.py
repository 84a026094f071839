"""All that follows from one swap: match, fire, light, clear, fall, refill, and round again."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine.bits import bits, size, without
from puzzlebox.games.bug_match.deal import shuffle
from puzzlebox.games.bug_match.fireflies import are_awake, freed_by, hardest_first, under_acorns
from puzzlebox.games.bug_match.grid import Survey
from puzzlebox.games.bug_match.pieces import COLUMN, GLOW, ROW, UNSEEN, WEB, special_of
from puzzlebox.games.bug_match.specials import blast_of, combined, in_order, left_by, queen_blast

if TYPE_CHECKING:
    from typing import Literal, Protocol

    from puzzlebox.engine.rng import Random
    from puzzlebox.games.bug_match.grid import Grid
    from puzzlebox.games.bug_match.level import Level
    from puzzlebox.games.bug_match.shapes import BugEvent, Match
    from puzzlebox.games.bug_match.specials import Blast

    class Start(Protocol):
        """A position, as far as a cascade needs it."""

        grid: Grid
        level: Level
        lit: int
        moss: int
        rng: Random

        def swapped(self, swap: tuple[int, int]) -> list[str]: ...


POINTS_A_BUG = 10


class Cascade:
    """Makes a swap on its own copy of a position, gathering `points` and `events`."""

    survey: Survey

    def __init__(self, start: Start, swap: tuple[int, int], rng: Random) -> None:
        self._grid = start.grid
        self._level = start.level
        self._swap = swap
        self._rng = rng
        self._has_cut = False
        self.bugs = start.swapped(swap)
        self.lit = start.lit
        self.moss = start.moss
        self.points = 0
        self.events: list[BugEvent] = []

    def run(self) -> list[tuple[int, int]]:
        """Play the move out, and return the swaps that there are afterwards."""
        grid = self._grid
        self.settle()
        if self.survey.webs and not self._has_cut:
            self._spin()
        swaps = grid.swaps(self.survey)
        if swaps:
            return swaps
        self.bugs = shuffle(grid, self.bugs, self._level.kinds, self._rng)
        self.survey = Survey(grid, self.bugs)
        self.events.append({"type": "shuffled", "board": grid.rows(self.bugs)})
        return grid.swaps(self.survey)

    def newcomer(self) -> str:
        bug, odds = self._rng.choice(self._level.kinds), self._level.cage_odds
        return bug.upper() if odds and self._rng.below(odds) == 0 else bug

    def settle(self) -> None:
        """Play rounds until nothing more happens."""
        depth = 1
        while self.play_round(depth):
            depth += 1

    def play_round(self, depth: int) -> bool:
        """Clear what there is to clear, and refill. Says whether there was anything."""
        grid = self._grid
        self.survey = Survey(grid, self.bugs)
        blasts, spent = self._set_off() if depth == 1 else ([], 0)
        survey = self.survey
        matches, landed = grid.matches(survey.kinds), survey.acorns & grid.floor
        if not (matches or blasts or landed):
            return False
        matched = sum(cells for _, cells in matches)
        self._score(matches, depth)
        hit = self._fire(blasts, without(survey.specials | survey.queens, spent), matched, depth)
        self._tell("landed", landed)
        awake = are_awake(grid, self.lit)
        self._light(hit | landed)
        carried = self._free_fireflies(matches, hit) if awake else 0
        self._free(grid.around(matched) | hit)
        cleared = without(hit, survey.caged | survey.webs | survey.acorns) | landed | carried
        self._tell("cleared", cleared)
        self._fall(without(cleared, self._hatch(matches, cleared, depth)), survey.webs)
        return True

    def _tell(self, what: Literal["lit", "scraped", "uncaged", "cut", "cleared", "landed"], cells: int) -> None:
        if cells:
            self.events.append({"type": what, "cells": self._grid.cells(cells)})

    def _set_off(self) -> tuple[list[Blast], int]:
        """The blasts of a swap that needs no line, and the specials that it has used up."""
        grid, bugs = self._grid, self.bugs
        one, other = in_order(bugs, self._swap)
        pair = (special_of(bugs[one]), special_of(bugs[other]))
        if pair[1]:
            self.events.append({"type": "combined", "cells": [grid.names[one], grid.names[other]], "pair": list(pair)})
        if pair[0] != "queen" or pair[1] == "queen":
            return (combined(grid, pair, one, other), grid.bit[one] | grid.bit[other]) if pair[1] else ([], 0)
        blast = queen_blast(grid, one, bugs[other][0], self.survey)
        if pair[1]:
            traits = GLOW if pair[1] == "glow-worm" else ROW + COLUMN
            plain = bits(blast[2] & self.survey.plain)
            self._place([(at, bugs[at] + traits[n % len(traits)]) for n, at in enumerate(plain)])
            self.survey = Survey(grid, bugs)
        return [blast], grid.bit[one]

    def _score(self, matches: list[tuple[str, int]], depth: int) -> None:
        found: list[Match] = [
            {"piece": kind, "cells": self._grid.cells(cells), "points": POINTS_A_BUG * size(cells) * depth}
            for kind, cells in matches
        ]
        if found:
            self.points += sum(match["points"] for match in found)
            self.events.append({"type": "matched", "depth": depth, "matches": found})

    def _fire(self, blasts: list[Blast], armed: int, hit: int, depth: int) -> int:
        """Fire specials in waves, each set off by the one before. Returns all that the round has hit."""
        grid = self._grid
        while blasts or armed & hit:
            blasts = blasts + [blast_of(grid, self.bugs[at], at, self.survey) for at in bits(armed & hit)]
            armed, before = without(armed, hit), hit
            for blast in blasts:
                hit |= blast[2]
            points = POINTS_A_BUG * size(hit ^ before) * depth
            self.points += points
            self.events.append(
                {
                    "type": "fired",
                    "blasts": [{"cell": grid.names[at], "shape": s, "cells": grid.cells(c)} for at, s, c in blasts],
                    "points": points,
                }
            )
            blasts = []
        return hit

    def _light(self, hit: int) -> None:
        scraped = hit & self.moss
        fresh = without(hit ^ scraped, self.lit)
        self.moss ^= scraped
        self.lit |= fresh
        self._tell("scraped", scraped)
        self._tell("lit", fresh)

    def _free_fireflies(self, matches: list[tuple[str, int]], hit: int) -> int:
        """They go to dark slots. Any to spare carry off the bug under an acorn, and those cells are returned."""
        grid, survey = self._grid, self.survey
        homes = freed_by(matches)
        if not homes:
            return 0
        dark = hardest_first(grid, without(grid.everywhere, self.lit | survey.webs))
        reached = self._fly("fireflies", homes, dark)
        self.lit |= without(reached, self.moss)
        self.moss = without(self.moss, reached)
        return self._fly("carried", homes[len(dark) :], under_acorns(grid, survey, hit))

    def _fly(self, what: Literal["fireflies", "carried"], homes: list[int], targets: list[int]) -> int:
        grid, flights = self._grid, list(zip(homes, targets))
        if flights:
            self.events.append({"type": what, "paths": [[grid.names[home], grid.names[to]] for home, to in flights]})
        return sum(grid.bit[to] for _, to in flights)

    def _free(self, near: int) -> None:
        """Break cages and cut webs. Their bugs stay."""
        cages, webs = near & self.survey.caged, near & self.survey.webs
        for at in bits(cages | webs):
            self.bugs[at] = self.bugs[at][0].lower()
        self._has_cut = self._has_cut or bool(webs)
        self.survey.webs ^= webs
        self._tell("uncaged", cages)
        self._tell("cut", webs)

    def _hatch(self, matches: list[tuple[str, int]], cleared: int, depth: int) -> int:
        """Leave each long match's special where the player swapped, or else in its middle. Returns those cells."""
        born = []
        for kind, cells in matches:
            piece = left_by(self._grid, kind, cells, self._level.specials)
            room = bits(cells & cleared) if piece else []
            if room:
                swapped = [at for at in self._swap if at in room and depth == 1]
                born.append(((swapped + [room[len(room) // 2]])[0], piece))
        self._place(born)
        return sum(self._grid.bit[at] for at, _ in born)

    def _place(self, specials: list[tuple[int, str]]) -> None:
        for at, piece in specials:
            self.bugs[at] = piece
        if specials:
            self.events.append({"type": "hatched", "pieces": [[self._grid.names[at], bug] for at, bug in specials]})

    def _fall(self, emptied: int, webs: int) -> None:
        """Let pieces fall, past gaps and webs, and drop new bugs in, column by column from the bottom up."""
        bugs, names = self.bugs, self._grid.names
        gone, stuck = set(bits(emptied)), set(bits(webs))
        paths, arrivals = [], []
        for x in sorted({at % self._grid.stride for at in gone}):
            column = [at for at in self._grid.columns[x] if at not in stuck] if stuck else self._grid.columns[x]
            staying = [at for at in column if at not in gone]
            for at, landing in zip(staying, column):
                if at != landing:
                    bugs[landing] = bugs[at]
                    paths.append([names[at], names[landing]])
            for landing in column[len(staying) :]:
                bugs[landing] = self.newcomer()
                arrivals.append([names[landing], bugs[landing]])
        if gone:
            self.events.append({"type": "fell", "paths": paths, "arrivals": arrivals})

    def _spin(self) -> None:
        """The web takes one plain bug beside it. It stops at half the board, so that there is room to play."""
        grid, survey = self._grid, self.survey
        beside = bits(grid.around(survey.webs) & survey.plain)
        if beside and 2 * size(survey.webs) < len(grid.slots):
            at = self._rng.choice(beside)
            source = bits(grid.around(grid.bit[at]) & survey.webs)[0]
            self.bugs[at] += WEB
            self.survey = Survey(grid, self.bugs)
            self.events.append({"type": "spun", "cells": [grid.names[source], grid.names[at]]})


class Blind(Cascade):
    """A swap's cascade with newcomers that match nothing, so that it knows only what the player could see."""

    def __init__(self, start: Start, swap: tuple[int, int]) -> None:
        super().__init__(start, swap, start.rng)

    def newcomer(self) -> str:
        return UNSEEN
