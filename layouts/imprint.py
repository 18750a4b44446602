"""The small print on a sheet: the command that makes it again."""

from __future__ import annotations

import re
from bisect import bisect_right

from ..print import Font
from ..print.lengths import MM_PER_POINT
from ..print.page import ONCE, Group, Shape, Text
from ..print.text.clusters import clusters
from ..print.text.direction import LEFT_TO_RIGHT_MARK, has_right_to_left, is_right_to_left
from .style import ACCENT, FINE, REGULAR, SMALL, SOFT_INK, Sheet
from .typeset import FIRST_BASELINE, LEADING, ROOM_BELOW, SMALLEST_PT, Block, smallest

SMALLEST_SHARE = 0.8  # of the size asked for, where that is still legible
FOOTER_LEADING = 1.08  # two lines of 6 pt then take under 4.5 mm
BEFORE_MAKER_EMS = 1.5
ONE_VALUE = re.compile(r"""[^,"']+""")  # a name, or a title


def command_line(
    sheet: Sheet, at: complex, width: float, size: float = FINE, most_rows: int = 2
) -> list[Shape]:
    """The command and the maker, ending on the baseline `at`, within `width`.

    The type is never under 6 pt; where the result is scaled, call this inside `legible`. A long
    command takes up to `most_rows`, which paste as one. A part of a command would make another
    sheet, so one that can't be shown whole gives way to the sheet's note.
    """
    least = max(SMALLEST_SHARE * size, smallest().label or SMALLEST_PT * MM_PER_POINT)
    maker_ems = _ems(sheet.maker, sheet)
    reserved = maker_ems + BEFORE_MAKER_EMS
    maker = Text(at + width - least * maker_ems, sheet.maker, REGULAR, least, SOFT_INK)
    for text, parted in ((sheet.command, _continued), (sheet.note, _wrapped)):
        if not text or _font_for(text, sheet).missing(text):
            continue
        fitted = max(least, min(size, width / (_ems(text, sheet) + reserved)))
        rows = parted(text, width / fitted, sheet)
        if _ems(rows[-1], sheet) + reserved > width / fitted + 1e-9:
            rows.append("")  # for the maker
        if len(rows) <= most_rows:
            return [maker, Group(tuple(_rows_above(rows, at, fitted, sheet)), classes=ONCE)]
    return [maker]


def _rows_above(rows: list[str], at: complex, size: float, sheet: Sheet) -> list[Shape]:
    font, last = _as_set(rows[-1], sheet)
    at -= 1j * size * max(0, font.reach(last)[1] - ROOM_BELOW)  # deep letters stay off the margin
    shapes: list[Shape] = []
    for index, row in enumerate(rows):
        rows_below = len(rows) - 1 - index
        shapes += _written(row, at - 1j * FOOTER_LEADING * size * rows_below, size, SOFT_INK, sheet)
    return shapes


def command_block(command: str, sheet: Sheet, width: float) -> Block:
    """A command to type, in the body of a page, on as many lines as it takes."""
    size = max(SMALL, smallest().prose)
    rows = _continued(command, width / size, sheet)
    shapes: list[Shape] = []
    for index, row in enumerate(rows):
        shapes += _written(row, 1j * size * (FIRST_BASELINE + index * LEADING), size, ACCENT, sheet)
    return Block([Group(tuple(shapes), classes="suggestion")], len(rows) * size * LEADING)


def _continued(command: str, ems: float, sheet: Sheet) -> list[str]:
    """Rows of at most `ems`. All but the last end in a backslash, so a shell reads them as one."""
    rows = []
    while _ems(command, sheet) > ems:
        row = _wrapped(command, ems - _ems(" \\", sheet), sheet)[0]
        if row == command:  # a single letter
            break
        end = len(row) + command.startswith(" ", len(row))
        rows.append(command[:end] + "\\")
        command = command[end:]
    return [*rows, command]


def _wrapped(text: str, ems: float, sheet: Sheet) -> list[str]:
    """Rows of at most `ems`, parted at spaces, or within a word that is longer than a row."""
    rows = []
    while _ems(text, sheet) > ems and len(parts := clusters(text)) > 1:
        end = len("".join(parts[: _fitting(parts, ems, sheet)]))
        space = text.rfind(" ", 1, end + 1)
        end = space if space > 0 else end
        rows.append(text[:end])
        text = text[end:].removeprefix(" ")
    return [*rows, text]


def _fitting(parts: list[str], ems: float, sheet: Sheet) -> int:
    """How many of the clusters `parts` fit in `ems`; at least one."""
    counts = range(1, len(parts))
    return max(1, bisect_right(counts, ems, key=lambda k: _ems("".join(parts[:k]), sheet)))


def _written(row: str, pen: complex, size: float, colour: str, sheet: Sheet) -> list[Shape]:
    font, text = _as_set(row, sheet)
    return [Text(pen, text, font, size, colour)] if text else []


def _as_set(text: str, sheet: Sheet) -> tuple[Font, str]:
    """The font for a part of a command, and the text as it can be printed."""
    if REGULAR.is_plain(text):
        return REGULAR, text
    font = _font_for(text, sheet)
    if missing := font.missing(text):
        text = "".join("?" if part in missing else part for part in clusters(text))
    return font, _rightwards(text) if has_right_to_left(text) else text


def _font_for(text: str, sheet: Sheet) -> Font:
    """Only the user's own font may have the letters of the user's own words."""
    if sheet.font and not REGULAR.is_plain(text):
        return Font(REGULAR.path, backup=sheet.font.path)
    return REGULAR


def _rightwards(command: str) -> str:
    """`command` with a left-to-right mark after each right-to-left name.

    Without it, two such names in a row would swap places.
    """
    marked = ONE_VALUE.sub(
        lambda value: value[0] + LEFT_TO_RIGHT_MARK * has_right_to_left(value[0]), command
    )
    return LEFT_TO_RIGHT_MARK * is_right_to_left(marked) + marked


def _ems(text: str, sheet: Sheet) -> float:
    font, shown = _as_set(text, sheet)
    return font.width(shown)
