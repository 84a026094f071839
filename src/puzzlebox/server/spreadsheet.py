"""Rows as files for a spreadsheet, in which no text is ever taken for a formula."""

from __future__ import annotations

import codecs
import csv
import datetime
import io
import itertools
import pickle
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from xlsxwriter import Workbook

Row = Sequence[object]

MOST_ROWS = 1_000_000

# Without it, Excel would not read the file as UTF-8.
CSV_MARK = codecs.BOM_UTF8
# Where a semicolon is the separator, the quotes around a name mean nothing, and a cell may begin inside it.
_FORMULA = re.compile(r"""(^|[;\uff1b])(?=[\s"]*[-=+@\uff0d\uff1d\uff0b\uff20])""")


def as_csv(rows: Iterable[Row]) -> bytes:
    """Whatever a person has typed must have been through `as_csv_text`."""
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return text.getvalue().encode()


def as_csv_text(typed: str) -> str:
    """An apostrophe keeps text from being taken for a formula."""
    return _FORMULA.sub(r"\1'", typed)


@dataclass(frozen=True)
class Sheet:
    name: str
    # Headings, with their widths.
    columns: Sequence[tuple[str, int]]
    # A file of pickled lists of rows.
    rows: Path


def write_workbook(file: Path, sheets: Sequence[Sheet]) -> None:
    """A sheet with no rows is left out, unless all are empty. One with more than Excel takes goes on in another."""
    import xlsxwriter

    with xlsxwriter.Workbook(file, {"constant_memory": True, "tmpdir": file.parent}) as workbook:
        for sheet in sheets:
            rows = _unpickled(sheet.rows)
            for part, first in enumerate(rows, 1):
                name = sheet.name if part == 1 else f"{sheet.name} {part}"
                _write_sheet(workbook, name, sheet, itertools.chain([first], itertools.islice(rows, MOST_ROWS - 1)))
        if not workbook.worksheets():
            _write_sheet(workbook, sheets[0].name, sheets[0], [])


def _write_sheet(workbook: Workbook, name: str, own: Sheet, rows: Iterable[Row]) -> None:
    sheet, bold = workbook.add_worksheet(name), workbook.add_format({"bold": True})
    # Format 14 is the reader's own way to write a date.
    dated = workbook.add_format({"num_format": 14, "align": "left"})
    for column, (heading, width) in enumerate(own.columns):
        sheet.set_column(column, column, max(width, len(heading) + 4))
        sheet.write_string(0, column, heading, bold)
    number = 0
    for number, row in enumerate(rows, 1):
        for column, cell in enumerate(row):
            if isinstance(cell, datetime.date):
                sheet.write_datetime(number, column, cell, dated)
            elif isinstance(cell, int):
                sheet.write_number(number, column, cell)
            elif cell:
                sheet.write_string(number, column, cell)
    sheet.freeze_panes(1, 0)
    sheet.autofilter(0, 0, number, len(own.columns) - 1)


def _unpickled(file: Path) -> Iterator[Row]:
    with file.open("rb") as stream:
        while stream.peek():
            yield from pickle.load(stream)
