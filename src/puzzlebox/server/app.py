"""The ASGI application: the built pages, the API and the health checks."""

from __future__ import annotations

import contextlib
import os
import re
from collections.abc import AsyncIterator

from fastapi import FastAPI
from servestatic import ServeStaticASGI
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from puzzlebox.engine.options import flag
from puzzlebox.server import api, pages
from puzzlebox.server.admission import Admission
from puzzlebox.server.errors import answer_errors, logging_faults
from puzzlebox.server.live import Live
from puzzlebox.server.previews import serving_previews
from puzzlebox.server.rates import Rates
from puzzlebox.server.replays import Replays
from puzzlebox.server.side_process import SideProcess
from puzzlebox.server.store import players
from puzzlebox.server.store.database import Database

_HEADERS = {
    "Content-Security-Policy": "; ".join([*pages.POLICY, "frame-ancestors 'none'"]),
    "Referrer-Policy": "same-origin",
}
# A policy binds only documents and workers. On the two dozen other files of a first visit it would
# cost 7 kB and do nothing.
_PASSIVE = re.compile(r"/assets/(?!worker-)[^/]+\.(js|css|json|wasm|woff2)")

# `puzzlebox serve` hands its choices to its worker processes in these.
DATABASE_VARIABLE = "PUZZLEBOX_DATABASE"
NO_RATE_LIMIT_VARIABLE = "PUZZLEBOX_NO_RATE_LIMIT"
RATE_STORE_VARIABLE = "PUZZLEBOX_RATE_STORE"


def create_app() -> ASGIApp:
    rate_limit = not flag(NO_RATE_LIMIT_VARIABLE, os.getenv(NO_RATE_LIMIT_VARIABLE) or False)
    return build_app(Database(os.getenv(DATABASE_VARIABLE)), rate_limit, os.getenv(RATE_STORE_VARIABLE))


def build_app(database: Database, rate_limit: bool, rate_store: str | None = None) -> ASGIApp:
    @contextlib.asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        # An open connection is how `puzzlebox restore` knows that an SQLite file is being served.
        if database.file:
            database.prepare()
        yield
        database.close()

    # The interactive API pages are off because they load their scripts from another host.
    app = FastAPI(title="Puzzlebox", docs_url=None, redoc_url=None, lifespan=lifespan, redirect_slashes=False)
    app.state.database = database
    app.state.rates = Rates(rate_store) if rate_limit else None
    app.state.replays = Replays()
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

    site: ASGIApp = ServeStaticASGI(
        app,
        root=pages.FOLDER,
        index_file=True,
        allow_all_origins=False,
        # Every file in assets/ has its content's hash in its name. The rest are checked each time.
        immutable_file_test=r"^/assets/",
        max_age=None,
        mimetypes={".webmanifest": "application/manifest+json"},
    )
    return _with_headers(serving_previews(site, pages.texts()))


def _with_headers(app: ASGIApp) -> ASGIApp:
    async def wrapped(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers["X-Content-Type-Options"] = "nosniff"
                if message["status"] >= 400 or not _PASSIVE.fullmatch(scope["path"]):
                    headers.update(_HEADERS)
                headers.setdefault("Cache-Control", "no-store" if scope["path"].startswith("/api/") else "no-cache")
            await send(message)

        await app(scope, receive, send_with_headers)

    return wrapped
