"""The routes under /api/v1/. docs/programmers/http.md is their manual."""

from __future__ import annotations

from fastapi import APIRouter

from puzzlebox.server.api import (
    cards,
    club_files,
    club_tables,
    clubs,
    first_screens,
    games,
    keys,
    leaderboards,
    players,
    races,
    saves,
    set_results,
    sets,
)

router = APIRouter(prefix="/api/v1")
_OF_CLUBS = (clubs, club_tables, club_files, cards, sets, set_results, races)
for _part in (players, keys, games, saves, leaderboards, *_OF_CLUBS, first_screens):
    router.include_router(_part.router)
