"""What a request's headers say of where it comes from."""

from __future__ import annotations

import ipaddress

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


def cookies_of(request: Request) -> list[str]:
    """Every cookie of our name. A browser sends the one with the longest path first, and Starlette keeps the last."""
    pairs = (pair.strip().partition("=") for line in request.headers.getlist("cookie") for pair in line.split(";"))
    return [value for name, _, value in pairs if name == COOKIE]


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
    """Browsers send Sec-Fetch-Site over HTTPS, and Origin with every write. Programs send neither."""
    headers = request.headers
    if "sec-fetch-site" in headers:
        return headers["sec-fetch-site"] not in ("same-origin", "none")
    return "origin" in headers and headers["origin"].partition("://")[2] != headers.get("host")
