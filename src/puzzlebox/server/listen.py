"""Opening the port, and running the application on it."""

from __future__ import annotations

import contextlib
import errno
import functools
import gc
import os
import socket
import tempfile

import uvicorn
from starlette.types import ASGIApp
from uvicorn.supervisors import Multiprocess

from puzzlebox.server import processes
from puzzlebox.server.settings import Settings

EVERYWHERE = ("0.0.0.0", "::")


class CannotListen(Exception):
    """The message says why, in one line."""


def listen(host: str, port: int, lan: bool = False) -> socket.socket:
    """Open the port before uvicorn starts, so that the address works as soon as it is printed."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        # The address that phones are given is an IPv4 one.
        listener = socket.create_server((host, port), family=family, dualstack_ipv6=lan and host == "::")
    except (OSError, TypeError, ValueError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise CannotListen(f"Port {port} is already in use. Choose another with --port.") from error
        raise CannotListen(f"Cannot listen on {host} port {port}: {error}") from error
    # asyncio does this only for sockets of its own. Without it a small answer waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def address(host: str, port: int) -> str:
    host = "127.0.0.1" if host == "0.0.0.0" else "::1" if host == "::" else host
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def lan_host() -> str | None:
    """This machine's address on its network, if it has one."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            # Connecting a datagram socket only looks up the route: nothing is sent. The address is
            # one reserved for documentation.
            probe.connect(("192.0.2.1", 9))
        except OSError:
            return None
        return str(probe.getsockname()[0])


def start_worker(database: str | None, settings: Settings) -> ASGIApp:
    from puzzlebox.server.app import build_app
    from puzzlebox.server.store.database import Database

    processes.stop_with_parent()
    app = build_app(Database(database), settings)
    # A club's tables make thousands of rows that are soon freed. Looking for cycles among them, and among all that has
    # been imported, would take a third of their time.
    gc.freeze()
    gc.set_threshold(50_000)
    return app


def run(listener: socket.socket, workers: int, database: str | None, settings: Settings) -> None:
    processes.raise_file_limit()
    # A side process must not import from whatever folder the server was started in.
    os.environ["PYTHONSAFEPATH"] = "1"
    start = functools.partial(start_worker, database, settings)
    config = uvicorn.Config(start, factory=True, workers=workers, log_level="warning", server_header=False)
    if workers == 1:
        return uvicorn.Server(config).run(sockets=[listener])
    with contextlib.ExitStack() as stack:
        if settings.has_metrics:
            os.environ["PROMETHEUS_MULTIPROC_DIR"] = stack.enter_context(tempfile.TemporaryDirectory())
        Multiprocess(config, sockets=[listener]).run()
