"""The one way in to every route: who is calling, whether they may, and when it is their turn.

All of it is settled before any work is done, so a route needs no guard of its own.
"""

from __future__ import annotations

import asyncio
import logging

import anyio
import limits
from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as Event

from puzzlebox.engine.message import Message
from puzzlebox.server import bodies, headers
from puzzlebox.server.errors import Refused, database_away
from puzzlebox.server.race import now_ms
from puzzlebox.server.rates import Rates
from puzzlebox.server.store import players
from puzzlebox.server.store.database import Database, Unavailable, Unusable
from puzzlebox.server.turns import ADDRESS, LOOKUPS, PLAYER, VISITORS, Line, Turn, Turns

DEVICE_RATE = limits.parse("300/minute")
# A class of 40 shares one address. It is also twice what the pages of one race send.
ADDRESS_RATE = limits.parse("12000/minute")
VISITORS_RATE = limits.parse("3000/minute")
# A request counts once more for each of these in its body.
_BYTES_A_REQUEST = 8000

_TOKENS_REMEMBERED = 20_000
# Refusing is work too. So a caller's 429 waits so long for each of theirs that is waiting already.
_REFUSAL_SECONDS = 0.01
_PROXY_ADVICE = (
    "Requests from %s seem to come through a proxy, so all its players share one address's rates. If it is your proxy,"
    " have it send X-Forwarded-For, and set FORWARDED_ALLOW_IPS to its address."
)
_HOST_ADVICE = (
    "A write from a page at %.100r was refused, because it was addressed to the host %.100r. If that page is this site,"
    " have your proxy pass the Host header on whole, with its port."
)


class Admission:
    def __init__(self, app: ASGIApp, database: Database, rates: Rates | None) -> None:
        """With no `rates`, callers still go in rotation, but none is refused or made to rest."""
        self._app, self._database, self._rates = app, database, rates
        self._turns = Turns(paced=rates is not None)
        # An entry that is out of date only puts a request in the wrong line. Each route checks the token for itself.
        self._players: dict[str, str] = {}
        self._advised: set[str] = set()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # Answering that the process is up costs less than refusing to.
        if scope["type"] != "http" or (scope["path"] == "/healthz" and scope["method"] in ("GET", "HEAD")):
            return await self._app(scope, receive, send)
        request = Request(scope, receive)
        if self._rates and headers.is_from_unknown_proxy(request):
            self._advise(_PROXY_ADVICE, request.client and request.client.host)
        address = headers.address_of(request)
        try:
            player = await self._player_of(headers.token_of(request), address)
        except (Unavailable, Unusable) as error:
            return await database_away(error).response()(scope, receive, send)
        # A load balancer's checks must not wait behind visitors who share its address.
        visitors = f"{address} {scope['path'] == '/readyz'}"
        caller = self._turns.line(player, PLAYER) if player else self._turns.line(visitors, VISITORS)
        try:
            await self._admit(request, send, caller, self._turns.line(address, ADDRESS), None if player else visitors)
        except Refused as refusal:
            if refusal.status_code == 429:
                await _hold_back(caller)
            await refusal.response()(scope, receive, send)
        except ClientDisconnect:
            pass

    async def _admit(self, request: Request, send: Send, caller: Line, address: Line, visitors: str | None) -> None:
        # However many their neighbours have, a caller may have one.
        if self._rates and (caller.is_full or (address.is_full and caller.in_flight)):
            busy = Message("request.busy", "too many requests are under way: try again in a moment")
            raise Refused(429, busy, {"Retry-After": "2"})
        turn = request.state.turn = Turn(self._turns, caller, address)

        async def send_after_turn(event: Event) -> None:
            turn.end()
            await send(event)

        caller.in_flight += 1
        address.in_flight += 1
        try:
            try:
                body = await bodies.read(request)
            except Refused:
                await self._spend(request, bodies.MAX_BYTES // _BYTES_A_REQUEST, visitors)
                raise
            request.state.arrived = now_ms()
            await self._spend(request, 1 + len(body) // _BYTES_A_REQUEST, visitors)
            await turn.take()
            self._refuse_another_site(request)
            await self._app(request.scope, _checked(request, body), send_after_turn)
        finally:
            turn.end()
            caller.in_flight -= 1
            address.in_flight -= 1

    async def _player_of(self, token: str, address: str) -> str | None:
        """A player's devices share one line, and a made-up token gets none of its own."""

        def look_up() -> players.Player | None:
            with self._database.reading() as db:
                return players.by_token(db, token)

        key = players.digest(token)
        if token and key not in self._players:
            if len(self._players) >= _TOKENS_REMEMBERED:
                self._players.clear()
            async with self._turns.line(address, LOOKUPS).places:
                if player := await anyio.to_thread.run_sync(look_up):
                    self._players[key] = player.id
        return self._players.get(key)

    async def _spend(self, request: Request, weight: int, visitors: str | None) -> None:
        """The narrower rate goes first, so that whoever is over it uses up none of their neighbours'."""
        if visitors is None:
            device = players.digest(headers.token_of(request))
            spent = [(DEVICE_RATE, device), (ADDRESS_RATE, headers.address_of(request))]
        else:
            # No route takes a large body without a token.
            spent = [(VISITORS_RATE if weight == 1 else DEVICE_RATE, visitors)]
        if self._rates:
            for rate, key in spent:
                await self._rates.spend(rate, key, weight)

    def _refuse_another_site(self, request: Request) -> None:
        if request.method in ("GET", "HEAD", "OPTIONS") or not headers.is_cross_site(request):
            return
        if "sec-fetch-site" in request.headers:
            raise Refused(403, Message("request.cross-site", "another site cannot write here"))
        self._advise(_HOST_ADVICE, request.headers["origin"], request.headers.get("host"))
        raise Refused(403, Message("request.host", "this came from another site, or by a proxy that changes Host"))

    def _advise(self, advice: str, *values: object) -> None:
        if advice not in self._advised:
            self._advised.add(advice)
            logging.getLogger("uvicorn.error").warning(advice, *values)


def _checked(request: Request, body: bytes) -> Receive:
    """Refuse a body that will not do. Otherwise, give the route a way to read it."""
    if body:
        bodies.check_json(body)
        # It is JSON, whatever it was called: `curl -d` calls it a form.
        MutableHeaders(scope=request.scope)["content-type"] = "application/json"
    unread: list[Event] = [{"type": "http.request", "body": body}]

    async def receive() -> Event:
        return unread.pop() if unread else await request.receive()

    return receive


async def _hold_back(caller: Line) -> None:
    caller.refusals += 1
    try:
        await asyncio.sleep(_REFUSAL_SECONDS * (caller.refusals - 1))
    finally:
        caller.refusals -= 1
