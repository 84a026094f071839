"""The leaderboards, which anyone may read. A private site has none."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Path, Query
from pydantic import BaseModel

from puzzlebox import InvalidGame
from puzzlebox.engine.message import Message
from puzzlebox.games import rules_for
from puzzlebox.server.api.callers import Calling
from puzzlebox.server.errors import Refused
from puzzlebox.server.leaderboard import Leaderboard
from puzzlebox.server.store import leaderboards
from puzzlebox.server.store.leaderboards import Ranks


async def _require_public(caller: Calling) -> None:
    if caller.is_site_private:
        raise Refused(404, Message("site.no-leaderboards", "this site is private, so it has no leaderboards"))


router = APIRouter(dependencies=[Depends(_require_public)])


class Spread(BaseModel):
    spread: list[int]


class Catalogue(BaseModel):
    by: Literal["score", "moves", "spread"]
    boards: list[str]


Game = Annotated[str, Path(examples=["cube-crash", "wordling"])]


@router.get("/leaderboards/{game}")
async def catalogue(game: Game) -> Catalogue:
    """How a game is ranked, and the boards that it has besides one for each day."""
    with _or_not_found():
        rules = rules_for(game)
    by = "spread" if rules.ranking.tries else rules.measure({"daily": None}) or "score"
    return Catalogue.model_validate({"by": by, "boards": Leaderboard.campaign(rules)})


@router.get("/leaderboards/{game}/{board}")
def read(
    caller: Calling,
    game: Game,
    board: Annotated[str, Path(examples=["level-3", "total", "daily-2026-12-25"])],
    length: int | None = None,
    language: str | None = None,
    rules: Annotated[
        int | None, Query(ge=1, description="The version of the rules. By default, the current one.")
    ] = None,
) -> Ranks | Spread:
    with _or_not_found():
        found = Leaderboard.named(game, board, rules, {"length": length, "language": language})
    with caller.database.reading() as db:
        if found.ranking.tries:
            return Spread(spread=leaderboards.spread(db, found))
        return leaderboards.ranks(db, found, caller.find(db))


@contextlib.contextmanager
def _or_not_found() -> Iterator[None]:
    try:
        yield
    except InvalidGame as error:
        raise Refused(404, error.message) from error
