"""Giving a club a set of puzzles, changing it and withdrawing it."""

from __future__ import annotations

import re
from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel, Field

from puzzlebox.engine.data import load_code
from puzzlebox.engine.errors import InvalidGame
from puzzlebox.engine.message import Message
from puzzlebox.server import club_puzzles, names
from puzzlebox.server.api.callers import Caller, Calling
from puzzlebox.server.api.membership import Membership, membership
from puzzlebox.server.api.parameters import LeftOut, Pasted, read_day
from puzzlebox.server.club_puzzles import SetPuzzle
from puzzlebox.server.errors import Refused
from puzzlebox.server.store import sets
from puzzlebox.server.store.sets import StoredSet

router = APIRouter()


class Chosen(BaseModel):
    game: str = Field(examples=["cube-crash", "wordling"])
    options: dict[str, Any] = Field({}, description="Where they leave the deal open, the server draws one for all.")


class NewSet(BaseModel):
    title: str = Field(examples=["Week 1"])
    puzzles: list[Chosen] = Field(min_length=1, examples=[[{"game": "cube-crash", "options": {"level": 3}}]])
    due: str | None = Field(None, examples=["2027-01-15"])


class Given(BaseModel):
    id: str


class PastedWords(Pasted):
    language: str | None = Field(None, description="By default, the club's.")


class ListedWord(BaseModel):
    word: str
    clue: str | None


class WordList(BaseModel):
    words: list[ListedWord]
    left_out: list[LeftOut]
    puzzle: Chosen | None


@router.post("/clubs/{club}/sets", status_code=201)
def give(caller: Calling, club: str, wanted: NewSet) -> Given:
    checked = _checked(caller, club, wanted)
    with membership(caller, club, writing=True) as own:
        own.require_owner()
        return Given(id=sets.add(own.db, own.club, *checked))


@router.put("/clubs/{club}/sets/{set}", status_code=204)
def change(caller: Calling, club: str, set: str, wanted: NewSet) -> None:
    """A puzzle that comes back with the options that it had keeps its results."""
    checked = _checked(caller, club, wanted)
    with membership(caller, club, writing=True) as own:
        own.require_owner()
        sets.change(own.db, own.club, set_of(own, set).id, *checked)


@router.delete("/clubs/{club}/sets/{set}", status_code=204)
def withdraw(caller: Calling, club: str, set: str) -> None:
    with membership(caller, club, writing=True) as own:
        own.require_owner()
        sets.withdraw(own.db, own.club, set_of(own, set).id)


@router.post("/clubs/{club}/word-list")
def read_word_list(caller: Calling, club: str, pasted: PastedWords) -> WordList:
    """The words in a list as a teacher has it, and the puzzle that plays them. Nothing is stored."""
    with membership(caller, club) as own:
        language = pasted.language or own.club.language
    read = load_code("wordling", "lists").compose(pasted.text, language, lambda why: why)
    puzzle = read["options"] and Chosen(game="wordling", options=read["options"])
    left_out = [LeftOut.of(part["text"], part["why"]) for part in read["left_out"]]
    return WordList(words=read["words"], left_out=left_out, puzzle=puzzle)


def set_of(own: Membership, set_id: str) -> StoredSet:
    found = sets.find(own.db, own.club, set_id) if re.fullmatch("[0-9a-f]{8}", set_id) else None
    if found is None:
        raise Refused(404, Message("set.unknown", "the club has no such set, or it has been withdrawn"))
    return found


def _checked(caller: Caller, club: str, wanted: NewSet) -> tuple[str, str | None, list[SetPuzzle]]:
    """Dealing takes time, so it is done before anything is held."""
    with membership(caller, club) as own:
        own.require_owner()
    if len(wanted.puzzles) > sets.MOST_PUZZLES:
        raise Refused(422, Message("set.long", "a set has at most {most} puzzles", most=sets.MOST_PUZZLES))
    try:
        title = names.clean(wanted.title, sets.MOST_TITLE)
    except names.BadName as error:
        raise Refused(422, Message("set.title", "the title: {reason}", reason=error.message)) from error
    due, puzzles = str(read_day(wanted.due)) if wanted.due else None, []
    for number, chosen in enumerate(wanted.puzzles, 1):
        caller.next_step()
        try:
            puzzles.append(club_puzzles.for_set(chosen.game, chosen.options, own.club.language))
        except InvalidGame as error:
            fault = Message("set.puzzle", "puzzle {number}: {reason}", number=number, reason=error.message)
            raise Refused(422, fault) from error
    return title, due, puzzles
