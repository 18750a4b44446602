"""The cells of a list, whatever kind of file they came from."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from ....generator.entanglement.tournament import ENTRANTS
from ....generator.i18n import N_
from ...errors import InputError, too_large, unreadable
from ...names import has_doubtful_comma, split_names, tidied
from .words import is_sure_heading, part_under

MOST_BYTES = 5_000_000
MOST_ROWS = 2 * ENTRANTS[1]  # that aren't empty; this leaves room for titles and notes
MOST_COLUMNS = 60  # names stand near the left of even a wide mark book
LONGEST_CELL = 200  # letters

SEPARATORS = "\t;|,"  # where several fit, the first wins: a comma may be part of a name
NO_SEPARATOR = "\x1f"
SAMPLE_LINES = 100
LONGEST_LINE = 100 * MOST_ROWS  # letters
NOT_A_LIST = re.compile(r"\A\s*(%PDF|\{\\rtf|<[?!a-zA-Z]|[\[{]\s*[\"{\[])|[\x00-\x08]")
EXCEL_HINT = re.compile(r'\A"?sep=(.)"?(?=\n)', re.IGNORECASE)


class Row(NamedTuple):
    """A row that isn't empty, with its number in the file."""

    number: int
    cells: tuple[str, ...]

    def cell(self, column: int) -> str:
        """The text in `column`, counting from 0, or nothing."""
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        """The cells that hold something."""
        return [cell for cell in self.cells if cell]


def rows_of(records: Iterable[tuple[int, Sequence[object]]], path: Path) -> list[Row]:
    """The numbered records that hold something. Far too many are refused before all are read."""
    rows = (
        Row(number, tuple(map(_text, record[:MOST_COLUMNS])))
        for number, record in records
        if any(record)
    )
    kept = list(islice((row for row in rows if row.filled), MOST_ROWS + 1))
    if len(kept) > MOST_ROWS:
        raise too_many(path)
    return kept


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else tidied(str(value)[:LONGEST_CELL])


def rows_in_text(text: str, path: Path) -> list[Row]:
    """The rows of CSV, TSV or plain lines. A single line is read as `--names` is."""
    text = re.sub("[\x0b\x0c\x85\u2028\u2029]", "\n", text)
    if NOT_A_LIST.search(text):
        raise not_a_list(path)
    if hint := EXCEL_HINT.match(text):
        return _split(text[hint.end() :], hint[1], path)
    lines = [line[0][:LONGEST_LINE] for line in islice(re.finditer(r"\S.*", text), SAMPLE_LINES)]
    if len(lines) == 1 and not has_doubtful_comma(lines[0]):
        names = split_names(lines[0])
        if not any(map(part_under, names)):
            return rows_of(enumerate(([name] for name in names), 1), path)
    return _split(text, _separator(lines), path)


def _separator(lines: list[str]) -> str:
    """The one in the header, or else the one in most lines. `Doe, Jo` has none."""
    for mark in SEPARATORS:
        parted = [line.split(mark, MOST_COLUMNS) for line in lines if mark in line]
        if any(is_sure_heading(cell[:LONGEST_CELL]) for cells in parted[:-1] for cell in cells):
            return mark
    unquoted = [re.sub(r'"[^"]*"', "x", line) for line in lines]
    for mark in SEPARATORS:
        pattern = r",(?! )|, [^,]*[\d@]" if mark == "," else re.escape(mark)
        if 2 * sum(bool(re.search(pattern, line)) for line in unquoted) > len(lines):
            return mark
    return NO_SEPARATOR


def _split(text: str, separator: str, path: Path) -> list[Row]:
    """A quote that is never closed would swallow the names below it, so then none counts."""
    text = re.sub(f'" +(?={re.escape(separator)}|$)', '"', text, flags=re.MULTILINE)
    for quoting in (csv.QUOTE_MINIMAL, csv.QUOTE_NONE):
        dialect = {"delimiter": separator, "quoting": quoting, "skipinitialspace": True}
        records = csv.reader(io.StringIO(text), strict=True, **dialect)
        try:
            return rows_of(enumerate(records, 1), path)
        except csv.Error:
            continue
    raise not_a_list(path)


def too_many(path: Path) -> InputError:
    """The error for a list that is too long."""
    cause = N_("{path} lists more than the {most} entrants that a tournament takes.")
    way_out = N_("Split it into several lists.")
    return too_large("list", cause, way_out, path=path, most=ENTRANTS[1])


def not_a_list(path: Path) -> InputError:
    """The error for a file that is damaged, locked or of another kind."""
    cause = N_("{path} is no list that kitgen can read.")
    way_out = N_(
        "Save it as CSV, XLSX, XLS or ODS without a password, or as text with a name a line."
    )
    return unreadable("list", cause, way_out, path=path)
