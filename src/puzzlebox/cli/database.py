"""The commands that work on the server's database."""

from __future__ import annotations

import contextlib
import datetime
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from puzzlebox.cli.failure import fail
from puzzlebox.engine.errors import quote

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from puzzlebox.server.store.database import Database
    from puzzlebox.server.store.players import Player

Address = Annotated[
    str | None,
    typer.Option(
        "--database",
        envvar="PUZZLEBOX_DATABASE",
        metavar="URL",
        help="postgresql://... or an SQLite file. By default, one in your data folder.",
    ),
]
Who = Annotated[str, typer.Argument(metavar="PLAYER", help="A player's name as the leaderboards show it, or id.")]


def backup(
    file: Annotated[Path, typer.Argument(help="Where to write the copy.")],
    address: Address = None,
    force: Annotated[bool, typer.Option("--force", help="Replace FILE even if it is no earlier backup.")] = False,
) -> None:
    """Copy the database into one file. It is safe while the server runs."""
    from puzzlebox.server.store.backup import back_up

    with opened(address) as database:
        back_up(database, file, force)
    typer.echo(typer.format_filename(f"Copied {database} to {file}"))


def restore(file: Annotated[Path, typer.Argument(help="A backup.")], address: Address = None) -> None:
    """Put a backup in the database's place. Deleted players and unlinked devices do not come back."""
    from puzzlebox.server.store import backup

    with opened(address) as database:
        done = backup.restore(database, file)
    typer.echo(typer.format_filename(f"Restored {database} from {file}"))
    if done.deleted is None:
        typer.echo("No database of that site could be read, so whoever was deleted or unlinked since is back.")
    else:
        typer.echo(f"Players in the backup who have been deleted since, and stay deleted: {done.deleted}")
    if done.set_aside:
        typer.echo(typer.format_filename(f"The old database is at {done.set_aside}. Delete it once all is well."))


def list_players(address: Address = None) -> None:
    """List the players, the oldest first."""
    from puzzlebox.server.store import players

    with _existing(address) as database, database.reading() as db:
        found = players.listing(db)
    typer.echo(f"{'id':16}  {'joined':10}  {'last seen':10}  {'games':>6}  name")
    for player, seen, known_as in found:
        joined = datetime.datetime.fromtimestamp(player.created, datetime.UTC).date()
        names = f"{player.name} ({'; '.join(known_as)})" if known_as else player.name
        typer.echo(f"{player.id:16}  {joined}  {seen or '-':10}  {player.last_game:6}  {names}")


def rename(who: Who, name: Annotated[str, typer.Argument(help="The new name.")], address: Address = None) -> None:
    """Give a player another name."""
    from puzzlebox.server import names
    from puzzlebox.server.store import players

    try:
        name = names.clean(name)
    except names.BadName as error:
        fail(f"Not renamed: {error}")
    with _holding(who, address) as (db, player):
        players.rename(db, player, name)
    typer.echo(f"{player.name} is now {name}")


def remove(who: Who, address: Address = None) -> None:
    """Take a player and their games off the server. Their devices keep their own copies."""
    from puzzlebox.server.store import devices, games, members, players

    with _holding(who, address) as (db, player):
        games.withdraw(db, player)
        devices.unlink(db, player)
        members.leave_all(db, player, is_removed=True)
        players.remove(db, player)
    typer.echo(f"Removed {player.name}")


@contextlib.contextmanager
def opened(address: str | None) -> Iterator[Database]:
    from puzzlebox.server.store.database import Database, Unavailable, Unusable

    try:
        with contextlib.closing(Database(address)) as database:
            yield database
    except Unusable as error:
        fail(f"Stopped: {error}")
    except Unavailable as error:
        fail(f"Cannot use {database}: {error}")


@contextlib.contextmanager
def _existing(address: str | None) -> Iterator[Database]:
    with opened(address) as database:
        if database.file and not database.file.exists():
            fail(f"There is no database at {database}")
        yield database


@contextlib.contextmanager
def _holding(who: str, address: str | None) -> Iterator[tuple[Connection, Player]]:
    from puzzlebox.server.store import players

    if typer.format_filename(who) != who:
        fail("A player's name or id must be UTF-8 text")
    with _existing(address) as database, database.writing(erasing=True) as db:
        found = players.named(db, unicodedata.normalize("NFC", who))
        if not found:
            fail(f"No player has the name or id {quote(who)}")
        if len(found) > 1:
            listing = "".join(f"\n  {player.id}  games: {player.last_game}" for player in found)
            fail(f"{len(found)} players have that name. Give one's id; the oldest is first:{listing}")
        yield db, players.hold(db, found[0].id).get(found[0].id, found[0])
