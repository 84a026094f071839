"""Every refusal is `{"detail": a phrase that names the cause}`, with the `code` and `values` of that message."""

from __future__ import annotations

import html
import logging
import re
import traceback
import urllib.parse

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse, RedirectResponse, Response
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Receive, Scope, Send

from puzzlebox.engine.errors import Refusal
from puzzlebox.engine.message import Message
from puzzlebox.server import pages
from puzzlebox.server.store.database import Unavailable, Unusable
from puzzlebox.server.store.members import NameTaken
from puzzlebox.server.store.quota import OverQuota

_log = logging.getLogger("uvicorn.error")

_NOT_FOUND = """<!doctype html>
<html lang="{tag}"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title} - Puzzlebox</title>
<main><h1>{title}</h1><p><a href="{hub}">{way_out}</a></p></main></html>
"""


class Refused(HTTPException):
    def __init__(self, status: int, message: Message, headers: dict[str, str] | None = None) -> None:
        super().__init__(status, str(message), headers)
        self.message = message

    def response(self) -> Response:
        return JSONResponse({"detail": self.detail, **self.message.said()}, self.status_code, self.headers)


def answer_errors(app: FastAPI) -> None:
    @app.exception_handler(HTTPException)
    async def plain(request: Request, error: HTTPException) -> Response:
        if isinstance(error, Refused):
            return error.response()
        # A proxy may have put the site under any path, so addresses are given relative to the request's.
        path, query = request.scope["path"], request.url.query
        if error.status_code == 404 and re.fullmatch(r"/(api/v1/.*[^/]|healthz|readyz)/", path):
            name = urllib.parse.quote(path.split("/")[-2])
            return RedirectResponse(f"../{name}?{query}" if query else f"../{name}", 307)
        if (
            error.status_code == 404
            and "text/html" in request.headers.get("accept", "")
            and not path.startswith("/api/")
        ):
            return _not_found(request)
        return Refused(error.status_code, _refused_by_routing(error), dict(error.headers or {})).response()

    @app.exception_handler(Refusal)
    async def refused(_: Request, error: Refusal) -> Response:
        return Refused({OverQuota: 413, NameTaken: 409}.get(type(error), 422), error.message).response()

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        return Refused(
            422, Message("request.malformed", "{field}: {fault}", field=first["loc"][-1], fault=first["msg"])
        ).response()

    @app.exception_handler(Unavailable)
    @app.exception_handler(Unusable)
    async def unavailable(_: Request, error: Exception) -> Response:
        return database_away(error).response()


def _not_found(request: Request) -> Response:
    tag, catalogue = pages.language_for(request.headers.get("accept-language", ""))
    words = (Message("page.missing", "There is no such page"), Message("page.way-out", "See all the games"))
    title, way_out = (html.escape(catalogue.get(own.code, str(own))) for own in words)
    hub = "../" * (request.scope["path"].count("/") - 1) or "./"
    return HTMLResponse(_NOT_FOUND.format(tag=tag, title=title, way_out=way_out, hub=hub), 404)


def _refused_by_routing(error: HTTPException) -> Message:
    if error.status_code == 404:
        return Message("request.no-route", "the server has no such address")
    if error.status_code == 405:
        return Message("request.method", "that address does not take that method")
    return Message("request.malformed", "{field}: {fault}", field="body", fault=error.detail)


def database_away(error: Exception) -> Refused:
    _log.warning("The database is unavailable: %s", error)
    return Refused(503, Message("server.database", "the database is unavailable"), {"Retry-After": "5"})


def logging_faults(app: ASGIApp) -> ASGIApp:
    """Answer a fault of ours with 500, and log its cause, less any token that the exception quotes."""

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await app(scope, receive, send)
        except Exception:
            if scope["type"] != "http":
                raise
            request, report = Request(scope), traceback.format_exc()
            credentials = " ".join(request.headers.getlist("authorization") + request.headers.getlist("cookie"))
            for secret in re.findall(r"[\w-]{16,}", credentials):
                report = report.replace(secret, "<token>")
            _log.error("%s %r failed:\n%s", request.method, scope["path"], report)
            await Refused(500, Message("server.fault", "the server has a fault")).response()(scope, receive, send)

    return guarded
