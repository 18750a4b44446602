"""The pages that Entanglement is played on."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ...generator.checks import is_flag
from ...generator.entanglement import Board
from ...generator.entanglement.board import SIDES
from ...print import Page
from ...print.checks import expect, instance, require
from ...print.page import Group, Shape, placed
from ...print.shapes import line, marked
from ..imprint import command_line
from ..style import Sheet
from ..typeset import legible
from ..unique_ids import with_distinct_ids
from .blank import Blank, blank_block
from .blocks import board_block
from .drawing import undrawable
from .frame import GUTTER_MM, SEAT_MM, Frame, fitted
from .header import INSET, header
from .seat_strip import NAME_LINE_Y, seat_strip

FACING = {"bottom": 1, "left": 1j, "top": -1, "right": -1j}  # turns a strip towards its seat
BELOW_COMMAND_MM = 0.7
TWO_FOOTER_ROWS_MM = 5.2  # at 6 pt, with a little paper above them
CUT_DASH_MM = (4.0, 2.0)  # so that it is never taken for the line under a header


class Table(NamedTuple):
    """One game: its board, and the sheet with its players' names."""

    board: Board | Blank
    sheet: Sheet
    caption: str = ""  # such as its round and table


def board_page(board: Board, sheet: Sheet, labels: bool = False, bookmark: str = "") -> Page:
    """The sheet for one game on `board`. `labels` prints the segment numbers.

    A board that was made for other paper is scaled, and refused if it would be illegible.
    """
    require(
        undrawable("board", board),
        instance("sheet", sheet, Sheet),
        expect(labels is None or is_flag(labels), "labels", labels, "Use True or False."),
        expect(isinstance(bookmark, str | None), "bookmark", bookmark, "Use text."),
    )
    return tables_page([Table(board, sheet)], sheet, 1, labels, bookmark)


def tables_page(
    tables: Sequence[Table], sheet: Sheet, per_page: int, labels: bool = False, bookmark: str = ""
) -> Page:
    """One page with up to `per_page` boards, and lines to cut between them.

    `sheet` gives the paper, the ink and the footer.
    """
    cells = []
    for place, table in enumerate(tables):
        frame = Frame(sheet.paper, table.board.players, per_page)
        cells.append(_cell(table, frame, frame.cell_corner(place), labels))
    frame = Frame(sheet.paper, tables[0].board.players, per_page)
    shapes = [shape for cell in with_distinct_ids(cells) for shape in cell]
    shapes += [*_cuts(frame), *_footer(sheet, frame)]
    return sheet.page(shapes, bookmark or sheet.title or "Entanglement")


def _cell(table: Table, frame: Frame, corner: complex, labels: bool) -> list[Shape]:
    board, sheet, caption = table
    with legible(frame.paper):
        if isinstance(board, Blank):
            block = blank_block(board, frame.width, frame.height)
        else:
            scaled = fitted(board, frame.paper, frame.per_page)
            style = {"labels": labels, "dotted": sheet.is_black}
            block = board_block(scaled, frame.width, frame.height, **style)
    spare = complex(frame.width - block.width, frame.height - block.height)
    at = corner + frame.corner + spare / 2
    return [
        # Whole hundredths, so that moving the curve adds no rounding to the ink that was measured.
        *placed(block.shapes, complex(round(at.real, 2), round(at.imag, 2))),
        *placed(
            [*header(board, sheet, frame, caption), *_seat_strips(board, sheet, frame)], corner
        ),
    ]


def _seat_strips(board: Board | Blank, sheet: Sheet, frame: Frame) -> list[Shape]:
    """Each seat's strip at the middle of its side of the frame, turned towards its player."""
    shapes = []
    for seat, side in enumerate(SIDES[board.players]):
        across = frame.height if side in ("bottom", "top") else frame.width
        middle_of_side = frame.centre + 1j * (across / 2) * FACING[side]
        if side == "bottom":
            middle_of_side -= 1j * _footer_excess(frame)
        with legible(frame.paper, frame.unit):
            strip = Group(tuple(seat_strip(seat, sheet, board.rules)), id=f"seat-{seat + 1}")
        shapes += placed([strip], middle_of_side, frame.unit * FACING[side])
    return shapes


def _footer_excess(frame: Frame) -> float:
    """How far the bottom seat's strip must rise to clear the footer.

    Wide margins shrink the strips, but not the footer's type.
    """
    below_line = frame.footer + frame.unit * (SEAT_MM - NAME_LINE_Y)
    return max(0, TWO_FOOTER_ROWS_MM - below_line)


def _cuts(frame: Frame) -> list[Shape]:
    across, down = frame.grid
    first = frame.cell_corner(0) + INSET * (1 + 1j)
    last = frame.cell_corner(frame.per_page - 1)
    end = last + complex(frame.cell_width - INSET, frame.cell_height - INSET)
    x, y = last.real - GUTTER_MM, last.imag - GUTTER_MM
    lines = []
    if across > 1:
        lines.append(line(complex(x, first.imag), complex(x, end.imag)))
    if down > 1:
        lines.append(line(complex(first.real, y), complex(end.real, y)))
    return [marked("cut", each)._replace(dash=CUT_DASH_MM) for each in lines]


def _footer(sheet: Sheet, frame: Frame) -> list[Shape]:
    paper = sheet.paper
    scale = 1 if frame.is_small else frame.unit
    at = paper.inner_corner + complex(INSET * scale, paper.inner_height - BELOW_COMMAND_MM * scale)
    with legible(paper, scale):
        return placed(command_line(sheet, 0, paper.inner_width / scale - 2 * INSET), at, scale)
