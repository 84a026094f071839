"""Which of a player's games of one date's daily is their one attempt.

The order of arrival decides, because all else in a record is the sender's own account.
"""

from __future__ import annotations

import json
import operator
from collections.abc import Mapping, Sequence
from typing import Any

from puzzlebox.games import rules_for
from puzzlebox.server import club_points, ranking

# A row of the table `games`.
Game = Mapping[Any, Any]
_FIGURES = operator.itemgetter("player", "status", "score", "moves", "unranked")


def standing(arrived: Sequence[Game]) -> list[Game]:
    """The first game to arrive, with those that carry it on. No other can ever do better for the player."""
    kept: list[Game] = []
    is_open = True
    for game in arrived:
        if game["unranked"] == ranking.REPEAT:
            pass
        elif not kept or (is_open and _continues(game, kept[-1])):
            kept.append(game)
        elif _was_earlier_and_worse(game, kept):
            kept = [game]
        is_open = is_open and game["interim_of"] is not None
    return kept


def _continues(game: Game, interim: Game) -> bool:
    """Whether it went on from where an interim result stopped, or took back no more moves than its undos allow."""
    if not interim["counts"] or game["board"] != interim["board"]:
        return False
    before, after = json.loads(interim["record"]), json.loads(game["record"])
    kept = max(0, len(before["moves"]) - 1 - (after["undos"] - before["undos"]))
    return bool(
        (game["interim_of"] or game["id"]) == interim["interim_of"]
        and after["hints"] >= before["hints"]
        and after["undos"] >= before["undos"]
        and after["moves"][:kept] == before["moves"][:kept]
    )


def _was_earlier_and_worse(game: Game, kept: list[Game]) -> bool:
    """Such a finish was made on a device that was offline, and the game that arrived first was a second try."""
    if not game["counts"] or game["interim_of"] or not all(own["counts"] for own in kept):
        return False
    record, first = json.loads(game["record"]), json.loads(kept[0]["record"])
    if game["board"] != kept[0]["board"] or not 0 < record.get("ended_at", 0) < first.get("ended_at", 0):
        return False
    order = club_points.order_of(rules_for(record["game"]))
    ours, *theirs = (order(_FIGURES(own)) for own in (game, *kept))
    return ours > min(theirs)
