"""The shapes of the plain data that every game hands out.

A module named `shapes` is read only by type checkers and by `scripts/web_types.py`, which turns it into
TypeScript. Portable code imports it under `TYPE_CHECKING`, and no page downloads it.
"""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Any, Literal, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

if TYPE_CHECKING:
    # An option's type goes by its name, which a type checker cannot follow.
    Value = Any
else:
    Value = str | int | bool | list[str] | None

Options = dict[str, Value]
# A level as data. Each game's `Level` says what its keys mean.
Design = dict[str, Any]
Status = Literal["playing", "won", "lost"]
# Whether a solver has found a win, has proved that there is none, or cannot tell.
Outlook = Literal["win", "none", "unknown"]
# A cell is "row,col". Two of them are a pair, or where a piece goes from and to.
Two = Annotated[list[str], Field(min_length=2, max_length=2)]
# Each game's own shapes say what its events hold. All have a `type`.
Event = Mapping[str, Any]


class Ended(TypedDict):
    type: Literal["won", "lost"]


class View(TypedDict):
    board: list[str]
    score: int
    status: Status


class Hint(TypedDict):
    move: str
    outlook: NotRequired[Outlook]
    left: NotRequired[Annotated[int, Field(description="How many answers still fit the clues.")]]
    letters: NotRequired[Annotated[int, Field(description="How many letters of the move to give away, if not all.")]]


class GameRecord(TypedDict):
    """docs/programmers/formats.md explains each key."""

    format: int
    id: str
    game: str
    options: Options
    moves: list[str]
    at: list[int | None] | None
    hints: int
    undos: int
    practice: bool
    played_on: str | None
    ended_at: NotRequired[int]
    finished_on: NotRequired[str]
    ended_before: NotRequired[Literal["won", "lost"]]
    interim_of: NotRequired[str]
    set: NotRequired[str]


class NamedLevel(TypedDict):
    level: int
    name: str
    chapter: int
    mechanics: list[str]


class MapLevel(NamedLevel):
    teaches: Annotated[str | None, Field(description="The new thing that it brings in.")]


class Said(TypedDict):
    """A message as plain data. Among its values may be others of this shape."""

    code: str
    values: dict[str, Any]


class Proof(TypedDict):
    """docs/programmers/designs.md explains each key."""

    winnable: bool | None
    line: list[str]
    stars: int
    grade: int
    design: Design
    options: Options


class Remark(TypedDict):
    messages: list[Said]
    better: Hint | None


class Note(Remark):
    text: str


class _Course(TypedDict):
    percent: int
    values: list[int | None]
    turning_points: list[int]
    measure_message: Said
    summary_messages: list[Said]


class Study(_Course):
    """What a coach has found so far."""

    notes: list[Remark | None]


class Findings(_Course):
    """A study, with its English. docs/programmers/python.md explains each key."""

    measure: str
    notes: list[Note | None]
    summary: str


class Moment(TypedDict):
    """A game after some move, and the events of that move."""

    view: View
    events: list[Event]
    record: GameRecord


class Entry(TypedDict):
    word: str
    clue: str | None


class LeftOut(TypedDict):
    text: str
    why: Said


class Composed(TypedDict):
    """A list read from a player's text. It has no `options` if it has no word."""

    words: list[Entry]
    left_out: list[LeftOut]
    options: Options | None
