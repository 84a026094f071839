"""Boards built around a win.

The dealer plays a game on blank cells, crossing out any two that are in sight of each other and
noting that they must be partners. Only then does it choose the digits. An odd number of cells needs
an add, which it makes near the end. It leaves the fish for late, and starts again if clips or blots strand it.

Saved games and shared links depend on every draw made here: a change is a new `rules` version.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.games.number_pairs.grid import (
    BLOTS,
    DIGITS,
    FISH,
    WIDTH,
    copied,
    cross_out,
    digits_in,
    fish_in,
    move_for,
    pairs,
    swapped,
)

if TYPE_CHECKING:
    from puzzlebox.engine.rng import Random
    from puzzlebox.games.number_pairs.grid import Pair

ADD = "add"
_FAMILIES = ("19", "28", "37", "46", "5")


def deal(shape: str, easy: int, rng: Random) -> tuple[str, list[str]] | None:
    """Deal a page and a line that wins it, unless it gets stuck. `easy` is the percentage of pairs left in plain sight.

    In a `shape`, "o" is a digit, "f" one with a fish, "b" one under a blot, and "#" a clip.
    """
    blank = swapped(shape, "ofb", DIGITS[0] + FISH[0] + BLOTS[0])
    touching = pairs(swapped(shape, "ofb", DIGITS[0] * 3))
    played = _play_blank(blank, set(touching), easy, rng)
    if not played:
        return None
    kin, line = played
    digits = _choose_digits(kin, touching, easy, rng)
    kinds = {"o": DIGITS, "f": FISH, "b": BLOTS}
    return "".join([kinds[own][int(digit) - 1] if own in kinds else own for own, digit in zip(shape, digits)]), line


def _play_blank(cells: str, plain: set[Pair], easy: int, rng: Random) -> tuple[list[int], list[str]] | None:
    """Returns each cell's set of partners, and the line."""
    count, has_fish = digits_in(cells), bool(fish_in(cells))
    # For each cell, the dealt cell that it is or copies; and for each dealt cell, its set of partners.
    origins, kin = list(range(len(cells))), list(range(len(cells)))
    add_at = 5 + 2 * rng.below(3) if count % 2 else -1
    line = []
    while fish_in(cells) if has_fish else cells:
        if digits_in(cells) == add_at:
            origins += [origin for origin, cell in zip(origins, cells) if cell in DIGITS + FISH]
            cells, add_at = copied(cells), -1
            line.append(ADD)
            continue
        choices = pairs(cells)
        if not choices:
            return None
        if has_fish and line and 2 * digits_in(cells) > count:
            choices = [p for p in choices if FISH[0] not in (cells[p[0]], cells[p[1]])] or choices
        wanted = rng.below(100) < easy
        pair = rng.choice(
            [p for p in choices if kin[origins[p[0]]] == kin[origins[p[1]]]]
            or [p for p in choices if ((origins[p[0]], origins[p[1]]) in plain) == wanted]
            or choices
        )
        one, other = kin[origins[pair[0]]], kin[origins[pair[1]]]
        kin = [one if label == other else label for label in kin]
        line.append(move_for(pair))
        cells, emptied = cross_out(cells, pair)
        origins = [origin for at, origin in enumerate(origins) if at // WIDTH not in emptied]
    return kin, line


def _choose_digits(kin: list[int], touching: list[Pair], easy: int, rng: Random) -> str:
    """Give each set of partners a family, mostly one that makes no chance pair with its neighbours."""
    family: dict[int, str] = {}
    labels = sorted(set(kin))
    rng.shuffle(labels)
    for label in labels:
        near = [family.get(kin[a] + kin[b] - label) for a, b in touching if label in (kin[a], kin[b])]
        fewest = min(near.count(option) for option in _FAMILIES)
        quiet = [option for option in _FAMILIES if near.count(option) == fewest]
        # Choosing by digit keeps the 5, which has no other partner, as common as the rest.
        digit = rng.choice("".join(_FAMILIES if rng.below(100) < easy else quiet))
        family[label] = next(option for option in _FAMILIES if digit in option)
    return "".join([rng.choice(family[label]) for label in kin])
