"""A game's levels, word lists and further code, which a page downloads only when the rules ask for them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine.errors import MissingData

if TYPE_CHECKING:
    from typing import Any


def folder_of(module_file: str) -> str:
    return module_file[: max(module_file.rfind("/"), module_file.rfind("\\"))]


def read_data(path: str, pack: str) -> str:
    """`pack` is the download that holds the file."""
    try:
        with open(path, encoding="utf-8") as file:
            return file.read()
    except OSError:
        raise MissingData(pack)


def load_code(game: str, pack: str) -> Any:  # noqa: ANN401
    """Import the module of a game that is named after its pack."""
    try:
        return __import__("puzzlebox.games." + game.replace("-", "_") + "." + pack, None, None, ["__name__"])
    except ImportError:
        raise MissingData(pack)
