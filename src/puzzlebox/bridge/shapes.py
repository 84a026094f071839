"""The shapes of the bridge's requests and replies. The signatures in `operations` say which goes where."""

from typing import Annotated, Any, Literal, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from puzzlebox.engine.shapes import Event, GameRecord, Hint, MapLevel, Moment, Options, Said, Study, View
from puzzlebox.player.shapes import Lesson, Reason, Report, Result

Query = dict[str, str]
Step = Literal["restart", "undo", "eased", "practice", "hint"]


class Host(TypedDict):
    """What the rules do without."""

    today: str
    now: Annotated[int, Field(description="Milliseconds since 1970.")]
    seed: str
    attempt_id: Annotated[str, Field(description="An id for a new attempt.")]
    way: Annotated[Options, Field(description="How the player has chosen to play, such as their mode.")]


class Made(TypedDict):
    """What is known of a level that somebody has made."""

    maker: str | None
    proof: Annotated[str | None, Field(description="As its link gave it, or one letter for one that does not win.")]
    is_proved: Annotated[bool, Field(description="The proof has been replayed, and wins.")]


class Finding(TypedDict):
    """How far the proof of the editor's design has come."""

    winnable: bool | None
    is_done: bool
    grade: Annotated[int | None, Field(description="Null until the simulated players have been heard.")]
    design: Annotated[dict[str, Any], Field(description="With what is proposed for the limits that it lacks.")]
    link: Annotated[Options, Field(description="What plays it, with its proof if it has one.")]
    remark: Annotated[Said | None, Field(description="Why it cannot be won, or what else its maker should know.")]
    cells: list[str]


class Best(TypedDict):
    design: str
    result: Result


class Context(TypedDict, total=False):
    """What is saved beside a game's record."""

    practice: Annotated[Reason, Field(description="Why the game did not count when it was saved.")]
    counts_until: Annotated[str, Field(description="The last date on which a daily counts.")]
    used_up: Annotated[bool, Field(description="The day's one attempt was given up for this practice.")]
    beat: Annotated[Query, Field(description="The part of a friend's link that gives the result to beat.")]
    race: Annotated[str, Field(description="The race that the game is played in.")]
    set: Annotated[str, Field(description="The puzzle of a club's set that the game is played as.")]
    rematch: Annotated[bool, Field(description="It is a fresh deal for two friends, at some level's settings.")]
    made: Made
    draft: Annotated[str, Field(description="The level of the player's own that is being tried, by its id.")]
    finale: Annotated[int, Field(description="The chapter that a win would complete for the first time.")]
    start: Annotated[GameRecord, Field(description="Where a restart returns to, if not to the deal.")]
    interim: Annotated[GameRecord, Field(description="A finished record to file if the player walks away.")]


class Saved(TypedDict):
    record: GameRecord
    context: NotRequired[Context | None]


class Place(TypedDict):
    slots: Annotated[list[str], Field(description="Where a save may be: its own slot, then those of earlier rules.")]
    finished: Annotated[str | None, Field(description="The id of the finished game that stands at this daily.")]
    ignored: Annotated[list[str], Field(description="The names in the query that mean nothing.")]


class Challenge(Result):
    hints: NotRequired[int]


class Outcome(TypedDict):
    """How a finished game compares with a challenge."""

    lead: Annotated[int, Field(description="1 ahead, 0 level and -1 behind.")]
    by: Annotated[str, Field(description='What settled it: "win", "cost" or "score".')]
    own: Annotated[Result, Field(description="The game's result, by the challenge's measure.")]


class Finish(TypedDict):
    """What follows from a game being over."""

    result: Result
    new_best: bool
    crown: Annotated[bool, Field(description="It counts, and has three stars and no hint.")]
    chapter: Annotated[int | None, Field(description="The chapter that this win completes for the first time.")]
    outcome: Outcome | None
    leaderboard: Annotated[str | None, Field(description="The name of the puzzle's, if it has one.")]
    next: Annotated[Options | None, Field(description="What to offer next. A null seed asks for a fresh one.")]
    steps: Annotated[int, Field(description="How much of a set's puzzle is done: a list's turns, or 1 for a win.")]
    link: Annotated[Options, Field(description="The same puzzle, with this result to beat.")]
    rematch: Annotated[Options | None, Field(description="After a challenge: a fresh deal of its kind.")]


class Snapshot(TypedDict):
    view: View
    events: list[Event]
    record: GameRecord
    context: Context
    begun: bool
    can_undo: bool
    timed: Annotated[bool, Field(description="The game is running against the clock.")]
    can_hint: bool
    unranked: Annotated[str | None, Field(description="Why a win would earn no rank. If null, a hint costs it.")]
    worth_saving: Annotated[bool, Field(description="Its save is kept when the player leaves.")]
    tip: Annotated[str | None, Field(description="In a player's first three moves at a first daily: one to point at.")]
    clock_held: Annotated[bool, Field(description="A lesson is on show, so the clock has yet to start.")]
    wakes_at: Annotated[int | None, Field(description="When, on the play clock, to ask the rules to `wake`.")]
    best: Result | None
    stars_owned: Annotated[int, Field(description="The most that this game or any before it has earned here.")]
    challenge: Challenge | None
    challenger: Annotated[str | None, Field(description="Whose result that is, if their link says.")]
    percent_done: Annotated[int | None, Field(description="In a race: how near the game is to a win.")]
    unmet: Annotated[
        list[Lesson], Field(description="Before the first move: the mechanics that are new to the player.")
    ]
    finish: Finish | None
    open_instead: Annotated[Options | None, Field(description="Another daily: today's, or this one's finish.")]


class Hinted(TypedDict):
    snapshot: Snapshot
    hint: Hint | None


class Opened(TypedDict):
    snapshot: Snapshot
    slot: str
    own_way: Annotated[bool, Field(description="The address asked for another way to play, and did not get it.")]


class FirstScreen(TypedDict):
    """What a page would show a player who has no game and no save: the map's levels, or a puzzle."""

    report: Report
    levels: NotRequired[list[MapLevel]]
    place: NotRequired[Place]
    opened: NotRequired[Opened]
    pack: NotRequired[Annotated[str | None, Field(description="The data that the page's own rules will need.")]]


class Branch(TypedDict):
    options: Options
    slot: str
    record: GameRecord
    context: Context


class Folded(TypedDict):
    tally: dict[str, Any] | None
    report: Report


class Reviewed(TypedDict):
    end: Moment
    study: Study


class Refused(TypedDict):
    reason: Said
    cells: list[str]


class Question(TypedDict):
    """This step would cost a daily its standing, so it is taken only once the player is `sure`."""

    step: Step
    instead: Annotated[Options, Field(description="The same daily, as it counts in full.")]


class Reply(TypedDict, total=False):
    """One of these keys."""

    ok: Any
    error: Refused
    question: Question
    missing: Annotated[str, Field(description="The pack that must be installed first.")]
