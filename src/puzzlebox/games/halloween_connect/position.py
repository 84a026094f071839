"""The rules of play."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine.errors import IllegalMove
from puzzlebox.engine.grid import cell_name, pair_name, read_pair
from puzzlebox.engine.message import Message
from puzzlebox.engine.position import LOST, WON, Position
from puzzlebox.engine.rng import Random
from puzzlebox.games.halloween_connect.clearing import Clearing
from puzzlebox.games.halloween_connect.deal import shuffle
from puzzlebox.games.halloween_connect.level import COFFIN, GRAVESTONE, TILE
from puzzlebox.games.halloween_connect.paths import Paths, by_face

if TYPE_CHECKING:
    from puzzlebox.games.halloween_connect.level import Level
    from puzzlebox.games.halloween_connect.paths import Pair, Spot
    from puzzlebox.games.halloween_connect.shapes import TileEvent, TileView

SHUFFLE = "shuffle"
TIMEOUT = "timeout"
HIDDEN = "?"
SHUFFLES = 3
PAIR_POINTS = 100
SECOND_POINTS = 10
# A pair this soon after the last raises the multiplier.
COMBO_MS = 4000
BEST_COMBO = 5


class Terms:
    """What stays the same through a game. `dealt` is the order around which the board was built."""

    def __init__(self, level: Level, seed: str, timed: bool, dealt: list[Pair]) -> None:
        self.level = level
        self.dealt = dealt
        self.seed = seed
        self.limit = level.limit if timed and level.limit else None


class TilePosition(Position):
    shuffles_left = SHUFFLES
    combo = 0
    # When the last pair was cleared, in a timed game.
    last_pair: int | None = None

    def __init__(self, terms: Terms, tiles: dict[Spot, str], closed: list[Spot], plan: list[Pair]) -> None:
        self.terms = terms
        self.tiles = tiles
        # The tiles that are in coffins.
        self.closed = closed
        self._paths = Paths(terms.level.height, terms.level.width, list(tiles) + terms.level.stones)
        # An order that clears the board, if one is known. It guides hints and has no say in the rules.
        self.plan = plan
        self._pairs: list[Pair] | None = None
        self.stuck = bool(tiles) and not plan and not self.first_pair()
        if not tiles:
            self.status = WON

    def moves(self) -> list[str]:
        """`timeout` is the clock's move, so it is not listed."""
        pairs = [pair_name(pair) for pair in self.pairs()]
        return pairs + [SHUFFLE] if self.stuck or self.shuffles_left else pairs

    def apply(self, move: str, at: int | None) -> tuple[TilePosition, list[TileEvent]]:
        limit = self.terms.limit
        if move == TIMEOUT:
            if limit is None:
                raise IllegalMove(Message("tile.no-clock", "this game has no clock"))
            if at is not None and at < limit:
                raise IllegalMove(Message("tile.time-left", "there is still time left"))
            after = self._with(self.tiles, self.closed, self.plan)
            after.status = LOST
            return after, []
        if limit is not None and at is not None and at >= limit:
            raise IllegalMove(Message("tile.late", "time ran out at {limit} ms", limit=limit))
        return self._shuffle() if move == SHUFFLE else self._connect(move, None if limit is None else at)

    def view(self) -> TileView:
        terms, level = self.terms, self.terms.level
        first = self.plan[0] if self.plan and not self.score else None
        return {
            "board": self.rows(),
            "score": self.score,
            "status": self.status,
            "name": level.name,
            "chapter": level.chapter,
            "shape": [row.replace(COFFIN, TILE) for row in level.shape],
            "wind": level.wind(len(self.tiles)),
            "pairs_left": len(self.tiles) // 2,
            "shuffles_left": self.shuffles_left,
            "stuck": self.stuck,
            "limit": terms.limit,
            "pars": [] if terms.limit is None else list(terms.level.pars),
            "combo": self.combo,
            "combo_until": None if self.last_pair is None else self.last_pair + COMBO_MS,
            "stars": self.stars(),
            "pair": pair_name(first) if first else None,
            "pair_path": [list(point) for point in self._paths.path(*first) or []] if first else None,
            "teaches": level.teaches,
            "guide": pair_name(first) if first and level.guided else None,
        }

    def can_undo(self) -> bool:
        return self.terms.limit is None

    def is_timed(self) -> bool:
        return self.terms.limit is not None

    def holds_clock(self) -> bool:
        return bool(self.terms.level.guided) and not self.score

    def wakes_at(self) -> int | None:
        """A board is never dead: when no pair connects, it takes its free shuffle at once."""
        return 0 if self.stuck else self.terms.limit

    def own_move(self, at: int) -> str:
        return TIMEOUT if self.terms.limit is not None and at >= self.terms.limit else SHUFFLE

    def stars(self) -> int:
        if self.status != WON or self.terms.limit is None:
            return int(self.status == WON and bool(self.terms.level.pars))
        return 1 + sum(1 for par in self.terms.level.pars if self.last_pair is not None and self.last_pair <= par)

    def percent_done(self) -> int:
        return 100 - 100 * len(self.tiles) // len(self.terms.level.slots)

    def pairs(self) -> list[Pair]:
        """The pairs that connect."""
        if self._pairs is None:
            self._pairs = list(self._paths.pairs(by_face(self.tiles, self.closed)))
        return self._pairs

    def first_pair(self) -> Pair | None:
        for pair in self._paths.pairs(by_face(self.tiles, self.closed)):
            return pair
        return None

    def _connect(self, move: str, at: int | None) -> tuple[TilePosition, list[TileEvent]]:
        one, other = read_pair(move, self.terms.level.height, self.terms.level.width)
        for spot in (one, other):
            if spot in self.closed:
                message = Message("tile.coffin", "a coffin opens when a tile beside it clears")
                raise IllegalMove(message, [cell_name(*spot)])
            if spot not in self.tiles:
                raise IllegalMove(Message("tile.empty", "there is no tile at {cell}", cell=cell_name(*spot)))
        if self.tiles[one] != self.tiles[other]:
            raise IllegalMove(Message("tile.unlike", "those tiles have different faces"))
        path = self._paths.path(one, other)
        if not path:
            raise IllegalMove(Message("tile.no-path", "no path with two bends or fewer joins those tiles"))

        clearing = Clearing(self.terms.level, self.tiles, self.closed, (one, other))
        after = self._with(clearing.tiles, clearing.closed, self._plan_after((one, other)))
        quick = at is not None and self.last_pair is not None and at - self.last_pair <= COMBO_MS
        after.combo = min(self.combo + 1, BEST_COMBO) if quick else 1
        after.last_pair = at
        after.score += PAIR_POINTS * after.combo
        events: list[TileEvent] = [
            {
                "type": "connected",
                "cells": [cell_name(*one), cell_name(*other)],
                "piece": self.tiles[one],
                "path": [list(point) for point in path],
                "combo": after.combo,
                "points": PAIR_POINTS * after.combo,
            }
        ]
        if clearing.opened:
            events.append({"type": "opened", "pieces": [[cell_name(*s), self.tiles[s]] for s in clearing.opened]})
        if clearing.slides:
            events.append({"type": "slid", "paths": [[cell_name(*s), cell_name(*to)] for s, to in clearing.slides]})
        if not after.tiles and at is not None:
            bonus = SECOND_POINTS * ((self.terms.level.limit - at) // 1000)
            after.score += bonus
            events.append({"type": "bonus", "points": bonus})
        return after, events

    def _plan_after(self, pair: Pair) -> list[Pair]:
        """With no wind, a plan survives its pairs being taken early, since a gap never blocks a path."""
        if self.plan[:1] == [pair]:
            return self.plan[1:]
        return [own for own in self.plan if own != pair] if pair in self.plan and not self.terms.level.winds else []

    def _shuffle(self) -> tuple[TilePosition, list[TileEvent]]:
        if not self.stuck and not self.shuffles_left:
            raise IllegalMove(Message("tile.no-shuffle", "all {count} shuffles are used", count=SHUFFLES))
        terms = self.terms
        rng = Random(f"{terms.seed}/shuffle/{len(self.tiles)}/{self.shuffles_left}/{self.stuck}")
        after = self._with(*shuffle(terms.level, self.tiles, self.closed, terms.dealt, rng))
        after.shuffles_left -= 0 if self.stuck else 1
        return after, [{"type": "shuffled", "free": self.stuck}]

    def _with(self, tiles: dict[Spot, str], closed: list[Spot], plan: list[Pair]) -> TilePosition:
        after = TilePosition(self.terms, tiles, closed, plan)
        after.score, after.shuffles_left = self.score, self.shuffles_left
        after.combo, after.last_pair = self.combo, self.last_pair
        return after

    def rows(self) -> list[str]:
        level, tiles = self.terms.level, dict(self.tiles)
        tiles.update(dict.fromkeys(self.closed, HIDDEN))
        tiles.update(dict.fromkeys(level.stones, GRAVESTONE))
        return [
            "".join([tiles.get((row, column), ".") for column in range(level.width)]) for row in range(level.height)
        ]
