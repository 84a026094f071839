"""Making, joining and running a club."""

from __future__ import annotations

import datetime
import re
from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field
from sqlalchemy import Connection

from puzzlebox.engine.message import Message
from puzzlebox.engine.options import choice
from puzzlebox.games.wordling.alphabets import ENGLISH, LANGUAGES
from puzzlebox.server import names, qr
from puzzlebox.server.api.callers import Calling
from puzzlebox.server.api.membership import Membership, membership
from puzzlebox.server.api.players import Named, Renaming
from puzzlebox.server.errors import Refused
from puzzlebox.server.store import club_games, clubs, members
from puzzlebox.server.store.clubs import Club, Member

router = APIRouter()


class NewClub(Renaming):
    language: str = Field(ENGLISH, description="That of its Wordling.")
    member_name: str | None = Field(None, description="The caller's name in it. By default, their public one.")


class Founded(Named):
    invite: str


class ClubDetails(Founded):
    members: list[Member]
    owner: str
    first_day: datetime.date = Field(description="The Monday of its first week.")


class Invite(BaseModel):
    invite: str = Field(max_length=500, description="An invite, or a link that has one.")


class Acceptance(Invite):
    name: str | None = Field(None, description="The caller's name in the club. By default, their public one.")


class Invited(BaseModel):
    name: str
    members: int
    id: str | None = Field(description="Given only if the caller is a member already.")
    member_name: str | None = Field(description="Their name there, if so.")


class ClubChange(BaseModel):
    name: str | None = None
    owner: str | None = Field(None, description="The member to hand the club over to.")


class InviteLink(BaseModel):
    name: str
    link: str
    qr: list[str]


@router.post("/clubs", status_code=201)
def create(caller: Calling, naming: NewClub) -> Founded:
    language = choice("language", naming.language, LANGUAGES)
    with caller.database.writing() as db:
        owner, club = caller.hold(db), clubs.create(db, names.clean(naming.name, names.MAX_CLUB_LENGTH), language)
        members.join(db, club, owner, _cleaned(naming.member_name))
    return Founded(**vars(club))


@router.post("/clubs/invited")
def look_up(caller: Calling, given: Invite) -> Invited:
    """What an invite is to. It is a POST so that the invite stays out of logs."""
    with caller.database.reading() as db:
        club, player = _invited_to(db, given.invite), caller.find(db)
        present = {member.id: member.name for member in clubs.members_of(db, club.id)}
    own = present.get(player.id) if player else None
    return Invited(name=club.name, members=len(present), id=club.id if own else None, member_name=own)


@router.post("/clubs/join")
def join(caller: Calling, given: Acceptance) -> Named:
    with caller.database.writing() as db:
        player, club = caller.hold(db), _invited_to(db, given.invite, hold=True)
        members.join(db, club, player, _cleaned(given.name))
    return Named(id=club.id, name=club.name)


@router.get("/clubs/{club}")
def read(caller: Calling, club: str) -> ClubDetails:
    with membership(caller, club) as own:
        present = clubs.members_of(own.db, club)
    first_day = club_games.first_day(own.club.created)
    return ClubDetails(**vars(own.club), members=present, owner=present[0].id, first_day=first_day)


@router.patch("/clubs/{club}", status_code=204)
def change(caller: Calling, club: str, wanted: ClubChange) -> None:
    with membership(caller, club, writing=True) as own:
        own.require_owner()
        if wanted.name is not None:
            clubs.rename(own.db, own.club, names.clean(wanted.name, names.MAX_CLUB_LENGTH))
        if wanted.owner is not None:
            members.make_owner(own.db, own.club, _member(own, wanted.owner))


@router.delete("/clubs/{club}", status_code=204)
def close(caller: Calling, club: str) -> None:
    with membership(caller, club, writing=True) as own:
        own.require_owner()
        clubs.close(own.db, own.club)


@router.get("/clubs/{club}/invite")
def show_invite(
    caller: Calling,
    club: str,
    page: Annotated[str, Query(max_length=300, pattern="^[!-~]*$", description="The clubs' page's address.")] = "",
) -> InviteLink:
    with membership(caller, club) as own:
        link = f"{page}#join={own.club.invite}"
    return InviteLink(name=own.club.name, link=link, qr=qr.rows(link))


@router.post("/clubs/{club}/invite", status_code=201)
def replace_invite(caller: Calling, club: str) -> Founded:
    with membership(caller, club, writing=True) as own:
        own.require_owner()
        return Founded(**vars(clubs.replace_invite(own.db, own.club)))


@router.patch("/clubs/{club}/members/{player}", status_code=204)
def rename_member(caller: Calling, club: str, player: str, renaming: Renaming) -> None:
    with membership(caller, club, writing=True) as own:
        if player != own.player.id:
            own.require_owner()
        members.rename(own.db, own.club, _member(own, player), names.clean(renaming.name))


@router.delete("/clubs/{club}/members/{player}", status_code=204)
def remove_member(caller: Calling, club: str, player: str) -> None:
    """Whoever is removed knows the invite, so it is replaced."""
    with membership(caller, club, writing=True) as own:
        if player != own.player.id:
            own.require_owner()
            clubs.replace_invite(own.db, own.club)
        members.leave(own.db, own.club, _member(own, player))


def _cleaned(name: str | None) -> str | None:
    return None if name is None else names.clean(name)


def _invited_to(db: Connection, given: str, hold: bool = False) -> Club:
    """The invite may come in its link, and with whatever a message had around it."""
    found = re.findall(r"\b[0-9a-f]{32}\b", given.lower())
    club = clubs.by_invite(db, found[-1], hold) if found else None
    if club is None:
        raise Refused(404, Message("club.invite", "that invite is wrong or has been replaced, so ask for a new one"))
    return club


def _member(own: Membership, player: str) -> str:
    if player not in [member.id for member in clubs.members_of(own.db, own.club.id)]:
        raise Refused(404, Message("club.no-member", "that player is not in the club"))
    return player
