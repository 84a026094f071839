"""A throw-away PostgreSQL for the tests and benchmarks. Run as a program, it installs one if there is none."""

from __future__ import annotations

import contextlib
import os
import secrets
import shutil
import subprocess
import tempfile
import urllib.parse
from collections.abc import Iterator
from pathlib import Path

import psycopg

from scripts import debian

MISSING = "PostgreSQL is not installed and could not be, so the server is tested on SQLite alone."
# PostgreSQL will not run as root.
_USER = "nobody" if os.geteuid() == 0 else None
_NOT_DURABLE = ("fsync=off", "full_page_writes=off", "autovacuum=off", "wal_level=minimal", "max_wal_senders=0")


def find() -> Path | None:
    """The folder of its programs. Debian keeps them off the PATH."""
    on_path = shutil.which("initdb")
    found = [*Path("/usr/lib/postgresql").glob("*/bin/initdb"), *([Path(on_path).resolve()] if on_path else [])]
    return found[0].parent if found else None


class Cluster:
    """It listens only on a socket in its own folder, so it needs no port and no password."""

    def __init__(self, folder: str, durable: bool) -> None:
        self._folder = folder
        self._settings = ["listen_addresses=", *(() if durable else _NOT_DURABLE)]
        self._run("initdb", "--username=puzzlebox", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync")

    def start(self) -> None:
        settings = " ".join(f"-c {setting}" for setting in self._settings)
        self._run("pg_ctl", "start", "--log=log", f"--options={settings} -k {self._folder}")

    def stop(self) -> None:
        self._run("pg_ctl", "stop", "--mode=immediate")

    def new_database(self, template: str | None = None) -> str:
        """Its address. It is empty, or a copy of the database at `template`, to which nobody may be connected."""
        name = "test_" + secrets.token_hex(6)
        self._execute(f"CREATE DATABASE {name} TEMPLATE {_name_in(template) if template else 'template1'}")
        return self._url(name)

    def drop_database(self, address: str) -> None:
        self._execute(f"DROP DATABASE {_name_in(address)} WITH (FORCE)")

    def _execute(self, statement: str) -> None:
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def _url(self, name: str) -> str:
        return f"postgresql://puzzlebox@/{name}?host={self._folder}"

    def _run(self, program: str, *arguments: str) -> None:
        programs = find()
        if programs is None:
            raise RuntimeError(MISSING)
        command = [str(programs / program), "--pgdata=data", *arguments]
        subprocess.run(command, cwd=self._folder, user=_USER, stdout=subprocess.DEVNULL, check=True)


def _name_in(address: str) -> str:
    return urllib.parse.urlsplit(address).path[1:]


@contextlib.contextmanager
def running(durable: bool = False) -> Iterator[Cluster]:
    """Unless it is `durable`, it never waits for the disk. Its commits then outlast its own crash, but no power cut."""
    with tempfile.TemporaryDirectory() as folder:
        if _USER:
            shutil.chown(folder, _USER)
        cluster = Cluster(folder, durable)
        cluster.start()
        try:
            yield cluster
        finally:
            cluster.stop()


if __name__ == "__main__" and not find():
    debian.try_to_install("postgresql")
    if not find():
        print(MISSING)
