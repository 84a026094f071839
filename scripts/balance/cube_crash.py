"""What only Cube Crash has to measure."""

from __future__ import annotations

import datetime

from scripts.balance.players import deal, players_of, table, win_rate


def more(games: int) -> str:
    """The dailies of as many weeks as there are games, up to 100."""
    days = [datetime.date(2026, 12, 28) + datetime.timedelta(day) for day in range(7 * min(100, games))]
    starts = [deal("cube-crash", daily=str(day)) for day in days]
    rows = [
        [name, *(f"{win_rate(starts[day::7], player):.0%}" for day in range(7))]
        for name, player in zip(("Random", "Simple", "Planner"), players_of("cube-crash"), strict=True)
    ]
    return table(["Dailies won at the first try", *(f"{day:%a}" for day in days[:7])], rows)
