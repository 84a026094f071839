"""What the server's processes ask of the system."""

from __future__ import annotations

import contextlib
import multiprocessing
import signal
import sys
import threading

if sys.platform != "win32":
    import resource

# macOS grants no more.
_WANTED_FILES = 10_240
# Python waits on at most so many sockets there, when it has several workers.
_WINDOWS_FILES = 512


def raise_file_limit() -> None:
    """Each connection is an open file, and a process starts with only 256 on macOS and 1,024 on Linux."""
    if sys.platform != "win32":
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _WANTED_FILES if hard == resource.RLIM_INFINITY else min(hard, _WANTED_FILES)
        with contextlib.suppress(ValueError, OSError):
            if 0 <= soft < wanted:
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def file_limit() -> int:
    if sys.platform == "win32":
        return _WINDOWS_FILES
    soft = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    return _WANTED_FILES if soft == resource.RLIM_INFINITY else soft


def stop_with_parent() -> None:
    """However the parent ends. Otherwise this process would go on holding the port, or its memory."""

    def follow(parent: multiprocessing.process.BaseProcess) -> None:
        parent.join()
        signal.raise_signal(signal.SIGTERM)

    if parent := multiprocessing.parent_process():
        threading.Thread(target=follow, args=[parent], daemon=True).start()
