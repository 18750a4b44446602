"""From a file to its entrants."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple
from unicodedata import east_asian_width

from ....generator.entanglement.tournament import ENTRANTS
from ....generator.errors import Problem
from ....generator.words import phrase
from ....layouts.style import LONGEST_NAME
from ...errors import InputError, refused
from ...options.names import told_apart
from ..text import read_bytes
from .cells import first_name_first, is_mostly, name_in, without_numbers, without_remarks
from .columns import Listing
from .encodings import decoded
from .grid import Row, too_many
from .headings import key_of
from .separated import rows_in_text
from .workbooks import is_workbook, sheets_in

MOST_BYTES = 5_000_000
MOST_ROWS_NAMED = 10  # in a warning
SAVE_AS_UNICODE = "Save the original again, as CSV UTF-8 or XLSX."


class ClassList(NamedTuple):
    """The entrants in the file's order, and what the reader had to guess or leave out."""

    names: tuple[str, ...]  # first name first, short enough to print, and all different
    doubts: tuple[Problem, ...]


def read_class_list(path: Path, column: str = "") -> ClassList:
    """The names in a text file or workbook. `column` says where they are, if that is in doubt.

    Whatever can't be read, or has too few or too many names, raises `InputError`.
    """
    listing, source_doubt = _listing(path, column)
    try:
        columns = listing.name_columns()
    except InputError:
        if b"???" not in read_bytes(path, MOST_BYTES):
            raise
        cause = "{path} has rows of ? where saving it lost the letters."
        raise refused("list", cause, SAVE_AS_UNICODE, path=path) from None
    people = listing.people(columns)
    fewest, most = ENTRANTS
    if len(people) > most:
        raise too_many(path)
    if len(people) < fewest:
        cause = "A tournament needs {fewest} entrants or more, and {path} has {count}."
        way_out = "List one on each line, or name their column with {@column}."
        raise refused("list", cause, way_out, path=path, fewest=fewest, count=len(people))
    written = [[name_in(row.cell(column)) for row in people] for column in columns]
    bare = [without_remarks(cells) for cells in written]
    in_full = without_numbers([_name(parts) for parts in zip(*bare, strict=True)])
    names = told_apart(in_full)
    doubts = (
        source_doubt,
        _joined(listing, columns),
        _left_out(listing, people),
        *(_odd_rows(path, people, *cells) for cells in zip(written, bare, strict=True)),
        _namesakes(in_full, names),
        _shortened(in_full, names),
        _with_lost_letters(path, people, in_full),
    )
    return ClassList(names, tuple(filter(None, doubts)))


def _listing(path: Path, column: str) -> tuple[Listing, Problem | None]:
    """Of several sheets, the first that has a header is taken, or else the longest."""
    data = read_bytes(path, MOST_BYTES)
    doubt = None
    if is_workbook(data):
        sheets = sheets_in(data, path)
    else:
        text, code_page = decoded(data)
        sheets = {"": rows_in_text(text, path)}
        if code_page:
            cause = "{path} isn't Unicode, and was read as {code_page}."
            way_out = "If a name looks wrong, save the list as UTF-8 or XLSX."
            doubt = Problem("list", cause, way_out, path=path, code_page=code_page)
    listings = {name: Listing(rows, path, column) for name, rows in sheets.items() if rows}
    if not listings:
        raise refused("list", "{path} is empty.", "List one entrant on each line.", path=path)
    longest = max(listings, key=lambda name: len(listings[name].rows))
    chosen = next((name for name, each in listings.items() if each.header and each.body), longest)
    if len(listings) > 1:
        cause = "{path} has several sheets, and {sheet!r} was read."
        way_out = "For another, save that sheet as a file of its own."
        doubt = Problem("list", cause, way_out, path=path, sheet=chosen)
    return listings[chosen], doubt


def _name(parts: Iterable[str]) -> str:
    names = [first_name_first(part) for part in parts if part]
    is_east_asian = all(east_asian_width(letter) == "W" for letter in "".join(names))
    return " ".join(reversed(names) if is_east_asian else names)  # there, the family name leads


def _shortened(in_full: list[str], names: tuple[str, ...]) -> Problem | None:
    short = [name for full, name in zip(in_full, names, strict=True) if len(full) > LONGEST_NAME]
    if not short:
        return None
    cause = "Names of more than {most} letters were shortened: {names}."
    way_out = "If one is wrong, write it in the list as it should be printed."
    return Problem("list", cause, way_out, most=LONGEST_NAME, names=", ".join(short))


def _with_lost_letters(path: Path, people: list[Row], names: list[str]) -> Problem | None:
    rows = [row.number for row, name in zip(people, names, strict=True) if "?" in name]
    if not rows:
        return None
    cause = "{path} has a ? in {rows}, where saving it may have lost a letter."
    return Problem("list", cause, SAVE_AS_UNICODE, path=path, rows=_rows(rows))


def _odd_rows(path: Path, people: list[Row], written: list[str], bare: list[str]) -> Problem | None:
    """Those that lost a remark, or have a comma where most have none."""
    are_reversed = is_mostly("," in name for name in bare)
    odd = [
        row.number
        for row, cell, name in zip(people, written, bare, strict=True)
        if name != cell or ("," in name and not are_reversed)
    ]
    if not odd:
        return None
    cause = "{path} has more than a plain name in {rows}. Remarks were left out."
    if written == bare:
        cause = "{path} has a comma in {rows}, which was read as last name, first name."
    return Problem("list", cause, "Check those names.", path=path, rows=_rows(odd))


def _rows(numbers: list[int]) -> str:
    listed = ", ".join(map(str, numbers[:MOST_ROWS_NAMED]))
    listed += ", …" * bool(numbers[MOST_ROWS_NAMED:])
    return phrase("row {numbers}" if len(numbers) == 1 else "rows {numbers}", numbers=listed)


def _joined(listing: Listing, columns: tuple[int, ...]) -> Problem | None:
    if len(columns) == 1 or listing.header or listing.choice:
        return None
    first, last = (column + 1 for column in columns)
    cause = "{path} has no header. Columns {first} and {last} were read as first and last names."
    way_out = "If they aren't, use {@column:{first}} or {@column:{last},{first}}."
    return Problem("column", cause, way_out, path=listing.path, first=first, last=last)


def _left_out(listing: Listing, people: list[Row]) -> Problem | None:
    """Rows that might have been people. They go by number, since they may hold anything."""
    taken = {row.number for row in people}
    candidates = listing.body if listing.header else listing.rows
    skipped = [row.number for row in candidates if row.number not in taken]
    if not skipped:
        return None
    cause = "{path} seems to name no entrant in {rows}, so that was left out."
    way_out = "Check that nobody is missing."
    return Problem("list", cause, way_out, path=listing.path, rows=_rows(skipped))


def _namesakes(in_full: list[str], names: tuple[str, ...]) -> Problem | None:
    keys = [key_of(name) for name in in_full]
    numbered = [
        name for name, key in zip(names, keys, strict=True) if keys.count(key) > 1 and "(" in name
    ]
    if not numbered:
        return None
    cause = "Entrants with the same name are numbered in the list's order: {names}."
    way_out = "To tell them apart in another way, add an initial in the list."
    return Problem("list", cause, way_out, names=", ".join(numbered))
