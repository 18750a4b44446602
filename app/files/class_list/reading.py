"""From a file to its entrants, or to the question that must be settled first."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import dropwhile, takewhile
from pathlib import Path
from typing import NamedTuple
from unicodedata import east_asian_width

from ....generator.entanglement.tournament import ENTRANTS
from ....generator.errors import Problem
from ....generator.i18n import N_
from ...errors import InputError, unreadable
from ...names import first_name_first
from ..text import decoded, read_bytes
from . import questions, words
from .columns import BRACKETS, Table, name_in
from .rows import row_ranges
from .table import MOST_BYTES, Row, rows_in_text, too_many
from .workbooks import is_workbook, sheets_in

# Among so many full names, and so large a share of them, a lone word may head a group.
FEWEST_FULL_NAMES, FULL_SHARE = 4, 2 / 3
ENDS_IN_NUMBER = re.compile(r" ?\d{1,3}$")


class Reading(NamedTuple):
    """What a list holds, and how far it could be read."""

    table: list[Row]
    columns: tuple[int, ...] = ()  # those of the names, from 0, in printing order
    names: tuple[str, ...] = ()  # first name first, with those in doubt
    question: Problem | None = None


class _Line(NamedTuple):
    """A row, and what stands in its columns of names."""

    row: Row
    parts: list[str]
    remarks: str  # what stands in brackets there, such as "absent"

    @property
    def text(self) -> str:
        return " ".join(self.parts)

    @property
    def name(self) -> str:
        parts = [first_name_first(part) for part in self.parts]
        is_east_asian = all(east_asian_width(letter) == "W" for letter in "".join(parts))
        return " ".join(parts[::-1] if is_east_asian else parts)  # there, the family name leads


def read_class_list(path: Path, column: str = "", rows: str = "") -> tuple[str, ...]:
    """The entrants in the file's order. What is in doubt, or can't be read, raises `InputError`."""
    reading = look_at(path, column, rows)
    if reading.question:
        raise InputError.of(reading.question)
    return reading.names


def look_at(path: Path, column: str = "", rows: str = "") -> Reading:
    """`column` and `rows` are the user's answers. Only a file that can't be read is refused."""
    all_rows = _rows_in(path)
    asked = [column] if any(column in row.cells for row in all_rows) else column.split(",")
    table = Table.of(all_rows, asked if column else ())
    columns = [table.column_called(word) for word in asked] if column else table.name_columns()
    chosen = tuple(each for each in columns if each is not None)
    if not chosen or len(set(chosen)) < len(columns):
        return Reading(all_rows, question=questions.which_columns(path, table, column))
    lines = [_line(row, chosen) for row in table.body]
    if rows:
        lines = _picked(lines, table, chosen, rows)
        doubts = [line for line in lines if not line.parts]
    else:
        lines = _without_titles(lines)
        doubts = _in_doubt(lines, table)
    names = tuple(line.name for line in lines if line.parts)
    if len(names) > ENTRANTS[1]:
        raise too_many(path)
    texts = {line.row: f"{line.text} {line.remarks}".strip() for line in lines}
    question = (
        questions.lost_letters(path, texts)
        or questions.which_rows(path, table, texts, [line.row for line in doubts])
        or questions.too_few(path, len(names))
    )
    return Reading(all_rows, chosen, names, question)


def _rows_in(path: Path) -> list[Row]:
    data = read_bytes(path, MOST_BYTES)
    sheets = sheets_in(data, path) if is_workbook(data) else {"": rows_in_text(decoded(data), path)}
    # Sheets of notes or figures don't count, if another has names.
    sheets = {name: rows for name, rows in sheets.items() if _has_names(rows)} or sheets
    if len(sheets) > 1:
        raise InputError.of(questions.which_sheet(path, sheets))
    if not any(sheets.values()):
        cause = N_("{path} is empty.")
        raise unreadable("list", cause, N_("List one entrant on each line."), path=path)
    return next(iter(sheets.values()))


def _has_names(rows: list[Row]) -> bool:
    return sum(any(words.is_name(name_in(cell)) for cell in row.cells) for row in rows) > 1


def _line(row: Row, columns: Sequence[int]) -> _Line:
    cells = [row.cell(column) for column in columns]
    remarks = " ".join(re.findall(BRACKETS, " ".join(cells)))
    return _Line(row, [part for cell in cells if (part := name_in(cell))], remarks)


def _picked(lines: list[_Line], table: Table, columns: Sequence[int], rows: str) -> list[_Line]:
    numbers = row_ranges(rows)
    if table.header and not any(map(words.is_sure_heading, table.header.cells)):
        lines = [_line(table.header, columns), *lines]  # a child may be called Žák
    return [line for line in lines if any(line.row.number in each for each in numbers)]


def _without_titles(lines: list[_Line]) -> list[_Line]:
    """Titles stand above the first name, and totals below the last."""

    def is_title(line: _Line) -> bool:
        return words.is_title(line.text or line.row.filled[0])

    def is_total(line: _Line) -> bool:
        return words.has_only_title_words(line.text or line.row.filled[0])

    lines = [line for line in lines if words.words_in(" ".join(line.row.cells))]
    lines = list(dropwhile(is_title, lines))
    return lines[: len(lines) - len(list(takewhile(is_total, reversed(lines))))]


def _in_doubt(lines: list[_Line], table: Table) -> list[_Line]:
    """The lines that may be something else than one entrant."""
    numbers = {*_unlike_names(lines), *_odd_commas(lines), *_not_playing(lines, table)}
    if not table.header and _may_be_heading(lines):
        numbers.add(lines[0].row.number)
    return [line for line in lines if line.row.number in numbers]


def _unlike_names(lines: list[_Line]) -> Iterator[int]:
    are_numbered = all(ENDS_IN_NUMBER.search(line.name) for line in lines)  # Team 1, Team 2
    full_names = sum(" " in line.name for line in lines)
    are_full = full_names >= max(FEWEST_FULL_NAMES, FULL_SHARE * len(lines))
    for line in lines:
        name = ENDS_IN_NUMBER.sub("", line.name) if are_numbered else line.name
        is_lone_word = are_full and " " not in line.name and len(line.row.filled) == 1
        is_title = words.has_only_title_words(name) or words.has_title_word(line.remarks)
        if not words.is_name(name) or words.ADULT.match(name) or is_title or is_lone_word:
            yield line.row.number


def _odd_commas(lines: list[_Line]) -> Iterator[int]:
    """A comma means `Last, First` where the other lines have one, unless all could be pairs."""
    halves = [line.text.split(", ") for line in lines if "," in line.text]
    are_pairs = all(" " in half for pair in halves for half in pair)
    are_reversed = 2 * len(halves) > len(lines) and not are_pairs
    for line in lines:
        if ("," in line.text) != are_reversed or "," in line.name:
            yield line.row.number


def _not_playing(lines: list[_Line], table: Table) -> Iterator[int]:
    """Those of another role or status than most, those listed again, and a second table."""
    standings = Counter(table.standing(line.row) for line in lines)
    seen: set[tuple[str, ...]] = set()
    is_second_table = False
    for line in lines:
        is_second_table |= bool(line.parts) and all(map(words.is_sure_heading, line.parts))
        person = line.name, *(cell for cell in line.row.cells if "@" in cell)
        is_unusual = table.standing(line.row) != standings.most_common(1)[0][0]
        if is_unusual or is_second_table or (person[1:] and person in seen):
            yield line.row.number
        seen.add(person)


def _may_be_heading(lines: list[_Line]) -> bool:
    """Whether the first line has a heading's word, or lacks something that all the others have."""

    def traits(line: _Line) -> set[object]:
        found: dict[object, object] = {
            column: not words.is_name(cell) for column, cell in enumerate(line.row.cells) if cell
        }
        found["two words"] = " " in line.text and len(lines) > 2
        is_set_apart = line.row.number + 1 not in numbers and line is not lines[-1]
        found["not a lone cell above a gap"] = len(line.row.filled) > 1 or not is_set_apart
        return {trait for trait, has_it in found.items() if has_it}

    if len(lines) < 2:
        return False
    first, *others = lines
    numbers = {line.row.number for line in lines}
    has_word = any(map(words.part_under, first.row.cells)) or words.has_title_word(first.text)
    return has_word or bool(set.intersection(*map(traits, others)) - traits(first))
