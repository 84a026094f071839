"""Cards for a club's pupils: reading the class list, making them, and replacing one."""

from __future__ import annotations

from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, Field

from puzzlebox.engine.message import Message
from puzzlebox.server import class_list, names
from puzzlebox.server.api.callers import CARD_RATE, Calling
from puzzlebox.server.api.membership import holding_pupils, membership, pupil_among
from puzzlebox.server.api.parameters import LeftOut, Pasted
from puzzlebox.server.errors import Refused
from puzzlebox.server.store import cards, members
from puzzlebox.server.store.cards import PupilCard

router = APIRouter()


class ClassList(BaseModel):
    names: list[str]
    numbered: list[str] = Field(description="Those of the names that have a number, because two pupils share them.")
    left_out: list[LeftOut]


class NewCards(BaseModel):
    names: Annotated[list[str], Field(min_length=1)]


class LostCards(BaseModel):
    players: Annotated[list[str], Field(min_length=1, max_length=members.MOST_MEMBERS)]


class Cards(BaseModel):
    cards: list[PupilCard]


@router.post("/clubs/{club}/class-list")
def read_class_list(caller: Calling, club: str, pasted: Pasted) -> ClassList:
    """The names in a list as a teacher has it. Nothing is stored."""
    with membership(caller, club) as own:
        own.require_owner()
    found = class_list.read(pasted.within(class_list.MOST_TEXT), [member.name for member in own.members])
    members.require_room(len(own.members) + len(found.names))
    return ClassList(names=found.names, numbered=found.numbered, left_out=[LeftOut.of(*own) for own in found.left_out])


@router.post("/clubs/{club}/cards", status_code=201)
def make(caller: Calling, club: str, wanted: NewCards) -> Cards:
    """It makes all of them or none. Only a key's hash is kept, so this is the one time that it can be read."""
    with membership(caller, club) as own:
        own.require_owner()
    members.require_room(len(own.members) + len(wanted.names))
    cleaned = [_cleaned(name, number) for number, name in enumerate(wanted.names, 1)]
    caller.spend_on(CARD_RATE, "cards", len(cleaned))
    with membership(caller, club, writing=True) as own:
        own.require_owner()
        return Cards(cards=cards.make(own.db, own.club, cleaned))


@router.post("/clubs/{club}/cards/replace", status_code=201)
def replace(caller: Calling, club: str, lost: LostCards) -> Cards:
    """The old cards stop working, and so do the devices that they have opened."""
    with holding_pupils(caller, club) as (own, pupils):
        wanted = [own.member(player) for player in dict.fromkeys(lost.players)]
        caller.spend_on(CARD_RATE, "cards", len(wanted))
        return Cards(cards=[cards.replace(own.db, member, pupil_among(pupils, member)) for member in wanted])


def _cleaned(name: str, number: int) -> str:
    try:
        return names.clean(name)
    except names.BadName as error:
        fault = Message("card.name", "name {number} in the list: {reason}", number=number, reason=error.message)
        raise Refused(422, fault) from error
