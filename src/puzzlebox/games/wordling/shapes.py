"""The shapes of Wordling's views and events."""

from typing import Annotated, Literal, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from puzzlebox.engine.shapes import Options, View
from puzzlebox.player.shapes import Habit, Report


class Turn(TypedDict):
    turn: int
    turns: int
    clue: str
    say: NotRequired[Annotated[str, Field(description="The word, in a list that is to be spelled.")]]
    words: NotRequired[Annotated[list[str], Field(description="All of them, once the last is over.")]]


class WordView(View):
    """A mark is "c" for correct, "p" for present or "a" for absent."""

    marks: list[str]
    keys: dict[str, Literal["c", "p", "a"]]
    length: int
    tries: int
    mode: str
    answer: NotRequired[str]
    language: NotRequired[Annotated[str, Field(description="Left out for English.")]]
    spellings: NotRequired[Annotated[dict[str, str], Field(description="How each word is shown, with any accents.")]]
    made: NotRequired[Annotated[Turn, Field(description="In a puzzle that someone has made.")]]


class Marked(TypedDict):
    type: Literal["marked"]
    row: int
    word: str
    marks: str


class Figures(TypedDict):
    played: int
    win_rate: int
    streak: int
    best_streak: int
    spread: Annotated[list[int], Field(description="Wins in one guess, in two and so on, then losses.")]


class Suggestion(TypedDict):
    vocabulary: str
    harder: bool


class LengthReport(TypedDict):
    daily: Figures
    unlimited: Figures
    days: Annotated[dict[str, bool], Field(description="Each daily that counted, and whether it was won.")]
    habit: Habit
    archive: Annotated[dict[str, bool], Field(description="The same for those played as practice.")]
    suggested: Suggestion | None


class ListResult(TypedDict):
    link: Options
    known: Annotated[list[bool], Field(description="Whether each word was known when it was last played.")]


class WordReport(Report):
    lengths: Annotated[dict[str, LengthReport], Field(description='By length, as "5"; in other languages, as "es5".')]
    unplayed: Annotated[LengthReport, Field(description="Stands for any that is left out.")]
    lists: list[ListResult]


class Wordling(TypedDict):
    view: WordView
    event: Marked
    report: WordReport


KIND = Wordling
