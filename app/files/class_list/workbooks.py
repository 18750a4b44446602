"""XLSX, XLS and ODS files become rows: those that the spreadsheet shows."""

from __future__ import annotations

import io
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from ....generator.i18n import N_
from ...errors import InputError, too_large
from .table import LONGEST_CELL, MOST_COLUMNS, Row, not_a_list, rows_of

ZIP_MARK = b"PK\x03\x04"
XLS_MARK = b"\xd0\xcf\x11\xe0"
MOST_UNPACKED_BYTES = 30_000_000
MOST_TAGS = 600_000  # twice those of a mark book with 500 rows of 150 marks
MOST_MEMBERS = 2000
MOST_SHEETS = 20
LAST_ROW = 65_536
ODS_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
ODS_STYLE = "{urn:oasis:names:tc:opendocument:xmlns:style:1.0}"

Records = Iterator[tuple[int, Sequence[object]]]  # each shown row, with its number
Sheets = Iterator[tuple[str, Records]]  # each shown sheet, with its name


def is_workbook(data: bytes) -> bool:
    """Going by its content, since a file's suffix is often wrong."""
    return data.startswith((ZIP_MARK, XLS_MARK))


def sheets_in(data: bytes, path: Path) -> dict[str, list[Row]]:
    """The rows of each sheet that is neither hidden nor empty, by the sheet's name."""
    sheets = {}
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and the like
            for name, records in _sheets(data, path):
                if rows := rows_of(records, path):
                    sheets[name] = rows
    except InputError:
        raise
    except Exception as error:  # a damaged file fails in many ways
        raise not_a_list(path) from error
    return sheets


def _sheets(data: bytes, path: Path) -> Sheets:
    if data.startswith(XLS_MARK):
        sheets = _xls(data)
    else:
        archive = zipfile.ZipFile(io.BytesIO(data))
        _check_size(archive, path)
        sheets = _ods(archive) if "content.xml" in archive.namelist() else _xlsx(data)
    yield from islice(sheets, MOST_SHEETS)
    if next(sheets, None):
        raise _too_large(path)


def _check_size(archive: zipfile.ZipFile, path: Path) -> None:
    members = archive.infolist()
    if len(members) > MOST_MEMBERS or sum(each.file_size for each in members) > MOST_UNPACKED_BYTES:
        raise _too_large(path)
    tags = 0
    for member in members:
        with archive.open(member) as file:
            content = file.read(member.file_size).replace(b"\0", b"")
        tags += content.count(b"<")
        if tags > MOST_TAGS or b"<!ENTITY" in content:
            raise _too_large(path)


def _xlsx(data: bytes) -> Sheets:
    import openpyxl

    def records(sheet: Any) -> Records:
        with sheet._get_source() as xml:  # read row by row, openpyxl doesn't tell what is hidden
            rows = ElementTree.parse(xml).iterfind("{*}sheetData/{*}row")
        hidden = {row.get("r") for row in rows if row.get("hidden") in ("1", "true")}
        values = sheet.iter_rows(max_row=LAST_ROW, max_col=MOST_COLUMNS, values_only=True)
        return (each for each in enumerate(values, 1) if str(each[0]) not in hidden)

    book = openpyxl.load_workbook(
        io.BytesIO(data), read_only=True, data_only=True, keep_links=False
    )
    return (
        (each.title, records(each)) for each in book.worksheets if each.sheet_state == "visible"
    )


def _xls(data: bytes) -> Sheets:
    import xlrd

    def records(sheet: Any) -> Records:
        hidden = {index for index, row in sheet.rowinfo_map.items() if row.hidden}
        shown = (index for index in range(sheet.nrows) if index not in hidden)
        return ((index + 1, sheet.row_values(index, 0, MOST_COLUMNS)) for index in shown)

    sparingly: dict[str, Any] = {"on_demand": True, "ragged_rows": True, "logfile": io.StringIO()}
    book = xlrd.open_workbook(file_contents=data, formatting_info=True, **sparingly)
    for index in range(book.nsheets):
        sheet = book.sheet_by_index(index)
        if not sheet.visibility:
            yield sheet.name, records(sheet)
        book.unload_sheet(index)


def _ods(archive: zipfile.ZipFile) -> Sheets:
    """Read here, since the libraries expand a tag that stands for a million cells."""
    content = ElementTree.fromstring(archive.read("content.xml"))
    hiding = content.iterfind(f".//{ODS_STYLE}style/*[@{ODS_TABLE}display='false']/..")
    hidden_styles = {style.get(f"{ODS_STYLE}name") for style in hiding}
    for table in content.iter(f"{ODS_TABLE}table"):
        if table.get(f"{ODS_TABLE}style-name") not in hidden_styles:
            yield table.get(f"{ODS_TABLE}name", ""), _ods_records(table)


def _ods_records(table: ElementTree.Element) -> Records:
    first = 1
    for row in table.iter(f"{ODS_TABLE}table-row"):
        cells: list[str] = []
        for cell in islice(row, MOST_COLUMNS):
            text = " ".join(map(_ods_text, cell.iterfind("{*}p")))[:LONGEST_CELL].strip()
            cells += [text] * min(_repeats(cell, "columns"), MOST_COLUMNS - len(cells))
        after = first + _repeats(row, "rows")
        if any(cells) and row.get(f"{ODS_TABLE}visibility", "visible") == "visible":
            yield from ((number, cells) for number in range(first, min(after, LAST_ROW + 1)))
        first = after


def _ods_text(paragraph: ElementTree.Element) -> str:
    for blank in paragraph.iter():
        if blank.tag.endswith(("}s", "}tab", "}line-break")):
            blank.text = " "
    return "".join(paragraph.itertext())


def _repeats(element: ElementTree.Element, kind: str) -> int:
    return max(1, int(element.get(f"{ODS_TABLE}number-{kind}-repeated", 1)))


def _too_large(path: Path) -> InputError:
    cause = N_("{path} unpacks to far more than a class list holds.")
    return too_large("list", cause, N_("Copy the names into a new file."), path=path)
