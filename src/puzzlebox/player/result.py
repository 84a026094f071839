"""How two attempts at one puzzle compare: a win before a loss, then the game's own measure, then the score.

Bests, challenges and leaderboards all use this one order.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine.position import WON

if TYPE_CHECKING:
    from puzzlebox.engine.attempt import Attempt
    from puzzlebox.engine.rules import Rules
    from puzzlebox.player.shapes import Result

# More than any game can score, so that one move fewer outweighs every score.
_COST_WEIGHT = 10**12


def result_of(game: Attempt, measure: str | None = None) -> Result:
    """`measure` overrides the puzzle's own, for a link that was made with another."""
    won = game.status == WON
    if won and game.rules.cost_in(game.score):
        return result_in(game.rules, game.score, won)
    measure = (measure or game.rules.measure(game.options)) if won else None
    cost = 0 if measure is None else game.made if measure == "moves" else game.view()[measure]
    return {"won": won, "score": game.score, "measure": measure, "cost": cost}


def earns_crown(game: Attempt) -> bool:
    return game.status == WON and game.stars == 3 and not game.hints


def is_right(game: Attempt) -> bool:
    return game.status == WON and not game.hints and game.position.is_faultless()


def result_in(rules: Rules, score: int, won: bool | None) -> Result:
    """The result that a bare score stands for. A score of nothing is a loss, unless it is known to be a win."""
    measure, cost = rules.cost_in(score) or (None, 0)
    return {"won": True if measure else won if score else bool(won), "score": score, "measure": measure, "cost": cost}


def daily_result(rules: Rules, won: bool, score: int, moves: int) -> Result:
    """The result of a daily, from its bare figures. No daily has another measure than moves."""
    result = result_in(rules, score, won)
    if won and is_daily_by_moves(rules):
        result["measure"], result["cost"] = "moves", moves
    return result


def is_daily_by_moves(rules: Rules) -> bool:
    return rules.measure({"daily": None}) is not None


def compare(one: Result, other: Result) -> tuple[int, str]:
    """Whether `one` is ahead (1), level (0) or behind (-1), and what settled it: "win", "cost" or "score"."""
    wins = 0 if one["won"] is None or other["won"] is None else one["won"] - other["won"]
    costs = other["cost"] - one["cost"] if one["measure"] == other["measure"] else 0
    for margin, decider in ((wins, "win"), (costs, "cost")):
        if margin:
            return (1 if margin > 0 else -1), decider
    return (one["score"] > other["score"]) - (one["score"] < other["score"]), "score"


def beats(one: Result, other: Result | None) -> bool:
    return other is None or compare(one, other)[0] > 0


def merit(win: Result) -> int:
    """The same order among wins as one number, lower first, which a database can index."""
    return win["cost"] * _COST_WEIGHT - win["score"]


def daily_merit(by_moves: bool, score: int, moves: int) -> int:
    """A number in that order from a daily's bare figures, for a table too long to make a result of each row."""
    return moves * _COST_WEIGHT - score if by_moves else -score
