"""Opening the database, bringing it up to date, and transactions on it."""

from __future__ import annotations

import contextlib
import sqlite3
import threading
import time
from collections.abc import Iterator
from pathlib import Path

import platformdirs
import sqlalchemy
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, exc

MIGRATIONS = Path(__file__).with_name("migrations")
# How long a request waits for a connection or a lock before it is answered with 503.
PATIENCE_SECONDS = 20
_CONNECTIONS = 8
_MIGRATION_LOCK = int.from_bytes(b"puzzle")


class Unusable(Exception):
    """The database will never do as it is. The message says why, in one line."""


class Unavailable(Exception):
    """The database does not answer just now."""


class Database:
    def __init__(self, address: str | None = None) -> None:
        """`address` is a URL or an SQLite file's path. With none, the file is in the user's data folder."""
        self.url = _read_address(address or str(platformdirs.user_data_path("puzzlebox") / "puzzlebox.db"))
        self.file = Path(self.url.database or "") if self.url.get_backend_name() == "sqlite" else None
        self._engine = _sqlite(self.url) if self.file else _postgresql(self.url)
        # SQLite's writers poll for the lock, and may starve. Within a process they queue here instead.
        self._one_writer = threading.Lock() if self.file else contextlib.nullcontext()
        self._preparing = threading.Lock()
        self._prepared = False

    def __str__(self) -> str:
        return str(self.file or self.url.set(drivername="postgresql", query={}))

    @contextlib.contextmanager
    def reading(self) -> Iterator[Connection]:
        """A transaction that sees one moment of the data."""
        self.prepare()
        with self._transaction(writes=False) as db:
            yield db

    @contextlib.contextmanager
    def writing(self) -> Iterator[Connection]:
        """A transaction that is on the disk by the time the block ends."""
        self.prepare()
        with self._one_writer, self._transaction(writes=True) as db:
            yield db

    def prepare(self) -> None:
        """Create or migrate the tables. Processes that start together take turns."""
        if self._prepared:
            return
        if self.file:
            with contextlib.suppress(OSError):
                self.file.parent.mkdir(parents=True, exist_ok=True)
        # Alembic keeps its state in globals.
        with self._transaction(writes=True) as db, self._preparing:
            if not self.file:
                db.exec_driver_sql("SET LOCAL statement_timeout = 0")
                db.execute(sqlalchemy.select(sqlalchemy.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            _migrate(db)
        if self.file:
            self._log_ahead()
        self._prepared = True

    def close(self) -> None:
        self._engine.dispose()

    @contextlib.contextmanager
    def _transaction(self, writes: bool) -> Iterator[Connection]:
        try:
            with self._engine.connect() as db:
                if self.file:
                    # A transaction that reads and then writes cannot wait for the lock, so take it first.
                    db.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")
                elif not writes:
                    db.execution_options(isolation_level="REPEATABLE READ")
                yield db
                db.commit()
        except exc.TimeoutError as error:
            raise Unavailable("every connection is busy") from error
        except exc.DBAPIError as error:
            if isinstance(error, exc.IntegrityError | exc.DataError):
                raise
            raise Unavailable(str(error.orig).partition("\n")[0]) from error

    def _log_ahead(self) -> None:
        """Let readers and a writer work at once. This switch does not wait for a lock by itself."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        with contextlib.closing(self._engine.raw_connection()) as raw:
            while True:
                try:
                    raw.cursor().execute("PRAGMA journal_mode = WAL")
                    return
                except sqlite3.OperationalError as error:
                    if time.monotonic() > deadline:
                        raise Unavailable(str(error)) from error
                    time.sleep(0.02)


def _read_address(address: str) -> URL:
    try:
        url = sqlalchemy.make_url(address) if "://" in address else URL.create("sqlite", database=address)
    except (exc.ArgumentError, ValueError) as error:
        raise Unusable("the database's address is not a URL") from error
    if url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite" or url.host or url.database in (None, "", ":memory:"):
        raise Unusable("the database must be sqlite:///FILE, a file's path or postgresql://HOST/NAME")
    return URL.create("sqlite", database=str(Path(url.database or "").expanduser().absolute()))


def _sqlite(url: URL) -> Engine:
    engine = _engine(url, {"timeout": PATIENCE_SECONDS, "isolation_level": None})

    @sqlalchemy.event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        connection.executescript("PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL")

    return engine


def _postgresql(url: URL) -> Engine:
    try:
        engine = _engine(url, {"connect_timeout": 3, "tcp_user_timeout": 1000 * PATIENCE_SECONDS}, pre_ping=True)
    except ImportError as error:
        raise Unusable("PostgreSQL needs the postgres extra: pip install '.[postgres]'") from error

    @sqlalchemy.event.listens_for(engine, "connect")
    def configure(connection: sqlalchemy.engine.interfaces.DBAPIConnection, _: object) -> None:
        connection.cursor().execute(f"SET statement_timeout = '{PATIENCE_SECONDS}s'")
        connection.commit()

    return engine


def _engine(url: URL, arguments: dict[str, object], pre_ping: bool = False) -> Engine:
    return sqlalchemy.create_engine(
        url,
        connect_args=arguments,
        pool_size=_CONNECTIONS,
        max_overflow=0,
        pool_timeout=PATIENCE_SECONDS,
        pool_pre_ping=pre_ping,
        hide_parameters=True,
    )


def _migrate(db: Connection) -> None:
    config = Config(attributes={"connection": db})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
    current = MigrationContext.configure(db).get_current_revision()
    if current is not None and current not in known:
        raise Unusable("the database was written by a newer Puzzlebox, and has been left as it is")
    if current != known[0]:
        command.upgrade(config, "head")
