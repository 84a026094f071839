"""The ASGI application: the built pages, and a health check."""

from __future__ import annotations

import re
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.responses import HTMLResponse, JSONResponse, Response
from servestatic import ServeStaticASGI
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

PAGES = Path(__file__).parent.parent / "static"

_POLICY = (
    "default-src 'none'",
    "script-src 'self' 'wasm-unsafe-eval'",
    "worker-src 'self'",
    "connect-src 'self'",
    "style-src 'self'",
    "font-src 'self'",
    "img-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
)
_HEADERS = {
    "Content-Security-Policy": "; ".join(_POLICY),
    "Referrer-Policy": "no-referrer",
}
# A policy binds only documents and workers. On the two dozen other files of a first visit it would
# cost 7 kB and do nothing.
_PASSIVE = re.compile(r"/assets/(?!worker-)[^/]+\.(js|css|json|wasm|woff2)")
_NOT_FOUND = """<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>No such page - Puzzlebox</title>
<main><h1>There is no such page</h1><p><a href="/">See all the games</a></p></main></html>
"""


def create_app() -> ASGIApp:
    # The interactive API pages are off because they load their scripts from another host.
    api = FastAPI(title="Puzzlebox", docs_url=None, redoc_url=None)

    @api.api_route("/healthz", methods=["GET", "HEAD"], include_in_schema=False)
    def healthz() -> dict[str, str]:
        return {"status": "ok"}

    @api.exception_handler(404)
    def not_found(request: Request, _: Exception) -> Response:
        if "text/html" in request.headers.get("accept", ""):
            return HTMLResponse(_NOT_FOUND, 404)
        return JSONResponse({"detail": "Not Found"}, 404)

    site: ASGIApp = ServeStaticASGI(
        api,
        root=PAGES,
        index_file=True,
        allow_all_origins=False,
        # Every file in assets/ has its content's hash in its name. The rest are checked each time.
        immutable_file_test=r"^/assets/",
        max_age=None,
    )
    return _with_headers(site)


def _with_headers(app: ASGIApp) -> ASGIApp:
    async def wrapped(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers["X-Content-Type-Options"] = "nosniff"
                if message["status"] >= 400 or not _PASSIVE.fullmatch(scope["path"]):
                    headers.update(_HEADERS)
                headers.setdefault("Cache-Control", "no-cache")
            await send(message)

        await app(scope, receive, send_with_headers)

    return wrapped
