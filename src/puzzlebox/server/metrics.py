"""Figures for Prometheus. Every label comes from a fixed list, so none can hold a name, an id or an address."""

from __future__ import annotations

import json
import os
import time

import prometheus_client as prometheus
from prometheus_client.multiprocess import MultiProcessCollector
from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_METHODS = ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE")


class Metrics:
    def __init__(self) -> None:
        registry = self._registry = prometheus.CollectorRegistry()
        self._requests = prometheus.Counter(
            "puzzlebox_requests", "Requests answered.", ["route", "method", "status"], registry=registry
        )
        self._seconds = prometheus.Histogram(
            "puzzlebox_request_seconds", "The time until an answer began.", ["route"], registry=registry
        )
        self._refusals = prometheus.Counter(
            "puzzlebox_refusals", "Requests refused, by the refusal's code.", ["code"], registry=registry
        )
        self._replays = prometheus.Histogram(
            "puzzlebox_replay_seconds", "The time taken to verify a record.", ["outcome"], registry=registry
        )
        self._streams = prometheus.Gauge(
            "puzzlebox_streams", "Races being watched.", registry=registry, multiprocess_mode="livesum"
        )
        # Several workers count into files there, and whichever is asked adds them up.
        if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
            self._registry = prometheus.CollectorRegistry()
            MultiProcessCollector(self._registry)  # type: ignore[no-untyped-call]

    def report(self) -> Response:
        return Response(prometheus.generate_latest(self._registry), media_type=prometheus.CONTENT_TYPE_LATEST)

    def note_replay(self, outcome: str, seconds: float) -> None:
        self._replays.labels(outcome).observe(seconds)

    def counting(self, app: ASGIApp) -> ASGIApp:
        async def count(scope: Scope, receive: Receive, send: Send) -> None:
            began, is_stream, is_refusal = time.monotonic(), False, False

            async def watch(message: Message) -> None:
                nonlocal is_stream, is_refusal
                if message["type"] == "http.response.start":
                    status, kind = message["status"], Headers(scope=message).get("content-type", "")
                    is_stream, is_refusal = "event-stream" in kind, status >= 400 and kind == "application/json"
                    method, route = scope["method"] if scope["method"] in _METHODS else "other", _route_of(scope)
                    self._requests.labels(route, method, status).inc()
                    self._seconds.labels(route).observe(time.monotonic() - began)
                    self._streams.inc(is_stream)
                elif is_refusal and message.get("body"):
                    self._refusals.labels(json.loads(message["body"])["code"]).inc()
                await send(message)

            try:
                await app(scope, receive, watch)
            finally:
                self._streams.dec(is_stream)

        return count


def _route_of(scope: Scope) -> str:
    """A route's pattern. A request that is refused at admission has reached none."""
    if route := scope.get("route"):
        return str(route.path).removeprefix("/api/v1")
    return "none" if scope["path"].startswith("/api/") else "files"
