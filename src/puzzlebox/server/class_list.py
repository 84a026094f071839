"""Reading a class list as teachers have it: typed, numbered, with surnames first, or cut from a spreadsheet."""

from __future__ import annotations

import csv
import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import regex

from puzzlebox.engine.message import Message
from puzzlebox.server import names
from puzzlebox.server.class_list_languages import CLASS_WORDS, FIRST_NAME, LAST_NAME, NO_NAMES, SUBHEADINGS, WHOLE_NAME

MOST_TEXT = 60_000
# A club has a fifth as many members, so this is some other text.
_MOST_LINES = 1000

_HEADING = Message("class-list.heading", "it looks like a heading")
_NO_NAME = Message("class-list.no-name", "it has no name in it")
_PRESENT = Message("class-list.present", "the club has that name already")
_MARKER = re.compile(r"^(?:[#(]?\d{1,3}(?:\s*[.):\u00b0\u00ba\u2013-]+\s*|\s+)|[-*\u2022\u00b7\u2013\u25aa\uf0b7]\s*)")
# What a register has beside a name: an address, a date, or a long number.
_BESIDE = re.compile(r"<?[^\s@<]+@[^\s>]+>?|\b\d+[./-]\d+[./-]\d+|\b\d\d?\w{0,2}\.? [^\W\d]+\.? \d{4}\b|\b\d{4,}\b")
# A teacher's note on a pupil, which their classmates must not see.
_NOTE = re.compile(r"(?<=\w)\s*(?:\((?!s\))[^)]*\)|\[[^]]*\]|\s[-\u2013\u2014]\s[^\t;|]*)")
# Where a line goes on to another pupil's number.
_NEXT_NUMBER = re.compile(r"(?<=[^\W\d])[\s,;]+(?=\d{1,3}[.)]\s+[^\W\d]+(?![^\W\d]|\.? \d{4}))")

Row = list[str]


@dataclass(frozen=True)
class Read:
    names: list[str]
    numbered: list[str]
    left_out: list[tuple[str, Message]]


def read(text: str, present: Iterable[str] = ()) -> Read:
    """`present` are the names that the club has, so that a list which is pasted again adds only its newcomers."""
    found: list[str] = []
    left_out: list[tuple[str, Message]] = []
    for line, name in _entries(text):
        try:
            if isinstance(name, Message):
                raise names.BadName(name)
            found.append(names.clean(_shortened(name)))
        except names.BadName as error:
            left_out.append((line, error.message))
    distinct, taken = names.distinct(found, []), set(map(names.folded, present))
    left_out += [(name, _PRESENT) for name in distinct if names.folded(name) in taken]
    fresh = [name for name in distinct if names.folded(name) not in taken]
    return Read(fresh, [name for name in fresh if name not in found], left_out)


def _entries(text: str) -> Iterator[tuple[str, str | Message]]:
    """Each line, with its name or with why it has none."""
    lines = [line for line in text.lstrip("\ufeff").splitlines() if any(map(str.isalnum, line))]
    lines = [own for line in lines for own in (_NEXT_NUMBER.split(line) if _MARKER.match(line) else [line])]
    if len(lines) > _MOST_LINES:
        raise names.BadName(Message("class-list.long", "a list has at most {most, number} lines", most=_MOST_LINES))
    shown, lines = [" ".join(line.split()) for line in lines], [_NOTE.sub("", line) for line in lines]
    mark = max("\t;|", key=lambda own: sum(own in line for line in lines))
    mark = mark if any(mark in line for line in lines) else ","
    rows = [
        [" ".join(cell.split()) for cell in next(csv.reader([line], delimiter=mark, skipinitialspace=True))]
        for line in lines
    ]
    header = next((n for n, row in enumerate(rows[:5]) if _columns(row)), None)
    top = _count_titles(rows) if header is None else header + 1
    yield from ((line, _HEADING) for line in shown[:top])
    if header is not None and len(rows[header]) > 1:
        columns = _columns(rows[header])
        found = [[_turned(" ".join(row[n] for n in columns if n < len(row)))] for row in rows[top:]]
    else:
        found = _without_header(rows[top:], mark)
    for line, own in zip(shown[top:], found, strict=True):
        if _is_subheading(own) and not _MARKER.match(line):
            yield line, _HEADING
            continue
        yield from ((name if len(own) > 1 else line, name or _NO_NAME) for name in own or [""])


def _is_subheading(found: list[str]) -> bool:
    """Such as "Girls", "Table 2" or "Total: 28", among the names."""
    words = _plain(" ".join(found)).split()
    return bool(words) and SUBHEADINGS.issuperset(words)


def _columns(header: Row) -> list[int]:
    """Those that make a name, in its order, if this row is a header."""
    # "Student" is a heading, and "Student 1" is a name.
    plain = [cell if any(map(str.isdigit, cell)) else _plain(cell) for cell in header]
    first, last, whole = (
        [n for n, cell in enumerate(plain) if cell in kind][:1] for kind in (FIRST_NAME, LAST_NAME, WHOLE_NAME)
    )
    # In many languages, "name" is the surname beside a first name, and the first name beside a surname.
    return (first or whole) + (last or whole * bool(first))


def _count_titles(rows: list[Row]) -> int:
    """How many lines at the top are no pupil's. A number tells, unless the pupils have numbers too."""
    texts = [_MARKER.sub("", " ".join(filter(None, row))) for row in rows]
    has_digit = [any(map(str.isdigit, _BESIDE.sub("", text))) for text in texts]
    for n, text in enumerate(texts[:-1]):
        is_named = not CLASS_WORDS.isdisjoint(_plain(text).split())
        if not (
            text.endswith(":") or is_named or (has_digit[n] and 2 * sum(has_digit) <= len(rows)) or not _plain(text)
        ):
            return n
    return max(0, len(rows) - 1)


def _without_header(rows: list[Row], mark: str) -> list[list[str]]:
    """The names on each line."""
    rows = [[_BESIDE.sub("", _MARKER.sub("", cell)).strip() for cell in row] for row in rows]
    rows = [_name_cells([cell for cell in row if _plain(cell)], mark) for row in rows]
    is_one_line = len(rows) == 1 and all(" " in cell for cell in rows[0])
    if mark != "\t" and (2 * sum(len(row) > 2 for row in rows) >= len(rows) or is_one_line):
        return [list(map(_turned, row)) for row in rows]
    # Where every line begins with a whole name, the next column is something else.
    width = 1 if mark != "," and all(" " in row[0] for row in rows if row) else 2
    return [
        [_turned(row[0] if row and "," in row[0] else (", " if mark == "," else " ").join(row[:width]))] for row in rows
    ]


def _name_cells(row: Row, mark: str) -> Row:
    """A class such as "4B" is no part of a name. Neither is one letter, unless it is an initial after a surname."""
    is_initial = mark == "," and len(row) == 2
    named = [
        cell
        for cell in row
        if not any(map(str.isdigit, cell))
        and _plain(cell) not in NO_NAMES
        and (is_initial or len(_plain(cell)) > 1 or not cell.isascii())
    ]
    return named or row[:1]


def _turned(name: str) -> str:
    """With the first name first. A surname is known by the comma after it, or by being in capitals."""
    last, comma, first = name.partition(",")
    if comma and len(name) > names.MAX_LENGTH + 1:
        first = " ".join(first.split()[:1])
    words = f"{first} {last}".replace(",", " ").split() if comma else name.split()
    capitals = [word for word in words if word.isupper() and len(_plain(word)) > 2]
    if not comma and capitals and words[0].isupper() and not name.isupper():
        words.sort(key=str.isupper)
    return " ".join(word.title() if capitals and word.isupper() else word for word in words)


def _shortened(name: str) -> str:
    """One that is too long for a card loses its middle names, and then all but the initial of its surname."""
    first, *rest = name.split()
    forms = [name, " ".join([first, *rest[-1:]]), " ".join([first, *(word[0] + "." for word in rest[-1:])])]
    return next((form for form in forms if len(form) <= names.MAX_LENGTH), name)


def _plain(text: str) -> str:
    """Its words in small letters, with no accents."""
    bare = regex.sub(r"\p{M}|\(s\)|['\u2019]s\b", "", unicodedata.normalize("NFD", names.folded(text)))
    return " ".join(regex.findall(r"\p{L}+", bare))
