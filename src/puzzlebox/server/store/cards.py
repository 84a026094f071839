"""Cards: players whom a club makes for its pupils, each with a key to print. The club must be held."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import Connection

from puzzlebox.server import names
from puzzlebox.server.store import clubs, devices, keys, members, players
from puzzlebox.server.store.clubs import Club, Member
from puzzlebox.server.store.players import Player

# As many as the pages can draw.
PICTURES = 12


@dataclass(frozen=True)
class PupilCard:
    player: str
    name: str
    picture: int
    key: str


def make(db: Connection, club: Club, wanted: Sequence[str]) -> list[PupilCard]:
    """A name that the club has already gets a number, and each card one of the pictures that fewest have."""
    present, made = clubs.members_of(db, club.id), []
    members.require_room(len(present) + len(wanted))
    pictures = [member.card for member in present]
    for name in names.distinct(wanted, [clubs.FORMER_MEMBER, *(member.name for member in present)]):
        pupil = players.create(db, None, is_pupil=True)
        pictures.append(min(range(1, PICTURES + 1), key=pictures.count))
        members.add(db, club, Member(pupil.id, name, pictures[-1]))
        made.append(PupilCard(pupil.id, name, pictures[-1], keys.replace(db, pupil)))
    return made


def replace(db: Connection, member: Member, pupil: Player) -> PupilCard:
    """Whoever found the old card may have used it, so its devices are cut off too. The pupil must be held."""
    devices.unlink(db, pupil)
    return PupilCard(pupil.id, member.name, member.card, keys.replace(db, pupil))
