"""A club's sets. A write must hold the club."""

from __future__ import annotations

import json
import secrets
from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from puzzlebox.engine.errors import Refusal
from puzzlebox.engine.message import Message
from puzzlebox.server.club_puzzles import SetPuzzle
from puzzlebox.server.race import now_ms
from puzzlebox.server.store.clubs import Club
from puzzlebox.server.store.tables import sets

MOST_SETS = 200
MOST_PUZZLES = 30
MOST_TITLE = 60
# Thirty of the editor's largest levels take about half of this.
MOST_BYTES = 120_000

_OF_CLUB = select(*sets.c["id", "title", "due", "given", "outline"]).where(sets.c.club == bindparam("club"))
_LATEST = _OF_CLUB.order_by(sets.c.given.desc(), sets.c.id).limit(bindparam("most"))
_ONE = _OF_CLUB.where(sets.c.id == bindparam("id"))


@dataclass(frozen=True)
class StoredSet:
    id: str
    title: str
    due: str | None
    given: int
    # The key of each puzzle, and its number of words.
    outline: list[tuple[str, int]]


def latest(db: Connection, club: Club, most: int = MOST_SETS) -> list[StoredSet]:
    """The newest comes first."""
    return [_read(*row) for row in db.execute(_LATEST, {"club": club.id, "most": most})]


def find(db: Connection, club: Club, set_id: str) -> StoredSet | None:
    row = db.execute(_ONE, {"club": club.id, "id": set_id}).first()
    return _read(*row) if row else None


def puzzles_of(db: Connection, club: Club, own: StoredSet) -> list[SetPuzzle]:
    text = db.execute(select(sets.c.puzzles).where(sets.c.club == club.id, sets.c.id == own.id)).scalar_one()
    return [SetPuzzle(**puzzle) for puzzle in json.loads(text)]


def add(db: Connection, club: Club, title: str, due: str | None, puzzles: Sequence[SetPuzzle]) -> str:
    if db.execute(select(func.count()).where(sets.c.club == club.id)).scalar_one() >= MOST_SETS:
        raise Refusal(Message("set.many", "a club has at most {most} sets, so withdraw an old one", most=MOST_SETS))
    set_id = secrets.token_hex(4)
    db.execute(insert(sets), {"club": club.id, "id": set_id, "given": now_ms()} | _columns(title, due, puzzles))
    return set_id


def change(db: Connection, club: Club, set_id: str, title: str, due: str | None, puzzles: Sequence[SetPuzzle]) -> None:
    db.execute(update(sets).where(sets.c.club == club.id, sets.c.id == set_id).values(_columns(title, due, puzzles)))


def withdraw(db: Connection, club: Club, set_id: str) -> None:
    db.execute(delete(sets).where(sets.c.club == club.id, sets.c.id == set_id))


def _columns(title: str, due: str | None, puzzles: Sequence[SetPuzzle]) -> dict[str, object]:
    text = json.dumps([vars(puzzle) for puzzle in puzzles], ensure_ascii=False, separators=(",", ":"))
    if len(text.encode()) > MOST_BYTES:
        most = MOST_BYTES // 1000
        raise Refusal(Message("set.large", "the puzzles of a set take at most {most} kB, so make two sets", most=most))
    outline = json.dumps([(puzzle.key, puzzle.words) for puzzle in puzzles])
    return {"title": title, "due": due, "outline": outline, "puzzles": text}


def _read(set_id: str, title: str, due: str | None, given: int, outline: str) -> StoredSet:
    return StoredSet(set_id, title, due, given, [(key, words) for key, words in json.loads(outline)])
