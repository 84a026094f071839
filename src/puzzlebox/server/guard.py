"""Refusing a write before any route sees it: one from another site, or with a body past the limits."""

from __future__ import annotations

import json

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MAX_BYTES = 256_000
MAX_DEPTH = 16


def guard(app: ASGIApp) -> ASGIApp:
    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["method"] in ("GET", "HEAD", "OPTIONS"):
            return await app(scope, receive, send)
        request = Request(scope, receive)
        try:
            if _is_cross_site(request.headers):
                raise HTTPException(403, "another site cannot write here")
            body = await _read(request)
            if body:
                _check_json(body)
        except HTTPException as error:
            return await JSONResponse({"detail": error.detail}, error.status_code)(scope, receive, send)
        except ClientDisconnect:
            return None

        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        # It is JSON, whatever it was called: `curl -d` calls it a form.
        MutableHeaders(scope=scope)["content-type"] = "application/json"
        await app(scope, receive_again, send)

    return guarded


def _is_cross_site(headers: Headers) -> bool:
    """Browsers send Sec-Fetch-Site over HTTPS, and Origin with every write. Programs send neither."""
    if "sec-fetch-site" in headers:
        return headers["sec-fetch-site"] not in ("same-origin", "none")
    return "origin" in headers and headers["origin"].partition("://")[2] != headers.get("host")


async def _read(request: Request) -> bytes:
    too_big = HTTPException(413, f"a request is at most {MAX_BYTES // 1000} kB")
    if int(request.headers.get("content-length", 0)) > MAX_BYTES:
        raise too_big
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_BYTES:
            raise too_big
    return bytes(body)


def _check_json(body: bytes) -> None:
    too_deep = HTTPException(422, f"JSON may nest at most {MAX_DEPTH} deep")
    try:
        level = [json.loads(body)]
        # Python reads NaN and half a surrogate pair, which could be stored but never sent back.
        json.dumps(level, allow_nan=False, ensure_ascii=False).encode()
    except ValueError as error:
        raise HTTPException(422, f"the body is not valid JSON: {error}") from error
    except RecursionError as error:
        raise too_deep from error
    for _ in range(MAX_DEPTH):
        inside = (value.values() if isinstance(value, dict) else value for value in level if _nests(value))
        level = [value for values in inside for value in values]
    if any(map(_nests, level)):
        raise too_deep


def _nests(value: object) -> bool:
    return isinstance(value, dict | list)
