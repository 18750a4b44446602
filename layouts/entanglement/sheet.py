"""The sheet that Entanglement is played on."""

from __future__ import annotations

from ...generator.entanglement import Board
from ...generator.entanglement.board import SIDES
from ...print import Page
from ...print.page import Group, Shape, placed
from ...print.shapes import line, rectangle, stroked
from ..imprint import command_code, command_line
from ..style import BOLD, FINE, RULE, SEAT_COLOURS, SMALL, SOFT_INK, SUBHEADING, Sheet
from ..typeset import centred, fitted_paragraph, label
from . import drawing
from .frame import FOOTER_MM, Frame, fitted
from .wording import CREDIT, VARIANT_NAMES, short_rules

FACING = {"bottom": 1, "left": 1j, "top": -1, "right": -1j}  # turns a strip towards its seat
CODE_MM = 17.0


def board_page(board: Board, sheet: Sheet, labels: bool = False, bookmark: str = "") -> Page:
    """`labels` prints the segment numbers. A board made for other paper is scaled, if it stays legible."""
    paper, frame = sheet.paper, Frame(sheet.paper, board.players)
    board = fitted(board, paper)
    ink = [
        drawing.curve(board, "curve"),
        drawing.nodes(board),
        *(drawing.numbers(board) if labels else ()),
    ]
    corner = frame.corner + complex(frame.width - board.width, frame.height - board.height) / 2
    # Whole hundredths, so that moving the curve adds no rounding to the ink that was measured.
    shapes = placed(
        [*ink, *drawing.starts(board)], complex(round(corner.real, 2), round(corner.imag, 2))
    )
    width, left = paper.inner_width / frame.unit - 0.4, paper.margin + 0.2 * frame.unit
    shapes += placed(
        _header(board, sheet, width, frame.header / frame.unit),
        complex(left, paper.margin),
        frame.unit,
    )
    centre = frame.corner + complex(frame.width, frame.height) / 2
    for seat, side in enumerate(SIDES[board.players]):
        depth = (frame.height if side in ("bottom", "top") else frame.width) / 2
        strip = Group(tuple(_seat(seat, sheet, board.variant)), id=f"seat-{seat + 1}")
        shapes += placed([strip], centre + 1j * depth * FACING[side], frame.unit * FACING[side])
    foot = complex(left, paper.height - paper.margin - FOOTER_MM * frame.unit)
    shapes += placed(command_line(sheet, 1j * (FOOTER_MM - 0.7), width), foot, frame.unit)
    return Page(
        paper.width,
        paper.height,
        tuple(shapes),
        bookmark or sheet.title or "Entanglement",
        sheet.command,
    )


def _header(board: Board, sheet: Sheet, width: float, height: float) -> list[Shape]:
    room = width - CODE_MM - 4
    facts = (
        f"{board.players} players · {board.crossings} crossings · {VARIANT_NAMES[board.variant]}"
    )
    title = label(sheet.title or "Entanglement", 7.3j, 8.4, sheet.display_font, width=room - 60)
    rules = short_rules(
        board.variant, bool(board.starts), not board.fair or board.variant == "open"
    )
    return [
        title,
        label(facts, room + 4j, SMALL, BOLD, align="right"),
        label(CREDIT, room + 7.3j, FINE * 1.1, colour=SOFT_INK, align="right"),
        *placed(fitted_paragraph(rules, room, height - 11.2, SMALL * 1.1).shapes, 10.2j),
        *command_code(sheet, width - CODE_MM + 1.2j, CODE_MM),
        stroked(RULE, 0.25, line(1j * (height - 0.8), complex(width, height - 0.8))),
    ]


def _seat(seat: int, sheet: Sheet, variant: str) -> list[Shape]:
    """The strip below the origin, as its player sees it."""
    colour = SEAT_COLOURS[seat]
    shapes = [
        *drawing.seat_mark(seat, -42 + 6.1j, 2.7),
        stroked(colour, 0.3, line(-37 + 8.8j, 21 + 8.8j)),
    ]
    if name := sheet.name(seat):
        shapes.append(label(name, -36 + 7.5j, SUBHEADING * 1.15, sheet.name_font, colour, width=56))
    else:
        shapes.append(label("Name", -37 + 7.9j, FINE, colour=SOFT_INK))
    if variant != "open":
        edge, ink = (RULE, SOFT_INK) if variant == "classic" else (colour, colour)
        shapes.append(label("Splits", 31.5 + 7.3j, FINE * 1.1, colour=ink, align="right"))
        for number in (1, 2):
            box = complex(26.5 + 6.5 * number, 3.8)
            shapes += [
                stroked(edge, 0.3, rectangle(box, 5, 5, 1)),
                centred(str(number), box + 2.5 + 2.5j, 3.2, colour=ink),
            ]
    return shapes
