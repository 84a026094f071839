"""A player's finished games."""

from __future__ import annotations

import json
from typing import Annotated, Any

from anyio import to_thread
from fastapi import APIRouter, Body, Request, Response
from pydantic import BaseModel, Field
from sqlalchemy import Connection

from puzzlebox.engine.message import Message
from puzzlebox.server import ranking
from puzzlebox.server.api.callers import Calling
from puzzlebox.server.api.parameters import After, Since
from puzzlebox.server.errors import Refused
from puzzlebox.server.leaderboard import Leaderboard
from puzzlebox.server.replays import Replays
from puzzlebox.server.store import games
from puzzlebox.server.store.players import Player

router = APIRouter()

_EXAMPLE = {"format": 1, "game": "cube-crash", "options": {"board": ["aaa"]}, "moves": ["0,0"]}


class Result(BaseModel):
    id: str
    score: int
    status: str
    ranked: bool
    reason: str | None
    code: str | None = Field(description="The reason's code.")
    board: str | None
    mark: str = Field(description="The moment of the player's history just after this game came.")


class Listed(Result):
    position: int
    record: dict[str, Any]


class Games(BaseModel):
    games: list[Listed]
    next: int | None


@router.post("/games", status_code=201, responses={200: {"model": Result}})
async def submit(
    caller: Calling,
    record: Annotated[dict[str, Any], Body(examples=[_EXAMPLE])],
    request: Request,
    response: Response,
    since: Since = None,
) -> Result:
    def check_token() -> Player:
        with caller.database.reading() as db:
            return caller.player(db)

    def keep() -> tuple[games.Stored, bool]:
        with caller.database.writing() as db:
            return games.add(db, _not_rewound(db, caller.hold(db), since), replayed)

    replays: Replays = request.app.state.replays
    player = await to_thread.run_sync(check_token)
    replayed = await replays.judge(record, caller.turn)
    stored, new = await to_thread.run_sync(keep)
    response.status_code = 201 if new else 200
    return Result(**_result(stored, caller.is_listed(player)))


@router.get("/games")
def list_games(caller: Calling, after: After = 0, since: Since = None) -> Games:
    with caller.database.reading() as db:
        player = caller.player(db)
        page, onward = games.page(db, _not_rewound(db, player, since), after)
    is_listed = caller.is_listed(player)
    listed = [
        Listed(**_result(row, is_listed), position=row["position"], record=json.loads(row["record"])) for row in page
    ]
    return Games(games=listed, next=onward)


def _not_rewound(db: Connection, player: Player, since: str | None) -> Player:
    if since and not games.holds(db, player, since):
        raise Refused(409, Message("history.rewound", "the server has lost some games, and is being sent them again"))
    return player


def _result(game: games.Stored, is_listed: bool) -> dict[str, Any]:
    reason = ranking.REASONS.get(game["unranked"], None if is_listed else ranking.UNLISTED)
    return {
        "id": game["id"],
        "score": game["score"],
        "status": game["status"],
        "ranked": is_listed and game["unranked"] is None,
        "reason": reason and str(reason),
        "code": reason and reason.code,
        "board": game["board"] and Leaderboard.from_key(game["board"]).name,
        "mark": games.mark_of(game),
    }
