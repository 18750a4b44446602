"""Pictures of magnets' poles, and of the joints that hold and that don't."""

from __future__ import annotations

from .....print.page import Contour, Shape, placed
from .....print.shapes import circle, filled, line, rectangle, stroked
from ....flow import arrow, beside, stack
from ....i18n import tr
from ....style import ALERT, INK, SMALL, SOFT_INK, WASH, WHITE
from ....typeset import Block, label, paragraph, smallest
from ...art.back import pole_letter
from ...art.brush import CARD, TAPE
from .job import step_picture

NORTH = "#d8403a"
SOUTH = "#b9d6f7"  # pale, so that the poles differ in black and white too
GOOD = "#12876a"

JOINT_WIDTH_MM = 82
JOINT_HEIGHT_MM = 17
SECOND_JOINT_AT = 96
POLE_MM = 2.6  # the height of half a disc, seen from the side

TICK = (line(-1.5, -0.4 + 1.2j, 1.6 - 1.4j),)
CROSS = (line(-1.3 - 1.3j, 1.3 + 1.3j), line(-1.3 + 1.3j, 1.3 - 1.3j))


@step_picture
def marking() -> Block:
    """A stack of magnets, and one slid off it with its dot."""
    top_of_stack = 8 + 8j
    next_in_stack = 5.4j
    to_the_side = arrow(start=17 + 12j, end=25 + 12j)
    loose_disc = 35 + 12j
    caption_at = 44 + 13j
    shapes: list[Shape] = []
    for place in range(3):
        shapes += _disc_from_side(top_of_stack + next_in_stack * place, north_up=True, width=12)
    shapes += [
        to_the_side,
        stroked(SOFT_INK, 0.3, circle(loose_disc, radius=6), fill=TAPE),
        filled(INK, circle(loose_disc, radius=1.2)),
        label(tr("the dot is N"), caption_at, SMALL),
    ]
    return Block(shapes, height=23)


def flap_polarity() -> Block:
    """Two flaps that hold, and two that don't."""
    holding = tr("Both dots up: the flaps overlap like roof tiles, and hold.")
    failing = tr("One dot down: they repel. Make that flap anew.")
    return _comparison(_flap_joint(holds=True), holding, _flap_joint(holds=False), failing)


def sunk_polarity() -> Block:
    """Two sides with sunk discs that hold, and two that don't."""
    holding = tr("North faces south on any two sides: they hold.")
    failing = tr("One side the other way round repels: turn its discs over.")
    return _comparison(_sunk_joint(holds=True), holding, _sunk_joint(holds=False), failing)


def _comparison(good: list[Shape], good_text: str, bad: list[Shape], bad_text: str) -> Block:
    left = stack(Block(good, JOINT_HEIGHT_MM), _verdict(good_text, holds=True), gap=0.5)
    right = stack(Block(bad, JOINT_HEIGHT_MM), _verdict(bad_text, holds=False), gap=0.5)
    return beside(left, right, SECOND_JOINT_AT)


def _verdict(text: str, holds: bool) -> Block:
    """A tick or a cross, and its caption."""
    growth = max(1, smallest().prose / SMALL)
    sign_at = (1.6 + 1.6j) * growth
    indent = 4.4 * growth
    sign = stroked(GOOD, 0.7, *TICK) if holds else stroked(ALERT, 0.7, *CROSS)
    caption = paragraph(text, JOINT_WIDTH_MM - indent, SMALL)
    return beside(Block(placed([sign], sign_at, growth), 0), caption, indent)


def _flap_joint(holds: bool) -> list[Shape]:
    """From the side: the left gon's flap lies over the right gon's."""
    apart = 0 if holds else 1.5j
    left_card = rectangle(3j - apart, width=30, height=3)
    right_card = rectangle(52 + 8.4j + apart, width=30, height=3)
    left_tape = line(20 + 2.6j - apart, 47 + 2.6j - apart)
    right_tape = line(62 + 8j + apart, 35 + 8j + apart)
    upper_disc = 41 + 5.2j - apart
    lower_disc = 41 + 10.6j + apart
    return [
        stroked(SOFT_INK, 0.2, left_card, right_card, fill=CARD),
        stroked(SOFT_INK, 0.6, left_tape, right_tape),
        *_disc_from_side(upper_disc, north_up=True),
        *_disc_from_side(lower_disc, north_up=holds),
    ]


def _sunk_joint(holds: bool) -> list[Shape]:
    """From above: the edges of two gons, each with its two discs."""
    upper_gon = rectangle(0, width=82, height=7)
    lower_gon = rectangle(7.6j, width=82, height=7)
    left, right = 27, 55
    upper, lower = 3.7j, 11j
    north_up_at = {
        left + upper: False,
        left + lower: holds,
        right + upper: True,
        right + lower: not holds,
    }
    shapes: list[Shape] = [stroked(SOFT_INK, 0.2, gon, fill=WASH) for gon in (upper_gon, lower_gon)]
    for at, north_up in north_up_at.items():
        shapes += disc_from_above(at, north_up, diameter=5.8)
    return shapes


def disc_from_above(at: complex, north_up: bool, diameter: float) -> list[Shape]:
    """A magnet with the letter of the pole that faces up."""
    return _pole(north_up, circle(at, diameter / 2), at, letter=diameter / 2)


def _pole(north: bool, outline: Contour, middle: complex, letter: float) -> list[Shape]:
    return [
        stroked(INK, 0.15, outline, fill=NORTH if north else SOUTH),
        stroked(WHITE if north else INK, letter / 6, pole_letter(north, middle, letter)),
    ]


def _disc_from_side(at: complex, north_up: bool, width: float = 9) -> list[Shape]:
    shapes: list[Shape] = []
    for top, north in ((at - 1j * POLE_MM, north_up), (at, not north_up)):
        half = rectangle(top - width / 2, width, POLE_MM)
        shapes += _pole(north, half, top + 0.5j * POLE_MM, letter=0.6 * POLE_MM)
    return shapes
