"""Who may see a club. To anyone outside it, it does not exist."""

from __future__ import annotations

import contextlib
import functools
import re
from collections.abc import Iterator
from dataclasses import dataclass

from sqlalchemy import Connection

from puzzlebox.engine.message import Message
from puzzlebox.server.api.callers import CODE_RATE, Caller
from puzzlebox.server.errors import Refused
from puzzlebox.server.store import clubs, players
from puzzlebox.server.store.clubs import Club, Member
from puzzlebox.server.store.players import Player


@dataclass(frozen=True)
class Membership:
    db: Connection
    club: Club
    player: Player

    @functools.cached_property
    def members(self) -> list[Member]:
        """As they were when this was first asked. The owner comes first."""
        return clubs.members_of(self.db, self.club.id)

    @property
    def is_owner(self) -> bool:
        return self.members[0].id == self.player.id

    def require_owner(self) -> None:
        if not self.is_owner:
            raise Refused(403, Message("club.not-owner", "only the club's owner can do that"))

    def member(self, player_id: str) -> Member:
        found = next((member for member in self.members if member.id == player_id), None)
        if found is None:
            raise Refused(404, Message("club.no-member", "that player is not in the club"))
        return found


@contextlib.contextmanager
def membership(caller: Caller, club_id: str, writing: bool = False) -> Iterator[Membership]:
    """A transaction of one of a club's members. With `writing`, it holds them and the club."""
    with caller.database.writing() if writing else caller.database.reading() as db:
        yield _find(caller, db, club_id, writing)


@contextlib.contextmanager
def holding_pupils(
    caller: Caller, club_id: str, erasing: bool = False
) -> Iterator[tuple[Membership, dict[str, Player]]]:
    """A write by the owner that also holds the club's pupils. They are locked first, as their own writes lock them."""
    with caller.database.writing(erasing) as db:
        seen = _find(caller, db, club_id, False)
        seen.require_owner()
        pupils = players.hold(db, *(member.id for member in seen.members if member.card))
        own = _find(caller, db, club_id, True)
        own.require_owner()
        yield own, {member.id: pupils[member.id] for member in own.members if member.id in pupils}


def pupil_among(pupils: dict[str, Player], member: Member) -> Player:
    if member.id not in pupils:
        raise Refused(403, Message("card.not-made", "that is only for a pupil whose card this club has made"))
    return pupils[member.id]


def invited_to(caller: Caller, db: Connection, given: str, hold: bool = False) -> Club:
    """The invite may come in its link, and with whatever a message had around it."""
    if found := re.findall(r"\b[0-9a-f]{32}\b", given.lower()):
        club = clubs.by_invite(db, found[-1], hold)
    else:
        caller.spend_on(CODE_RATE, "codes")
        club = clubs.by_code(db, given, hold)
    if club is None:
        raise Refused(404, Message("club.invite", "that invite is wrong or has been replaced, so ask for a new one"))
    return club


def _find(caller: Caller, db: Connection, club_id: str, hold: bool) -> Membership:
    player = players.hold_by_token(db, caller.token) if hold else caller.find(db)
    club = clubs.own(db, player, club_id, hold) if player and re.fullmatch("[0-9a-f]{16}", club_id) else None
    if player is None or club is None:
        raise Refused(404, Message("club.unknown", "you are not in that club, or it has closed"))
    return Membership(db, club, player)
