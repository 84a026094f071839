"""The `puzzlebox` command."""

from __future__ import annotations

import contextlib
import json
import os
import sys
import webbrowser
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import segno
import typer

import puzzlebox
from puzzlebox.engine.errors import quote
from puzzlebox.server import listen

# The server's libraries take most of a second to import, so each command imports only what it needs.
if TYPE_CHECKING:
    from sqlalchemy import Connection

    from puzzlebox.server.store.database import Database
    from puzzlebox.server.store.players import Player

MAX_RECORD_BYTES = 256_000

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
player_app = typer.Typer(no_args_is_help=True, help="Rename or remove a player.")
app.add_typer(player_app, name="player")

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


@app.callback(invoke_without_command=True)
def main(context: typer.Context) -> None:
    """Phone-first 3D puzzle games. With no command, serves them."""
    if context.invoked_subcommand is None:
        # Going through the parser again lets `serve` read its environment variables.
        app(["serve"], prog_name=context.info_name)


@app.command()
def serve(
    host: Annotated[str, typer.Option(envvar="PUZZLEBOX_HOST", help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(envvar="PUZZLEBOX_PORT", min=0, max=65535, help="The port; 0 takes any free one.")
    ] = 8000,
    open_browser: Annotated[
        bool, typer.Option("--open", envvar="PUZZLEBOX_OPEN", help="Open the games in a browser.")
    ] = False,
    lan: Annotated[
        bool, typer.Option("--lan", envvar="PUZZLEBOX_LAN", help="Serve the local network, and print a QR code.")
    ] = False,
    workers: Annotated[int, typer.Option(envvar="PUZZLEBOX_WORKERS", min=1, max=64, help="Server processes.")] = 1,
    address: Address = None,
    no_rate_limit: Annotated[
        bool, typer.Option("--no-rate-limit", envvar="PUZZLEBOX_NO_RATE_LIMIT", help="Take requests at any rate.")
    ] = False,
) -> None:
    """Serve the games."""
    from puzzlebox.server.app import DATABASE_VARIABLE, NO_RATE_LIMIT_VARIABLE, PAGES
    from puzzlebox.server.store.database import Unavailable

    if not (PAGES / "index.html").is_file():
        _fail("The pages have not been built. Run `make run` in the project's folder.")
    if lan and host == "127.0.0.1":
        host = "0.0.0.0"
    try:
        listener = listen.listen(host, port)
    except listen.CannotListen as error:
        _fail(str(error))
    with _opened(address) as database:
        try:
            database.prepare()
        except Unavailable as error:
            # Another machine may come back. A file that cannot be opened needs a person.
            if database.file:
                raise
            typer.echo(f"The games will play, but leaderboards must wait for {database}: {error}", err=True)
    os.environ.update({DATABASE_VARIABLE: address or "", NO_RATE_LIMIT_VARIABLE: str(no_rate_limit)})
    port = listener.getsockname()[1]
    typer.echo(f"Puzzlebox is at {listen.address(host, port)} (Ctrl+C stops it)")
    typer.echo(f"Scores are kept in {database}")
    if lan:
        _invite_phone(listen.lan_host() if host in listen.EVERYWHERE else host, port)
    if open_browser:
        webbrowser.open(listen.address(host, port))
    with contextlib.suppress(KeyboardInterrupt):
        listen.run(listener, workers)


@app.command()
def verify(file: Annotated[Path, typer.Argument(help="A game's record, as JSON.")]) -> None:
    """Replay a record and print its result. Exits with 1 if it is not valid."""
    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_RECORD_BYTES + 1)
    except OSError as error:
        _fail(f"Cannot read {file}: {error.strerror}")
    if len(data) > MAX_RECORD_BYTES:
        _fail(f"Not valid: a record is at most {MAX_RECORD_BYTES // 1000} kB")
    try:
        game = puzzlebox.replay(json.loads(data))
    except puzzlebox.InvalidGame as error:
        _fail(f"Not valid: {error}")
    except ValueError as error:
        _fail(f"Not valid: the file is not JSON ({error})")
    except RecursionError:
        _fail("Not valid: the file is nested too deeply to be a record")
    moves = len(game.record()["moves"])
    typer.echo(f"Valid: {game.rules.game}, {game.status}, score {game.score}, {moves} move{'s' * (moves != 1)}")


@app.command()
def backup(file: Annotated[Path, typer.Argument(help="Where to write the copy.")], address: Address = None) -> None:
    """Copy the SQLite database. It is safe while the server runs."""
    from puzzlebox.server.store.backup import back_up

    with _opened(address) as database:
        back_up(database, file)
    typer.echo(f"Copied {database} to {file}")


@player_app.command()
def rename(who: Who, name: Annotated[str, typer.Argument(help="The new name.")], address: Address = None) -> None:
    """Give a player another name."""
    from puzzlebox.server import names
    from puzzlebox.server.store import players

    try:
        name = names.clean(name)
    except names.BadName as error:
        _fail(f"Not renamed: {error}")
    with _holding(who, address) as (db, player):
        players.rename(db, player, name)
    typer.echo(f"{player.name} is now {name}")


@player_app.command()
def remove(who: Who, address: Address = None) -> None:
    """Delete a player and all their games. Their devices erase their own copies."""
    from puzzlebox.server.store import players

    with _holding(who, address) as (db, player):
        players.remove(db, player)
    typer.echo(f"Removed {player.name}")


@contextlib.contextmanager
def _opened(address: str | None) -> Iterator[Database]:
    from puzzlebox.server.store.database import Database, Unavailable, Unusable

    try:
        with contextlib.closing(Database(address)) as database:
            yield database
    except Unusable as error:
        _fail(f"Stopped: {error}")
    except Unavailable as error:
        _fail(f"Cannot use {database}: {error}")


@contextlib.contextmanager
def _holding(who: str, address: str | None) -> Iterator[tuple[Connection, Player]]:
    from puzzlebox.server.store import players

    with _opened(address) as database:
        if database.file and not database.file.exists():
            _fail(f"There is no database at {database}")
        with database.writing() as db:
            found = players.named(db, who)
            if not found:
                _fail(f"No player has the name or id {quote(who)}")
            if len(found) > 1:
                listing = "".join(f"\n  {player.id}  games: {player.last_game}" for player in found)
                _fail(f"{len(found)} players have that name. Give one's id; the oldest is first:{listing}")
            yield db, found[0]


def _invite_phone(host: str | None, port: int) -> None:
    if host is None:
        typer.echo("This machine is on no network, so a phone cannot reach it.")
        return
    typer.echo(f"On a phone on the same network, scan this or open {listen.address(host, port)}")
    segno.make_qr(listen.address(host, port)).terminal(compact=True, border=2)
    sys.stdout.flush()


def _fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)
