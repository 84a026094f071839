"""A result to beat, as a shared link carries it.

`beat` is its score, `beat_won` its fate, `beat_moves` its cost, `beat_hints` its hints, and `beat_name` whose it is.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine import options as read
from puzzlebox.player.result import compare, result_in, result_of

if TYPE_CHECKING:
    from typing import Any

    from puzzlebox.bridge.shapes import Challenge, Outcome, Query
    from puzzlebox.engine.attempt import Attempt
    from puzzlebox.engine.puzzle import Puzzle
    from puzzlebox.engine.shapes import Options
    from puzzlebox.player.shapes import Result

PREFIX = "beat"
_MOST = 999_999_999
# In code points, of which one letter may take several.
_MOST_NAME = 60


def read_challenge(query: Query, puzzle: Puzzle) -> Challenge | None:
    if PREFIX not in query:
        return None
    challenge: Any = _read_result(query, puzzle)
    if "beat_hints" in query:
        challenge["hints"] = read.whole("beat_hints", query["beat_hints"], 0, _MOST)
    return challenge  # type: ignore[no-any-return]


def _read_result(query: Query, puzzle: Puzzle) -> Result:
    score, own = read.whole(PREFIX, query[PREFIX], 0, _MOST), puzzle.rules.measure(puzzle.options)
    # The first release's links have moves for any win in a game with a measure, and do not say who won.
    for measure in (own, "moves") if own else ():
        name = f"beat_{measure}"
        if name in query:
            return {"won": True, "score": score, "measure": measure, "cost": read.whole(name, query[name], 0, _MOST)}
    won = False if own else read.flag("beat_won", query["beat_won"]) if "beat_won" in query else None
    return result_in(puzzle.rules, score, won)


def read_name(given: str) -> str | None:
    """Anyone can write a link, so a name is cut short, and loses whatever could reorder the words around it."""
    name = given[:_MOST_NAME]
    kept = [c for c in name if ord(c) >= 32 and not (0x2028 <= ord(c) <= 0x202E or 0x2066 <= ord(c) <= 0x2069)]
    return "".join(kept).strip(" ") or None


def challenge_link(game: Attempt) -> Options:
    result, link = result_of(game), game.puzzle.link()
    link["beat"], link["beat_won"] = result["score"], result["won"]
    if result["measure"] and not game.rules.cost_in(game.score):
        link["beat_" + result["measure"]] = result["cost"]
    if game.hints:
        link["beat_hints"] = game.hints
    return link


def outcome(game: Attempt, challenge: Result) -> Outcome:
    own = result_of(game, challenge["measure"])
    lead, by = compare(own, challenge)
    return {"lead": lead, "by": by, "own": own}
