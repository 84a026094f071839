"""The rules of play."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine.errors import IllegalMove
from puzzlebox.engine.grid import cell_name, read_pair
from puzzlebox.engine.message import Message
from puzzlebox.engine.position import LOST, WON, Position
from puzzlebox.games.number_pairs.deal import ADD
from puzzlebox.games.number_pairs.grid import (
    BLOTS,
    CLEARED,
    CLIP,
    FISH,
    MAX_ROWS,
    WIDTH,
    copied,
    cross_out,
    digits_in,
    families,
    fish_in,
    has_pair,
    has_room_to_add,
    move_for,
    pairs,
    rows,
    seen,
    straight_between,
    uncovered,
)

if TYPE_CHECKING:
    from puzzlebox.games.number_pairs.grid import Pair
    from puzzlebox.games.number_pairs.level import Level
    from puzzlebox.games.number_pairs.shapes import NumberEvent, NumberView, Reach

PAIR_POINTS = 10
ROW_POINTS = 50
HIDDEN = "?"
_MOST_BLOCKERS = 40


class NumberPosition(Position):
    def __init__(
        self, level: Level, cells: str, plan: list[str], score: int = 0, adds: int = 0, rows_gone: int = 0
    ) -> None:
        self.level = level
        self.cells = cells
        # A line that wins from here, if one is known. It guides hints and has no say in the rules.
        self.plan = plan
        self._has_pair = has_pair(cells)
        self.score = score
        self.adds = adds
        self._rows_gone = rows_gone
        self._fish = fish_in(cells)
        if not (self._fish if level.has_fish else cells):
            self.status = WON
        elif not self._has_pair and self._why_no_add():
            self.status = LOST

    def moves(self) -> list[str]:
        found = [move_for(pair) for pair in sorted(pairs(self.cells))]
        return found + [ADD] if self.may_add() else found

    def may_add(self) -> bool:
        return not self._why_no_add()

    def apply(self, move: str, at: int | None) -> tuple[NumberPosition, list[NumberEvent]]:
        cells = self.cells
        if move == ADD:
            reason = self._why_no_add()
            if reason:
                raise IllegalMove(reason)
            after = NumberPosition(
                self.level, copied(cells), self._plan_after(ADD), self.score, self.adds + 1, self._rows_gone
            )
            return after, [{"type": "added", "first": _name(len(cells)), "count": len(after.cells) - len(cells)}]

        pair = self._read(move)
        wraps, jumped = self._check(pair)
        points = PAIR_POINTS * (1 + min(len(jumped), self.level.jumps))
        left, emptied = cross_out(cells, pair)
        events: list[NumberEvent] = [
            {"type": "paired", "cells": [_name(at) for at in pair], "wraps": wraps, "points": points}
        ]
        fed = [_name(at) for at in pair if cells[at] in FISH]
        if fed:
            events.append({"type": "fed", "cells": fed})
        shown = [[_name(at), str(1 + BLOTS.index(cells[at]))] for at in uncovered(cells, pair)]
        if shown:
            events.append({"type": "uncovered", "pieces": shown})
        if emptied:
            events.append({"type": "rows_removed", "rows": emptied, "points": ROW_POINTS * len(emptied)})
        score = self.score + points + ROW_POINTS * len(emptied)
        plan = self._plan_after(move_for(pair))
        return NumberPosition(self.level, left, plan, score, self.adds, self._rows_gone + len(emptied)), events

    def view(self) -> NumberView:
        level = self.level
        first = self._plainest_pair() if self.plan and not self.score and not self.adds else None
        return {
            "board": rows(seen(self.cells, HIDDEN)),
            "score": self.score,
            "status": self.status,
            "name": level.name,
            "chapter": level.chapter,
            "digits": digits_in(self.cells),
            "fish": [_name(at) for at in self._fish],
            "has_pair": self._has_pair,
            "adds": self.adds,
            "adds_left": self.adds_left(),
            "par": level.par,
            "reach": self._reach(),
            "stars": self.stars(),
            "pair": first,
            "teaches": level.teaches,
            "guide": self.plan[0] if first and level.teaches else None,
            "doodle": level.doodle,
            # Every row inks some of what is left, and only the win inks all.
            "inked": 100 if self.status == WON else 100 * self._rows_gone // (self._rows_gone + 3),
        }

    def stars(self) -> int:
        reach = self._reach()
        return reach["stars"] if reach and self.status == WON else 0

    def percent_done(self) -> int:
        """An add copies the digits but brings their pairs nearer, so it is not counted against the player."""
        return max(0, 100 - 100 * (digits_in(self.cells) >> self.adds) // max(1, len(self.level.shape)))

    def plain_move(self) -> str:
        return self._plainest_pair() if self._has_pair else ADD

    def _reach(self) -> Reach | None:
        """The most stars that a win can still earn, and the adds that they allow."""
        level = self.level
        if level.par is None:
            return None
        for stars, most in ((3, level.par), (2, level.par + level.leeway)):
            if self.adds <= most:
                return {"stars": stars, "adds": (most if level.cap is None else min(most, level.cap)) - self.adds}
        return {"stars": 1, "adds": self.adds_left()}

    def _plainest_pair(self) -> str:
        """For a newcomer: two that touch, rather than the two ends of a wrap, and from the plan if it has any."""
        touching = [move_for((a, b)) for a, b in pairs(self.cells) if abs(a % WIDTH - b % WIDTH) <= 1]
        return ([move for move in self.plan if move in touching] + touching + self.plan + self.moves())[0]

    def _read(self, move: str) -> Pair:
        one, other = (r * WIDTH + c for r, c in read_pair(move, (len(self.cells) + WIDTH - 1) // WIDTH, WIDTH))
        for at in (one, other):
            if self.cells[at : at + 1] in ("", CLEARED, CLIP):
                raise IllegalMove(Message("number.empty", "there is no number at {cell}", cell=_name(at)))
            if self.cells[at] in BLOTS:
                raise IllegalMove(Message("number.blot", "a blot lifts when a number beside it clears"), [_name(at)])
        return one, other

    def _check(self, pair: Pair) -> tuple[bool, range]:
        """Refuse a pair that cannot clear. Otherwise say whether it wraps round a row's end, and what it jumps."""
        cells = self.cells
        first, second = seen(cells[pair[0]], ""), seen(cells[pair[1]], "")
        if families(first) != families(second):
            raise IllegalMove(
                Message(
                    "number.unlike",
                    "{first} and {second} are not equal, and do not add up to 10",
                    first=first,
                    second=second,
                )
            )
        straight, read = straight_between(pair), range(pair[0] + 1, pair[1])
        blockers = [at for at in straight or () if cells[at] != CLEARED]
        if straight is not None and not blockers:
            return False, straight
        if not cells[pair[0] + 1 : pair[1]].strip(CLEARED):
            return True, read
        blockers = blockers or [at for at in read if cells[at] != CLEARED]
        raise IllegalMove(
            Message("number.clip", "a paper clip is in the way")
            if all(cells[at] == CLIP for at in blockers)
            else Message("number.blocked", "other numbers are in the way"),
            [_name(at) for at in blockers[:_MOST_BLOCKERS]],
        )

    def _why_no_add(self) -> Message | None:
        if self.adds_left() == 0:
            return Message("number.no-adds", "no adds are left")
        if copied(self.cells) == self.cells:
            return Message("number.unseen", "no number can be seen, so there is none to copy")
        if not has_room_to_add(self.cells):
            return Message("number.full", "the page is full: adding would pass {rows} rows", rows=MAX_ROWS)
        return None

    def adds_left(self) -> int | None:
        return None if self.level.cap is None else self.level.cap - self.adds

    def _plan_after(self, move: str) -> list[str]:
        return self.plan[1:] if self.plan[:1] == [move] else []


def _name(at: int) -> str:
    return cell_name(at // WIDTH, at % WIDTH)
