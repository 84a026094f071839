"""A player's games in progress."""

from __future__ import annotations

import json
from typing import Annotated, Any

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from puzzlebox.engine.attempt import MAX_MOVES
from puzzlebox.engine.message import Message
from puzzlebox.server.api.callers import Calling
from puzzlebox.server.api.parameters import TOO_LARGE, After
from puzzlebox.server.errors import Refused
from puzzlebox.server.store import saves

router = APIRouter()

Whole = Annotated[int, Field(ge=0, lt=TOO_LARGE)]
_MOST_KEYS = 50


class Save(BaseModel):
    slot: str = Field(min_length=1, max_length=20_000)
    record: dict[str, Any]
    played: Whole
    touched: Whole
    underway: bool
    context: dict[str, Any] | None = None
    base: Whole | None = Field(None, description="The `touched` of the last save that was fetched for this slot, or 0.")


class Kept(BaseModel):
    kept: bool
    position: int | None


class ListedSave(Save):
    position: int


class Saves(BaseModel):
    saves: list[ListedSave]
    next: int | None


@router.put("/saves")
def put_save(caller: Calling, sent: Save) -> Kept:
    # A context may hold whole records.
    if not _is_plain(sent.record, 2) or not _is_plain(sent.context, 3):
        raise Refused(422, Message("save.shape", "that is not shaped like a game's record"))
    save = sent.model_dump(exclude_unset=True)
    with caller.database.writing() as db:
        player = caller.hold(db)
        kept = saves.put(db, player, caller.token, save)
    return Kept(kept=kept, position=player.last_save + 1 if kept else None)


@router.get("/saves", response_model=Saves)
def list_saves(caller: Calling, after: After = 0) -> Response:
    """Saves go out as the text that was stored. Parsed, one can take a hundred times the room."""
    with caller.database.reading() as db:
        page, onward = saves.page(db, caller.player(db), after)
    listed = ",".join(f'{{"position":{position},{text.removeprefix("{")}' for position, text in page)
    return Response(f'{{"saves":[{listed}],"next":{json.dumps(onward)}}}', media_type="application/json")


def _is_plain(value: object, depth: int) -> bool:
    """Whether objects are small and nest no deeper than `depth`, and lists hold only text, numbers and nulls."""
    if isinstance(value, dict):
        return depth > 0 and len(value) <= _MOST_KEYS and all(_is_plain(inner, depth - 1) for inner in value.values())
    if isinstance(value, list):
        return len(value) <= MAX_MOVES and not any(isinstance(item, dict | list) for item in value)
    return True
