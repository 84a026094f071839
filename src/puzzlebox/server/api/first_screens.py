"""The first answers for a page that is still downloading its rules."""

from __future__ import annotations

import gzip
import json
import urllib.parse
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from puzzlebox.engine import options
from puzzlebox.server import first_screens, pages

router = APIRouter()

Pairs = Annotated[str, Query(max_length=8000)]


# It is private to the pages of this very build, so it is no part of the public interface.
@router.get("/first-screens/{game}", include_in_schema=False)
def read(
    request: Request,
    game: str,
    rules: Annotated[str, Query(pattern=r"^[\w.-]{1,100}$")],
    today: str,
    query: Pairs = "",
    way: Pairs = "",
) -> Response:
    """`rules` is the name of the page's own pack. One of another release gets no answers, since they might differ."""
    found: object = {}
    if (pages.FOLDER / "assets" / rules).is_file():
        found = first_screens.first_screen(game, _read(query), options.date("today", today), dict(_read(way)))
    text = json.dumps(found, separators=(",", ":")).encode()
    if "gzip" not in request.headers.get("accept-encoding", ""):
        return Response(text, media_type="application/json")
    return Response(gzip.compress(text), media_type="application/json", headers={"Content-Encoding": "gzip"})


def _read(pairs: str) -> dict[str, str]:
    return dict(urllib.parse.parse_qsl(pairs, keep_blank_values=True))
