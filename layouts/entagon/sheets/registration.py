"""The marks by which a cutter finds the printed sheet, and the numbers to type for them."""

from __future__ import annotations

from ....print.layers import REGISTRATION
from ....print.page import Group, Shape
from ....print.shapes import filled, line, rectangle, stroked
from ...i18n import tr
from ...style import FINE
from ...typeset import label, plain_rows, smallest
from .bounds import Bounds

INSET_MM = 10  # from the paper's edge, at least
CLEAR_MM = 20  # the side of the blank square at each mark
SQUARE_MM = 5
ARM_MM = 20
STROKE_MM = 0.5
COLOUR = "#000000"

# The room for the note is the same in every language, so that the gons lie in the same places.
NOTE_MM2 = 1100
NOTE_LEADING = 1.15
NOTE_SIZES = 8  # steps in which the note's type shrinks until it fits


def registration_marks(frame: Bounds) -> Group:
    """A square and two angles in the corners of `frame`, with the ids of inkscape-silhouette."""
    top_left, top_right, _, bottom_left = frame.corners
    right_angle = line(top_right - ARM_MM, top_right, top_right + 1j * ARM_MM)
    left_angle = line(bottom_left + ARM_MM, bottom_left, bottom_left - 1j * ARM_MM)
    marks = (
        filled(COLOUR, rectangle(top_left, SQUARE_MM, SQUARE_MM))._replace(id="regmark-tl"),
        stroked(COLOUR, STROKE_MM, right_angle)._replace(id="regmark-tr"),
        stroked(COLOUR, STROKE_MM, left_angle)._replace(id="regmark-bl"),
    )
    return Group(marks, id=REGISTRATION)


def clear_zones(frame: Bounds) -> list[Bounds]:
    """The squares that stay blank round the marks: all four corners, since backs are mirrored."""
    return [
        Bounds(left, top, left + CLEAR_MM, top + CLEAR_MM)
        for left in (frame.left, frame.right - CLEAR_MM)
        for top in (frame.top, frame.bottom - CLEAR_MM)
    ]


def note_height(width: float) -> float:
    """The room that `note` needs."""
    return min(CLEAR_MM, max(2 * FINE * NOTE_LEADING, NOTE_MM2 / width))


def note(
    place: Bounds, frame: Bounds, paper: complex, cuts: Bounds | None, file: int = 0
) -> list[Shape]:
    """Where the marks and the `cuts` lie on paper of that size, in Silhouette Studio's terms.

    The cuts are in the file with the number `file`, unless that is 0.
    """
    marks = tr(
        "Marks in mm: length {length}, thickness {thickness}; inset left {left}, top {top}, "
        "right {right}, bottom {bottom}; {width} × {height} apart.",
        length=ARM_MM,
        thickness=STROKE_MM,
        left=_tenths(frame.left),
        top=_tenths(frame.top),
        right=_tenths(paper.real - frame.right),
        bottom=_tenths(paper.imag - frame.bottom),
        width=_tenths(frame.width),
        height=_tenths(frame.height),
    )
    sentences = [marks]
    if cuts:
        placing = tr(
            "Cuts: {width} × {height}, top left at X {left}, Y {top}.",
            width=_tenths(cuts.width),
            height=_tenths(cuts.height),
            left=_tenths(cuts.left),
            top=_tenths(cuts.top),
        )
        naming = [tr("File number {number}.", number=file)] if file else []
        sentences.append(" ".join((*naming, placing)))
    largest, least = max(FINE, smallest().prose), smallest().label or FINE
    size, rows = least, sentences
    for step in range(NOTE_SIZES + 1):
        size = largest + (least - largest) * step / NOTE_SIZES
        rows = [row for text in sentences for row in plain_rows(text, place.width, size)]
        if len(rows) * size * NOTE_LEADING <= place.height:
            break
    first = place.top_left + 0.85j * size
    return [label(row, first + 1j * size * NOTE_LEADING * k, size) for k, row in enumerate(rows)]


def _tenths(length: float) -> float:
    return round(float(length), 1)
