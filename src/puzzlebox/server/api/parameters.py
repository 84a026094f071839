"""What several routes take and give."""

from __future__ import annotations

import datetime
from typing import Annotated, Any

from fastapi import Query
from pydantic import BaseModel

from puzzlebox.engine import options
from puzzlebox.engine.message import Message
from puzzlebox.server.errors import Refused

# JavaScript's integers are exact below this.
TOO_LARGE = 2**53

# Weeks are counted on and back from a date, so it must lie well inside the calendar.
_EARLIEST, _LATEST = "0003-01-01", "9998-12-31"

After = Annotated[int, Query(ge=0, lt=TOO_LARGE)]
Since = Annotated[
    str | None, Query(pattern="^[0-9]{1,15}-[0-9]{1,15}$", description="The latest `mark` that the caller has.")
]


class Pasted(BaseModel):
    text: str

    def within(self, most: int) -> str:
        if len(self.text) > most:
            raise Refused(422, Message("word.list-long", "the list has over {most, number} characters", most=most))
        return self.text


class LeftOut(BaseModel):
    """A part of a pasted list. Why it is left out is given as a refusal is."""

    text: str
    detail: str
    code: str
    values: dict[str, Any]

    @staticmethod
    def of(text: str, why: Message) -> LeftOut:
        return LeftOut(text=text, detail=str(why), **why.said())


def without_private_keys(record: dict[str, Any]) -> dict[str, Any]:
    """With them, a clubmate could send the game as their own, or learn when it was played."""
    return {key: value for key, value in record.items() if key not in ("id", "interim_of", "ended_at")}


def read_day(given: str | None) -> datetime.date:
    """It is read only once the caller is known to be a member, so that an outsider learns nothing from a bad one."""
    day = options.date("date", given or datetime.datetime.now(datetime.UTC).date().isoformat())
    if not _EARLIEST <= day <= _LATEST:
        raise Refused(422, Message("club.date", "a date must be from {low} to {high}", low=_EARLIEST, high=_LATEST))
    return datetime.date.fromisoformat(day)
