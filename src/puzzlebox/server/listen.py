"""Opening the port, and running the application on it."""

from __future__ import annotations

import errno
import gc
import multiprocessing
import signal
import socket
import threading

import uvicorn
from starlette.types import ASGIApp
from uvicorn.supervisors import Multiprocess

EVERYWHERE = ("0.0.0.0", "::")


class CannotListen(Exception):
    """The message says why, in one line."""


def listen(host: str, port: int) -> socket.socket:
    """Open the port before uvicorn starts, so that the address works as soon as it is printed."""
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as error:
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


def start_worker() -> ASGIApp:
    """A worker stops when its parent does, however that ends. Otherwise it would go on holding the port."""
    from puzzlebox.server.app import create_app

    def follow(parent: multiprocessing.process.BaseProcess) -> None:
        parent.join()
        signal.raise_signal(signal.SIGTERM)

    if parent := multiprocessing.parent_process():
        threading.Thread(target=follow, args=[parent], daemon=True).start()
    app = create_app()
    # A club's tables make thousands of rows that are soon freed. Looking for cycles among them, and among all that has
    # been imported, would take a third of their time.
    gc.freeze()
    gc.set_threshold(50_000)
    return app


def run(listener: socket.socket, workers: int) -> None:
    config = uvicorn.Config(
        "puzzlebox.server.listen:start_worker", factory=True, workers=workers, log_level="warning", server_header=False
    )
    if workers == 1:
        uvicorn.Server(config).run(sockets=[listener])
    else:
        Multiprocess(config, sockets=[listener]).run()
