"""The built pages, and writing them out as a site that needs no server."""

from __future__ import annotations

import datetime
import errno
import html
import json
import re
import shutil
from pathlib import Path

from puzzlebox.games import GAMES, rules_for
from puzzlebox.server import first_screens
from puzzlebox.server.previews import addressed
from puzzlebox.server.settings import NAME, Settings

FOLDER = Path(__file__).parent.parent / "static"

POLICY = (
    "default-src 'none'",
    "script-src 'self' 'wasm-unsafe-eval'",
    "worker-src 'self'",
    "connect-src 'self'",
    "style-src 'self'",
    "font-src 'self'",
    "img-src 'self'",
    "manifest-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
)
_STATIC = 'name="puzzlebox" content="static"'
_CHARSET = '<meta charset="utf-8">'
_TITLES = re.compile(rf'((?:<title>|"og:title" content="|"application-name" content=")[^<"]*){NAME}')


def texts(settings: Settings) -> dict[str, str]:
    """Each page, by its path, with the site's name and a mark if it is private."""
    found = {page.relative_to(FOLDER).as_posix(): page for page in FOLDER.rglob("index.html")}
    marks = _CHARSET + '<meta name="puzzlebox" content="private">' * settings.is_private

    def read(page: Path) -> str:
        named = _TITLES.sub(lambda title: title[1] + html.escape(settings.name), page.read_text("utf-8"))
        return named.replace(_CHARSET, marks, 1)

    return {"/" + name.removesuffix("index.html"): read(page) for name, page in found.items()}


def changed_by(settings: Settings) -> dict[str, str]:
    """The files that a host's choices change, by their paths."""
    if settings.name == NAME and not settings.is_private:
        return {}
    manifest = json.loads((FOLDER / "manifest.webmanifest").read_bytes())
    return texts(settings) | {
        "/manifest.webmanifest": json.dumps(manifest | {"name": settings.name, "short_name": settings.name}),
        # A browser stores the pages anew only when this file changes.
        "/sw.js": (FOLDER / "sw.js").read_text("utf-8") + f"// {json.dumps([settings.name, settings.is_private])}\n",
    }


def language_for(accepted: str) -> tuple[str, dict[str, str]]:
    """The first of a browser's languages that the pages speak, and its messages. English has none to look up."""
    for tag in re.findall(r"(?:^|,)\s*([a-z]{2})\b", accepted.lower()[:200]):
        if tag == "en":
            break
        if (file := FOLDER / "languages" / f"{tag}.json").is_file():
            return tag, json.loads(file.read_bytes())["messages"]
    return "en", {}


def export(folder: Path, url: str | None = None, name: str = NAME) -> None:
    """`url` is where the site will be, if that is known.

    Files of an earlier export that this one does not replace are left, for the pages that are still open.
    """
    index = folder / "index.html"
    if folder.exists() and any(path.name[0] != "." for path in folder.iterdir()) and not _is_exported(index):
        raise FileExistsError(errno.EEXIST, "it holds files that are not an earlier export")
    # File hosts compress for themselves, and send no policy, so each page carries its own.
    shutil.copytree(
        FOLDER,
        folder,
        ignore=shutil.ignore_patterns("*.br", "*.gz"),
        copy_function=shutil.copyfile,
        dirs_exist_ok=True,
    )
    # Without it, GitHub Pages takes the folder for a blog's source, and rewrites it.
    (folder / ".nojekyll").touch()
    marks = f'<meta {_STATIC}><meta http-equiv="Content-Security-Policy" content="{"; ".join(POLICY)}">'
    for path, text in changed_by(Settings(name)).items():
        if not path.endswith("/"):
            (folder / path[1:]).write_text(text, "utf-8")
    for path, page in texts(Settings(name)).items():
        own = marks + _write_first_screens(folder, path.strip("/"))
        marked = addressed(page, url.rstrip("/") + path if url else "").replace(_CHARSET, _CHARSET + own, 1)
        (folder / path[1:] / "index.html").write_text(marked, "utf-8")


def _write_first_screens(folder: Path, game: str) -> str:
    """Write what a server would answer for a game's map, as 0.json, and for its fixed levels. Returns their mark."""
    if game not in GAMES or not rules_for(game).chapters:
        return ""
    levels, today = first_screens.fixed_levels(game), datetime.date.today().isoformat()
    (folder / game / "first-screens").mkdir(exist_ok=True)
    for level in (0, *levels):
        found = first_screens.first_screen(game, {"level": str(level)} if level else {}, today, {})
        (folder / game / f"first-screens/{level}.json").write_text(json.dumps(found, separators=(",", ":")))
    return f'<meta name="first-screens" content="{len(levels)}">'


def _is_exported(index: Path) -> bool:
    return index.is_file() and _STATIC.encode() in index.read_bytes()
