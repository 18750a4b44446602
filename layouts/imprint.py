"""The small print that leads back from paper: a sheet's command, as text and as a QR code."""

from __future__ import annotations

from dataclasses import replace
from itertools import groupby

from ..print import Font
from ..print.page import Group, Shape, Text
from ..print.qr import qr_code
from .style import ACCENT, FINE, REGULAR, SMALL, SOFT_INK, Sheet
from .typeset import FIRST_BASELINE, LEADING, Block

SMALLEST_ON_ONE_LINE = 0.8  # of the size asked for; a longer command takes two lines
TWO_LINE_SIZE = 0.75
TWO_LINE_LEADING = 1.12


def command_line(sheet: Sheet, at: complex, width: float, size: float = FINE) -> list[Shape]:
    """The command and the maker, ending on the baseline `at`, within `width`."""
    maker_width = size * _ems(sheet.maker, sheet)
    shapes: list[Shape] = [Text(at + width - maker_width, sheet.maker, REGULAR, size, SOFT_INK)]
    room = width - maker_width - 2 * size
    rows = [sheet.command]
    if _ems(sheet.command, sheet) * size * SMALLEST_ON_ONE_LINE > room:
        rows = _halves(sheet)
        size *= TWO_LINE_SIZE
    longest = max(1, *(_ems(row, sheet) for row in rows))
    size = min(size, room / longest)
    for index, row in enumerate(rows):
        rows_below = len(rows) - 1 - index
        pen = at - 1j * TWO_LINE_LEADING * size * rows_below
        for font, text in _runs(row, sheet):
            shapes.append(Text(pen, text, font, size, SOFT_INK))
            pen += size * font.width(text)
    return shapes


def command_block(command: str, sheet: Sheet, width: float) -> Block:
    """A command to type, in the body of a page: on one line if it can still be read there."""
    sheet = replace(sheet, command=command)
    rows = [command] if _ems(command, sheet) * FINE <= width else _halves(sheet)
    size = min(SMALL, width / max(_ems(row, sheet) for row in rows))
    shapes: list[Shape] = []
    for index, row in enumerate(rows):
        pen = 1j * size * (FIRST_BASELINE + index * LEADING)
        for font, text in _runs(row, sheet):
            shapes.append(Text(pen, text, font, size, ACCENT))
            pen += size * font.width(text)
    return Block([Group(tuple(shapes), classes="suggestion")], len(rows) * size * LEADING)


def command_code(sheet: Sheet, corner: complex, side: float) -> list[Shape]:
    """The command as a QR code of `side` mm, or nothing if the sheet has no command."""
    return [qr_code(sheet.command, corner, side)] if sheet.command else []


def _runs(text: str, sheet: Sheet) -> list[tuple[Font, str]]:
    """Only the user's own font may have the letters of the user's own words."""
    own = sheet.name_font
    printable = (letter if REGULAR.has(letter) or own.has(letter) else "?" for letter in text)
    by_font = groupby(printable, key=lambda letter: REGULAR if REGULAR.has(letter) else own)
    return [(font, "".join(letters)) for font, letters in by_font]


def _ems(text: str, sheet: Sheet) -> float:
    return sum(font.width(run) for font, run in _runs(text, sheet))


def _halves(sheet: Sheet) -> list[str]:
    """The command, parted at the space nearest its middle."""
    command = sheet.command
    whole = _ems(command, sheet)
    spaces = [index for index, letter in enumerate(command) if letter == " "]
    cut = min(spaces, key=lambda index: abs(2 * _ems(command[:index], sheet) - whole), default=0)
    return [command[:cut], command[cut + 1 :]]
