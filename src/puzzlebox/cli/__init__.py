"""The `puzzlebox` command. The server's libraries take most of a second to import, so commands do that themselves."""

from __future__ import annotations

import io
import sys

import typer

from puzzlebox.cli import database, records, site

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
_player = typer.Typer(no_args_is_help=True, help="Rename or remove a player.")
for _command in (
    site.serve,
    records.verify,
    records.solve,
    records.prove,
    site.export,
    database.backup,
    database.restore,
):
    app.command()(_command)
for _change in (database.rename, database.remove):
    _player.command()(_change)
app.add_typer(_player, name="player")


@app.callback(invoke_without_command=True)
def main(context: typer.Context) -> None:
    """Phone-first 3D puzzle games. With no command, serves them."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Words and names may have letters that the output's encoding lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    if context.invoked_subcommand is None:
        # Going through the parser again lets `serve` read its environment variables.
        app(["serve"], prog_name=context.info_name)
