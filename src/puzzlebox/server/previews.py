"""A page's picture for chat programs. Most of them want its whole address, which the build cannot know."""

from __future__ import annotations

import html
import re

from starlette.requests import Request
from starlette.responses import HTMLResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from puzzlebox.server.headers import is_https

_PICTURE = 'property="og:image" content="'
_PREVIEWERS = re.compile("bot|facebookexternalhit|whatsapp|preview|viber|embed", re.IGNORECASE)


def addressed(page: str, address: str) -> str:
    """A page's text, given the address of its folder."""
    return page.replace(_PICTURE, _PICTURE + html.escape(address))


def serving_previews(app: ASGIApp, pages: dict[str, str]) -> ASGIApp:
    """`pages` are texts by their paths. Browsers go on getting them as files, compressed and with their ETags."""

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http" and scope["method"] == "GET" and scope["path"] in pages:
            request = Request(scope)
            headers = request.headers
            if _PREVIEWERS.search(headers.get("user-agent", "")) and "sec-fetch-dest" not in headers:
                scheme = "https" if is_https(request) else "http"
                site = f"{scheme}://{headers.get('host', '')}{headers.get('x-forwarded-prefix', '')}"
                page = addressed(pages[scope["path"]], site.rstrip("/") + scope["path"])
                return await HTMLResponse(page, headers={"Cache-Control": "no-store"})(scope, receive, send)
        await app(scope, receive, send)

    return serve
