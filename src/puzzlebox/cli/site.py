"""The commands that publish the pages: from a server, or as files."""

from __future__ import annotations

import contextlib
import re
import sys
import unicodedata
import webbrowser
from pathlib import Path
from typing import Annotated

import segno
import typer

from puzzlebox.cli.database import Address, opened
from puzzlebox.cli.failure import fail
from puzzlebox.games.wordling.alphabets import ENGLISH
from puzzlebox.server import listen, pages
from puzzlebox.server.settings import NAME, Settings

_LONGEST_NAME = 40

Name = Annotated[str, typer.Option(envvar="PUZZLEBOX_NAME", metavar="TEXT", help="The site's title.")]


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
    rate_store: Annotated[
        str | None,
        typer.Option(
            envvar="PUZZLEBOX_RATE_STORE", metavar="URL", help="redis://... for servers to share their rates."
        ),
    ] = None,
    name: Name = NAME,
    private: Annotated[
        bool,
        typer.Option("--private", envvar="PUZZLEBOX_PRIVATE", help="No leaderboards, and no player without an invite."),
    ] = False,
    metrics: Annotated[
        bool, typer.Option("--metrics", envvar="PUZZLEBOX_METRICS", help="Serve /metrics, for Prometheus.")
    ] = False,
) -> None:
    """Serve the games."""
    from puzzlebox.server.rates import Rates
    from puzzlebox.server.store import clubs
    from puzzlebox.server.store.database import Unavailable

    _need_pages()
    settings = Settings(_checked(name), private, metrics, rate_limit=not no_rate_limit, rate_store=rate_store)
    if lan and host == "127.0.0.1":
        host = "0.0.0.0"
    try:
        listener = listen.listen(host, port, lan)
    except listen.CannotListen as error:
        fail(str(error))
    club, is_owned = None, False
    with opened(address) as database:
        # A useless address is reported here, once, and not by every worker.
        Rates(rate_store)
        try:
            database.prepare()
            if private:
                with database.writing() as db:
                    club = clubs.of_site(db, settings.name, ENGLISH)
                    is_owned = bool(clubs.members_of(db, club.id))
        except Unavailable as error:
            # Another machine may come back. A file that cannot be opened needs a person.
            if database.file:
                raise
            typer.echo(f"The games will play, but leaderboards must wait for {database}: {error}", err=True)
    port = listener.getsockname()[1]
    typer.echo(f"Puzzlebox is at {listen.address(host, port)} (Ctrl+C stops it)")
    typer.echo(f"Scores are kept in {database}")
    reachable = listen.lan_host() if lan and host in listen.EVERYWHERE else host
    if lan:
        _invite_phone(reachable, port)
    if club:
        site = listen.address(reachable or host, port)
        typer.echo(f"The site is private. Its invite is {site}clubs/#join={club.invite}")
        first = "" if is_owned else "Whoever opens it first owns the site's club. "
        typer.echo(f"{first}Behind a proxy, put your own domain in it.")
    elif private:
        typer.echo("The site is private. Start it again once the database is back, to see its invite.")
    if open_browser:
        webbrowser.open(listen.address(host, port))
    with contextlib.suppress(KeyboardInterrupt):
        listen.run(listener, workers, address, settings)


def export(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new folder, or an earlier export.")],
    url: Annotated[
        str | None, typer.Option(help="Where the site will be, so that chat programs can show its pictures.")
    ] = None,
    name: Name = NAME,
) -> None:
    """Write the games as a static site, without leaderboards, clubs and syncing."""
    _need_pages()
    if url and not re.fullmatch(r"https?://[^\s?#]+", url):
        fail("--url must be the site's whole address, such as https://example.org/games/")
    try:
        pages.export(folder, url, _checked(name))
    except OSError as error:
        fail(f"Cannot write to {folder}: {error.strerror}")
    typer.echo(f"Wrote the games to {folder}. Put it on any web server, under any path.")
    typer.echo(
        "Players' games will be kept only in their browsers, and Safari erases a site's storage after seven days"
        " of use without a visit. Tell them to add it to the Home Screen, or to export their data."
    )


def _checked(name: str) -> str:
    name = " ".join(name.split())
    if not 0 < len(name) <= _LONGEST_NAME or any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        fail(f"--name must be text of 1 to {_LONGEST_NAME} characters")
    return name


def _need_pages() -> None:
    if not (pages.FOLDER / "index.html").is_file():
        fail("The pages have not been built. Run `make run` in the project's folder.")


def _invite_phone(host: str | None, port: int) -> None:
    if host is None:
        typer.echo("This machine is on no network, so a phone cannot reach it.")
        return
    typer.echo(f"On a phone on the same network, scan this or open {listen.address(host, port)}")
    typer.echo("Use that address here too, since cards and invites lead to the one at which they were made.")
    segno.make_qr(listen.address(host, port)).terminal(compact=True, border=2)
    sys.stdout.flush()
