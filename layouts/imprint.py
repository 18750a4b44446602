"""The small print that leads back from paper: a sheet's command, as text and as a QR code."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator

from ..print import Font
from ..print.lengths import MM_PER_POINT
from ..print.page import Group, Shape, Text
from ..print.qr import QUIET_MODULES, SMALLEST_MODULE_MM, modules_across, qr_code
from ..print.text.clusters import clusters
from ..print.text.direction import LEFT_TO_RIGHT_MARK, has_right_to_left, is_right_to_left
from .style import ACCENT, FINE, REGULAR, SMALL, SOFT_INK, Sheet
from .typeset import FIRST_BASELINE, LEADING, ROOM_BELOW, SMALLEST_PT, Block, smallest
from .words import tr

SMALLEST_SHARE = 0.8  # of the size asked for, where that is still legible
FOOTER_LEADING = 1.08  # two lines of 6 pt then take under 4.5 mm
BEFORE_MAKER_EMS = 1.5
QUIET_ZONE_MM = QUIET_MODULES * SMALLEST_MODULE_MM  # round the finest code
OWN_WORDS = ("--title", "--names")  # a sheet shows these anyway, so a long command can spare them
SHELL_WORD = re.compile(r"""(?:"(?:\\.|[^"\\])*"|'[^']*'|\S)+""")
ONE_VALUE = re.compile(r"""[^,"']+""")  # a name, or a title


def command_line(
    sheet: Sheet, at: complex, width: float, size: float = FINE, most_rows: int = 2
) -> list[Shape]:
    """The command and the maker, ending on the baseline `at`, within `width`.

    The type is never under 6 pt; where the result is scaled, call this inside `legible`. A command
    that one row can't hold leaves out the title and names, and says so. Then it takes up to
    `most_rows`, which paste as one command, and at last it loses its end.
    """
    least = max(SMALLEST_SHARE * size, smallest().label or SMALLEST_PT * MM_PER_POINT)
    maker_ems = _ems(sheet.maker, sheet)
    reserved = maker_ems + BEFORE_MAKER_EMS
    size = max(least, min(size, width / (_ems(sheet.command, sheet) + reserved)))
    if sheet.note and most_rows > 1:
        note = _wrapped(sheet.note, width / least, sheet)[0]
        size = min(size, width / _ems(note, sheet))
        rows = [note, *(_footer_rows(sheet, width / size, reserved, most_rows - 1) or [""])]
    else:
        rows = _footer_rows(sheet, width / size, reserved, most_rows)
    shapes: list[Shape] = [
        Text(at + width - size * maker_ems, sheet.maker, REGULAR, size, SOFT_INK)
    ]
    font, last = _as_set("".join(rows[-1:]), sheet)
    at -= 1j * size * max(0, font.reach(last)[1] - ROOM_BELOW)  # deep letters stay off the margin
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


def command_code(
    sheet: Sheet, corner: complex, side: float, clear: float, scale: float = 1
) -> list[Shape]:
    """The command as a QR code, in a square of `side` that has `clear` of blank paper round it.

    A unit is `scale` mm. Where its modules would be too fine, the code leaves out the title and
    names and says so. If that isn't enough there is no code, since a part of a command misleads.
    """
    clear = min(clear, min(sheet.paper.margins) / scale)  # a table isn't blank paper
    for text in _for_code(sheet):
        count = modules_across(text)
        module = min(side / count, (side + 2 * clear) / (count + 2 * QUIET_MODULES))
        if module * scale >= SMALLEST_MODULE_MM - 1e-9:
            inset = (side - module * count) / 2
            return [qr_code(text, corner + inset * (1 + 1j), module * count)]
    return []


def code_sides(sheet: Sheet) -> list[float]:
    """The least side in mm for `command_code` to hold all of the command, and less of it."""
    beyond_margin = max(0, QUIET_ZONE_MM - min(sheet.paper.margins))
    counts = map(modules_across, _for_code(sheet))
    return [count * SMALLEST_MODULE_MM + 2 * beyond_margin for count in counts]


def _for_code(sheet: Sheet) -> Iterator[str]:
    if sheet.command:
        yield sheet.command
    words, left_out = _without_own_words(sheet.command)
    if left_out:
        yield f"{' '.join(words)}\n{_remark(left_out)}"


def _remark(left_out: list[str]) -> str:
    """As a comment. cmd and a Mac's zsh know none, so it has its own line where there is room."""
    return tr("{command} (left out: {flags})", command="#", flags=", ".join(left_out))


def _footer_rows(sheet: Sheet, ems: float, reserved: float, most_rows: int) -> list[str]:
    """As much of the command as fits. The last row keeps `reserved` ems free, and may be empty."""
    for rows in _wordings(sheet, ems):
        if _ems(rows[-1], sheet) + reserved > ems + 1e-9:
            rows.append("")
        if len(rows) <= most_rows:
            return rows
    return []


def _wordings(sheet: Sheet, ems: float) -> Iterator[list[str]]:
    """The command in rows of at most `ems`, the best way first."""
    words, left_out = _without_own_words(sheet.command)
    whole = _continued(sheet.command, ems, sheet)
    if len(whole) == 1 or not left_out:
        yield whole
    if left_out:
        *rows, last = _continued(" ".join(words), ems, sheet)
        remark = _remark(left_out)
        if _ems(remark, sheet) <= ems:
            yield [*rows, last, remark]
        if _ems(f"{last} {remark}", sheet) <= ems:
            yield [*rows, f"{last} {remark}"]
        yield whole  # a short title takes less room than the remark
    for kept in range(len(words) - 1, 0, -1):
        yield _continued(tr("{command} … (cut short)", command=" ".join(words[:kept])), ems, sheet)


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


def _without_own_words(command: str) -> tuple[list[str], list[str]]:
    """The command's other words, and the flags that were taken out with their values."""
    kept, left_out = [], []
    words = iter(SHELL_WORD.findall(command))
    for word in words:
        flag, has_value, _ = word.lstrip("\"'").partition("=")
        if flag not in OWN_WORDS:
            kept.append(word)
            continue
        left_out.append(flag)
        if not has_value:
            next(words, None)
    return kept, left_out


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
    # Only the user's own font may have the letters of the user's own words.
    font = Font(REGULAR.path, backup=sheet.font.path) if sheet.font else REGULAR
    if missing := font.missing(text):
        text = "".join("?" if part in missing else part for part in clusters(text))
    return font, _rightwards(text) if has_right_to_left(text) else text


def _rightwards(command: str) -> str:
    """With a mark after each right-to-left name, or it would change places with the next."""
    marked = ONE_VALUE.sub(
        lambda value: value[0] + LEFT_TO_RIGHT_MARK * has_right_to_left(value[0]), command
    )
    return LEFT_TO_RIGHT_MARK * is_right_to_left(marked) + marked


def _ems(text: str, sheet: Sheet) -> float:
    font, shown = _as_set(text, sheet)
    return font.width(shown)
