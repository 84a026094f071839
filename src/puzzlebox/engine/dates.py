"""Calendar arithmetic on "YYYY-MM-DD". With no hours in it, no clock change can skip or repeat a day."""

from __future__ import annotations

_DAYS = (31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)


def days_in_month(year: int, month: int) -> int:
    return _DAYS[month - 1] + (month == 2 and year % 4 == 0 and (year % 100 != 0 or year % 400 == 0))


def day_number(date: str) -> int:
    """Count days so that 0001-01-01 is 1."""
    year, month, day = (int(part) for part in date.split("-"))
    past = year - 1
    before = sum(days_in_month(year, earlier) for earlier in range(1, month))
    return past * 365 + past // 4 - past // 100 + past // 400 + before + day


def day_after(date: str) -> str:
    day = int(date[8:])
    # Streaks ask this of every day ever played, each time a page opens.
    if day < 28:
        return date[:8] + str(101 + day)[1:]
    year, month = int(date[:4]), int(date[5:7])
    if day < days_in_month(year, month):
        return date[:8] + str(day + 1)
    return f"{year + month // 12:04}-{month % 12 + 1:02}-01"
