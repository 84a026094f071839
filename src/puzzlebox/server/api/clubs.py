"""Making, joining and running a club."""

from __future__ import annotations

import dataclasses
import datetime
import time
from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field

from puzzlebox.engine.message import Message
from puzzlebox.engine.options import choice
from puzzlebox.games.wordling.alphabets import ENGLISH, LANGUAGES
from puzzlebox.server import names, qr
from puzzlebox.server.api.callers import Calling, not_a_pupil
from puzzlebox.server.api.membership import Membership, holding_pupils, invited_to, membership, pupil_among
from puzzlebox.server.api.players import Named, Renaming
from puzzlebox.server.errors import Refused
from puzzlebox.server.store import club_games, clubs, links, members

router = APIRouter()


class NewClub(Renaming):
    language: str = Field(ENGLISH, description="That of its Wordling.")
    member_name: str | None = Field(None, description="The caller's name in it. By default, their public one.")


class Founded(Named):
    invite: str


class ClubDetails(Founded):
    members: list[Named]
    cards: dict[str, int] = Field(description="The members whom the club has made, with their cards' pictures.")
    owner: str
    first_day: datetime.date = Field(description="The Monday of its first week.")
    language: str
    has_points: bool


class Invite(BaseModel):
    invite: str = Field(max_length=500, description="An invite, a link that has one, or a short code.")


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
    language: str | None = Field(None, description="That of its Wordling, from today on.")
    has_points: bool | None = Field(None, description="Whether it has tables of its members' dailies.")


class InviteLink(BaseModel):
    name: str
    link: str
    qr: list[str]


class ShortCode(BaseModel):
    code: str
    seconds: int = Field(description="How long it has left.")


Erase = Annotated[bool, Query(description="Also delete the players whom the club made with cards, and their games.")]


@router.post("/clubs", status_code=201)
def create(caller: Calling, naming: NewClub) -> Founded:
    language = choice("language", naming.language, LANGUAGES)
    with caller.database.writing() as db:
        owner = not_a_pupil(caller.hold(db))
        club = clubs.create(db, names.clean(naming.name, names.MAX_CLUB_LENGTH), language)
        members.join(db, club, owner, _cleaned(naming.member_name))
    return Founded(**vars(club))


@router.post("/clubs/invited")
def look_up(caller: Calling, given: Invite) -> Invited:
    """What an invite is to. It is a POST so that the invite stays out of logs."""
    with caller.database.reading() as db:
        club, player = invited_to(caller, db, given.invite), caller.find(db)
        present = {member.id: member.name for member in clubs.members_of(db, club.id)}
    own = present.get(player.id) if player else None
    return Invited(name=club.name, members=len(present), id=club.id if own else None, member_name=own)


@router.post("/clubs/join")
def join(caller: Calling, given: Acceptance) -> Named:
    with caller.database.writing() as db:
        player, club = caller.hold(db), invited_to(caller, db, given.invite, hold=True)
        members.join(db, club, player, _cleaned(given.name))
    return Named(id=club.id, name=club.name)


@router.get("/clubs/{club}")
def read(caller: Calling, club: str) -> ClubDetails:
    with membership(caller, club) as own:
        present = [Named(id=member.id, name=member.name) for member in own.members]
        cards = {member.id: member.card for member in own.members if member.card}
    first_day = club_games.first_day(own.club.created)
    shown = dataclasses.replace(own.club, invite="") if own.player.is_pupil else own.club
    return ClubDetails(**vars(shown), members=present, cards=cards, owner=present[0].id, first_day=first_day)


@router.patch("/clubs/{club}", status_code=204)
def change(caller: Calling, club: str, wanted: ClubChange) -> None:
    with membership(caller, club, writing=True) as own:
        own.require_owner()
        if wanted.name is not None:
            clubs.change(own.db, own.club, name=names.clean(wanted.name, names.MAX_CLUB_LENGTH))
        if wanted.language is not None:
            clubs.change_language(own.db, own.club, choice("language", wanted.language, LANGUAGES))
        if wanted.has_points is not None:
            clubs.change(own.db, own.club, has_points=wanted.has_points)
        if wanted.owner is not None:
            if own.member(wanted.owner).card:
                raise Refused(422, Message("card.owner", "a pupil with a card cannot own the club"))
            members.make_owner(own.db, own.club, wanted.owner)


@router.delete("/clubs/{club}", status_code=204)
def close(caller: Calling, club: str, erase: Erase = False) -> None:
    with holding_pupils(caller, club, erasing=True) as (own, pupils):
        clubs.close(own.db, own.club)
        for pupil in pupils.values() if erase else ():
            links.erase(own.db, pupil)


@router.get("/clubs/{club}/invite")
def show_invite(
    caller: Calling,
    club: str,
    page: Annotated[str, Query(max_length=300, pattern="^[!-~]*$", description="The clubs' page's address.")] = "",
) -> InviteLink:
    with membership(caller, club) as own:
        not_a_pupil(own.player)
        link = f"{page}#join={own.club.invite}"
    return InviteLink(name=own.club.name, link=link, qr=qr.rows(link))


@router.post("/clubs/{club}/invite", status_code=201)
def replace_invite(caller: Calling, club: str) -> Founded:
    with membership(caller, club, writing=True) as own:
        own.require_owner()
        return Founded(**vars(clubs.replace_invite(own.db, own.club)))


@router.post("/clubs/{club}/code")
def show_code(caller: Calling, club: str) -> ShortCode:
    """An invite that is short enough to type, and so lasts only an hour."""
    with membership(caller, club, writing=True) as own:
        not_a_pupil(own.player)
        coded = clubs.with_code(own.db, own.club)
    return ShortCode(code=str(coded.code), seconds=coded.code_expires - int(time.time()))


@router.patch("/clubs/{club}/members/{player}", status_code=204)
def rename_member(caller: Calling, club: str, player: str, renaming: Renaming) -> None:
    with membership(caller, club, writing=True) as own:
        if not _is_own_affair(own, player):
            own.require_owner()
        members.rename(own.db, own.club, own.member(player).id, names.clean(renaming.name))


@router.delete("/clubs/{club}/members/{player}", status_code=204)
def remove_member(caller: Calling, club: str, player: str, erase: Erase = False) -> None:
    """Whoever is removed knows the invite, so it is replaced."""
    with membership(caller, club, writing=True) as own:
        if _is_own_affair(own, player):
            return members.leave(own.db, own.club, player)
    with holding_pupils(caller, club, erasing=erase) as (own, pupils):
        member = own.member(player)
        clubs.replace_invite(own.db, own.club)
        if erase:
            links.erase(own.db, pupil_among(pupils, member))
        else:
            members.leave(own.db, own.club, member.id)


def _is_own_affair(own: Membership, player: str) -> bool:
    """A pupil's name and place are the owner's to change, so that the owner always knows whose row is whose."""
    return player == own.player.id and not own.member(player).card


def _cleaned(name: str | None) -> str | None:
    return None if name is None else names.clean(name)
