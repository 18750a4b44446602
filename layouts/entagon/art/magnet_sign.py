"""The warning of magnets that every part of the game carries: a sign, and its words."""

from __future__ import annotations

from ....print.page import Contour, Group, Shape, placed
from ....print.shapes import arc, filled, line, polygon, rectangle, regular, stroked
from ...i18n import translatable
from ...style import INK, WHITE
from .brush import Brush

DANGER = translatable("Swallowed magnets can kill a child.")
KEEP_AWAY = translatable("Keep the game away from young children and pets.")
GET_HELP = translatable("If one may have been swallowed, *go to hospital at once.*")

YELLOW = "#ffd426"

# For a triangle with sides of 10, centred on the origin.
CORNER = 10 / 3**0.5
BEND_AT = -0.5j
OUTER, INNER = 1.55, 0.6  # the radii of the horseshoe's bend
POLE_TOP, POLE_HEIGHT = 1.25, 0.75
ABOVE_POLE = 0.3


def magnet_sign(at: complex, side: float, brush: Brush) -> Shape:
    """A horseshoe magnet in a triangle with sides of `side` mm, centred on `at`."""
    ground = WHITE if brush.low_ink else YELLOW
    poles = (
        rectangle(complex(left, POLE_TOP), OUTER - INNER, POLE_HEIGHT) for left in (-OUTER, INNER)
    )
    shapes = [
        stroked(INK, 0.6, polygon(regular(0, CORNER, 3)), fill=ground),
        filled(INK, _horseshoe(), *poles),
    ]
    return Group(tuple(placed(shapes, at, side / 10)), classes="magnet-sign")


def _horseshoe() -> Contour:
    foot = 1j * (POLE_TOP - ABOVE_POLE)
    outside = arc(BEND_AT, OUTER, first=180, sweep=180)
    inside = arc(BEND_AT, INNER, first=0, sweep=-180)
    right_leg = line(BEND_AT + OUTER, foot + OUTER, foot + INNER, inside.start)
    left_leg = line(BEND_AT - INNER, foot - INNER, foot - OUTER, outside.start)
    return Contour(outside.start, outside.steps + right_leg.steps + inside.steps + left_leg.steps)
