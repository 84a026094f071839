"""The ASGI application: the built pages, the API and the health checks."""

from __future__ import annotations

import contextlib
import re
from collections.abc import AsyncIterator
from pathlib import PurePosixPath

from fastapi import FastAPI
from servestatic import ServeStaticASGI
from starlette.datastructures import MutableHeaders
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from puzzlebox.server import api, pages
from puzzlebox.server.admission import Admission
from puzzlebox.server.errors import answer_errors, logging_faults
from puzzlebox.server.live import Live
from puzzlebox.server.metrics import Metrics
from puzzlebox.server.previews import serving_previews
from puzzlebox.server.rates import Rates
from puzzlebox.server.replays import Replays
from puzzlebox.server.settings import Settings
from puzzlebox.server.side_process import SideProcess
from puzzlebox.server.store import players
from puzzlebox.server.store.database import Database

_POLICY = "; ".join(pages.POLICY)
# These alone may be framed. They have no account, and nothing that a click could delete or give away.
_EMBEDDED = re.compile(r"/embed/[a-z-]+/")
_TYPES = {".webmanifest": "application/manifest+json", ".js": "text/javascript"}
# A policy binds only documents and workers. On the two dozen other files of a first visit it would
# cost 7 kB and do nothing.
_PASSIVE = re.compile(r"/assets/(?!worker-)[^/]+\.(js|css|json|wasm|woff2)")


def build_app(database: Database, settings: Settings) -> ASGIApp:
    metrics = Metrics() if settings.has_metrics else None

    @contextlib.asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        # An open connection is how `puzzlebox restore` knows that an SQLite file is being served.
        if database.file:
            database.prepare()
        yield
        app.state.replays.side_process.close()
        app.state.workbooks.close()
        database.close()

    # The interactive API pages are off because they load their scripts from another host.
    app = FastAPI(title="Puzzlebox", docs_url=None, redoc_url=None, lifespan=lifespan, redirect_slashes=False)
    app.state.database = database
    app.state.settings = settings
    app.state.rates = Rates(settings.rate_store) if settings.rate_limit else None
    app.state.replays = Replays(metrics.note_replay if metrics else None)
    app.state.workbooks = SideProcess()
    app.state.live = Live(database)
    app.include_router(api.router)
    answer_errors(app)
    app.add_middleware(Admission, database, app.state.rates)
    app.add_middleware(logging_faults)

    @app.api_route("/healthz", methods=["GET", "HEAD"], include_in_schema=False)
    async def healthz() -> dict[str, str]:
        """The games need no database, so this does not ask it: an outage must not take the pages away too."""
        return {"status": "ok"}

    @app.api_route("/readyz", methods=["GET", "HEAD"], include_in_schema=False)
    def readyz() -> dict[str, str]:
        with database.reading() as db:
            players.by_token(db, "")
        return {"status": "ok"}

    if metrics:
        app.get("/metrics", include_in_schema=False)(metrics.report)

    site: ASGIApp = ServeStaticASGI(
        app,
        root=pages.FOLDER,
        index_file=True,
        allow_all_origins=False,
        # Every file in assets/ has its content's hash in its name. The rest are checked each time.
        immutable_file_test=r"^/assets/",
        max_age=None,
        mimetypes=_TYPES,
    )
    site = serving_previews(_serving_texts(site, pages.changed_by(settings)), pages.texts(settings))
    return _with_headers(metrics.counting(site) if metrics else site)


def _serving_texts(app: ASGIApp, texts: dict[str, str]) -> ASGIApp:
    """They stand in for the files of those paths."""

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["method"] not in ("GET", "HEAD") or scope["path"] not in texts:
            return await app(scope, receive, send)
        kind = _TYPES.get(PurePosixPath(scope["path"]).suffix, "text/html")
        await GZipMiddleware(Response(texts[scope["path"]], media_type=kind))(scope, receive, send)

    return serve


def _with_headers(app: ASGIApp) -> ASGIApp:
    async def wrapped(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers["X-Content-Type-Options"] = "nosniff"
                if message["status"] >= 400 or not _PASSIVE.fullmatch(scope["path"]):
                    is_embedded = message["status"] < 400 and _EMBEDDED.fullmatch(scope["path"])
                    headers["Content-Security-Policy"] = _POLICY + "; frame-ancestors 'none'" * (not is_embedded)
                    headers["Referrer-Policy"] = "same-origin"
                headers.setdefault("Cache-Control", "no-store" if scope["path"].startswith("/api/") else "no-cache")
            await send(message)

        await app(scope, receive, send_with_headers)

    return wrapped
