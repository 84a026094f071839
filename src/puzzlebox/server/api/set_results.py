"""Who has done what at a club's sets. The owner sees everyone's, and a member only their own."""

from __future__ import annotations

import datetime
from typing import Annotated, Any

from fastapi import APIRouter, Path
from pydantic import BaseModel, Field
from sqlalchemy import Connection

from puzzlebox.engine.message import Message
from puzzlebox.games import rules_for
from puzzlebox.games.wordling.made import Made
from puzzlebox.server import names
from puzzlebox.server.api.callers import Calling
from puzzlebox.server.api.membership import Membership, membership
from puzzlebox.server.api.parameters import TOO_LARGE, without_private_keys
from puzzlebox.server.api.sets import set_of
from puzzlebox.server.club_puzzles import SetPuzzle
from puzzlebox.server.errors import Refused
from puzzlebox.server.store import set_games, sets
from puzzlebox.server.store.clubs import Member
from puzzlebox.server.store.players import Player
from puzzlebox.server.store.set_games import Missed, SetResult, Try
from puzzlebox.server.store.sets import StoredSet

router = APIRouter()

Number = Annotated[int, Path(ge=1, le=sets.MOST_PUZZLES, description="A puzzle's place in the set, from 1.")]


class SetNews(BaseModel):
    id: str
    title: str
    due: str | None
    count: int
    done: int = Field(description="How many of its puzzles the caller has done.")


class Sets(BaseModel):
    sets: list[SetNews]


class SetRow(BaseModel):
    player: str
    name: str
    results: list[SetResult | None]
    done: int


class ClubSet(SetNews):
    club: str = Field(description="Its name.")
    given: datetime.datetime
    puzzles: list[SetPuzzle]
    own: list[SetResult | None] = Field(description="The caller's results. The owner has no row, but may play too.")
    own_steps: list[list[int]] = Field(description="For each puzzle, the words that they have played, or 1 for a win.")
    is_owner: bool
    rows: list[SetRow] = Field(description="Those who have not begun come first.")
    begun: int = Field(description="How many of the rows have any result.")
    finished: int = Field(description="How many of them have done every puzzle.")


class Tries(BaseModel):
    tries: list[Try]
    words: list[str] = Field(description="For the owner, a list's words in their turns.")


class Words(BaseModel):
    words: list[Missed]
    text: str = Field(description="The list with its clues, as it could be pasted again.")


@router.get("/clubs/{club}/sets")
def list_sets(caller: Calling, club: str) -> Sets:
    """The newest comes first."""
    with membership(caller, club) as own:
        return Sets(sets=[news_of(own.db, found, own.player) for found in sets.latest(own.db, own.club)])


@router.get("/clubs/{club}/sets/{set}")
def read(caller: Calling, club: str, set: str) -> ClubSet:
    with membership(caller, club) as own:
        found = set_of(own, set)
        shown = own.members if own.is_owner else [own.member(own.player.id)]
        puzzles, results = sets.puzzles_of(own.db, own.club, found), set_games.results(own.db, found, _ids(shown))
        steps = set_games.steps(own.db, found, own.player.id)
    rows = [
        SetRow(player=member.id, name=member.name, results=results[member.id], done=_done(results[member.id]))
        for member in shown[own.is_owner :]
    ]
    return ClubSet(
        **vars(_news(found, results[own.player.id])),
        club=own.club.name,
        given=datetime.datetime.fromtimestamp(found.given / 1000, datetime.UTC),
        puzzles=puzzles,
        own=results[own.player.id],
        own_steps=steps,
        is_owner=own.is_owner,
        rows=sorted(rows, key=lambda row: (any(row.results), names.folded(row.name))),
        begun=sum(any(row.results) for row in rows),
        finished=sum(row.done == len(puzzles) for row in rows),
    )


@router.get("/clubs/{club}/sets/{set}/puzzles/{number}/words")
def read_words(caller: Calling, club: str, set: str, number: Number) -> Words:
    """The words of a list, with those that the others missed most first, and what they typed."""
    with membership(caller, club) as own:
        own.require_owner()
        found, puzzle = _puzzle(own, set, number)
        missed = set_games.missed(own.db, found, _ids(own.members[1:]), puzzle.key, _words(puzzle))
    entries = zip(_words(puzzle), Made(puzzle.options).clues, strict=True) if puzzle.words else ()
    return Words(words=missed, text="\n".join(f"{word}\t{clue}".strip() for word, clue in entries))


@router.get("/clubs/{club}/sets/{set}/puzzles/{number}/tries/{player}")
def list_tries(caller: Calling, club: str, set: str, number: Number, player: str) -> Tries:
    with membership(caller, club) as own:
        found, puzzle = _puzzle(own, set, number, player)
        return Tries(tries=set_games.tries(own.db, found, player, puzzle.key), words=_words(puzzle) * own.is_owner)


@router.get("/clubs/{club}/sets/{set}/puzzles/{number}/tries/{player}/{position}")
def read_replay(
    caller: Calling,
    club: str,
    set: str,
    number: Number,
    player: str,
    position: Annotated[int, Path(ge=1, lt=TOO_LARGE)],
) -> dict[str, Any]:
    """The record of one try."""
    with membership(caller, club) as own:
        found, puzzle = _puzzle(own, set, number, player)
        record = set_games.record_of(own.db, found, player, puzzle.key, position)
    if record is None:
        raise Refused(404, Message("club.no-game", "the club has no such game"))
    return record if player == own.player.id else without_private_keys(record)


def news_of(db: Connection, found: StoredSet, player: Player) -> SetNews:
    return _news(found, set_games.results(db, found, [player.id])[player.id])


def _news(found: StoredSet, results: list[SetResult | None]) -> SetNews:
    return SetNews(id=found.id, title=found.title, due=found.due, count=len(results), done=_done(results))


def _done(results: list[SetResult | None]) -> int:
    return sum(result.done for result in results if result)


def _ids(members: list[Member]) -> list[str]:
    return [member.id for member in members]


def _words(puzzle: SetPuzzle) -> list[str]:
    return rules_for(puzzle.game).turns(puzzle.options)


def _puzzle(own: Membership, set_id: str, number: int, player: str | None = None) -> tuple[StoredSet, SetPuzzle]:
    """With a `player`, the caller must be allowed to see their games."""
    if player not in (None, own.player.id):
        own.require_owner()
        own.member(str(player))
    found = set_of(own, set_id)
    if number > len(found.outline):
        raise Refused(404, Message("club.no-game", "the club has no such game"))
    return found, sets.puzzles_of(own.db, own.club, found)[number - 1]
