"""Joints in cross-section."""

from __future__ import annotations

import math

from .....generator.entagon.builds.method import ANGLES_OF_PLAY, Method
from .....print.page import Shape, degrees, placed
from .....print.shapes import circle, filled, line, polygon, rectangle, stroked
from ....flow import arrow
from ....i18n import tr
from ....style import FINE, INK, SMALL, SOFT_INK, WHITE
from ....typeset import Block, caption, label
from ...art.brush import CARD, RUBBER, SPACE, STEEL
from .job import step_picture

GON_MM = 15  # of each gon is shown
FIN_MM = 8
BOARD_MM = 1.2  # thick, as drawn
THIN_CARD_MM = 0.6
ART_MM = 0.5
PICTURE_STEP_MM = 58


def fins(method: Method) -> Block:
    """Two flaps or tabs that stand out of the solid: on a ridge, in a hollow and when flat."""
    ridge, *_, hollow = map(math.degrees, ANGLES_OF_PLAY)
    views = (
        (ridge, 10j, tr("on a ridge")),
        (hollow, 21j, tr("in a hollow")),
        (0, 9j, tr("in a flat galaxy")),
    )
    caption_top = 27.6
    height = 0.0
    shapes: list[Shape] = []
    for column, (angle, root, text) in enumerate(views):
        middle = PICTURE_STEP_MM * (column + 0.5)
        half = _half_of_fin(method, angle)
        shapes += placed(half, middle + root)
        shapes += placed(half, middle + root, by=0, skew=-1)  # its mirror image
        words = caption(text, PICTURE_STEP_MM, SMALL)
        shapes += placed(words.shapes, complex(PICTURE_STEP_MM * column, caption_top))
        height = max(height, caption_top + words.height)
    return Block(shapes, height)


def _half_of_fin(method: Method, angle: float) -> list[Shape]:
    """The right gon and its flap or tab, whose root is at the origin. The solid is below."""
    thickness = THIN_CARD_MM if method.tab else BOARD_MM
    along = 1j * degrees(-angle / 2)
    to_face = along * -1j
    root = thickness / 2 if method.tab else 1.0
    start = root + along * (0 if method.tab else 2) + to_face * (0 if method.tab else thickness / 2)
    end = start + GON_MM * along
    art = to_face * (thickness + ART_MM) / 2
    top = root - 1j * FIN_MM
    shapes: list[Shape] = [
        _card(thickness, start, end),
        stroked(SPACE, ART_MM, line(start + 2 * along + art, end + art)),
    ]
    if method.tab:
        shapes.append(_card(thickness, root, top))
        shapes.append(filled(RUBBER, circle(root + 0.9 - 1.9j, 0.7)))
        return shapes
    shapes.append(stroked(STEEL, 0.5, line(root + 7 * along, root, top)))
    shapes.append(filled(INK, rectangle(-1j * (FIN_MM - 0.5), root - 0.2, 0.65 * FIN_MM)))
    pinch = top + 0.8 + 0.6j
    pressing = 4 * degrees(-45 if angle > 180 else 0)  # in a hollow, fingers come from above
    return [*shapes, arrow(pinch + pressing, pinch, width=0.3)]


def _card(thickness: float, start: complex, end: complex) -> Shape:
    """Card in section. Its outline keeps it apart from tape and art where there is no colour."""
    aside = 0.5j * thickness * (end - start) / abs(end - start)
    outline = polygon((start + aside, end + aside, end - aside, start - aside))
    return stroked(SOFT_INK, 0.12, outline, fill=CARD)


@step_picture
def sealed_disc(method: Method) -> Block:
    """A sunk disc in its board, with tape round the edge."""
    length = 54  # of the board, as drawn
    tape_reach = (method.edge_tape[1] - method.card) / 2
    scale = min(3, 0.75 * length / tape_reach)
    board = scale * method.card
    top = 6.0
    bottom = top + board
    disc_left = scale * (method.inradius - method.sunk_discs[0].at.imag - method.diameter / 2)
    disc_right = disc_left + scale * method.diameter
    disc_top = bottom - scale * method.thickness
    over = min(top, disc_top) - 0.3
    tape = line(
        complex(scale * tape_reach, bottom + 0.3),
        complex(-0.3, bottom + 0.3),
        complex(-0.3, top - 0.3),
        complex(disc_left, over),
        complex(disc_right, over),
        complex(disc_right + top - over, top - 0.3),
        complex(scale * tape_reach, top - 0.3),
    )
    disc = rectangle(complex(disc_left, disc_top), disc_right - disc_left, bottom - disc_top)
    shapes = [
        stroked(SOFT_INK, 0.2, rectangle(1j * top, length, board), fill=CARD),
        stroked(WHITE, 0.3, disc, fill=STEEL),
        stroked(INK, 0.45, tape),
        label(tr("tape"), complex(scale * tape_reach, top - 1.5), FINE, align="right"),
        label(tr("back"), complex(length, top - 1.5), FINE, colour=SOFT_INK, align="right"),
    ]
    return Block(placed(shapes, 4), bottom + 2)
