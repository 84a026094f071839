"""One-time codes, and the merging of two players that they lead to."""

from __future__ import annotations

import time
from dataclasses import replace

from sqlalchemy import Connection, delete, insert, select, update

from puzzlebox.server.leaderboard import Leaderboard
from puzzlebox.server.store import codes, devices, games, leaderboards, members, players, saves
from puzzlebox.server.store.players import Player
from puzzlebox.server.store.tables import link_codes, merges

CODE_SECONDS = 600
_LENGTH = 9


def new_code(db: Connection, player: Player) -> str:
    """Make a code in place of the player's last one."""
    code = codes.invent(_LENGTH)
    db.execute(delete(link_codes).where(link_codes.c.player == player.id))
    row = {"player": player.id, "code_hash": codes.hash_of(code), "expires": int(time.time()) + CODE_SECONDS}
    db.execute(insert(link_codes), row)
    return code


def owner_of(db: Connection, typed: str) -> str | None:
    """The id of the player whose live code this is."""
    live = (link_codes.c.code_hash == codes.hash_of(typed)) & (link_codes.c.expires > int(time.time()))
    return db.execute(select(link_codes.c.player).where(live)).scalar()


def spend_code(db: Connection, owner: Player) -> None:
    db.execute(delete(link_codes).where(link_codes.c.player == owner.id))


def merge(db: Connection, joiner: Player, owner: Player) -> None:
    """Give the owner all that the joiner has, devices included, and remove the joiner. Both must be held.

    Every step starts from the joiner's rows, so what the owner has already costs nothing.
    """
    members.move(db, joiner, owner)
    _merge_games(db, joiner, owner, [])
    saves.move(db, joiner, owner)
    devices.move(db, joiner, owner)
    players.pass_on_withheld_name(db, joiner, owner)
    db.execute(update(merges).where(merges.c.owner == joiner.id).values(owner=owner.id))
    db.execute(insert(merges), {"joiner": joiner.id, "owner": owner.id})
    players.remove(db, joiner)


def erase(db: Connection, player: Player) -> None:
    """Delete a held player, whose games take the place of another player's copies of them.

    That is what someone expects who imports an export on a new phone, and then deletes everything on the old one.
    """
    heirs = players.hold(db, *games.heir_of(db, player))
    members.leave_all(db, player)
    # A pupil's games must reach no leaderboard, and neither must a pupil.
    for heir in (own for own in heirs.values() if not (own.is_pupil or player.is_pupil)):
        members.rejoin_all(db, heir)
        kept = games.keep_only_copied(db, player, heir)
        _merge_games(db, replace(player, stored=kept), heir, leaderboards.drop_orphans(db, player))
    devices.forget_labels(db, player)
    players.remove(db, player)


def _merge_games(db: Connection, joiner: Player, owner: Player, unsettled: list[Leaderboard]) -> None:
    freed = games.drop_twins(db, joiner, owner)
    contested = leaderboards.contested(db, joiner, owner)
    leaderboards.hand_over(db, joiner, owner)
    games.move(db, joiner, owner, joiner.stored + owner.stored - freed)
    leaderboards.settle(db, owner, contested + unsettled)
