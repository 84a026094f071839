"""The routes under /api/v1/. docs/programmers/http.md is their manual."""

from __future__ import annotations

from fastapi import APIRouter

from puzzlebox.server.api import (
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
)

router = APIRouter(prefix="/api/v1")
for _part in (players, keys, games, saves, leaderboards, clubs, club_tables, club_files, races, first_screens):
    router.include_router(_part.router)
