"""Reading a request's body, and refusing one that is past the limits."""

from __future__ import annotations

import asyncio
import json

from starlette.requests import Request

from puzzlebox.engine.message import Message
from puzzlebox.server.errors import Refused

MAX_BYTES = 256_000
MAX_DEPTH = 16
# Of lists and objects. A save, which has most, has under twenty.
MAX_PARTS = 5000
PATIENCE_SECONDS = 60


async def read(request: Request) -> bytes:
    too_big = Refused(413, Message("request.large", "a request is at most {most} kB", most=MAX_BYTES // 1000))
    if int(request.headers.get("content-length", 0)) > MAX_BYTES:
        raise too_big
    body = bytearray()
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > MAX_BYTES:
                    raise too_big
    except TimeoutError as error:
        raise Refused(408, Message("request.slow", "the request took too long to arrive")) from error
    return bytes(body)


def check_json(body: bytes) -> None:
    too_deep = Refused(
        422,
        Message(
            "request.deep",
            "JSON may nest at most {most} deep, and have at most {parts, number} opening brackets",
            most=MAX_DEPTH,
            parts=MAX_PARTS,
        ),
    )
    if body.count(b"[") + body.count(b"{") > MAX_PARTS:
        raise too_deep
    try:
        level = [json.loads(body)]
        # Python reads NaN and half a surrogate pair, which could be stored but never sent back.
        json.dumps(level, allow_nan=False, ensure_ascii=False).encode()
    except ValueError as error:
        raise Refused(
            422, Message("request.not-json", "the body is not valid JSON: {fault}", fault=str(error))
        ) from error
    except RecursionError as error:
        raise too_deep from error
    for _ in range(MAX_DEPTH):
        inside = (value.values() if isinstance(value, dict) else value for value in level if _nests(value))
        level = [value for values in inside for value in values]
    if any(map(_nests, level)):
        raise too_deep


def _nests(value: object) -> bool:
    return isinstance(value, (dict, list))
