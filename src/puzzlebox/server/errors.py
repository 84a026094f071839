"""Every refusal is `{"detail": a phrase that names the cause}`."""

from __future__ import annotations

import logging

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse, Response
from starlette.exceptions import HTTPException

from puzzlebox import InvalidGame
from puzzlebox.server.names import BadName
from puzzlebox.server.store.database import Unavailable, Unusable

_NOT_FOUND = """<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>No such page - Puzzlebox</title>
<main><h1>There is no such page</h1><p><a href="/">See all the games</a></p></main></html>
"""


def answer_errors(app: FastAPI) -> None:
    @app.exception_handler(404)
    async def not_found(request: Request, error: HTTPException) -> Response:
        if "text/html" in request.headers.get("accept", "") and not request.url.path.startswith("/api/"):
            return HTMLResponse(_NOT_FOUND, 404)
        return JSONResponse({"detail": error.detail}, 404)

    @app.exception_handler(InvalidGame)
    @app.exception_handler(BadName)
    async def refused(_: Request, error: ValueError) -> Response:
        return JSONResponse({"detail": str(error)}, 422)

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        return JSONResponse({"detail": f"{first['loc'][-1]}: {first['msg']}"}, 422)

    @app.exception_handler(Unavailable)
    @app.exception_handler(Unusable)
    async def unavailable(_: Request, error: Exception) -> Response:
        logging.getLogger("uvicorn.error").warning("The database is unavailable: %s", error)
        return JSONResponse({"detail": "the database is unavailable"}, 503, {"Retry-After": "5"})
