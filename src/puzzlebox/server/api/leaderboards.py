"""The leaderboards, which anyone may read."""

from __future__ import annotations

from typing import Annotated

from fastapi import APIRouter, HTTPException, Path
from pydantic import BaseModel

from puzzlebox import InvalidGame
from puzzlebox.server.api.callers import Calling
from puzzlebox.server.ranking import Board
from puzzlebox.server.store import leaderboards
from puzzlebox.server.store.leaderboards import Standings

router = APIRouter()


class Spread(BaseModel):
    spread: list[int]


@router.get("/leaderboards/{game}/{board}")
def read(
    caller: Calling,
    game: Annotated[str, Path(examples=["cube-crash", "wordling"])],
    board: Annotated[str, Path(examples=["level-3", "total", "daily-2026-12-25"])],
    length: int | None = None,
) -> Standings | Spread:
    try:
        found = Board.named(game, board, {"length": length})
    except InvalidGame as error:
        raise HTTPException(404, str(error)) from error
    with caller.database.reading() as db:
        if found.rules.ranks_by == "spread":
            return Spread(spread=leaderboards.spread(db, found))
        return leaderboards.standings(db, found, caller.find(db))
