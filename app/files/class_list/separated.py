"""Text becomes rows: CSV, TSV, or one name on each line."""

from __future__ import annotations

import csv
import io
import re
from itertools import islice
from pathlib import Path

from ...options.names import split_names
from ..text import BYTE_ORDER_MARK, END_OF_FILE_MARKS
from .grid import MOST_ROWS, Row, rows_of, unreadable
from .headings import role_of

SEPARATORS = "\t;|,"  # where several fit, the first wins: a comma may be part of a name
NO_SEPARATOR = "\x1f"
SAMPLE_LINES = 100
LONGEST_ONLY_LINE = 100 * MOST_ROWS  # letters
NOT_A_LIST = re.compile(r"\A\s*(%PDF|\{\\rtf|<[?!a-zA-Z]|[\[{]\s*[\"{\[])|[\x00-\x08]")
EXCEL_HINT = re.compile(r'\A"?sep=(.)"?(?=\n)', re.IGNORECASE)
SPACED_COLUMNS = re.compile(r"(?<=[^\s,.)]) {2,}(?=\S)")
SURNAME_FIRST = re.compile(r'[^,"]+, [^,"\d@]+')


def rows_in_text(text: str, path: Path) -> list[Row]:
    """The rows of `text`, parted at the separator that most of its lines have."""
    text = text.replace(BYTE_ORDER_MARK, "").rstrip(END_OF_FILE_MARKS)
    text = re.sub("\r+\n?|[\x0b\x0c\x85\u2028\u2029]", "\n", text)
    if NOT_A_LIST.search(text):
        raise unreadable(path)
    if hint := EXCEL_HINT.match(text):
        return _parted(text[hint.end() :], hint[1], path)
    filled = (line[0].strip() for line in re.finditer(r"\S.*", text))
    lines = list(islice(filled, SAMPLE_LINES))
    if len(lines) == 1:
        cells = split_names(lines[0][:LONGEST_ONLY_LINE])
        is_header_alone = any(map(role_of, cells))
        return rows_of([cells] if is_header_alone else ([name] for name in cells), path)
    separator = _separator(lines)
    if separator == NO_SEPARATOR and all(map(SPACED_COLUMNS.search, lines[1:])):
        return _parted(SPACED_COLUMNS.sub("\t", text), "\t", path)
    return _parted(text, separator, path)


def _separator(lines: list[str]) -> str:
    unquoted = [re.sub(r'"[^"]*"', "x", line) for line in lines]
    counts = {mark: sum(mark in line for line in unquoted) for mark in SEPARATORS}
    in_most = [mark for mark in SEPARATORS if 2 * counts[mark] > len(lines)]
    for mark in SEPARATORS:  # a header settles it, even if the rows below are ragged
        if any(_is_header(line, mark) for line in lines) and (counts[mark] > 1 or not in_most):
            return NO_SEPARATOR if mark == "," and _is_surname_first(lines) else mark
    if not in_most or (in_most[0] == "," and _is_surname_first(lines)):
        return NO_SEPARATOR
    return in_most[0]


def _is_header(line: str, separator: str) -> bool:
    return separator in line and any(map(role_of, line.split(separator, SAMPLE_LINES)))


def _is_surname_first(lines: list[str]) -> bool:
    """Whether the lines read `Doe, Jo`, and no header makes two columns of that."""
    typed = sum(bool(SURNAME_FIRST.fullmatch(line)) for line in lines)
    return 2 * typed > len(lines) and not any(_is_header(line, ",") for line in lines)


def _parted(text: str, separator: str, path: Path) -> list[Row]:
    """A quote that is never closed would swallow the names below it, so then none counts."""
    text = re.sub(f'" +(?={re.escape(separator)}|$)', '"', text, flags=re.MULTILINE)
    for quoting in (csv.QUOTE_MINIMAL, csv.QUOTE_NONE):
        records = csv.reader(
            io.StringIO(text),
            delimiter=separator,
            quoting=quoting,
            skipinitialspace=True,
            strict=True,
        )
        try:
            return rows_of(records, path)
        except csv.Error:
            continue
    raise unreadable(path)
