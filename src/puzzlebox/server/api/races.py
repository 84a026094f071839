"""Opening, running and watching a club's races."""

from __future__ import annotations

from collections.abc import AsyncIterator
from typing import Annotated, Any

from anyio import to_thread
from fastapi import APIRouter, Body, Path, Query, Request
from pydantic import BaseModel, Field
from sse_starlette import EventSourceResponse, ServerSentEvent

from puzzlebox.engine.message import Message
from puzzlebox.engine.puzzle import Puzzle
from puzzlebox.games import rules_for
from puzzlebox.server import club_puzzles
from puzzlebox.server import race as rules
from puzzlebox.server.api.callers import NEW_RACE_RATE, Calling, not_a_pupil
from puzzlebox.server.api.membership import Membership, membership
from puzzlebox.server.api.parameters import TOO_LARGE
from puzzlebox.server.errors import Refused
from puzzlebox.server.live import Live, RaceNews, Watcher, read_news
from puzzlebox.server.race import Notice, Race, StoredRace, now_ms
from puzzlebox.server.replays import Replays
from puzzlebox.server.store import races
from puzzlebox.server.store.races import RacerKey

router = APIRouter()

Number = Annotated[int, Path(ge=1, lt=TOO_LARGE)]
Which = Annotated[int | None, Query(ge=1, lt=TOO_LARGE, description="By default, the club's latest race.")]


class NewRace(BaseModel):
    game: str = Field(examples=["wordling"])
    options: dict[str, Any] | None = Field(None, description="A puzzle that a set could hold. By default, a small one.")
    rematch: bool = Field(False, description="It starts by itself, and follows on from the last race's puzzle.")


class Progress(BaseModel):
    percent: int = Field(0, ge=0, le=100)


class RaceNow(BaseModel):
    race: Race | None
    later: Notice | None = Field(description="A later race that can be joined.")
    now: int = Field(description="The server's clock, which a race's `starts` goes by.")


@router.post("/clubs/{club}/races", status_code=201)
def open_race(caller: Calling, club: str, wanted: NewRace) -> Notice:
    """A club has one race on at a time. Two members who want the same game get the same race."""
    with membership(caller, club) as own:
        language = own.club.language
        if wanted.options is not None:
            not_a_pupil(own.player)
    options = club_puzzles.for_race(wanted.game, wanted.options, language)
    with membership(caller, club, writing=True) as own:
        race = read_news(own.db, club, None)[0].race
        last = race if race and race.game == wanted.game and wanted.options is None else None
        if last and last.phase in ("waiting", "countdown"):
            return Notice(last.number, last.game, last.phase)
        if race and race.phase != "over" and not _may_start(own, race):
            raise Refused(409, Message("race.on", "a race is on, so join it or wait for its end"))
        caller.spend_on(NEW_RACE_RATE, "races")
        starts = now_ms() + rules.REMATCH_MS if wanted.rematch else None
        if wanted.rematch and last and last.options:
            options = club_puzzles.for_rematch(last.game, last.options)
        number = races.add(own.db, own.club, wanted.game, options, own.player, starts).number
    return Notice(number, wanted.game, "countdown" if starts else "waiting")


@router.get("/clubs/{club}/race")
def read(caller: Calling, club: str, number: Which = None) -> RaceNow:
    with membership(caller, club) as own:
        if number:
            _race(own, number)
        return _timed(read_news(own.db, club, number)[0])


# A stream never ends, so a client that is generated from the schema could make nothing of it.
@router.get("/clubs/{club}/race/events", include_in_schema=False)
async def follow(caller: Calling, request: Request, club: str, number: Which = None) -> EventSourceResponse:
    def admit() -> Watcher:
        with membership(caller, club) as own:
            return Watcher(own.player.id, caller.address, club, number and _race(own, number).number)

    live: Live = request.app.state.live
    watcher = await to_thread.run_sync(admit)
    if not live.has_room(watcher):
        raise Refused(429, Message("race.crowded", "too many pages are watching races"), {"Retry-After": "5"})

    async def events() -> AsyncIterator[str]:
        async for news in live.follow(watcher):
            yield _timed(news).model_dump_json()

    # The pings are events, and not comments, so that a page can tell a quiet race from a dead connection.
    return EventSourceResponse(events(), ping=5, ping_message_factory=_ping, send_timeout=30)


@router.put("/clubs/{club}/races/{number}/racer", status_code=204)
async def report(caller: Calling, request: Request, club: str, number: Number, progress: Progress) -> None:
    """Join the race, stay in it, and say how far on you are."""

    def enter() -> RacerKey:
        with membership(caller, club) as own:
            racer = (club, _open_race(own, number).number, own.player.id)
            if races.is_in(own.db, racer):
                return racer
        with membership(caller, club, writing=True) as own:
            races.enter(own.db, (club, _open_race(own, number).number, own.player.id), progress.percent)
        return racer

    live: Live = request.app.state.live
    racer = await to_thread.run_sync(enter)
    caller.turn.step_aside()
    await live.report(racer, progress.percent)


@router.delete("/clubs/{club}/races/{number}/racer", status_code=204)
def leave(caller: Calling, club: str, number: Number) -> None:
    with membership(caller, club, writing=True) as own:
        races.leave(own.db, (club, number, own.player.id))


@router.post("/clubs/{club}/races/{number}/start", status_code=204)
def start(caller: Calling, club: str, number: Number) -> None:
    with membership(caller, club, writing=True) as own:
        race, members = _open_race(own, number), [member.id for member in own.members]
        if not _may_start(own, races.view(own.db, race, members, now_ms())):
            raise Refused(403, Message("race.not-host", "only whoever opened the race, or the owner, can start it"))
        races.start(own.db, race, now_ms() + rules.COUNTDOWN_MS)


@router.post("/clubs/{club}/races/{number}/finish")
async def finish(
    caller: Calling, request: Request, club: str, number: Number, record: Annotated[dict[str, Any], Body()]
) -> RaceNow:
    """A finish is timed by its arrival, however long it then waits for its turn and its check."""
    arrived: int = request.state.arrived

    def admit() -> StoredRace:
        with membership(caller, club) as own:
            return _open_race(own, number)

    def keep(ms: int) -> RaceNow:
        with membership(caller, club, writing=True) as own:
            races.finish(own.db, (club, number, own.player.id), replayed.status, ms)
            return _timed(read_news(own.db, club, number)[0])

    race = await to_thread.run_sync(admit)
    if race.starts is None or not race.has_started(arrived):
        raise Refused(422, Message("race.early", "the race has not started"))
    replays: Replays = request.app.state.replays
    replayed = await replays.judge(record, caller.turn)
    # A racer's comfort settings hold, so the way in which it was played makes no difference.
    raced, newest = replayed.record, rules_for(race.game)
    if raced["game"] != race.game or Puzzle(newest, raced["options"]).link() != Puzzle(newest, race.options).link():
        raise Refused(422, Message("race.other-puzzle", "that is not the race's puzzle"))
    if replayed.record["hints"]:
        raise Refused(422, Message("race.hint", "a race has no hints"))
    return await to_thread.run_sync(keep, arrived - race.starts)


def _may_start(own: Membership, race: Race) -> bool:
    return race.starters is None or own.player.id in race.starters


def _race(own: Membership, number: int) -> StoredRace:
    race = races.find(own.db, own.club.id, number)
    if race is None:
        raise Refused(404, Message("race.unknown", "the club has no such race"))
    return race


def _open_race(own: Membership, number: int) -> StoredRace:
    race = _race(own, number)
    if race.has_closed(now_ms()):
        raise Refused(422, Message("race.closed", "that race has closed"))
    return race


def _timed(news: RaceNews) -> RaceNow:
    return RaceNow(race=news.race, later=news.later, now=now_ms())


def _ping() -> ServerSentEvent:
    return ServerSentEvent("", event="ping")
