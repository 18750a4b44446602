"""The small print that leads back from paper: the command that makes a sheet, as text and as a QR code."""

from __future__ import annotations

from itertools import groupby

from ..print.page import Shape, Text
from ..print.qr import qr_code
from .style import FINE, REGULAR, SOFT_INK, Sheet


def command_line(sheet: Sheet, at: complex, width: float, size: float = FINE) -> list[Shape]:
    """The command and the maker, ending on the baseline `at`. A long command takes two smaller lines."""

    def runs(text: str) -> list[Text]:
        # Only the user's own font may have the letters of the user's own words.
        text = "".join(
            letter if REGULAR.has(letter) or sheet.name_font.has(letter) else "?" for letter in text
        )
        by_font = groupby(
            text, key=lambda letter: REGULAR if REGULAR.has(letter) else sheet.name_font
        )
        return [Text(0, "".join(letters), font, 1, SOFT_INK) for font, letters in by_font]

    def ems(text: str) -> float:
        return sum(run.font.width(run.text) for run in runs(text))

    maker_width = size * ems(sheet.maker)
    room, rows = width - maker_width - 2 * size, [sheet.command]
    shapes: list[Shape] = [Text(at + width - maker_width, sheet.maker, REGULAR, size, SOFT_INK)]
    if ems(sheet.command) * size * 0.8 > room:
        spaces = [index for index, letter in enumerate(sheet.command) if letter == " "]
        cut = min(
            spaces,
            key=lambda index: abs(2 * ems(sheet.command[:index]) - ems(sheet.command)),
            default=0,
        )
        rows, size = [sheet.command[:cut], sheet.command[cut + 1 :]], size * 0.75
    size = min(size, room / max(1, *map(ems, rows)))
    for above, row in zip(range(len(rows) - 1, -1, -1), rows, strict=True):
        pen = at - 1.12j * size * above
        for run in runs(row):
            shapes.append(run._replace(at=pen, size=size))
            pen += size * run.font.width(run.text)
    return shapes


def command_code(sheet: Sheet, corner: complex, side: float) -> list[Shape]:
    return [qr_code(sheet.command, corner, side)] if sheet.command else []
