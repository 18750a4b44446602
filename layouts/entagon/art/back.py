"""The back that all gons share, with the places of tape and magnets at true size."""

from __future__ import annotations

import math

from ....generator.entagon.builds.method import Method
from ....generator.entagon.builds.parts import Disc, Flap
from ....generator.entagon.triangle import OUTWARD, SIDES, USUAL_SIDE_MM
from ....print.page import Contour, Group, Path, Shape, Text, outlined, placed
from ....print.shapes import arc, circle, filled, line, marked, polygon, star, stroked
from ...style import BLACK, INK, RULE, WASH, WHITE
from ...typeset import CAP_HEIGHT
from .brush import STEEL, Brush
from .magnet_sign import magnet_sign
from .triangle import on_each_side, triangle, turn_to_side
from .veil import veil

# The picture stays this far inside, so that a back that lands a little off still looks the same.
INSET_MM = 3.0

NAME = "ENTAGON"  # an ornament that shrinks with the gon, so it is drawn as outlines
# On the usual gon, from the centre towards the top corner.
NAME_AT = -9.6j
NAME_MM = 2.2
SMALL_STAR_AT = -17j
LARGE_STAR_AT = -25j
SIGN_AT = -24j
SIGN_MM = 8.5
RING_MM = 7  # radius
ROUND_DISC_MM = 1  # the least room between the centre magnet and the ring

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


def back(method: Method, brush: Brush) -> Group:
    """The back of a gon about the origin, marked for the parts that `method` has."""
    shapes = _design(method, brush)
    for disc in method.card_discs:
        shapes += _disc_marks(disc, method)
    if method.dots and method.flap:
        shapes += _dot_signs(method.flap, method.inradius)
    if flap := method.flap:
        shapes += _flap_marks(flap, method)
    return Group(tuple(shapes), classes="back")


def _design(method: Method, brush: Brush) -> list[Shape]:
    """The decoration. It looks alike from all three sides, so it betrays nothing of the face."""
    scale = method.side / USUAL_SIDE_MM
    panel = polygon(triangle(method.inradius - INSET_MM))
    shapes: list[Shape] = [filled(WHITE, polygon(triangle(method.inradius)))]
    if not brush.black:  # a black frame would be taken for the line to cut along
        shapes.append(stroked(RULE, 0.25, panel, fill=None if brush.low_ink else WASH))
    if method.tab:
        shapes += veil(method.inradius - INSET_MM, brush)
        return [*shapes, *_emblem(RING_MM * scale)]
    large_star = star(LARGE_STAR_AT, outer=3, inner=0.6, points=4)
    small_star = star(SMALL_STAR_AT, outer=1.5, inner=0.35, points=4)
    ornament: list[Shape] = [filled(STEEL, large_star, small_star)]
    if method.magnets_per_gon:
        ornament = [filled(STEEL, small_star), magnet_sign(SIGN_AT, SIGN_MM, Brush(low_ink=True))]
    if not method.flap_discs:  # their boxes reach that far in
        name_at = NAME_AT + NAME_MM * complex(-BLACK.width(NAME), CAP_HEIGHT) / 2
        ornament.append(outlined(Text(name_at, NAME, BLACK, NAME_MM, STEEL)))
    for outward in OUTWARD:
        shapes += placed(ornament, by=scale * outward / 1j)
    ring = max(RING_MM * scale, method.diameter / 2 + ROUND_DISC_MM)
    shapes.append(stroked(RULE, 0.2, circle(0, ring)))
    return shapes


def _emblem(radius: float) -> list[Shape]:
    return [
        stroked(STEEL, 0.3, circle(0, radius), fill=WHITE),
        filled(STEEL, star(0, outer=0.8 * radius, inner=0.22 * radius, points=6)),
    ]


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
