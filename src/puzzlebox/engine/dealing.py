"""Dealing by trial, for a game whose dealer can get stuck."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine.errors import InvalidGame
from puzzlebox.engine.message import Message
from puzzlebox.engine.rng import Random

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    T = TypeVar("T")

# Records depend on these. A campaign's levels are known to come out, so they are tried until they do.
# A try costs about the square of the number of pieces, so a small design can afford more.
_TRIES, _EFFORT = 60, 300_000
_LAST_RESORT = "last resort"


def dealt(try_once: Callable[[Random], T | None], seed: str | None, is_campaign: bool, pieces: int) -> T:
    """A design that is unlucky with its seed gets the deal of no seed, which its reader has seen to work."""
    for own in [_LAST_RESORT] if seed is None else [seed, _LAST_RESORT]:
        rng, tries = Random(own), 0
        while is_campaign or tries < max(_TRIES, _EFFORT // (pieces + 4) ** 2):
            found, tries = try_once(rng), tries + 1
            if found:
                return found
    raise InvalidGame(Message("design.no-deal", "no deal of this design could be won, so give its pieces more room"))
