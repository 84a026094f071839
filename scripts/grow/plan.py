"""What each level of a campaign is meant to be, before anything is drawn."""

from __future__ import annotations

import random
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from puzzlebox.engine.proof import Playout, Prover
from puzzlebox.engine.rules import WORLDS
from puzzlebox.engine.shapes import Design
from puzzlebox.games import rules_for

# The simple player's wins in 100: at a chapter's first level, at its last but one, at a breather and at a finale.
_FIRST, _LATE, _BREATHER, _FINALE = 76, 40, 85, 27


@dataclass(frozen=True)
class Slot:
    level: int
    name: str
    mechanics: tuple[str, ...]
    aim: int

    @property
    def is_finale(self) -> bool:
        return self.aim == _FINALE

    @property
    def is_gentle(self) -> bool:
        return self.aim >= 70


@dataclass(frozen=True)
class Grower:
    """What is particular to one game."""

    names: list[str]
    # The mechanic that every level of a chapter has, for each world, and those that are added to it in turn.
    themes: tuple[str, ...]
    extras: tuple[str, ...]
    # A design with no limits yet, or None for one that came out without a mechanic that it should have.
    draw: Callable[[Slot, random.Random], Design | None]
    # Whether a proved design is fit for its slot. `screen` is the same for what can be told before proving it.
    fits: Callable[[Slot, Design, Any], bool]
    screen: Callable[[Slot, Any], bool] = lambda *_: True
    effort: int = 0
    games: tuple[int, int] = (24, 8)


def slot_of(game: str, grower: Grower, level: int) -> Slot:
    rules = rules_for(game)
    chapter = rules.chapter_of(level)
    place, last = level - rules.levels_of(chapter)[0], len(rules.levels_of(chapter)) - 1
    tour = rules.tour_of(chapter)
    names = random.Random(f"{game}/{tour[0]}").sample(grower.names, len(grower.names))
    theme = grower.themes[(chapter - 1) % WORLDS]
    others = [own for own in grower.extras if own != theme]
    others = others[chapter % len(others) :] + others[: chapter % len(others)]
    # Neighbours never have the same mix. A chapter opens with its theme alone, which is also its breather.
    mixes = [[], others[:1], others[1:2], others[:2], [], others[-1:], others[:1], others[-2:]]
    is_breather = place % 5 == 4 and place < last
    extras = others[:2] if place == last else [] if is_breather else mixes[(place % 5 + 4 * (place // 5 % 2)) % 8]
    if place == last - 1 and sorted(extras) == sorted(others[:2]):
        extras = others[:1]
    aim = _FINALE if place == last else _BREATHER if is_breather else _FIRST - (_FIRST - _LATE) * place // (last - 1)
    return Slot(level, names[(level - tour[0]) % len(names)], (theme, *extras), aim)


def watched(prover: Prover, player: int, count: int) -> list[Playout]:
    games: list[Playout] = []
    for _ in range(count):
        list(prover.watch(prover.players[player], games))
    return games


def random_rate(prover: Prover, design: Design, count: int = 40) -> int:
    return prover.win_rate(design, watched(prover, 0, count))
