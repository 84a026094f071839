"""Who is calling, as a route sees it. By then, server/admission.py has let them in."""

from __future__ import annotations

from typing import Annotated

import anyio.from_thread
import limits
from fastapi import Depends, Request, Response
from fastapi.security import APIKeyCookie, HTTPBearer
from sqlalchemy import Connection

from puzzlebox.engine.message import Message
from puzzlebox.server import headers
from puzzlebox.server.errors import Refused
from puzzlebox.server.headers import COOKIE
from puzzlebox.server.rates import Rates
from puzzlebox.server.store import players
from puzzlebox.server.store.database import Database
from puzzlebox.server.store.players import Player
from puzzlebox.server.turns import Turn

# The longest that browsers allow. Each visit starts it again.
_COOKIE_SECONDS = 400 * 24 * 3600

NEW_PLAYER_RATE = limits.parse("120/10 minutes")
LINK_RATE = limits.parse("120/10 minutes")
KEY_RATE = limits.parse("300/10 minutes")
CODE_RATE = limits.parse("600/10 minutes")
CARD_RATE = limits.parse("600/10 minutes")
NEW_RACE_RATE = limits.parse("120/10 minutes")


class Caller:
    def __init__(self, request: Request) -> None:
        self.database: Database = request.app.state.database
        self.turn: Turn = request.state.turn
        self.token = headers.token_of(request)
        self.is_site_private: bool = request.app.state.settings.is_private
        self._request = request

    def spend_on(self, rate: limits.RateLimitItem, what: str, count: int = 1) -> None:
        """Count something that is rationed for an address, whatever it costs. It is called from a route's thread."""
        rates: Rates | None = self._request.app.state.rates
        if rates:
            anyio.from_thread.run(rates.spend, rate, f"{what} {self.address}", count)

    def next_step(self) -> None:
        """Wait for a new turn, between two steps of long work. It is called from a route's thread."""
        anyio.from_thread.run(self.turn.take)

    def find(self, db: Connection) -> Player | None:
        return players.by_token(db, self.token) if self.token else None

    def player(self, db: Connection) -> Player:
        return _required(self.find(db))

    def hold(self, db: Connection) -> Player:
        return _required(players.hold_by_token(db, self.token))

    def is_listed(self, player: Player) -> bool:
        """Whether the public leaderboards show them."""
        return not (player.is_pupil or self.is_site_private)

    @property
    def address(self) -> str:
        return headers.address_of(self._request)

    @property
    def device_label(self) -> str:
        return headers.device_of(self._request)

    @property
    def other_seats(self) -> list[str]:
        return headers.other_seats(self._request)

    @property
    def is_page(self) -> bool:
        return "authorization" not in self._request.headers or self.token in headers.cookies_of(self._request)

    def remember(self, response: Response, token: str) -> None:
        """With no `Path`, a cookie belongs to the folder of its request: the API's, wherever a proxy has put that."""
        name, secure = headers.cookie_name(self._request), headers.is_https(self._request)
        response.set_cookie(name, token, _COOKIE_SECONDS, path=None, httponly=True, samesite="lax", secure=secure)

    def forget(self, response: Response) -> None:
        response.set_cookie(headers.cookie_name(self._request), "", 0, path=None, httponly=True)

    def renew(self, response: Response) -> None:
        cookies = headers.cookies_of(self._request)
        if self.token in cookies:
            self.remember(response, self.token)
        # The first release set it for the whole host. That one goes once the browser has shown that it has the new.
        if cookies.count(self.token) > 1:
            response.delete_cookie(COOKIE, path="/")


async def identify(
    request: Request,
    _bearer: Annotated[object, Depends(HTTPBearer(auto_error=False))],
    _cookie: Annotated[object, Depends(APIKeyCookie(name=COOKIE, auto_error=False))],
) -> Caller:
    """The last two only tell the API's schema how a token is given."""
    return Caller(request)


Calling = Annotated[Caller, Depends(identify)]


def not_a_pupil(player: Player) -> Player:
    """Whom a class meets, and what is put before it, is for its teacher to say."""
    if player.is_pupil:
        raise Refused(403, Message("card.pupil", "a pupil with a card cannot do that, so ask your teacher"))
    return player


def _required(player: Player | None) -> Player:
    if player is None:
        raise Refused(401, Message("request.no-player", "this needs a player's token"), {"WWW-Authenticate": "Bearer"})
    return player
