"""What the reader asks. Each question shows what is in doubt, and how to settle it.

These are worded for the command line. The page knows them by their codes, and asks in its own way.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from ....generator.entanglement.tournament import ENTRANTS
from ....generator.errors import Problem
from ..text import LOST_LETTER
from .columns import Table
from .rows import spelled
from .table import Row
from .words import words_in

MOST_SHOWN = 8  # columns, rows or sheets
FIRST_VALUES = 3  # of a column, with its heading
LONGEST_SHOWN = 40  # letters
LOST = re.compile(rf"\?[\w?]|\w\?|{LOST_LETTER}")


def which_sheet(path: Path, sheets: Iterable[str]) -> Problem:
    """For a workbook that shows several."""
    cause = "{path} has several sheets: {sheets}."
    way_out = "Hide all but the one with the entrants, or save that one as CSV."
    return Problem(
        "list", cause, way_out, path=path, sheets=_some(map(_shown, sheets)), code="which-sheet"
    )


def which_columns(path: Path, table: Table, asked: str) -> Problem:
    """`asked` is the user's answer, if one was given and fits no column."""
    candidates = table.worded_columns or table.columns
    if not any(words_in(value) for column in candidates for value in table.values(column)):
        cause = "{path} has no names."
        return Problem("list", cause, "List one entrant on each line.", code="too-few", path=path)

    def described(column: int) -> str:
        cells = [cell for cell in (table.heading(column), *table.values(column)) if cell]
        return f"{column + 1} ({', '.join(map(_shown, cells[:FIRST_VALUES]))}, …)"

    cause = "Which columns of {path} hold the entrants' names: {columns}?"
    if asked:
        cause = "{path} has no column {asked!r}. Names may be in {columns}."
    way_out = (
        "Give {@column} a heading or a number; or several that make up one name, first names "
        "first, such as 3,2. Lists that stand side by side must go one under the other."
    )
    if not table.header:
        way_out += " If the first row has headings, use those, or that row will play."
    columns = _some(map(described, candidates))
    return Problem(
        "column", cause, way_out, path=path, columns=columns, asked=asked, code="which-columns"
    )


def which_rows(
    path: Path, table: Table, texts: Mapping[Row, str], doubts: Sequence[Row]
) -> Problem | None:
    """`texts` has what stands in the columns of names, for each row that may play."""
    if not doubts:
        return None
    shown = (_row(row, texts[row] or row.filled[0], *table.standing(row)) for row in doubts)
    cause = "In {path}, is each of these one entrant: {rows}?"
    way_out = "Correct the list, so that each line has one name and nothing else."
    sure = [row.number for row in texts if row not in doubts]
    named = [row.number for row, text in texts.items() if text]
    if len(sure) >= ENTRANTS[0]:
        way_out += " Or leave them out with {@rows:{sure}}."
    if len(named) >= ENTRANTS[0] and named != sure:
        way_out += " Or take each as one entrant with {@rows:{named}}."
    answers = {"sure": spelled(sure), "named": spelled(named)}
    facts = {"rows": _some(shown), "doubtful": tuple(row.number for row in doubts)}
    return Problem("rows", cause, way_out, code="which-rows", path=path, **facts, **answers)


def lost_letters(path: Path, texts: Mapping[Row, str]) -> Problem | None:
    """Excel writes a ? for each letter that its code page lacks."""
    lost = {row: text for row, text in texts.items() if LOST.search(text)}
    if not lost:
        return None
    cause = "{path} has a ? where saving it may have lost a letter: {rows}."
    way_out = "Correct that, or save the original again as CSV UTF-8 or XLSX."
    facts = {"rows": _some(map(_row, lost, lost.values())), "texts": list(lost.values())}
    return Problem("list", cause, way_out, code="lost-letters", path=path, **facts)


def too_few(path: Path, count: int) -> Problem | None:
    """Unless `count` entrants are enough."""
    if count >= ENTRANTS[0]:
        return None
    cause = "A tournament needs {fewest} entrants or more, and {path} has {count}."
    way_out = "List one on each line, or name their column with {@column}."
    return Problem(
        "list", cause, way_out, path=path, fewest=ENTRANTS[0], count=count, code="too-few"
    )


def _row(row: Row, *cells: str) -> str:
    return f"row {row.number} ({'; '.join(_shown(cell) for cell in cells if cell)})"


def _shown(text: str) -> str:
    printable = "".join(filter(str.isprintable, text))
    return printable if len(printable) <= LONGEST_SHOWN else printable[: LONGEST_SHOWN - 1] + "…"


def _some(texts: Iterable[str]) -> str:
    listed = list(texts)
    more = f" and {len(listed) - MOST_SHOWN} more" if listed[MOST_SHOWN:] else ""
    return ", ".join(listed[:MOST_SHOWN]) + more
