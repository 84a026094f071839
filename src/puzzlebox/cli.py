"""The `puzzlebox` command."""

from __future__ import annotations

import contextlib
import json
import sys
import webbrowser
from pathlib import Path
from typing import Annotated, NoReturn

import segno
import typer

import puzzlebox
from puzzlebox.server import listen

MAX_RECORD_BYTES = 256_000

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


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
) -> None:
    """Serve the games."""
    # FastAPI takes most of a second to import, which the other commands need not wait for.
    from puzzlebox.server.app import PAGES

    if not (PAGES / "index.html").is_file():
        _fail("The pages have not been built. Run `make run` in the project's folder.")
    if lan and host == "127.0.0.1":
        host = "0.0.0.0"
    try:
        listener = listen.listen(host, port)
    except listen.CannotListen as error:
        _fail(str(error))
    port = listener.getsockname()[1]
    typer.echo(f"Puzzlebox is at {listen.address(host, port)} (Ctrl+C stops it)")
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
