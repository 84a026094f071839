"""Streaks of daily puzzles, and the trophies of months."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine.bits import size
from puzzlebox.engine.dates import day_after, days_in_month

if TYPE_CHECKING:
    from puzzlebox.player.shapes import Habit, Month

TROPHY_DAYS = 20


def habit(days: dict[str, bool], today: str) -> Habit:
    """Sum up the days played, each won or not.

    The `streak` stands through the date `until`, so a page with no Python can tell when it has lapsed.
    """
    run = best = 0
    expected = ""
    for date in sorted(days):
        run = (run + 1 if date == expected else 1) if days[date] else 0
        best, expected = max(best, run), day_after(date)
    return {"streak": run if today <= expected else 0, "best_streak": best, "until": expected}


def months_of(games: list[dict[str, int]]) -> list[Month]:
    """Sum up each month, given every game's bits for the days on which it was played."""
    played: dict[str, int] = {}
    for own in games:
        for month in own:
            played[month] = played.get(month, 0) | own[month]
    return [_month(month, played[month]) for month in sorted(played)]


def _month(month: str, played: int) -> Month:
    to_go = max(0, TROPHY_DAYS - size(played))
    last_start = days_in_month(int(month[:4]), int(month[5:])) + 1 - to_go
    # A day that has been played cannot be one of those to go.
    last_start -= played >> last_start - 1 & 1
    return {"month": month, "days": size(played), "to_go": to_go, "until": f"{month}-{last_start:02}"}


def percent(part: int, whole: int) -> int:
    return (200 * part + whole) // (2 * whole) if whole else 0
