"""Counting requests: in this process, or in a store that several servers share."""

from __future__ import annotations

import logging
import math
import time

import anyio
import limits
from limits.errors import ConfigurationError, StorageError
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import FixedWindowRateLimiter

from puzzlebox.engine.message import Message
from puzzlebox.server.errors import Refused
from puzzlebox.server.store.database import Unusable

_PATIENCE_SECONDS = 0.5
_RETRY_SECONDS = 10


class Rates:
    def __init__(self, store: str | None = None) -> None:
        """`store` is the URL of a Redis or Valkey. While it is away, this process counts for itself."""
        self._own = FixedWindowRateLimiter(MemoryStorage())
        self._shared = FixedWindowRateLimiter(_connect(store)) if store else None
        self._away_until = 0.0
        # Not the routes' own, of which some may be waiting here.
        self._threads = anyio.CapacityLimiter(16)

    async def spend(self, rate: limits.RateLimitItem, key: str, cost: int) -> None:
        """Count some requests, and refuse them if they are past the rate."""
        if wait := await self._wait_after(rate, key, cost):
            message = Message("request.rate", "too many requests: try again in {seconds} s", seconds=wait)
            raise Refused(429, message, {"Retry-After": str(wait)})

    async def _wait_after(self, rate: limits.RateLimitItem, key: str, cost: int) -> int:
        if self._shared and time.monotonic() >= self._away_until:
            try:
                return await anyio.to_thread.run_sync(_spend, self._shared, rate, key, cost, limiter=self._threads)
            except StorageError as error:
                self._away_until = time.monotonic() + _RETRY_SECONDS
                logging.getLogger("uvicorn.error").warning("The rate store is unavailable: %s", error.storage_error)
        return _spend(self._own, rate, key, cost)


def _spend(limiter: FixedWindowRateLimiter, rate: limits.RateLimitItem, key: str, cost: int) -> int:
    if limiter.hit(rate, key, cost=cost):
        return 0
    return max(1, math.ceil(limiter.get_window_stats(rate, key).reset_time - time.time()))


def _connect(store: str) -> RedisStorage:
    # Valkey speaks Redis's protocol, so one client does for both.
    url = "redis" + store.removeprefix("valkey") if store.startswith("valkey") else store
    if not url.startswith(("redis://", "rediss://", "redis+unix://")):
        raise Unusable("the rate store must be redis://HOST, rediss://HOST or redis+unix:///SOCKET")
    patience = {"socket_timeout": _PATIENCE_SECONDS, "socket_connect_timeout": _PATIENCE_SECONDS}
    try:
        return RedisStorage(url, key_prefix="puzzlebox", wrap_exceptions=True, **patience)  # type: ignore[arg-type]
    except ConfigurationError as error:
        raise Unusable("a rate store needs the redis extra: pip install '.[redis]'") from error
    except ValueError as error:
        raise Unusable("the rate store's address is not a URL") from error
