"""The shapes of what is worked out about a player."""

from typing import Annotated, Literal, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from puzzlebox.engine.shapes import Options

# Why an attempt is practice. `standing.why_practice` explains each.
Reason = Literal["altered", "superseded", "early", "late", "repeat", "locked", "practice"]


class Result(TypedDict):
    """How an attempt went. A win in a game that has a `measure`, such as "moves", took `cost` of it."""

    won: Annotated[bool | None, Field(description="Null in an old link, which did not say.")]
    score: int
    measure: str | None
    cost: int
    eased: NotRequired[Annotated[bool, Field(description="In a report: it had no clock or no budget.")]]


class Lesson(TypedDict):
    """A mechanic, and the level that teaches it."""

    mechanic: str
    level: int


class Habit(TypedDict):
    streak: int
    best_streak: int
    until: Annotated[str, Field(description="The last date on which the streak still stands.")]
    rested: Annotated[list[str], Field(description="The missed dates on which a rest day was spent.")]
    rest_days: Annotated[list[str], Field(description="The next dates that a rest day covers, if they are missed.")]


class Month(TypedDict):
    month: Annotated[str, Field(description="As YYYY-MM.")]
    days: int
    to_go: Annotated[int, Field(description="The days that its trophy still takes.")]
    until: Annotated[str, Field(description="The last date on which there are enough days left for those.")]


class Overall(Habit):
    """What all the games add up to."""

    calendar: list[Month]
    milestones: Annotated[list[int], Field(description="Those lengths of a streak that have been reached.")]
    celebrated: Annotated[str | None, Field(description="The date of the last win, if that reached a milestone.")]


class Series(TypedDict):
    """Puzzles that are played in turn, and that the player has begun."""

    options: Options
    done: int
    count: int


class Report(TypedDict):
    """What every game tells the hub."""

    days: Annotated[dict[str, bool], Field(description="Each daily that counted, and whether it was won.")]
    used: Annotated[list[str], Field(description="The latest dates whose attempt was used up as practice.")]
    closed: Annotated[list[str], Field(description="The slots of the latest dailies whose attempt is over.")]
    habit: Habit
    latest: Annotated[dict[str, Result], Field(description="How the latest dailies went, by date.")]
    months: Annotated[dict[str, int], Field(description="For each month, a bit for each day that was played.")]
    unfinished: NotRequired[list[Series]]


class LevelReport(TypedDict):
    level: int
    locked: bool
    owed: Annotated[bool, Field(description="It is not won, but has been lost so often that the next one is open.")]
    stars: int
    crown: Annotated[bool, Field(description="It has been won with three stars and no hint.")]
    best: Result | None


class ChapterReport(TypedDict):
    first: int
    last: int
    stars: int
    max_stars: int


class DailyScore(TypedDict):
    date: str
    score: int


class CampaignReport(Report):
    archive: Annotated[dict[str, bool], Field(description="Each daily played as practice, and whether it was won.")]
    played: int
    win_rate: int
    recent: list[DailyScore]
    levels: Annotated[list[LevelReport], Field(description="From the first. Those past them are locked.")]
    chapters: list[ChapterReport]
    current: int
    stars: int
    max_stars: int
    total: int
    totals: list[int]
    finished: Annotated[list[int], Field(description="The chapters whose levels are all won.")]
    last: Annotated[int | None, Field(description="The level that was played last.")]
    complete: bool
