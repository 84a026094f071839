"""A throw-away PostgreSQL for the tests and benchmarks. Run as a program, it installs one if there is none."""

from __future__ import annotations

import contextlib
import os
import secrets
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

import psycopg

from scripts import debian

MISSING = "PostgreSQL is not installed and could not be, so the server is tested on SQLite alone."
# PostgreSQL will not run as root.
_USER = "nobody" if os.geteuid() == 0 else None


def find() -> Path | None:
    """The folder of its programs. Debian keeps them off the PATH."""
    on_path = shutil.which("initdb")
    found = [*Path("/usr/lib/postgresql").glob("*/bin/initdb"), *([Path(on_path).resolve()] if on_path else [])]
    return found[0].parent if found else None


class Cluster:
    """It listens only on a socket in its own folder, so it needs no port and no password."""

    def __init__(self, folder: str) -> None:
        self._folder = folder
        self._run("initdb", "--username=puzzlebox", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync")

    def start(self) -> None:
        self._run("pg_ctl", "start", "--log=log", f"--options=-c listen_addresses= -k {self._folder}")

    def stop(self) -> None:
        self._run("pg_ctl", "stop", "--mode=immediate")

    def new_database(self) -> str:
        name = "test_" + secrets.token_hex(6)
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self._url(name)

    def _url(self, name: str) -> str:
        return f"postgresql://puzzlebox@/{name}?host={self._folder}"

    def _run(self, program: str, *arguments: str) -> None:
        programs = find()
        if programs is None:
            raise RuntimeError(MISSING)
        command = [str(programs / program), "--pgdata=data", *arguments]
        subprocess.run(command, cwd=self._folder, user=_USER, stdout=subprocess.DEVNULL, check=True)


@contextlib.contextmanager
def running() -> Iterator[Cluster]:
    with tempfile.TemporaryDirectory() as folder:
        if _USER:
            shutil.chown(folder, _USER)
        cluster = Cluster(folder)
        cluster.start()
        try:
            yield cluster
        finally:
            cluster.stop()


if __name__ == "__main__" and not find():
    debian.try_to_install("postgresql")
    if not find():
        print(MISSING)
