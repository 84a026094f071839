"""Rows as files for a spreadsheet, in which no text is ever taken for a formula."""

from __future__ import annotations

import codecs
import csv
import datetime
import io
import pickle
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

Row = Sequence[object]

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


def write_workbook(file: Path, columns: Sequence[tuple[str, int]], rows: Path) -> None:
    """`columns` are headings with their widths, and `rows` is a file of pickled lists of rows."""
    import xlsxwriter

    with xlsxwriter.Workbook(file, {"constant_memory": True, "tmpdir": file.parent}) as workbook:
        sheet, bold = workbook.add_worksheet("Puzzlebox"), workbook.add_format({"bold": True})
        # Format 14 is the reader's own way to write a date.
        dated = workbook.add_format({"num_format": 14, "align": "left"})
        for column, (heading, width) in enumerate(columns):
            sheet.set_column(column, column, max(width, len(heading) + 4))
            sheet.write_string(0, column, heading, bold)
        number = 0
        for number, row in enumerate(_unpickled(rows), 1):
            for column, cell in enumerate(row):
                if isinstance(cell, datetime.date):
                    sheet.write_datetime(number, column, cell, dated)
                elif isinstance(cell, int):
                    sheet.write_number(number, column, cell)
                elif cell:
                    sheet.write_string(number, column, cell)
        sheet.freeze_panes(1, 0)
        sheet.autofilter(0, 0, number, len(columns) - 1)


def _unpickled(file: Path) -> Iterator[Row]:
    with file.open("rb") as stream:
        while stream.peek():
            yield from pickle.load(stream)
