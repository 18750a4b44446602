"""Which row of a table is its header, and which columns hold the names."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...names import LIST_MARK
from .table import Row
from .words import (
    STANDING,
    Part,
    is_name,
    is_sure_heading,
    is_title,
    key_of,
    part_under,
    speaks_of_pupils,
    words_in,
)

MOST_TITLE_ROWS = 20  # above a header
COLUMN_PLACE = re.compile("[1-9][0-9]?|[a-z]")
BRACKETS = r"\([^()]*\)|\[[^][]*\]"
NO_PART_OF_A_NAME = re.compile(rf"\S*@\S*|{BRACKETS}")  # an address, or a remark


def name_in(cell: str) -> str:
    """The cell without its numbering, e-mail addresses and brackets."""
    text = NO_PART_OF_A_NAME.sub(" ", LIST_MARK.sub("", cell))
    return " ".join(text.split()).strip(",; ")


def is_mostly(findings: Iterable[object]) -> bool:
    """Whether more than half of them are true."""
    listed = [bool(each) for each in findings]
    return 2 * sum(listed) > len(listed)


class Table(NamedTuple):
    """A header, if there is one, and the rows below it. Columns count from 0."""

    header: Row | None
    body: list[Row]

    @classmethod
    def of(cls, rows: list[Row], asked: Sequence[str] = ()) -> Table:
        """`asked` are the user's words for the columns, which may be headings that we lack."""
        keys = {key for key in map(key_of, asked) if not COLUMN_PLACE.fullmatch(key)}
        tables = []
        for index, row in enumerate(rows[:MOST_TITLE_ROWS]):
            table = cls(row, rows[index + 1 :])
            if keys and keys <= set(map(key_of, row.cells)):
                return table
            if table._is_headed() and not any(map(table._is_person, rows[:index])):
                tables.append(table)
        # A title may read "Students" or "Name: Ms Roe" too, but it heads fewer names.
        return max(tables, key=cls._header_size, default=cls(None, rows))

    def heading(self, column: int) -> str:
        """Its text in the header, or nothing."""
        return self.header.cell(column) if self.header else ""

    def values(self, column: int) -> list[str]:
        """Its filled cells below the header."""
        return [row.cell(column) for row in self.body if row.cell(column)]

    @property
    def columns(self) -> list[int]:
        """Those that hold something below the header."""
        width = max((len(row.cells) for row in self.body), default=0)
        return [column for column in range(width) if self.values(column)]

    @property
    def worded_columns(self) -> list[int]:
        """Those whose cells mostly read like names."""
        return [
            column
            for column in self.columns
            if is_mostly(len(name) > 1 and is_name(name) for name in self._names(column))
        ]

    def standing(self, row: Row) -> tuple[str, ...]:
        """Its cells under headings such as Role and Status."""
        headings = enumerate(self.header.cells if self.header else ())
        return tuple(row.cell(column) for column, cell in headings if key_of(cell) in STANDING)

    def column_called(self, word: str) -> int | None:
        """The column that has this heading, number or letter."""
        key = key_of(word)
        headed = [each for each in self.columns if key and key_of(self.heading(each)) == key]
        if headed or not COLUMN_PLACE.fullmatch(key):
            return next(iter(headed), None)
        column = int(key) - 1 if key.isdecimal() else ord(key) - ord("a")
        return column if column in self.columns else None

    def name_columns(self) -> tuple[int, ...]:
        """In printing order; or none, unless it is certain."""
        if len(self.columns) == 1 and not self._headed:
            return tuple(self.columns)
        return self._by_headings() if self._headed else self._without_headings()

    @property
    def _headed(self) -> list[tuple[Part, int]]:
        cells = self.header.cells if self.header else ()
        return sorted((part, n) for n, cell in enumerate(cells) if (part := part_under(cell)))

    @property
    def _unheaded_names(self) -> list[int]:
        """Columns of words under no heading of ours. Unlike a class or a gender, names vary."""
        unheaded = (each for each in self.worded_columns if not part_under(self.heading(each)))
        return [each for each in unheaded if 2 * len(set(self.values(each))) > len(self.body)]

    def _by_headings(self) -> tuple[int, ...]:
        headed = [(part, column) for part, column in self._headed if self.values(column)]
        others = self._unheaded_names
        if {Part.FIRST, Part.LAST} <= {part for part, _ in headed}:
            first = dict(headed)[Part.FIRST]
            wholes = [column for part, column in headed if part == Part.NAME]
            others += [column for column in wholes if not self._holds(column, first)]
            headed = [each for each in headed if each[0] != Part.NAME]
        columns = dict(headed)
        if len(columns) < len(headed) or any(map(self._names_pupils, others)):
            return ()  # two headings for one part; or a form with a parent's name and a child's
        if Part.NAME in columns and len(columns) > 1:
            name = columns[Part.NAME]
            other = next(column for column in columns.values() if column != name)
            if self._holds(name, other):
                return (name,)  # it is the whole name already
            if Part.FIRST in columns:  # then it is the last name, which follows any prefix
                columns[Part.LAST] = columns.pop(Part.NAME)
        may_be_half = len(columns) == 1 and self._unheaded_names
        if may_be_half and not self._are_pupils_whole_names(headed[0][1]):
            return ()
        return tuple(column for _, column in sorted(columns.items()))

    def _without_headings(self) -> tuple[int, ...]:
        """One column of words; or two of single words, where a number says that a row is one."""
        worded = self.worded_columns
        if len(worded) == 1:
            return tuple(worded)
        are_halves = (
            len(worded) == 2
            and worded[1] == worded[0] + 1
            and worded[0] in self.columns[1:]
            and all(is_mostly(" " not in name for name in self._names(each)) for each in worded)
            and worded == self._unheaded_names
        )
        return tuple(worded) if are_halves else ()

    def _names(self, column: int) -> list[str]:
        return [name_in(cell) for cell in self.values(column)]

    def _holds(self, whole: int, part: int) -> bool:
        return is_mostly(
            set(words_in(row.cell(part))) < set(words_in(row.cell(whole))) for row in self.body
        )

    def _names_pupils(self, column: int) -> bool:
        return speaks_of_pupils(self.heading(column))

    def _are_pupils_whole_names(self, column: int) -> bool:
        return self._names_pupils(column) and is_mostly(" " in each for each in self._names(column))

    def _is_headed(self) -> bool:
        """`Schüler;Noah` is a boy, so a word for pupils heads only a lone column of names."""
        assert self.header
        if any(map(is_sure_heading, self.header.cells)):
            return True
        return bool(self._headed) and not self._unheaded_names

    def _is_person(self, above: Row) -> bool:
        """Whether a row above the header would be an entrant below it."""
        assert self.header
        cells = [name_in(above.cell(column)) for _, column in self._headed]
        is_as_wide = len(above.filled) > 1 or len(self.header.filled) == 1
        return is_as_wide and all(is_name(cell) and not is_title(cell) for cell in cells)

    def _header_size(self) -> tuple[int, int]:
        return len(self._headed), len(self.header.filled) if self.header else 0
