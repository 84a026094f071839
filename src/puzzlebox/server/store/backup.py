"""Copying an SQLite database that is in use."""

from __future__ import annotations

import contextlib
import sqlite3
import tempfile
from pathlib import Path

from puzzlebox.server.store.database import PATIENCE_SECONDS, Database, Unusable


def back_up(database: Database, target: Path) -> None:
    """Write one moment of the database as a single file. An earlier backup stays until the new one is whole."""
    source = database.file
    if source is None:
        raise Unusable("this copies only SQLite; use pg_dump for PostgreSQL")
    if not source.is_file():
        raise Unusable(f"there is no database at {source}")
    if target.exists() and target.samefile(source):
        raise Unusable(f"{target} is the database itself")
    try:
        with tempfile.TemporaryDirectory(dir=target.parent) as folder:
            draft = Path(folder, "backup.db")
            with contextlib.closing(sqlite3.connect(source, timeout=PATIENCE_SECONDS)) as connection:
                connection.execute("VACUUM INTO ?", [str(draft)])
            draft.replace(target)
    except OSError as error:
        raise Unusable(f"cannot write {target}: {error.strerror}") from error
    except sqlite3.Error as error:
        raise Unusable(f"cannot copy {source}: {error}") from error
