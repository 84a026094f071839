"""Creating, renaming, linking and deleting a player."""

from __future__ import annotations

import contextlib
from typing import Annotated

from fastapi import APIRouter, Path, Response
from pydantic import BaseModel, Field

from puzzlebox.engine.message import Message
from puzzlebox.server import names, qr
from puzzlebox.server.api.callers import LINK_RATE, NEW_PLAYER_RATE, Caller, Calling, not_a_pupil
from puzzlebox.server.api.membership import invited_to
from puzzlebox.server.api.parameters import Since
from puzzlebox.server.errors import Refused
from puzzlebox.server.store import clubs, devices, games, keys, links, members, players
from puzzlebox.server.store.database import Unavailable
from puzzlebox.server.store.devices import Device
from puzzlebox.server.store.players import Player

router = APIRouter()


class Newcomer(BaseModel):
    name: str | None = None
    made_up: bool = Field(
        default=False, description="The name was made up for the player, as a page does in its language."
    )
    invite: str | None = Field(default=None, max_length=500, description="Any club's. Only a private site asks for it.")


class Renaming(BaseModel):
    name: str


class PublicName(Renaming):
    confirmed: bool = Field(False, description="The player was told that it is public. Only a page needs to say so.")
    made_up: bool | None = Field(False, description="Nobody chose it. With null, the server goes by how it looks.")


class Token(BaseModel):
    token: str


class Named(BaseModel):
    id: str
    name: str


class Admitted(Named):
    token: str


class Linked(Admitted):
    other_name: str | None = Field(description="The caller's name, if both players had chosen one.")


class Profile(Named):
    chosen: bool = Field(description="The name is not a made-up one.")
    withheld_name: str | None = Field(description="A name that the player had before clubs had names of their own.")
    devices: int
    has_key: bool
    known_as: str = Field(description="Their name if they chose it, and otherwise their latest in a club.")
    clubs: int
    is_pupil: bool = Field(description="A club made them, with a card.")
    card: int = Field(description="The picture on that card, while they are in that club. Otherwise 0.")
    last_game: int
    last_save: int
    rewound: bool = Field(description="The history no longer goes through the mark that was given.")


class Me(BaseModel):
    player: Profile | None
    deleted: bool = False
    unlinked: bool = Field(default=False, description="The device was cut off, by its player or by the host.")
    seats: list[str] = Field(default=[], description="The other seats for which the browser has a cookie, if any.")


class Devices(BaseModel):
    devices: list[Device]


class Invitation(BaseModel):
    page: str = Field("", max_length=300, pattern="^[!-~]*$", description="The hub's address, for the QR code.")


class Code(BaseModel):
    code: str
    seconds: int
    qr: list[str]


class Joining(BaseModel):
    code: str = Field(max_length=200)


@router.post("/players", status_code=201)
def create(caller: Calling, response: Response, newcomer: Newcomer | None = None) -> Admitted:
    newcomer = newcomer or Newcomer()
    name = None
    # A made-up name that will not do gives way to one of the server's.
    with contextlib.suppress(*[names.BadName] * newcomer.made_up):
        name = None if newcomer.name is None else names.clean(newcomer.name)
    if caller.is_site_private:
        if not newcomer.invite:
            raise Refused(403, Message("site.private", "this site is private, so you need an invite"))
        with caller.database.reading() as db:
            invited_to(caller, db, newcomer.invite)
    caller.spend_on(NEW_PLAYER_RATE, "players")
    with caller.database.writing() as db:
        player = players.create(db, name, newcomer.made_up)
        token = devices.add(db, player, caller.device_label)
    caller.remember(response, token)
    return Admitted(id=player.id, name=player.name, token=token)


@router.get("/me", response_model_exclude_unset=True)
def me(caller: Calling, response: Response, since: Since = None) -> Me:
    """Every page asks this, since its script cannot see the cookie. So having no player is no error."""
    found = _find(caller, response, since)
    return found.model_copy(update={"seats": caller.other_seats}) if caller.other_seats else found


def _find(caller: Caller, response: Response, since: str | None) -> Me:
    if not caller.token:
        return Me(player=None, deleted=False)
    with caller.database.reading() as db:
        player = caller.find(db)
        if player is None:
            if (fate := devices.fate(db, caller.token)) == "unlinked":
                return Me(player=None, deleted=False, unlinked=True)
            return Me(player=None, deleted=fate == "deleted")
        own, rewound = devices.of(db, player, caller.token), since is not None and not games.holds(db, player, since)
        counted = {"devices": len(own), "clubs": len(clubs.of(db, player)), "has_key": keys.has_any(db, player)}
        counted["card"] = members.card_of(db, player) if player.is_pupil else 0
        is_named = player.has_chosen_name and not player.is_pupil
        known_as = player.name if is_named else members.latest_name(db, player) or player.name
    if own[0].seen != devices.today():
        # A full disk is no reason to keep a player from their games.
        with contextlib.suppress(Unavailable), caller.database.writing() as db:
            devices.note_visit(db, caller.token, caller.device_label)
    caller.renew(response)
    profile = Profile.model_validate(
        vars(player) | counted | {"chosen": player.has_chosen_name, "known_as": known_as, "rewound": rewound}
    )
    return Me(player=profile, deleted=False)


# Under /me, its cookie would belong to that folder, and hide any later one from `GET me`.
@router.post("/cookie")
def exchange_token(caller: Calling, response: Response) -> Token:
    """Given the token or its cookie, answers with both. So a page can make up for the loss of either."""
    with caller.database.reading() as db:
        # One that has been revoked opens nothing, but lets its page learn that from `GET me`.
        if not devices.fate(db, caller.token):
            caller.player(db)
    caller.remember(response, caller.token)
    return Token(token=caller.token)


@router.delete("/cookie", status_code=204)
def sign_out(caller: Calling, response: Response) -> None:
    """End the caller's token and its cookie. The player stays, for their other devices and their key."""
    with caller.database.writing() as db:
        if player := players.hold_by_token(db, caller.token):
            devices.unlink(db, player, devices.of(db, player, caller.token)[0].id)
    caller.forget(response)


@router.get("/me/devices")
def list_devices(caller: Calling) -> Devices:
    with caller.database.reading() as db:
        return Devices(devices=devices.of(db, caller.player(db), caller.token))


@router.delete("/me/devices/{device}", status_code=204)
def unlink(caller: Calling, device: Annotated[str, Path(pattern="^[0-9a-f]{16}$")]) -> None:
    """Cut another device off. It keeps the games that it has."""
    with caller.database.writing() as db:
        player = caller.hold(db)
        if device == devices.of(db, player, caller.token)[0].id:
            raise Refused(422, Message("device.own", "a device can be unlinked only from another"))
        if not devices.unlink(db, player, device):
            raise Refused(404, Message("device.unknown", "that device is not linked to this one"))


@router.patch("/me")
def rename(caller: Calling, renaming: PublicName) -> Named:
    with caller.database.writing() as db:
        player, name = caller.hold(db), names.clean(renaming.name)
        # A page that was stored before an upgrade sends the name that it knew, with nobody asking it to.
        if name == player.withheld_name and caller.is_page and not renaming.confirmed:
            return Named(id=player.id, name=player.name)
        players.rename(db, player, name, names.looks_made_up(name) if renaming.made_up is None else renaming.made_up)
    return Named(id=player.id, name=name)


@router.delete("/me", status_code=204)
def delete(caller: Calling) -> None:
    """The cookie stays. It opens nothing, but a page that missed this answer learns from it what happened."""
    with caller.database.writing(erasing=True) as db:
        player = caller.hold(db)
        links.erase(db, not_a_pupil(player) if members.card_of(db, player) else player)


@router.post("/me/code", status_code=201)
def invite(caller: Calling, invitation: Invitation | None = None) -> Code:
    with caller.database.writing() as db:
        code = links.new_code(db, _linkable(caller.hold(db)))
    address = f"{invitation.page if invitation else ''}#link={code}"
    return Code(code=code, seconds=links.CODE_SECONDS, qr=qr.rows(address))


@router.post("/link")
def link(caller: Calling, joining: Joining, response: Response) -> Linked:
    """Become the player whose code this is, bringing along whatever the caller has played."""
    caller.spend_on(LINK_RATE, "link")
    with caller.database.writing() as db:
        joiner, owner_id = caller.find(db), links.owner_of(db, joining.code) or ""
        held = players.hold(db, owner_id, *([_linkable(joiner).id] if joiner else []))
        # Asked again, now that nobody else can spend it.
        if links.owner_of(db, joining.code) not in held:
            raise Refused(422, Message("link.wrong", "that code is wrong, used or out of date"))
        owner = held[owner_id]
        if joiner and joiner.id == owner.id:
            raise Refused(422, Message("link.own", "that code is for a device that is not yet linked to this one"))
        links.spend_code(db, owner)
        joiner = held.get(joiner.id) if joiner else None
        if sum(len(devices.of(db, player, "")) for player in held.values()) + (not joiner) > devices.MOST:
            raise Refused(422, Message("link.full", "a player can have at most {most} devices", most=devices.MOST))
        chosen = [player.name for player in (owner, joiner) if player and player.has_chosen_name]
        name, *others = dict.fromkeys(chosen or [owner.name])
        if joiner:
            links.merge(db, joiner, owner)
        if chosen:
            players.rename(db, owner, name)
        token = caller.token if joiner else devices.add(db, owner, caller.device_label)
    caller.remember(response, token)
    return Linked(id=owner.id, name=name, token=token, other_name=next(iter(others), None))


def _linkable(player: Player) -> Player:
    """A link would let a teacher's card open somebody's own games, and put a pupil's on the leaderboards."""
    if player.is_pupil:
        raise Refused(403, Message("card.link", "a card opens your games on any device, so it needs no link"))
    return player
