"""Making a player's key, and opening them with it."""

from __future__ import annotations

from fastapi import APIRouter
from pydantic import BaseModel, Field

from puzzlebox.engine.message import Message
from puzzlebox.server import qr
from puzzlebox.server.api.callers import KEY_RATE, Calling
from puzzlebox.server.api.players import Admitted, Invitation
from puzzlebox.server.errors import Refused
from puzzlebox.server.store import devices, keys, members, players

router = APIRouter()


class Key(BaseModel):
    key: str = Field(max_length=400)


class NewKey(Key):
    qr: list[str]


@router.post("/me/key", status_code=201)
def make(caller: Calling, invitation: Invitation | None = None) -> NewKey:
    """The earlier key stops working."""
    caller.spend_on(KEY_RATE, "new keys")
    with caller.database.writing() as db:
        player = caller.hold(db)
        if members.card_of(db, player):
            raise Refused(403, Message("card.key", "your card is your key, and only your club's owner can replace it"))
        key = keys.replace(db, player)
    return NewKey(key=key, qr=qr.rows(f"{invitation.page if invitation else ''}#key={key}"))


@router.post("/keys/open")
def open_player(caller: Calling, given: Key) -> Admitted:
    """It sets no cookie, since only the page knows which seat is free. Its own player keeps their token."""
    caller.spend_on(KEY_RATE, "keys")
    with caller.database.writing() as db:
        held = players.hold(db, keys.owner_of(db, given.key) or "")
        # Asked again, now that nobody else can replace it.
        player = held.get(keys.owner_of(db, given.key) or "")
        if player is None:
            raise Refused(404, Message("key.wrong", "that key is wrong or has been replaced"))
        own = devices.of(db, player, caller.token)
        if own and own[0].current:
            return Admitted(id=player.id, name=player.name, token=caller.token)
        # Whoever has lost all their devices cannot unlink one to make room.
        for device in own[devices.MOST - 1 :]:
            devices.unlink(db, player, device.id)
        return Admitted(id=player.id, name=player.name, token=devices.add(db, player, caller.device_label))
