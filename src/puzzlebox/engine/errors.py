"""The ways in which the rules say no."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine.message import Message

if TYPE_CHECKING:
    from typing import Any

QUOTED_LENGTH = 40


class Refusal(ValueError):
    """Made from a `Message`, it reads as that message's English, and has its `code` and `values`."""

    def __init__(self, message: Message, cells: list[str] | None = None) -> None:
        """`cells` are the ones to blame, if any."""
        super().__init__(str(message))
        self.message = message
        self.cells = cells or []
        self.code = message.code
        self.values: dict[str, Any] = message.said()["values"]

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.message,), self.__dict__


class InvalidGame(Refusal):
    """The options or the record describe no game."""


class IllegalMove(Refusal):
    """The move was refused and nothing changed."""


class MissingData(Exception):
    """The pack of a game's data that the message names is not there. A page downloads it and asks again."""


def quote(value: object) -> str | Message:
    """Show untrusted input in a message: short, printable, and alike on both interpreters."""
    if isinstance(value, str):
        shown = "".join(c if is_printable(c) else "?" for c in value[:QUOTED_LENGTH])
        return '"' + shown + ('..."' if len(value) > QUOTED_LENGTH else '"')
    if value is None:
        return "null"
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, (int, float)):
        return (
            str(value) if abs(value) < 10**15 else Message("value.huge", "a huge number") if value == value else "NaN"
        )
    return Message("value.list", "a list") if isinstance(value, (list, tuple)) else Message("value.object", "an object")


def is_printable(character: str) -> bool:
    """Whether it is no control character, and no half of a surrogate pair."""
    code = ord(character)
    return not (code < 0x20 or 0x7F <= code < 0xA0 or 0xD800 <= code < 0xE000)
