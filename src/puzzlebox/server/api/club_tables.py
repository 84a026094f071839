"""What a club's members have played: by the day and by the week."""

from __future__ import annotations

import datetime
from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import APIRouter, Path
from pydantic import BaseModel, Field
from sqlalchemy import Connection

from puzzlebox.engine.message import Message
from puzzlebox.games import GAMES, rules_for
from puzzlebox.player.result import daily_result
from puzzlebox.player.shapes import Result
from puzzlebox.server import club_points
from puzzlebox.server.api.callers import Calling
from puzzlebox.server.api.membership import membership
from puzzlebox.server.api.parameters import read_day, without_private_keys
from puzzlebox.server.api.players import Named
from puzzlebox.server.api.set_results import SetNews, news_of
from puzzlebox.server.club_points import Total
from puzzlebox.server.club_puzzles import in_language
from puzzlebox.server.errors import Refused
from puzzlebox.server.leaderboard import Leaderboard
from puzzlebox.server.race import Notice
from puzzlebox.server.store import club_games, clubs, races, sets
from puzzlebox.server.store.players import Player

router = APIRouter()

# The hub offers a member those of a club's latest so many sets that they have yet to finish.
_RECENT_SETS = 8


class GameResult(Result):
    """How a game went, by the measure that decides it."""


@dataclass(slots=True)
class Placed(Total):
    result: GameResult
    # It is a win that earns no rank, as after a hint.
    aided: bool


class ClubDay(BaseModel):
    games: dict[str, list[Placed]]
    totals: list[Total]
    puzzles: dict[str, dict[str, Any]] = Field(description="The options of each game's daily.")
    may_watch: list[str] = Field(description="The games whose daily the caller has finished.")


class ClubWeek(BaseModel):
    monday: datetime.date
    sunday: datetime.date
    totals: list[Total]


class ClubNews(Named):
    members: int
    played: list[Total] = Field(description="Those who have finished a daily of that date, with their points.")
    race: Notice | None = Field(description="A race that can be joined.")
    has_points: bool
    sets: list[SetNews] = Field(description="What the caller is to do, newest first. The owner is given none.")


class OwnClubs(BaseModel):
    clubs: list[ClubNews]


class ClubPlace(Named):
    rank: int
    of: int


class OtherDaily(Named):
    puzzle: dict[str, Any] = Field(description="The options of the club's own daily.")


class ClubPlaces(BaseModel):
    places: list[ClubPlace]
    elsewhere: list[OtherDaily] = Field(description="The clubs that play another length or language of that daily.")


@router.get("/games/{id}/places")
def list_places(caller: Calling, game_id: Annotated[str, Path(alias="id", pattern=r"^[\w-]{1,64}$")]) -> ClubPlaces:
    """Where one of the caller's dailies stands in each of their clubs. Those with most players come first."""
    with caller.database.reading() as db:
        player = caller.player(db)
        key = club_games.counted_on(db, player, game_id)
        if key is None:
            return ClubPlaces(places=[], elsewhere=[])
        dailies = [(club, club_games.daily_of(key, club)) for club in clubs.of(db, player) if club.has_points]
        found = [(club, daily, club_games.read(db, club, [daily[0]])) for club, daily in dailies if daily]
    places = []
    for club, daily, finishes in found:
        rows = finishes.tables().get(daily, [])
        ranks = [row.rank for row in rows if row.entrant.player == player.id]
        places += [ClubPlace(id=club.id, name=club.name, rank=rank, of=len(rows)) for rank in ranks]
    board = Leaderboard.from_key(key)
    elsewhere = [
        OtherDaily(id=club.id, name=club.name, puzzle=_puzzle(board.game, board.day, club))
        for club, daily in dailies
        if board.variant and not daily
    ]
    return ClubPlaces(places=sorted(places, key=lambda place: -place.of), elsewhere=elsewhere)


@router.get("/clubs")
def list_clubs(caller: Calling, date: str | None = None) -> OwnClubs:
    day = read_day(date)
    with caller.database.reading() as db:
        player = caller.player(db)
        found = [
            (club_games.read(db, club, [day]), races.notice(db, club.id), _sets_to_do(db, club, player))
            for club in clubs.of(db, player)
        ]
    news = []
    for finishes, race, to_do in found:
        played = [total for total in club_points.add_up(finishes.tables().values()) if not total.former]
        news.append(ClubNews(**vars(finishes.club), members=len(finishes.names), played=played, race=race, sets=to_do))
    return OwnClubs(clubs=news)


@router.get("/clubs/{club}/days/{date}")
def read_date(caller: Calling, club: str, date: str) -> ClubDay:
    with membership(caller, club) as own:
        day = read_day(date)
        finishes = club_games.read(own.db, own.club, [day])
        may_watch = club_games.finished_by(own.db, own.club, own.player, day)
    tables = finishes.tables()
    games = {game: [_with_result(game, row) for row in rows] for (_, game), rows in tables.items()}
    puzzles = {game: _puzzle(game, date, own.club) for game in GAMES}
    return ClubDay(puzzles=puzzles, games=games, totals=club_points.add_up(tables.values()), may_watch=may_watch)


@router.get("/clubs/{club}/days/{date}/{game}/{player}")
def read_replay(caller: Calling, club: str, date: str, game: str, player: str) -> dict[str, Any]:
    """The record behind one row of a day's table. A clubmate's has no id."""
    with membership(caller, club) as own:
        daily = (read_day(date), game)
        rows = club_games.read(own.db, own.club, [daily[0]]).tables().get(daily, [])
        record = player in [row.entrant.player for row in rows] and club_games.record_of(
            own.db, own.club, player, daily
        )
        if not record:
            raise Refused(404, Message("club.no-game", "the club has no such game"))
        if game not in club_games.finished_by(own.db, own.club, own.player, daily[0]):
            raise Refused(403, Message("club.spoiler", "finish that puzzle yourself before you watch it"))
    return record if player == own.player.id else without_private_keys(record)


@router.get("/clubs/{club}/weeks/{date}")
def read_week(caller: Calling, club: str, date: str) -> ClubWeek:
    """The week that has this date in it."""
    with membership(caller, club) as own:
        days = club_points.week_of(read_day(date))
        finishes = club_games.read(own.db, own.club, days)
    return ClubWeek(monday=days[0], sunday=days[-1], totals=club_points.add_up(finishes.tables().values()))


def _puzzle(game: str, date: str, club: clubs.Club) -> dict[str, Any]:
    return {"daily": date} | in_language(game, club.language_on(datetime.date.fromisoformat(date)))


def _sets_to_do(db: Connection, club: clubs.Club, player: Player) -> list[SetNews]:
    """The newest stays once it is done, so that a member can see that it is."""
    recent = sets.latest(db, club, _RECENT_SETS)
    if not recent or clubs.members_of(db, club.id)[0].id == player.id:
        return []
    newest, *older = (news_of(db, found, player) for found in recent)
    return [newest, *(own for own in older if own.done < own.count)]


def _with_result(game: str, row: club_points.Placed) -> Placed:
    result = daily_result(rules_for(game), row.won, row.score, row.moves)
    return Placed(*row.entrant, row.rank, row.points, result, row.aided)
