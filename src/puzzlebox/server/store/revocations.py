"""What has been taken away since a backup, and must not come back with it."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, fields
from typing import Any

from sqlalchemy import Connection, delete, insert, select, update

from puzzlebox.server.store import clubs, members, players, tables
from puzzlebox.server.store.players import Player, digest

Rows = list[dict[str, Any]]


@dataclass(frozen=True)
class Present:
    """The tables that say who is let in, and under which name, in the database that is being replaced."""

    players: Rows
    devices: Rows
    withdrawn: Rows
    clubs: Rows
    members: Rows
    merges: Rows
    departures: Rows


def read(db: Connection) -> Present:
    own = (tables.schema.tables[field.name] for field in fields(Present))
    return Present(*(list(map(dict, db.execute(select(table)).mappings())) for table in own))


def carry_over(db: Connection, present: Present) -> int | None:
    """Bring them into a backup. Returns how many of its players were deleted, or None if it is of another site."""
    tokens = set(db.execute(select(tables.devices.c.token_hash)).scalars())
    if tokens and tokens.isdisjoint(row["token_hash"] for row in present.devices):
        return None
    _carry_devices(db, [row for row in present.devices if row["token_hash"] not in tokens])
    deleted = _carry_players(db, present)
    _carry_clubs(db, present)
    for table, rows in ((tables.withdrawn, present.withdrawn), (tables.departures, present.departures)):
        known = set(db.execute(select(table.c.id_hash)).scalars())
        if fresh := [row for row in rows if row["id_hash"] not in known]:
            db.execute(insert(table), fresh)
    # A code that has been spent since would work again.
    db.execute(delete(tables.link_codes))
    return deleted


def _carry_devices(db: Connection, devices: Rows) -> None:
    """One that was linked since is carried too, or it would come back as a player of its own."""
    ids = set(db.execute(select(tables.players.c.id)).scalars())
    for row in devices:
        if row["player"] is None or row["player"] in ids:
            db.execute(insert(tables.devices), row)


def _carry_players(db: Connection, present: Present) -> int:
    """A player who is missing has been deleted if all their devices are cut off, unless they were linked to another."""
    linked = {row["joiner"] for row in present.merges}
    living = {row["id"]: row for row in present.players}
    revoked = {row["token_hash"]: row for row in present.devices if row["player"] is None}
    tokens = defaultdict(list)
    for token_hash, player_id in db.execute(select(*tables.devices.c["token_hash", "player"])).all():
        tokens[player_id].append(token_hash)
        if player_id and token_hash in revoked:
            own = tables.devices.c.token_hash == token_hash
            db.execute(update(tables.devices).where(own).values(revoked[token_hash]))
    deleted = 0
    for player in [Player(*row) for row in db.execute(select(tables.players))]:
        if now := living.get(player.id):
            name = {key: now[key] for key in ("name", "chosen", "withheld_name")}
            if name.items() - vars(player).items():
                db.execute(update(tables.players).where(tables.players.c.id == player.id).values(name))
        elif player.id not in linked and tokens[player.id] and set(tokens[player.id]) <= revoked.keys():
            members.leave_all(db, player)
            players.remove(db, player)
            deleted += 1
    return deleted


def _carry_clubs(db: Connection, present: Present) -> None:
    """A club that has been closed does come back, since that may be why the backup is wanted."""
    owners = {row["joiner"]: row["owner"] for row in present.merges}
    departures = {row["id_hash"] for row in present.departures}
    names = {(row["club"], row["player"]): row["name"] for row in present.members}
    for row in present.clubs:
        clubs.change(db, clubs.Club(**row), **{key: row[key] for key in ("invite", "code", "code_expires")})
        for member in clubs.members_of(db, row["id"]):
            own = (tables.members.c.club == row["id"]) & (tables.members.c.player == member.id)
            now = owners.get(member.id, member.id)
            if name := names.get((row["id"], member.id)):
                db.execute(update(tables.members).where(own).values(name=name))
            elif (row["id"], now) not in names and departures & {digest(row["id"] + who) for who in (member.id, now)}:
                members.leave(db, clubs.Club(**row), member.id)
