"""What only Bug Match has to measure."""

from __future__ import annotations

import datetime
import statistics
from unittest.mock import patch

from puzzlebox.engine.bits import size
from puzzlebox.engine.rng import Random
from puzzlebox.games.bug_match import fireflies
from puzzlebox.games.bug_match.position import BugPosition
from puzzlebox.games.bug_match.proof import planner, simple
from scripts.balance.players import deal, play_many, table


def more(games: int) -> str:
    """The dailies of 20 weeks, and what the fireflies are worth in them."""
    days = [datetime.date(2026, 12, 28) + datetime.timedelta(day) for day in range(140)]
    starts = [deal("bug-match", daily=str(day)) for day in days]
    repeats = max(1, games // 40)
    medians = [
        [
            f"{statistics.median(moves for _, moves in play_many(starts[day::7] * repeats, player)):.0f}"
            for day in range(7)
        ]
        for player in (simple, planner)
    ]
    week = table(
        ["Median moves at a daily", *(f"{day:%a}" for day in days[:7])],
        [["Simple", *medians[0]], ["Planner", *medians[1]]],
    )
    with patch.object(fireflies, "WAKE_AT", -1):
        without = _endgame(starts)
    head = ["The simple player, at those dailies", "Mean moves", "Of which on the last three slots or acorns"]
    return week + "\n" + table(head, [["With fireflies", *_endgame(starts)], ["Without", *without]])


def _endgame(starts: list[BugPosition]) -> list[str]:
    left: list[int] = []

    def watched(position: BugPosition, rng: Random) -> str:
        left.append(size(position.grid.everywhere ^ position.lit) + size(position.survey.acorns))
        return simple(position, rng)

    play_many(starts, watched)
    return [f"{len(left) / len(starts):.1f}", f"{statistics.mean(0 < count <= 3 for count in left):.0%}"]
