"""Boards that come from a file, and boards as a terminal shows them."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from rich.text import Text

import puzzlebox
from puzzlebox import InvalidGame
from puzzlebox.cli.board_file import at_line, read_board
from puzzlebox.engine.options import BoardOption, whole
from puzzlebox.games import rules_for

_INKS = (46, 208, 99, 51, 205, 226, 196, 33, 118, 215, 141, 37, 218, 178, 167, 111, 71, 180, 250, 171)
_MARK_INKS = {"c": 204, "p": 220, "a": 248}


def deal(game: str, text: str, options: Mapping[str, object]) -> puzzlebox.Game:
    """Deal the board in a file. A fault in a row is named by its line."""
    newest = rules_for(game)
    rules = newest.numbered(whole("rules", options.get("rules", newest.version), 1, 9999))
    rows = read_board(text, next(option for option in rules.options if isinstance(option, BoardOption)))
    try:
        return puzzlebox.new(game, board=[row for _, row in rows], **options)
    except InvalidGame as error:
        if "row" in error.values:
            raise at_line(rows[error.values["row"] - 1][0], error.message) from error
        raise


def drawn(view: dict[str, Any]) -> Text:
    """A board in colour, with its rows and columns numbered as moves name them."""
    board = view["board"]
    text = Text("    " + "".join(f"{column:^3}" for column in range(len(board[0]) if board else 0)), "dim")
    for row, pieces in enumerate(board):
        text.append(f"\n{row:>3} ")
        for column, piece in enumerate(pieces):
            if "marks" in view:
                ink = _MARK_INKS[view["marks"][row][column]]
            else:
                ink = _INKS[(ord(piece.lower()) - ord("a")) % len(_INKS)]
            text.append(f" {piece} ", "" if piece == "." else f"not dim black on color({ink})")
        if "marks" in view:
            text.append(" " + view["marks"][row])
    return text
