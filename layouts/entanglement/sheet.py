"""The sheet that Entanglement is played on."""

from __future__ import annotations

from ...generator.entanglement import Board
from ...generator.entanglement.arguments import is_flag
from ...generator.entanglement.board import SIDES
from ...print import Page
from ...print.checks import expect, instance, require
from ...print.page import Group, Shape, placed
from ...print.shapes import line, stroked
from ..imprint import command_code, command_line
from ..style import BOLD, FINE, RULE, SMALL, SOFT_INK, Sheet
from ..typeset import fitted_paragraph, label
from ..words import tr
from .blocks import board_block
from .drawing import undrawable
from .frame import FOOTER_MM, Frame, fitted
from .seat_strip import seat_strip
from .wording import CREDIT, board_facts, sheet_rules

FACING = {"bottom": 1, "left": 1j, "top": -1, "right": -1j}  # turns a strip towards its seat

# Millimetres on A4; other paper scales them by `Frame.unit`.
INSET = 0.2  # keeps the round ends of lines out of the margin
TITLE_SIZE = 8.4
TITLE_BASELINE = 7.3  # the credit's too
FACTS_BASELINE = 4
FACTS_WIDTH = 60  # which the title leaves free
RULES_TOP = 10.2
AROUND_RULES = 11.2  # the header's height above and below them
DIVIDER_RISE = 0.8  # above the header's lower edge
DIVIDER_PEN = 0.25
CODE_SIDE = 17.0
CODE_TOP = 1.2
CODE_GAP = 4
FOOTER_BASELINE = FOOTER_MM - 0.7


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
    paper = sheet.paper
    frame = Frame(paper, board.players)
    unit = frame.unit

    # The header and the footer are laid out for A4, and scaled as they are placed.
    text_width = paper.inner_width / unit - 2 * INSET
    text_left = paper.margin + INSET * unit
    header = _header(board, sheet, text_width, frame.header / unit)
    footer = command_line(sheet, 1j * FOOTER_BASELINE, text_width)
    footer_top = paper.height - paper.margin - FOOTER_MM * unit
    shapes = (
        *_centred_board(fitted(board, paper), frame, labels),
        *placed(header, complex(text_left, paper.margin), unit),
        *_seat_strips(board, sheet, frame),
        *placed(footer, complex(text_left, footer_top), unit),
    )
    bookmark = bookmark or sheet.title or "Entanglement"
    return Page(paper.width, paper.height, shapes, bookmark, sheet.command)


def _centred_board(board: Board, frame: Frame, labels: bool) -> list[Shape]:
    block = board_block(board, frame.width, frame.height, labels=labels)
    spare = complex(frame.width - block.width, frame.height - block.height)
    corner = frame.corner + spare / 2
    # Whole hundredths, so that moving the curve adds no rounding to the ink that was measured.
    return placed(block.shapes, complex(round(corner.real, 2), round(corner.imag, 2)))


def _header(board: Board, sheet: Sheet, width: float, height: float) -> list[Shape]:
    """The title, the facts and the rules, with the command's QR code at their right."""
    room = width - CODE_SIDE - CODE_GAP
    title = sheet.title or "Entanglement"
    facts_end = complex(room, FACTS_BASELINE)
    credit_end = complex(room, TITLE_BASELINE)
    rules = fitted_paragraph(sheet_rules(board), room, height - AROUND_RULES, SMALL * 1.1)
    code_corner = complex(width - CODE_SIDE, CODE_TOP)
    divider_y = height - DIVIDER_RISE
    return [
        label(title, 1j * TITLE_BASELINE, TITLE_SIZE, sheet.display_font, width=room - FACTS_WIDTH),
        label(board_facts(board), facts_end, SMALL, BOLD, align="right"),
        label(tr(CREDIT), credit_end, FINE * 1.1, colour=SOFT_INK, align="right"),
        *placed(rules.shapes, 1j * RULES_TOP),
        *command_code(sheet, code_corner, CODE_SIDE),
        stroked(RULE, DIVIDER_PEN, line(complex(0, divider_y), complex(width, divider_y))),
    ]


def _seat_strips(board: Board, sheet: Sheet, frame: Frame) -> list[Shape]:
    """Each seat's strip at the middle of its side of the frame, turned towards its player."""
    shapes = []
    for seat, side in enumerate(SIDES[board.players]):
        across = frame.height if side in ("bottom", "top") else frame.width
        middle_of_side = frame.centre + 1j * (across / 2) * FACING[side]
        strip = Group(tuple(seat_strip(seat, sheet, board.rules)), id=f"seat-{seat + 1}")
        shapes += placed([strip], middle_of_side, frame.unit * FACING[side])
    return shapes
