"""The games. Portable, like the engine; none imports another."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine.errors import InvalidGame, quote

if TYPE_CHECKING:
    from puzzlebox.engine.rules import Rules

GAMES = ["cube-crash", "bug-match", "halloween-connect", "number-pairs", "wordling"]


def rules_for(game: object) -> Rules:
    """Import a game when it is first wanted: a page downloads only its own."""
    if not isinstance(game, str) or game not in GAMES:
        raise InvalidGame(f"there is no game {quote(game)}; the games are {', '.join(GAMES)}")
    rules: Rules = __import__("puzzlebox.games." + game.replace("-", "_"), None, None, ["RULES"]).RULES
    return rules
