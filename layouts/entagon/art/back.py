"""The back that all gons share, with the places of tape and magnets at true size."""

from __future__ import annotations

from ....generator.entagon.builds.method import Disc, Flap, Method
from ....generator.entagon.triangle import OUTWARD, SIDES, USUAL_SIDE_MM
from ....print.page import Contour, Group, Path, Shape, placed
from ....print.shapes import arc, circle, filled, line, marked, polygon, star, stroked
from ...style import BLACK, RULE, WASH, WHITE
from ...typeset import centred
from .brush import STEEL, Brush
from .triangle import triangle, turn_to_side

# The picture stays this far inside, so that a back that lands a little off still looks the same.
INSET_MM = 3.0

# On the usual gon, from the centre towards the top corner.
NAME_AT = -9.6j
NAME_MM = 2.2
SMALL_STAR_AT = -17j
LARGE_STAR_AT = -25j
RING_MM = 7  # radius
ROUND_DISC_MM = 1  # the least room between the centre magnet and the ring

TAPE_DASH_MM = (0.9, 0.7)
CENTRE_LINE_OVERHANG_MM = 2  # still shows when the tape is on
FLAP_LETTER_MM = 1.7
FLAP_LETTER_ASIDE_MM = 2.4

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
        shapes += _disc_marks(disc, method.diameter)
    if flap := method.flap:
        shapes += _flap_marks(flap, method)
    return Group(tuple(shapes), classes="back")


def _design(method: Method, brush: Brush) -> list[Shape]:
    """The same from all three sides."""
    scale = method.side / USUAL_SIDE_MM
    panel = polygon(triangle(method.inradius - INSET_MM))
    shapes: list[Shape] = [
        filled(WHITE, polygon(triangle(method.inradius))),
        stroked(RULE, 0.25, panel, fill=None if brush.low_ink else WASH),
    ]
    large_star = star(LARGE_STAR_AT, outer=3, inner=0.6, points=4)
    small_star = star(SMALL_STAR_AT, outer=1.5, inner=0.35, points=4)
    ornament = [
        centred("ENTAGON", NAME_AT, NAME_MM, BLACK, STEEL),
        filled(STEEL, large_star, small_star),
    ]
    for outward in OUTWARD:
        shapes += placed(ornament, by=scale * outward / 1j)
    ring = max(RING_MM * scale, method.diameter / 2 + ROUND_DISC_MM)
    shapes.append(stroked(RULE, 0.2, circle(0, ring)))
    return shapes


def _disc_marks(disc: Disc, diameter: float) -> list[Shape]:
    """A circle with the pole that faces up, upright as seen from the disc's side."""
    letter = marked("magnet", pole_letter(disc.north_up, 0, diameter / 2))
    turn = 1 if disc.side is None else turn_to_side(disc.side)
    return [marked("magnet", circle(disc.at, diameter / 2)), *placed([letter], disc.at, turn)]


def _flap_marks(flap: Flap, method: Method) -> list[Shape]:
    """On each side a dashed box for the tape and, for a disc in it, a centre line and its pole."""
    left, right = -flap.width / 2, flap.width / 2
    edge = method.inradius
    top = edge - flap.grip
    open_box = line(
        complex(left, edge), complex(left, top), complex(right, top), complex(right, edge)
    )
    centre_line = line(1j * (top - CENTRE_LINE_OVERHANG_MM), 1j * edge)
    letter_at = complex(FLAP_LETTER_ASIDE_MM, top - FLAP_LETTER_MM)
    discs = {disc.side: disc for disc in method.flap_discs}
    shapes: list[Shape] = []
    for side in SIDES:
        marks = [Path((open_box,), dash=TAPE_DASH_MM, role="magnet")]
        if disc := discs.get(side):
            marks.append(marked("magnet", centre_line))
            marks.append(marked("magnet", pole_letter(disc.north_up, letter_at, FLAP_LETTER_MM)))
        shapes += placed(marks, by=turn_to_side(side))
    return shapes
