"""A result to beat, as a shared link carries it: `beat`, and `beat_moves` where fewer moves come first."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine import options as read
from puzzlebox.engine.rules import PLAYING, WON

if TYPE_CHECKING:
    from puzzlebox.engine.rules import Data
    from puzzlebox.engine.session import Session

NAMES = ("beat", "beat_moves")


def read_challenge(query: Data) -> Data:
    return {name: read.whole(name, query[name], 0, 999_999_999) for name in NAMES if name in query}


def boast(game: Session) -> Data:
    """The challenge that this game sets."""
    if game.rules.ranks_by == "moves" and game.status == WON:
        return {"beat": game.score, "beat_moves": len(game.history()) - 1}
    return {"beat": game.score}


def judge(game: Session, challenge: Data) -> Data | None:
    """The result to beat, and once the game is over, its `lead`: ahead (1), level (0) or behind (-1)."""
    if "beat" not in challenge:
        return None
    score, moves = challenge["beat"], challenge.get("beat_moves")
    saved = 0 if moves is None else moves - boast(game).get("beat_moves", moves + 1)
    margin = saved or game.score - score
    return {"score": score, "moves": moves, "lead": None if game.status == PLAYING else (margin > 0) - (margin < 0)}
