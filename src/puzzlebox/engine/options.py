"""What an option is, and readers for its value.

A reader takes what Python, JSON or a query string would give, and returns the one form that records
hold, or raises `InvalidGame`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine.dates import days_in_month
from puzzlebox.engine.errors import InvalidGame, quote
from puzzlebox.engine.message import Message

if TYPE_CHECKING:
    from collections.abc import Callable

MAX_SEED_LENGTH = 64

# An option's role. These three choose the puzzle: one of those that count, a deal of the player's own,
# or rules of their own.
PICKS, OWN_DEAL, OWN_RULES = "picks", "own deal", "own rules"
# These two are ways to play a puzzle: a fair one, or one that lifts its limits.
WAY, EASES = "way", "eases"


class Option:
    """`read(name, value, *limits)` checks a value. False from it leaves the option out of the record."""

    def __init__(
        self,
        name: str,
        role: str,
        about: str,
        read: Callable[..., object],
        limits: tuple[object, ...] = (),
        daily: bool = False,
    ) -> None:
        self.name = name
        self.role = role
        self.about = about
        self.read = read
        self.limits = limits
        # Whether it may go with `daily`.
        self.daily = daily


class BoardOption(Option):
    """A position of one's own. `colours` are the letters of its pieces, for which a file may have numbers.

    Where pieces fall, as `falls` says, none rests on an empty cell.
    """

    def __init__(
        self, read: Callable[..., object], limits: tuple[object, ...] = (), colours: str = "", falls: bool = False
    ) -> None:
        super().__init__("board", OWN_DEAL, "", read, limits)
        self.colours = colours
        self.falls = falls


def is_digits(text: str) -> bool:
    """Unlike `str.isdigit`, this means 0 to 9 on both interpreters."""
    return text != "" and text.strip("0123456789") == ""


def is_whole(value: object, low: int, high: int) -> bool:
    return isinstance(value, int) and not isinstance(value, bool) and low <= value <= high


def whole(name: str, value: object, low: int, high: int) -> int:
    number = int(value) if isinstance(value, str) and len(value) < 10 and is_digits(value) else value
    if isinstance(number, int) and is_whole(number, low, high):
        return number
    if low == high:
        raise InvalidGame(
            Message("option.fixed", "{name} must be {only}, not {given}", name=name, only=low, given=quote(value))
        )
    raise InvalidGame(not_whole(name, value, low, high))


def not_whole(name: str, value: object, low: int, high: int) -> Message:
    return Message(
        "option.whole",
        "{name} must be a whole number from {low} to {high}, not {given}",
        name=name,
        low=low,
        high=high,
        given=quote(value),
    )


def flag(name: str, value: object) -> bool:
    """Read a switch. In a query string its bare name, with no value, turns it on."""
    word = value.lower() if isinstance(value, str) else value
    if word in (True, "", "1", "true", "yes", "on"):
        return True
    if word in (False, "0", "false", "no", "off"):
        return False
    raise InvalidGame(not_a_flag(name, value))


def not_a_flag(name: str, value: object) -> Message:
    return Message("option.flag", "{name} must be true or false, not {given}", name=name, given=quote(value))


def seed(name: str, value: object) -> str:
    return text(name, str(value) if is_whole(value, -(10**60), 10**60) else value, MAX_SEED_LENGTH)


def text(name: str, value: object, most: int) -> str:
    if not isinstance(value, str) or not 0 < len(value) <= most:
        raise InvalidGame(
            Message(
                "option.seed",
                "{name} must be text of 1 to {most} characters, not {given}",
                name=name,
                most=most,
                given=quote(value),
            )
        )
    if any(0xD800 <= ord(c) < 0xE000 for c in value):
        raise InvalidGame(Message("option.unicode", "{name} must be valid Unicode text", name=name))
    return value


def date(name: str, value: object) -> str:
    if isinstance(value, str) and len(value) == 10:
        parts = value.split("-")
        if [len(part) for part in parts] == [4, 2, 2] and is_digits("".join(parts)):
            year, month, day = (int(part) for part in parts)
            if year > 0 and 1 <= month <= 12 and 1 <= day <= days_in_month(year, month):
                return value
    raise InvalidGame(
        Message(
            "option.date", "{name} must be a real date written YYYY-MM-DD, not {given}", name=name, given=quote(value)
        )
    )


def choice(name: str, value: object, allowed: tuple[str, ...]) -> str:
    if isinstance(value, str) and value.lower() in allowed:
        return value.lower()
    raise InvalidGame(not_a_choice(name, value, allowed))


def not_a_choice(name: str, value: object, allowed: tuple[str, ...]) -> Message:
    return Message(
        "option.choice",
        "{name} must be {some} or {last}, not {given}",
        name=name,
        some=list(allowed[:-1]),
        last=allowed[-1],
        given=quote(value),
    )


def rows(name: str, value: object, pieces: str, max_rows: int, max_columns: int, short_last: bool = False) -> list[str]:
    """Read a list of rows, or one text with "/" between them. They are equally long, but for a `short_last`."""
    given = value.split("/") if isinstance(value, str) else value
    if not isinstance(given, (list, tuple)) or not given:
        raise InvalidGame(
            Message("board.no-rows", "board must be a list of one or more rows, not {given}", given=quote(value))
        )
    if len(given) > max_rows:
        raise InvalidGame(
            Message("board.tall", "board has {rows} rows; the most is {most}", rows=len(given), most=max_rows)
        )
    for number, row in enumerate(given, 1):
        if not isinstance(row, str) or not row:
            raise InvalidGame(
                Message(
                    "board.not-text",
                    "row {row} of the board must be text with a character for each cell, not {given}",
                    row=number,
                    given=quote(row),
                )
            )
        if len(row) > max_columns:
            raise InvalidGame(
                Message(
                    "board.wide",
                    "row {row} of the board has {cells} cells; the most is {most}",
                    row=number,
                    cells=len(row),
                    most=max_columns,
                )
            )
        if len(row) != len(given[0]) and not (short_last and number == len(given)):
            raise InvalidGame(
                Message(
                    "board.ragged",
                    "row {row} of the board has {cells} cells, but row 1 has {first}",
                    row=number,
                    cells=len(row),
                    first=len(given[0]),
                )
            )
        for piece in row:
            if piece not in pieces:
                raise InvalidGame(
                    Message(
                        "board.piece",
                        "row {row} of the board has {given}, which is none of {pieces}",
                        row=number,
                        given=quote(piece),
                        pieces=quote(pieces),
                    )
                )
    return list(given)
