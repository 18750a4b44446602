"""The back that all gons share, with the places of tape and magnets at true size."""

from __future__ import annotations

import math

from ....generator.entagon.builds.method import Method
from ....generator.entagon.builds.parts import Disc, Flap
from ....generator.entagon.triangle import SIDES, USUAL_SIDE_MM
from ....print.page import Contour, Group, Path, Shape, leaves, placed
from ....print.shapes import arc, circle, filled, line, marked, polygon, stroked
from ...style import GOLD, INK, WHITE
from .brush import SPACE, STEEL, Brush
from .magnet_sign import magnet_sign
from .triangle import on_each_side, triangle, turn_to_side
from .veil import veil
from .whirl import whirl

# The picture stays this far inside, so that a back that lands a little off still looks the same.
INSET_MM = 3.0

FRAME_MM = 0.6  # of plain ground round the pattern
CLEARING_MM = 0.8

# On the usual gon.
SIGN_AT = -25.5j
SIGN_MM = 7.5
ROUND_DISC_MM = 1.5  # between the centre magnet's marks and the ring

TAPE_DASH_MM = (0.9, 0.7)
CENTRE_LINE_OVERHANG_MM = 2  # still shows when the tape is on
FLAP_LETTER_MM = 1.7
FLAP_LETTER_ASIDE_MM = 2.4
POLE_LETTER_MM = 2.2  # beside a hole, where the punch leaves it
BESIDE_HOLE_MM = 1.2
DOT_SIGN_MM = 1.0  # radius

LETTER_N = (-0.36 + 0.5j, -0.36 - 0.5j, 0.36 + 0.5j, 0.36 - 0.5j)  # 1 high


def pole_letter(north: bool, at: complex, size: float) -> Contour:
    """N or S in one stroke, which a laser can engrave."""
    if north:
        return line(*(at + size * point for point in LETTER_N))
    upper_bow = arc(at - 0.25j * size, size / 4, first=-25, sweep=-245)
    lower_bow = arc(at + 0.25j * size, size / 4, first=-90, sweep=245)
    return Contour(upper_bow.start, upper_bow.steps + lower_bow.steps)


def back(method: Method, brush: Brush, bleed: float | None = None) -> Group:
    """The back of a gon about the origin, marked for the parts that `method` has.

    With a `bleed` it has no white border, and its ground runs that far past its sides.
    """
    marks = [shape for disc in method.card_discs for shape in _disc_marks(disc, method)]
    if method.dots and method.flap:
        marks += _dot_signs(method.flap, method.inradius)
    if flap := method.flap:
        marks += _flap_marks(flap, method)
    shapes = [
        filled(WHITE, polygon(triangle(method.inradius))),
        *_pattern(method, brush, bleed),
        *_ornaments(method, brush),
        *_clearings(marks),
        *marks,
    ]
    return Group(tuple(shapes), classes="back")


def _pattern(method: Method, brush: Brush, bleed: float | None) -> list[Shape]:
    """It looks alike from all three sides, so no gon stands out by the way that it lies."""
    inside = method.inradius - INSET_MM
    reach = inside if bleed is None else method.inradius + bleed
    if bitmap := brush.own.back:
        top, right, left = triangle(reach)
        kite = polygon((top, (top + right) / 2, 0, (top + left) / 2))
        return on_each_side([brush.picture(bitmap, kite)])
    if method.tab and brush.low_ink:  # thin lines would let the face shine through thin card
        return veil(inside)
    ground = brush.shade(SPACE, polygon(triangle(reach)))
    return ground + whirl(inside - FRAME_MM, brush, is_striped=bool(method.tab))


def _clearings(marks: list[Shape]) -> list[Shape]:
    """White paper under and round each of `marks`."""
    paths = (leaf for leaf in leaves(marks) if isinstance(leaf, Path))
    return [stroked(WHITE, 2 * CLEARING_MM, *path.contours, fill=WHITE) for path in paths]


def _ornaments(method: Method, brush: Brush) -> list[Shape]:
    """A ring round the centre magnet, and the warning of magnets in each corner."""
    if not method.magnets_per_gon:
        return []
    scale = method.side / USUAL_SIDE_MM
    letters = BESIDE_HOLE_MM + POLE_LETTER_MM if method.sunk_discs else 0
    ring = circle(0, method.diameter / 2 + letters + ROUND_DISC_MM)
    medallion = stroked(brush.colour(GOLD, on_white=STEEL), 0.3, ring, fill=WHITE)
    sign = magnet_sign(SIGN_AT, SIGN_MM, brush)
    return [medallion, *on_each_side(placed([sign], by=scale))]


def _disc_marks(disc: Disc, method: Method) -> list[Shape]:
    """A circle, and the pole that faces up. Where holes are punched, it stands beside them."""
    ring = marked("magnet", circle(disc.at, method.diameter / 2))
    if not method.sunk_discs:
        return [ring, marked("magnet", pole_letter(disc.north_up, disc.at, method.diameter / 2))]
    beside = method.diameter / 2 + BESIDE_HOLE_MM + POLE_LETTER_MM / 2
    shapes: list[Shape] = [ring]
    for side in SIDES if disc.side is None else (disc.side,):
        turn = turn_to_side(side)
        towards_corner = math.copysign(beside, (disc.at / turn).real)
        at = -1j * beside if disc.side is None else towards_corner
        letter = marked("magnet", pole_letter(disc.north_up, at, POLE_LETTER_MM))
        shapes += placed([letter], disc.at, turn)
    return shapes


def _dot_signs(flap: Flap, inradius: float) -> list[Shape]:
    """Beside each box, a solid spot on the side of the hooks and a ring on that of the loops."""
    level = 1j * (inradius - INSET_MM / 2)
    aside = flap.width / 2 + 2 * DOT_SIGN_MM
    signs = [
        stroked(INK, 0.2, circle(level - aside, DOT_SIGN_MM), fill=INK),
        stroked(INK, 0.2, circle(level + aside, DOT_SIGN_MM), fill=WHITE),
    ]
    return on_each_side(signs)


def _flap_marks(flap: Flap, method: Method) -> list[Shape]:
    """On each side a dashed box for the tape and, for a disc in it, a centre line and its pole."""
    left, right = -flap.width / 2, flap.width / 2
    edge = method.inradius
    top = edge - flap.on_card
    open_box = line(
        complex(left, edge), complex(left, top), complex(right, top), complex(right, edge)
    )
    centre_line = line(1j * (top - CENTRE_LINE_OVERHANG_MM), 1j * edge)
    letter_at = complex(FLAP_LETTER_ASIDE_MM, edge - FLAP_LETTER_MM)
    discs = {disc.side: disc for disc in method.flap_discs}
    shapes: list[Shape] = []
    for side in SIDES:
        marks = [Path((open_box,), dash=TAPE_DASH_MM, role="magnet")]
        if disc := discs.get(side):
            marks.append(marked("magnet", centre_line))
            marks.append(marked("magnet", pole_letter(disc.north_up, letter_at, FLAP_LETTER_MM)))
        shapes += placed(marks, by=turn_to_side(side))
    return shapes
