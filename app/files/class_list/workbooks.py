"""XLSX, XLS and ODS files become rows."""

from __future__ import annotations

import io
import re
import zipfile
from pathlib import Path

from ...errors import InputError, refused
from .grid import MOST_COLUMNS, Row, rows_of, unreadable

ZIP_MARK = b"PK\x03\x04"
XLS_MARK = b"\xd0\xcf\x11\xe0"
MOST_UNPACKED_BYTES = 30_000_000  # ten times a mark book with 500 rows of 150 marks
MOST_MEMBERS = 2000
MOST_CELLS = 2_000_000  # calamine keeps every cell up to the farthest, at 32 bytes each
MOST_SHEETS = 20  # that are looked at

XLSX_FILLED_CELL = re.compile(
    rb"""<(?:\w+:)?c\s[^<>]*?\br=["']([A-Z]{1,7})([0-9]{1,12})["'][^<>]*(?<!/)>"""
)
ODS_TAG = re.compile(rb"<\w+:(?:covered-)?table(-row|-cell|)(?=[\s/>])([^<>]*)>")
ODS_REPEATS = re.compile(rb"""-repeated=["']([0-9]{1,12})""")
ODS_SPACES = re.compile(rb"""text:c=["'][0-9]{5}""")


def is_workbook(data: bytes) -> bool:
    """Going by its content, since a file's suffix is often wrong."""
    return data.startswith((ZIP_MARK, XLS_MARK))


def sheets_in(data: bytes, path: Path) -> dict[str, list[Row]]:
    """The rows of each sheet that is neither hidden nor empty, by the sheet's name."""
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    try:
        unpacked = _unpacked(data, path) if data.startswith(ZIP_MARK) else io.BytesIO(data)
        book = CalamineWorkbook.from_filelike(unpacked)
        shown = [each for each in book.sheets_metadata if each.visible == SheetVisibleEnum.Visible]
        sheets = {}
        for each in shown[:MOST_SHEETS]:
            sheet = book.get_sheet_by_name(each.name)
            if sheet.height * sheet.width > MOST_CELLS:
                raise _too_large(path)
            records = sheet.to_python(skip_empty_area=False)
            texts = ([_text(value) for value in record[:MOST_COLUMNS]] for record in records)
            sheets[each.name] = rows_of(texts, path)
    except (InputError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # a damaged file fails in many ways, a panic in Rust among them
        raise unreadable(path) from error
    return {name: rows for name, rows in sheets.items() if rows}


def _text(value: object) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _unpacked(data: bytes, path: Path) -> io.BytesIO:
    """The archive without compression, so that calamine reads only what has been measured."""
    stored = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as packed, zipfile.ZipFile(stored, "w") as plain:
        members = {member.filename: member for member in packed.infolist()}
        size = sum(member.file_size for member in members.values())
        if size > MOST_UNPACKED_BYTES or len(members) > MOST_MEMBERS:
            raise _too_large(path)
        for name, member in members.items():
            with packed.open(member) as file:
                content = file.read(member.file_size)
            cells = _ods_cells(content) if name == "content.xml" else _xlsx_cells(content)
            if cells > MOST_CELLS or ODS_SPACES.search(content):
                raise _too_large(path)
            plain.writestr(name, content)
    stored.seek(0)
    return stored


def _xlsx_cells(xml: bytes) -> int:
    """The cells from A1 to the last row and column that hold something."""
    places = XLSX_FILLED_CELL.findall(xml)
    rows = max((int(digits) for _, digits in places), default=0)
    names = {letters for letters, _ in places}
    return rows * max(map(_column_number, names), default=0)


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(letters[::-1]))


def _ods_cells(xml: bytes) -> int:
    """The same for all sheets of an ODS, where one tag may stand for a million rows."""
    earlier_sheets = row = column = last_row = last_column = 0
    for kind, attributes in map(re.Match.groups, ODS_TAG.finditer(xml)):
        repeats = ODS_REPEATS.search(attributes)
        count = int(repeats[1]) if repeats else 1
        if kind == b"-row":
            row += count
            column = 0
        elif kind == b"-cell":
            column += count
            if b"value" in attributes:
                last_row = row
                last_column = max(last_column, column)
        else:
            earlier_sheets += last_row * last_column
            row = last_row = last_column = 0
    return earlier_sheets + last_row * last_column


def _too_large(path: Path) -> InputError:
    cause = "{path} unpacks to far more than a class list holds."
    return refused("list", cause, "Copy the names into a new file.", path=path)
