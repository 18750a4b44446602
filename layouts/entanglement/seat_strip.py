"""The strip beside the board where a player finds their mark, their name and their Splits.

It hangs below the origin, centred, as its player sees it. Lengths are millimetres on A4.
"""

from __future__ import annotations

from ...generator.entanglement.play.variants import Variant
from ...print.page import Shape
from ...print.shapes import line, rectangle, stroked
from ..fitting import usual_width
from ..i18n import tr
from ..own_words import own_words
from ..style import FINE, SEAT_COLOURS, SOFT_INK, SUBHEADING, Sheet
from ..typeset import centred, label
from . import drawing

MARK_CENTRE = complex(-42, 6.1)
MARK_RADIUS = 2.7
PEN = 0.3

NAME_LEFT = -37
NAME_INDENT = 1  # at both ends of the line
NAME_BASELINE = 7.2  # the tails of letters end above the line
PROMPT_BASELINE = 7.9
NAME_LINE_Y = 8.8
NAME_LEVELS = 1.65, 8.75  # the top and bottom of a name in several rows

BOX_SIDE = 5
BOX_ROUNDING = 1
BOX_STEP = 6.5
BOX_TOP = 3.8
BOX_NUMBER_SIZE = 3.2
LAST_BOX_LEFT = 39.5
USUAL_BOXES = 2  # room for these is always kept; more shorten the line for the name
CAPTION_BASELINE = 7.3
CAPTION_GAP = 1.5  # between the word "Splits" and the first box
CAPTION_ROOM = 13  # at least, between the line for the name and the first box
CAPTION_SIZE = FINE * 1.1


def seat_strip(seat: int, sheet: Sheet, variant: Variant) -> list[Shape]:
    """The strip of `seat`, with a box for each Split."""
    colour = SEAT_COLOURS[seat]
    boxes = variant.splits
    boxes_left = LAST_BOX_LEFT - BOX_STEP * (max(boxes, USUAL_BOXES) - 1)
    shapes = drawing.seat_mark(seat, MARK_CENTRE, MARK_RADIUS)
    if not boxes:
        return shapes + _name(seat, sheet, right=LAST_BOX_LEFT + BOX_SIDE)
    room = max(CAPTION_ROOM, usual_width(tr("Splits"), CAPTION_SIZE) + 2 * CAPTION_GAP)
    shapes += _name(seat, sheet, right=boxes_left - room)
    return shapes + _split_boxes(boxes, boxes_left, colour)


def _name(seat: int, sheet: Sheet, right: float) -> list[Shape]:
    """A line that ends at `right`, with the player's name on it or a prompt to write it there."""
    colour = SEAT_COLOURS[seat]
    name_line = line(complex(NAME_LEFT, NAME_LINE_Y), complex(right, NAME_LINE_Y))
    if name := sheet.name(seat):
        at = complex(NAME_LEFT + NAME_INDENT, NAME_BASELINE)
        room = right - NAME_LEFT - 2 * NAME_INDENT
        words = own_words(name, at, SUBHEADING * 1.15, sheet.name_font, colour, room, NAME_LEVELS)
    else:
        words = [label(tr("Name"), complex(NAME_LEFT, PROMPT_BASELINE), FINE, colour=SOFT_INK)]
    return [stroked(colour, PEN, name_line), *words]


def _split_boxes(count: int, left: float, ink: str) -> list[Shape]:
    caption_end = complex(left - CAPTION_GAP, CAPTION_BASELINE)
    shapes: list[Shape] = [
        label(tr("Splits"), caption_end, CAPTION_SIZE, colour=ink, align="right")
    ]
    for index in range(count):
        corner = complex(left + BOX_STEP * index, BOX_TOP)
        middle = corner + complex(BOX_SIDE, BOX_SIDE) / 2
        shapes += [
            stroked(ink, PEN, rectangle(corner, BOX_SIDE, BOX_SIDE, BOX_ROUNDING)),
            centred(str(index + 1), middle, BOX_NUMBER_SIZE, colour=ink),
        ]
    return shapes
