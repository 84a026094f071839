"""Boards as people type them, and as SameGame's players publish them. What could mean two things is refused."""

from __future__ import annotations

import re

from puzzlebox.engine.errors import InvalidGame, quote
from puzzlebox.engine.message import Message
from puzzlebox.engine.options import BoardOption

# The number of each row's line, and its cells.
Rows = list[tuple[int, list[str]]]
# A list has a row in each pair of brackets, or of quotes, on one line or several.
_BETWEEN_ROWS = re.compile(r"""(?<=[]}]),?\s*(?=[][{}])|(?<=[a-zA-Z.]{2}["']),(?=\s*["'])""")


def at_line(line: int, cause: Message | str) -> InvalidGame:
    return InvalidGame(Message("file.line", "line {line}: {cause}", line=line, cause=cause))


def read_board(text: str, option: BoardOption) -> list[tuple[int, str]]:
    """The rows of a file in the game's own letters, each after the number of its line."""
    lines, colours = _lines(text), "".join(sorted(set(option.colours.lower())))
    rows, letters = _cells(lines, option), {}
    if colours:
        rows = _without_size(rows, lines[0][1].lower())
        letters = _of_numbers(rows, colours, option.falls) or _of_initials(rows, colours)
    board = [(line, "".join(letters.get(cell, cell) for cell in cells)) for line, cells in rows]
    if option.colours.islower() or (colours and "".join(row for _, row in board).isupper()):
        return [(line, row.lower()) for line, row in board]
    return board


def _lines(text: str) -> list[tuple[int, str]]:
    lines: list[tuple[int, str]] = []
    is_over = False
    for line, whole in enumerate(text.splitlines(), 1):
        # A "#" before nothing but cells is no comment.
        is_comment = re.match(r"\s*#( |$)", whole) and not re.fullmatch(r"\s*#( +[^ ])+\s*", whole)
        for part in [""] if is_comment else _BETWEEN_ROWS.split(whole):
            row = re.sub(r"""[][{}"']""", "", part)
            if not re.search(r"[^\s,;]", row):
                is_over = bool(lines)
            elif is_over:
                raise at_line(line, "this follows a gap: give the rows with no gap or title, and not several boards")
            else:
                lines.append((line, row))
    if not lines:
        raise at_line(1, "the file has no board in it")
    return lines


def _cells(lines: list[tuple[int, str]], option: BoardOption) -> Rows:
    separator = next((mark for mark in ";," if any(mark in row for _, row in lines)), "\t")
    rows = [(line, row.split(separator)) for line, row in lines]
    # A separator after the last cell adds no column, unless another row fills that column.
    width = max(at + 1 for _, fields in rows for at, field in enumerate(fields) if field.strip())
    for line, cells in rows:
        cells[:] = [field.strip() for field in cells[:width]] if cells[1:width] else cells[0].split()
        if (len(cells) == 1 or (width == 1 and not option.colours)) and not re.search("-1|#", "".join(cells)):
            cells[:] = "".join(cells)
        cells[:] = ["." if cell in ("", "-1", "-", "_") else cell for cell in cells]
        for cell in cells:
            if "#" in cell or (len(cell) > 1 and not (option.colours and cell.isdigit())):
                fix = 'begin a comment with "# "' if "#" in cell else "keep cells apart"
                raise at_line(line, f"{quote(cell)} is not a cell: write one letter or whole number, and {fix}")
    return rows


def _without_size(rows: Rows, text: str) -> Rows:
    (line, first), *rest = rows
    size = re.fullmatch(r"\s*(\d\d?)[\s,;x]+(\d\d?)([\s,;]+\d+)?[\s,;]*", text)
    if not size or not rest or {int(size[1]), int(size[2])} != {len(rest), len(rest[0][1])}:
        return rows
    if len(first) == len(rest[0][1]) and "x" not in text:
        raise at_line(line, f'this could be a size or a row: delete it, or put "{len(rows)}x{len(first)}" above it')
    return rest


def _of_numbers(rows: Rows, colours: str, falls: bool) -> dict[str, str]:
    """Colours count from 1, or from 0 where a 0 cannot be an empty cell."""
    used = {cell for _, cells in rows for cell in cells}
    if not any(cell.isdigit() for cell in used):
        return {}
    columns = [" ".join(column) for column in zip(*(cells for _, cells in rows), strict=False)]
    is_buried = falls and any(re.search(r"[1-9]0? 0", column) for column in columns)
    first = 0 if "0" in used and ("." in used or is_buried) else 1
    letters = {str(number): letter for number, letter in enumerate(colours, first)} | {".": "."}
    if str(len(colours)) in used:
        letters.setdefault("0", ".")
    for line, cells in rows:
        for cell in cells:
            if cell not in letters:
                span = f"from {first} to {first + len(colours) - 1}"
                cause = "could be a colour or an empty cell" if cell == "0" else "is no colour on a board of numbers"
                raise at_line(line, f'{quote(cell)} {cause}: number the colours {span}, and write "." for empty')
    return letters


def _of_initials(rows: Rows, colours: str) -> dict[str, str]:
    """On a board of nothing but the initials of colours, each takes a letter that the board leaves unused."""
    used = list(dict.fromkeys(cell.lower() for _, cells in rows for cell in cells))
    strange, unused = [c for c in used if c not in colours + "."], [c for c in colours if c not in used]
    letters = dict(zip(strange, unused, strict=False)) if set(used) <= set("rgbyp.") else {}
    return letters | {initial.upper(): letter.upper() for initial, letter in letters.items()}
