"""The cells of a list, whatever kind of file they came from."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from ....generator.entanglement.tournament import ENTRANTS
from ...errors import InputError, refused
from ...options.names import tidied

MOST_ROWS = 2 * ENTRANTS[1]  # that aren't empty; this leaves room for titles and notes
MOST_COLUMNS = 60  # names stand near the left of even a wide mark book
LONGEST_CELL = 200  # letters


class Row(NamedTuple):
    """A row that isn't empty, with its number in the file."""

    number: int
    cells: tuple[str, ...]

    def cell(self, column: int) -> str:
        """The text in `column`, counting from 0, or nothing."""
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> int:
        """How many of its cells hold something."""
        return sum(map(bool, self.cells))


def rows_of(records: Iterable[Sequence[str]], path: Path) -> list[Row]:
    """The records that hold something, tidied. Far too many are refused before all are read."""
    rows = (
        Row(number, tuple(tidied(cell[:LONGEST_CELL]) for cell in record[:MOST_COLUMNS]))
        for number, record in enumerate(records, 1)
        if any(record)
    )
    kept = list(islice((row for row in rows if row.filled), MOST_ROWS + 1))
    if len(kept) > MOST_ROWS:
        raise too_many(path)
    return kept


def too_many(path: Path) -> InputError:
    """The error for a list that is too long."""
    cause = "{path} lists more than the {most} entrants that a tournament takes."
    return refused("list", cause, "Split it into several lists.", path=path, most=ENTRANTS[1])


def unreadable(path: Path) -> InputError:
    """The error for a file that is damaged, locked or of another kind."""
    cause = "{path} is no list that kitgen can read."
    way_out = "Save it as CSV, XLSX, XLS or ODS without a password, or as text with a name a line."
    return refused("list", cause, way_out, path=path)
