"""Streaks of daily puzzles, and the trophies of months."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine.bits import size
from puzzlebox.engine.dates import day_after, days_in_month

if TYPE_CHECKING:
    from puzzlebox.player.shapes import Habit, Month, Overall

TROPHY_DAYS = 20
# So many days in a row earn a rest day, and a player holds at most so many of those.
DAYS_TO_REST, MOST_RESTS = 7, 2
MILESTONES = (7, 30, 100, 365)


def habit(days: dict[str, bool], today: str) -> Habit:
    """Sum up the days played, each won or not. A rest day bridges a day that was missed, and does not count.

    The `streak` stands through the date `until`, so a page with no Python can tell when it has lapsed.
    """
    run = best = in_a_row = held = 0
    expected = ""
    rested: list[str] = []
    for date in sorted(days):
        missed = [own for own in _from(expected, held + 1) if own < date] if run and date != expected else []
        if not days[date] or len(missed) > held:
            run = in_a_row = held = 0
        elif missed:
            rested, held, in_a_row = rested + missed, held - len(missed), 0
        if days[date]:
            run, in_a_row = run + 1, in_a_row + 1
            held = min(MOST_RESTS, held + (in_a_row % DAYS_TO_REST == 0))
        best, expected = max(best, run), day_after(date)
    ahead = _from(expected, held + 1)
    stands = today <= ahead[-1]
    return {
        "streak": run if stands else 0,
        "best_streak": best,
        "until": ahead[-1],
        "rested": rested + [date for date in ahead if stands and date < today],
        "rest_days": ahead[:-1],
    }


def overall(days: list[dict[str, bool]], months: list[dict[str, int]], today: str) -> Overall:
    """What the games add up to, given each one's `days` and `months`. A win at any daily carries the streak on."""
    won = {date: True for own in days for date in own if own[date]}
    own = habit(won, today)
    return {
        "streak": own["streak"],
        "best_streak": own["best_streak"],
        "until": own["until"],
        "rested": own["rested"],
        "rest_days": own["rest_days"],
        "calendar": months_of(months),
        "milestones": [length for length in MILESTONES if length <= own["best_streak"]],
        "celebrated": max(won) if own["streak"] in MILESTONES else None,
    }


def _from(date: str, count: int) -> list[str]:
    dates = [date]
    while len(dates) < count:
        dates.append(day_after(dates[-1]))
    return dates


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
