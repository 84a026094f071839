"""The commands that play games: checking a record, finding one, and proving a design."""

from __future__ import annotations

import json
import time
import urllib.parse
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress

import puzzlebox
from puzzlebox.cli import boards
from puzzlebox.cli.failure import fail
from puzzlebox.cli.flags import with_game_options

MAX_FILE_BYTES = 256_000


def verify(file: Annotated[Path, typer.Argument(help="A game's record, as JSON.")]) -> None:
    """Replay a record and print its result. Exits with 1 if it is not valid."""
    data = _read(file, "Not valid: a record")
    try:
        game = puzzlebox.replay(json.loads(data))
    except puzzlebox.InvalidGame as error:
        fail(f"Not valid: {error}")
    except ValueError as error:
        fail(f"Not valid: the file is not JSON ({error})")
    except RecursionError:
        fail("Not valid: the file is nested too deeply to be a record")
    typer.echo(f"Valid: {game.rules.game}, {_result(game)}")


@with_game_options
def solve(
    name: Annotated[str, typer.Argument(metavar="GAME", help=", ".join(puzzlebox.GAMES))],
    board: Annotated[Path | None, typer.Option(metavar="FILE", help="A position of your own, a row to a line.")] = None,
    seconds: Annotated[float, typer.Option(help="How long to search.")] = 1.0,
    as_json: Annotated[bool, typer.Option("--json", help="Print the record, and nothing else.")] = False,
    **given: object,
) -> None:
    """Print the best line found for a puzzle."""
    if not 0 <= seconds <= 86_400:
        fail("Cannot solve: seconds must be from 0 to 86400")
    options = {option: value for option, value in given.items() if value is not None}
    try:
        name = name.lower()
        game = (
            boards.deal(name, _read_text(board, "Cannot solve: a board"), options)
            if board
            else puzzlebox.new(name, **options)
        )
    except puzzlebox.InvalidGame as error:
        fail(f"Cannot solve: {error}")

    start, began = game.view(), time.monotonic()
    errors = Console(stderr=True)
    with Progress(console=errors, transient=True, disable=not errors.is_terminal) as bar:
        task = bar.add_task("Searching", total=seconds)
        line = game.solve(seconds, lambda: bar.update(task, completed=time.monotonic() - began))
    for move in line:
        game.play(move)
    if as_json:
        return typer.echo(json.dumps(game.record()))
    Console().print(boards.drawn(game.view() if "marks" in start else start), soft_wrap=True)
    typer.echo(f"Best found: {_result(game)}")
    typer.echo(" ".join(line))


def prove(
    name: Annotated[str, typer.Argument(metavar="GAME", help="Any but wordling.")],
    file: Annotated[Path, typer.Argument(help="A design, as JSON.")],
    seconds: Annotated[float, typer.Option(help="How long to search.")] = 5.0,
    as_json: Annotated[bool, typer.Option("--json", help="Print the whole proof, and nothing else.")] = False,
) -> None:
    """Find a win at a level of your own, and grade it. Exits with 1 if none is found."""
    if not 0 <= seconds <= 86_400:
        fail("Cannot prove: seconds must be from 0 to 86400")
    try:
        proof = puzzlebox.prove(name.lower(), _read_text(file, "Cannot prove: a design"), seconds)
    except puzzlebox.InvalidGame as error:
        fail(f"Cannot prove: {error}")
    if as_json:
        typer.echo(json.dumps(proof))
    elif proof["winnable"]:
        typer.echo(f"Can be won: grade {proof['grade']} of 5, and {proof['stars']} of 3 stars by this line")
        typer.echo(" ".join(proof["line"]))
        typer.echo(f"Play it at /{name.lower()}/?{urllib.parse.urlencode(proof['options'])}")
    else:
        typer.echo("Cannot be won" if proof["winnable"] is False else f"No win found in {seconds:g} s")
    raise typer.Exit(not proof["winnable"])


def _result(game: puzzlebox.Game) -> str:
    return f"{game.status}, score {game.score}, {game.made} move{'s' * (game.made != 1)}"


def _read(file: Path, what: str) -> bytes:
    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        fail(f"Cannot read {file}: {error.strerror}")
    if len(data) > MAX_FILE_BYTES:
        fail(f"{what} is at most {MAX_FILE_BYTES // 1000} kB")
    return data


def _read_text(file: Path, what: str) -> str:
    try:
        return _read(file, what).decode("utf-8-sig")
    except UnicodeDecodeError:
        fail(f"Cannot read {file}: it is not UTF-8 text")
