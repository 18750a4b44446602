"""Which rows of a list are people, and which columns hold their names."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from ...errors import InputError, refused
from ...options.names import LIST_MARK
from .cells import is_mostly, is_plain_name, name_in
from .grid import Row
from .headings import Role, is_points, is_remark, is_title, is_total, key_of, role_of

MOST_TITLE_ROWS = 20  # above a header
MOST_CHOICES = 8  # in a message
TEACHER = re.compile(r"(Mrs?|Ms|Miss|Mx|Dr|Frau|Herr|Mme|Sra?|Pani)\.? \w")  # above the pupils
COLUMN_PLACE = re.compile("[1-9][0-9]?|[a-z]")


@dataclass(frozen=True)
class Listing:
    """The rows of one sheet or text file. Columns count from 0."""

    rows: list[Row]
    path: Path
    choice: str = ""  # the user's, of one column or two: each by its heading, number or letter

    @cached_property
    def header(self) -> Row | None:
        """The row that names the columns, if there is one."""
        top = self.rows[:MOST_TITLE_ROWS]
        named = [row for row in top if any(map(role_of, row.cells))]
        if named:
            # A title may read "Students" or "Name: Ms Roe" too, but it fills fewer cells.
            return max(named, key=lambda row: (sum(map(bool, map(role_of, row.cells))), row.filled))
        asked = {key for key in map(key_of, self._choices) if not COLUMN_PLACE.fullmatch(key)}
        if headed := [row for row in top if asked & set(filter(None, map(key_of, row.cells)))]:
            return headed[0]
        first, *rest = self._without_titles(self.rows)
        columns = range(len(first.cells))
        figures = [each for each in columns if is_mostly(_is_figure(r.cell(each)) for r in rest)]
        has_words_over_figures = any(is_plain_name(first.cell(column)) for column in figures)
        return first if has_words_over_figures and not any(map(_is_figure, first.cells)) else None

    @cached_property
    def body(self) -> list[Row]:
        """The rows below the header and the title."""
        header = self.header
        if not header:
            return self._without_titles(self.rows)
        below = (row for row in self.rows if row.number > header.number)
        return [row for row in below if row.cells != header.cells and not is_points(row.cell(0))]

    def people(self, columns: tuple[int, ...]) -> list[Row]:
        """The rows that have a name in `columns`, but for totals and closing remarks."""

        def text(row: Row) -> str:
            return " ".join(map(row.cell, columns)).strip()

        rows = [
            row
            for row in self.body
            if any(name_in(row.cell(column)) for column in columns)
            and not (is_total(text(row)) or is_total(row.cell(0)) or text(row).startswith("# "))
        ]
        marked = [index for index, row in enumerate(rows) if LIST_MARK.match(text(row))]
        is_numbered = 2 * len(marked) > len(rows)
        if is_numbered:
            rows = rows[marked[0] :]
        texts = [LIST_MARK.sub("", text(row)) if is_numbered else text(row) for row in rows]
        remarks = [
            row.filled == 1 and is_remark(each) for row, each in zip(rows, texts, strict=True)
        ]
        if is_mostly(remarks):  # then they are the names: Group 1, Group 2
            return rows
        return [row for row, remark in zip(rows, remarks, strict=True) if not remark]

    def name_columns(self) -> tuple[int, ...]:
        """The column of names, or that of first and that of last names. Doubt is refused."""
        if self.choice:
            return self._chosen_columns()
        if by_heading := self._columns_by_heading():
            return by_heading
        likely = self._likely_columns
        if len(likely) == 1:
            return (likely[0],)
        if len(likely) == 2 and not self.header and self._are_halves(*likely):
            return tuple(likely)
        if not likely:
            cause, way_out = "{path} has no names.", "List one entrant on each line."
            raise refused("list", cause, way_out, path=self.path)
        raise self._choose("It isn't clear which column of {path} holds the names.")

    def heading(self, column: int) -> str:
        """Its text in the header, or nothing."""
        return self.header.cell(column) if self.header else ""

    @property
    def _columns(self) -> range:
        return range(max(len(row.cells) for row in self.rows))

    @cached_property
    def _worded_columns(self) -> list[int]:
        """Those that have words in most of their filled cells."""
        return [
            each for each in self._columns if is_mostly(map(bool, map(name_in, self._in(each))))
        ]

    @cached_property
    def _likely_columns(self) -> list[int]:
        """Well filled with words that differ from row to row, unlike a class or a grade."""
        varied = [
            column
            for column in self._worded_columns
            if 2 * len(set(self._in(column))) > len(self.body)
        ]
        plain = [column for column in varied if is_mostly(map(is_plain_name, self._in(column)))]
        return plain or varied or (self._worded_columns if len(self._columns) == 1 else [])

    def _in(self, column: int) -> list[str]:
        return [row.cell(column) for row in self.body if row.cell(column)]

    @property
    def _choices(self) -> list[str]:
        return re.split("[,+]", self.choice)

    def _chosen_columns(self) -> tuple[int, ...]:
        is_one_heading = self._column_called(self.choice) is not None
        columns = []
        for column in map(self._column_called, [self.choice] if is_one_heading else self._choices):
            if column is None or not any(map(name_in, self._in(column))):
                raise self._choose("{path} has no column {choice!r} with names.")
            columns.append(column)
        return tuple(dict.fromkeys(columns))

    def _columns_by_heading(self) -> tuple[int, ...]:
        first, last, whole = (
            [each for each in self._worded_columns if role_of(self.heading(each)) is role]
            for role in Role
        )
        if len(whole) > 1:  # "Student" may head a column of IDs
            whole = [column for column in whole if is_mostly(map(is_plain_name, self._in(column)))]
        if not (first and last) and len(whole) == 1 and len(first + last) == 1:
            (part,) = first + last
            is_complete = is_mostly(row.cell(part) in row.cell(whole[0]) for row in self.body)
            if is_complete:
                return (whole[0],)
            first, last = first or whole, last or whole
        found = [group for group in (first, last) if group] or [whole]
        if any(len(group) > 1 for group in found):
            raise self._choose("Several columns of {path} are headed as names.")
        return tuple(group[0] for group in found if group)

    def _are_halves(self, left: int, right: int) -> bool:
        """Whether two columns without a header read as first and last names."""
        are_single_words = all(
            is_mostly(" " not in name_in(cell) for cell in self._in(column))
            for column in (left, right)
        )
        capitals = {is_mostly(cell[0].isupper() for cell in self._in(c)) for c in (left, right)}
        return right == left + 1 and are_single_words and len(capitals) == 1

    def _column_called(self, name: str) -> int | None:
        key = key_of(name)
        for column in self._columns:
            if key and key_of(self.heading(column)) == key:
                return column
        place = name.strip().lower()
        if not COLUMN_PLACE.fullmatch(place):
            return None
        return int(place) - 1 if place.isdecimal() else ord(place) - ord("a")

    def _choose(self, cause: str) -> InputError:
        def described(column: int) -> str:
            words = self.heading(column) or f"{name_in(self._in(column)[0])}, …"
            return f"{column + 1} ({words})"

        offered = self._worded_columns if self.header else self._likely_columns
        choices = ", ".join(map(described, offered[:MOST_CHOICES]))
        way_out = (
            "Give {@column} one of: {choices}. For first and last names give both, such as "
            "{@column:2,1}."
        )
        return refused(
            "column", cause, way_out, path=self.path, choices=choices, choice=self.choice
        )

    @staticmethod
    def _without_titles(rows: list[Row]) -> list[Row]:
        """`rows` from the first that is like the rest."""
        is_wide = is_mostly(row.filled > 1 for row in rows)
        has_digits = is_mostly(bool(re.search(r"\d", "".join(row.cells))) for row in rows)
        are_all_alike = is_mostly(is_title(" ".join(row.cells)) for row in rows)
        are_adults = any(TEACHER.match(" ".join(row.cells).strip()) for row in rows[2:])
        has_gaps = rows[-1].number - rows[min(1, len(rows) - 1)].number > len(rows) - 2
        for index, row in enumerate(rows[:-2]):
            text = " ".join(row.cells).strip()
            stands_apart = index == 0 and rows[1].number > row.number + 1 and not has_gaps
            is_odd = (
                (is_title(text) and not are_all_alike)
                or (bool(re.search(r"\d{4}|\b\d\w\b", text)) and not has_digits)
                or (bool(TEACHER.match(text)) and not are_adults)
                or (row.filled == 1 and is_wide and (has_digits or not is_plain_name(text)))
                or (row.filled == 1 and stands_apart and not LIST_MARK.match(text))
            )
            if not is_odd:
                return rows[index:]
        return rows[-2:]


def _is_figure(cell: str) -> bool:
    """A number, a date or an address: what no heading is."""
    return bool(cell) and not name_in(cell) and bool(re.search(r"[\d@]", cell))
