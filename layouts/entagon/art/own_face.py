"""A face with the user's picture. All that counts in play lies over it, edged in light and dark."""

from __future__ import annotations

from random import Random

from ....generator.entagon import Gon
from ....print.bitmap import Bitmap
from ....print.page import Shape, placed
from ....print.shapes import circle, filled, line, polygon, regular, stroked
from ...style import GOLD, INK, WHITE
from .belt import BELT_MM, arms, belt
from .brush import CYAN, DEEP_VIOLET, HULL, PANEL, SPACE, Brush
from .red_edges import RED_EDGE_MM, red_edges
from .triangle import TO_CORNERS, TO_RIM_MM, frame, triangle

LIGHT_EDGE_MM = 0.8
DARK_EDGE_MM = 0.45
PLAIN_FRAME_MM = 1.0  # so that a red picture isn't taken for red edges
WINDOW_MM = 10.5  # radius: here a gate or a station shows through its belt
SIGN_MM = 3.4  # radius
SIGN_FROM_CENTRE_MM = 21.5  # towards the bottom right corner, short of a starting gon's badge


def own_face(gon: Gon, bitmap: Bitmap, brush: Brush, rng: Random, reach: float) -> list[Shape]:
    """The picture of a 70 mm gon, out to `reach` from its centre."""
    picture = brush.picture(bitmap, polygon(triangle(reach)))
    sign = SIGNS.get(gon.kind)
    shapes: list[Shape] = [picture]
    if gon.red:
        inside = TO_RIM_MM - RED_EDGE_MM - LIGHT_EDGE_MM
        shapes.append(filled(SPACE, *frame(TO_RIM_MM, inside - DARK_EDGE_MM)))
        shapes.append(filled(WHITE, *frame(TO_RIM_MM, inside)))
        shapes += red_edges(reach)
    elif reach == TO_RIM_MM:
        shapes += brush.shade(SPACE, *frame(reach, reach - PLAIN_FRAME_MM))
    if sides := gon.asteroid_sides:
        light = BELT_MM / 2 + LIGHT_EDGE_MM
        shapes.append(filled(SPACE, arms(sides, light + DARK_EDGE_MM, reach)))
        shapes.append(filled(WHITE, arms(sides, light, reach)))
        shapes += belt(brush, rng, sides, WINDOW_MM if sign else 0, reach)
        if sign:
            shapes += [*_edged_disc(WINDOW_MM), picture._replace(contours=(circle(0, WINDOW_MM),))]
    if sign:
        shapes += placed([*_edged_disc(SIGN_MM), *sign(brush)], SIGN_FROM_CENTRE_MM * TO_CORNERS[1])
    return shapes


def _edged_disc(radius: float) -> list[Shape]:
    return [stroked(SPACE, DARK_EDGE_MM / 2, circle(0, radius + DARK_EDGE_MM), fill=WHITE)]


def _gate_sign(brush: Brush) -> list[Shape]:
    """Rings, as on our own gate."""
    rings = circle(0, 0.72 * SIGN_MM), circle(0, 0.3 * SIGN_MM)
    ground = brush.shade(DEEP_VIOLET, circle(0, SIGN_MM))
    return [*ground, stroked(brush.colour(CYAN, on_white=DEEP_VIOLET), 0.6, *rings)]


def _station_sign(brush: Brush) -> list[Shape]:
    """A hexagon on three masts, as on our own station."""
    masts = (line(0, 0.8 * SIGN_MM * way) for way in TO_CORNERS)
    return [
        *brush.shade(SPACE, circle(0, SIGN_MM)),
        stroked(PANEL, 1.1, *masts),
        stroked(INK, 0.25, polygon(regular(0, 0.55 * SIGN_MM, 6)), fill=HULL),
        filled(GOLD, circle(0, 0.2 * SIGN_MM)),
    ]


SIGNS = {"warp": _gate_sign, "station": _station_sign}  # a drawing may not say which it is
