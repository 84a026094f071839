"""The games. Portable, like the engine; none imports another."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine.data import load_code
from puzzlebox.engine.errors import InvalidGame, quote
from puzzlebox.engine.message import Message

if TYPE_CHECKING:
    from typing import Any

    from puzzlebox.engine.attempt import Attempt
    from puzzlebox.engine.coach import Coach
    from puzzlebox.engine.rules import Rules
    from puzzlebox.player.progress import Progress, Tally

GAMES = ["cube-crash", "bug-match", "halloween-connect", "number-pairs", "wordling"]


def rules_for(game: object) -> Rules:
    """The newest version of a game's rules."""
    rules: Rules = _module(game).RULES
    return rules


def progress_for(game: str, tally: Tally | None) -> Progress:
    """Take up a player's progress from its cached tally, or from nothing."""
    progress: Progress = _module(game).PROGRESS(rules_for(game), tally)
    return progress


def coach_for(game: Attempt, own: bool = True) -> Coach:
    coach: Coach = load_code(game.rules.game, "coach").COACH(game, own)
    return coach


def _module(game: object) -> Any:  # noqa: ANN401
    """Import a game when it is first wanted: a page downloads only its own."""
    if not isinstance(game, str) or game not in GAMES:
        raise InvalidGame(
            Message("game.unknown", "there is no game {given}; the games are {games}", given=quote(game), games=GAMES)
        )
    return __import__("puzzlebox.games." + game.replace("-", "_"), None, None, ["__name__"])
