"""Copying a database that is in use into one SQLite file, and putting such a file back."""

from __future__ import annotations

import contextlib
import itertools
import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import Connection, insert, select

from puzzlebox.server.store import revocations
from puzzlebox.server.store.database import PATIENCE_SECONDS, Database, Unavailable, Unusable
from puzzlebox.server.store.tables import schema

_BESIDE = ("-wal", "-shm", "-lock")
_ROWS_AT_ONCE = 2000


@dataclass(frozen=True)
class Restored:
    # How many of the backup's players had been deleted since, or None if the old database could not tell.
    deleted: int | None
    # Where the old SQLite file is now.
    set_aside: Path | None = None


def back_up(database: Database, target: Path, force: bool = False) -> None:
    """Write one moment of the database as a single file. An earlier backup stays until the new one is whole."""
    if database.file and not database.file.is_file():
        raise Unusable(f"there is no database at {database}")
    _require_apart(target, database)
    with _failing(f"cannot write {target}"):
        if not force and target.is_file() and target.stat().st_size and not _is_backup(target):
            raise Unusable(f"{target} is there already, and is not an earlier backup. Add --force to replace it")
        with tempfile.TemporaryDirectory(dir=target.parent) as folder:
            source, draft = database.file or Path(folder, "rows.db"), Path(folder, "backup.db")
            if not database.file:
                with contextlib.closing(Database(str(source))) as own, own.writing() as copy, database.reading() as db:
                    _copy_rows(db, copy)
            _compact(source, draft)
            draft.replace(target)


def restore(database: Database, backup: Path) -> Restored:
    """Put a backup in the database's place, less what has been revoked since. A failure changes nothing."""
    _require_apart(backup, database)
    with _failing(f"cannot restore {backup}"), contextlib.ExitStack() as stack:
        if database.file:
            database.file.parent.mkdir(parents=True, exist_ok=True)
        folder = stack.enter_context(tempfile.TemporaryDirectory(dir=database.file and database.file.parent))
        draft = stack.enter_context(contextlib.closing(_open_copy(backup, Path(folder, "draft.db"))))
        return _replace_file(database, database.file, draft) if database.file else _replace_rows(database, draft)


def _open_copy(backup: Path, copy: Path) -> Database:
    """The backup itself is never changed. A copy of a served database may have its latest writes in a log beside it."""
    shutil.copyfile(backup, copy)
    with contextlib.suppress(FileNotFoundError):
        shutil.copyfile(f"{backup}-wal", f"{copy}-wal")
    if not _has_our_tables(copy.as_uri()):
        raise Unusable(f"{backup} is not a backup of Puzzlebox, or is damaged")
    with contextlib.closing(sqlite3.connect(copy)) as connection:
        if connection.execute("PRAGMA quick_check").fetchall() != [("ok",)]:
            raise Unusable(f"{backup} is damaged")
    draft = Database(str(copy))
    draft.prepare()
    return draft


def _replace_file(database: Database, file: Path, draft: Database) -> Restored:
    present = None
    if file.exists():
        _require_unused(file)
        with contextlib.suppress(Unavailable, Unusable), database.reading() as db:
            present = revocations.read(db)
        database.close()
    with draft.writing() as db:
        deleted = revocations.carry_over(db, present) if present else None
    assert draft.file
    _compact(draft.file, whole := draft.file.with_name("whole.db"))
    aside = next(own for n in itertools.count(1) if not (own := Path(f"{file}.replaced-{n}")).exists())
    if file.exists():
        shutil.copymode(file, whole)
    for part in ("-wal", "-shm", ""):
        with contextlib.suppress(FileNotFoundError):
            Path(f"{file}{part}").replace(f"{aside}{part}")
    whole.replace(file)
    return Restored(deleted, aside if aside.exists() else None)


def _replace_rows(database: Database, draft: Database) -> Restored:
    names = ", ".join(table.name for table in schema.sorted_tables)
    with database.writing() as db:
        db.exec_driver_sql("SET LOCAL statement_timeout = 0")
        db.exec_driver_sql(f"LOCK TABLE {names}")
        with draft.writing() as source:
            deleted = revocations.carry_over(source, revocations.read(db))
            db.exec_driver_sql(f"TRUNCATE {names}")
            _copy_rows(source, db)
        db.exec_driver_sql("SELECT setval('games_serial_seq', coalesce(max(serial), 1)) FROM games")
    return Restored(deleted)


def _copy_rows(source: Connection, target: Connection) -> None:
    for table in schema.sorted_tables:
        rows = source.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE)).mappings()
        for batch in rows.partitions():
            target.execute(insert(table), list(map(dict, batch)))


def _compact(source: Path, target: Path) -> None:
    with contextlib.closing(sqlite3.connect(source, timeout=PATIENCE_SECONDS)) as connection:
        connection.execute("PRAGMA fullfsync = ON")
        connection.execute("VACUUM INTO CAST(? AS TEXT)", [os.fsencode(target)])
    with target.open("rb+") as stream:
        os.fsync(stream.fileno())


def _require_apart(other: Path, database: Database) -> None:
    file = database.file
    if file and file.exists() and other.exists() and other.samefile(file):
        raise Unusable(f"{other} is the database itself")
    if file and other.absolute() in [file.with_name(file.name + part) for part in _BESIDE]:
        raise Unusable(f"{other} is part of the database")


def _require_unused(file: Path) -> None:
    """A server would go on writing to the file that has been set aside. Its connections keep this lock from us."""
    try:
        with contextlib.closing(sqlite3.connect(file, timeout=1)) as connection:
            connection.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
    except sqlite3.Error as error:
        if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY:
            raise Unusable(f"{file} is in use, so stop the server first") from error


def _is_backup(file: Path) -> bool:
    """A database that has been served is none, even if it once was: its header says that it keeps a log."""
    with file.open("rb") as stream:
        return stream.read(20)[18:] == b"\1\1" and _has_our_tables(f"{file.absolute().as_uri()}?immutable=1")


def _has_our_tables(uri: str) -> bool:
    try:
        with contextlib.closing(sqlite3.connect(uri, uri=True)) as connection:
            connection.execute("SELECT version_num, code_hash FROM alembic_version, link_codes LIMIT 0")
    except sqlite3.Error:
        return False
    return True


@contextlib.contextmanager
def _failing(what: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Unusable(f"{what}: {error.strerror}") from error
    except sqlite3.Error as error:
        raise Unusable(f"{what}: {error}") from error
