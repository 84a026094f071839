"""What a request's headers say of where it comes from."""

from __future__ import annotations

import ipaddress
import re

from starlette.requests import Request

COOKIE = "puzzlebox"

# The first of each list that a User-Agent has. It is only so that a player can tell their devices apart.
_SYSTEMS = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android",
    "CrOS": "Chromebook",
    "Mac": "Mac",
    "Windows": "Windows",
    "Linux": "Linux",
}
_BROWSERS = {
    "Edg": "Edge",
    "SamsungBrowser": "Samsung Internet",
    "Firefox": "Firefox",
    "FxiOS": "Firefox",
    "Chrom": "Chrome",
    "CriOS": "Chrome",
    "Safari": "Safari",
}


def token_of(request: Request) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" and token.strip() else next(iter(cookies_of(request)), "")


def cookie_name(request: Request) -> str:
    """Each of a browser's players has a seat, and a cookie named for it. The first player's seat is the empty one.

    It is given in the query, because a page cannot give a stream of events a header.
    """
    seat = request.query_params.get("seat", "")
    return f"{COOKIE}-{re.sub('[^a-z0-9]', '_', seat[:24])}" if seat else COOKIE


def cookies_of(request: Request) -> list[str]:
    """Every cookie of the caller's seat."""
    own = cookie_name(request)
    return [value for name, value in _cookies(request) if name == own]


def other_seats(request: Request) -> list[str]:
    own = cookie_name(request)
    found = (re.fullmatch(COOKIE + "(?:-([a-z0-9]{1,24}))?", name) for name, _ in _cookies(request) if name != own)
    return sorted({match[1] or "" for match in found if match})


def _cookies(request: Request) -> list[tuple[str, str]]:
    """Of two with one name, a browser sends the one with the longest path first, and Starlette keeps the last."""
    pairs = (pair.strip().partition("=") for line in request.headers.getlist("cookie") for pair in line.split(";"))
    return [(name, value) for name, _, value in pairs]


def address_of(request: Request) -> str:
    """An IPv6 customer has a whole /64 to choose addresses from."""
    host = request.client.host if request.client else ""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


def device_of(request: Request) -> str:
    agent = request.headers.get("user-agent", "")
    found = (next((name for sign, name in signs.items() if sign in agent), "") for signs in (_SYSTEMS, _BROWSERS))
    return " · ".join(filter(None, found))


def is_https(request: Request) -> bool:
    """Whether the caller's page is. Anyone's word will do, since a lie could only make the liar's cookie stricter."""
    said = (request.headers.get(name, "") for name in ("origin", "referer", "x-forwarded-proto"))
    return request.scope["scheme"] == "https" or any(value.lower().startswith("https") for value in said)


def is_from_unknown_proxy(request: Request) -> bool:
    """Where uvicorn believes a proxy, it has put a forwarded address in the place of the proxy's own."""
    forwarded = request.headers.get("x-forwarded-for")
    if forwarded is None:
        return "forwarded" in request.headers or is_https(request)
    return request.client is not None and request.client.host not in forwarded


def is_cross_site(request: Request) -> bool:
    """Browsers send Sec-Fetch-Site over HTTPS, and Origin with every write. Programs send neither.

    A proxy may change Host, so our own pages add a header. No browser lets another site's page do so without asking
    the server first, and this one never says yes.
    """
    headers = request.headers
    if "sec-fetch-site" in headers:
        return headers["sec-fetch-site"] not in ("same-origin", "none")
    is_elsewhere = "origin" in headers and headers["origin"].partition("://")[2] != headers.get("host")
    return is_elsewhere and "x-requested-with" not in headers
