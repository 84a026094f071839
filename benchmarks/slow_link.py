"""A phone's network, as a relay in front of a local port.

The browser's own throttle misses what workers download, and that is half of a first visit.
"""

from __future__ import annotations

import contextlib
import socket
import socketserver
import threading
import time

BYTES_PER_SECOND = 200_000
ROUND_TRIP_SECONDS = 0.15


class SlowLink(socketserver.ThreadingTCPServer):
    """Every request waits one round trip, and all answers share one line."""

    daemon_threads = True

    def __init__(self, target: int) -> None:
        super().__init__(("127.0.0.1", 0), _Connection)
        self.target = target
        self.port = self.server_address[1]
        self.delivered = 0
        self._line = threading.Lock()
        self._busy_until = 0.0
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def carry(self, size: int) -> None:
        with self._line:
            # A few milliseconds of credit make up for sleeps that overrun.
            self._busy_until = due = max(self._busy_until, time.monotonic() - 0.005) + size / BYTES_PER_SECOND
            self.delivered += size
        time.sleep(max(0, due - time.monotonic()))


class _Connection(socketserver.BaseRequestHandler):
    server: SlowLink

    def handle(self) -> None:
        with socket.create_connection(("127.0.0.1", self.server.target)) as site, contextlib.suppress(OSError):
            threading.Thread(target=self._answers, args=(site,), daemon=True).start()
            while request := self.request.recv(65536):
                time.sleep(ROUND_TRIP_SECONDS)
                site.sendall(request)

    def _answers(self, site: socket.socket) -> None:
        with contextlib.suppress(OSError):
            while part := site.recv(4096):
                self.server.carry(len(part))
                self.request.sendall(part)
            self.request.shutdown(socket.SHUT_RDWR)
