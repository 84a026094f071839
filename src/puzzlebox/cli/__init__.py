"""The `puzzlebox` command. The server's libraries take most of a second to import, so commands do that themselves."""

from __future__ import annotations

import importlib.metadata
import io
import os
import sys
from typing import Annotated

import typer

from puzzlebox.cli import bench, database, records, site

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
_player = typer.Typer(no_args_is_help=True, help="List, rename or remove players.")
for _command in (
    site.serve,
    records.verify,
    records.solve,
    records.prove,
    bench.bench,
    site.export,
    database.backup,
    database.restore,
):
    app.command()(_command)
_player.command("list")(database.list_players)
for _change in (database.rename, database.remove):
    _player.command()(_change)
app.add_typer(_player, name="player")


@app.callback(invoke_without_command=True)
def main(
    context: typer.Context, version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False
) -> None:
    """Phone-first 3D puzzle games. With no command, serves them."""
    if version:
        typer.echo(f"Puzzlebox {importlib.metadata.version('puzzlebox')}")
        raise typer.Exit
    # Kubernetes, and Docker's links, set this for a service called puzzlebox. It is not where we should listen.
    if os.getenv("PUZZLEBOX_PORT", "").startswith("tcp://"):
        del os.environ["PUZZLEBOX_PORT"]
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Words and names may have letters that the output's encoding lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    if context.invoked_subcommand is None:
        # Going through the parser again lets `serve` read its environment variables.
        app(["serve"], prog_name=context.info_name)
