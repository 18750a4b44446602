"""The sticker on the face of a 3D-printed gon, centred on the origin with side 0 at the bottom."""

from __future__ import annotations

import math

from ....generator.entagon import Deck
from ....generator.entagon.builds.plastic import Plastic
from ....print.page import Group
from ....print.shapes import filled, polygon
from ...style import WHITE
from .brush import Brush
from .face import face
from .triangle import TO_CORNERS


def blunt_triangle(inradius: float, to_corner: float) -> list[complex]:
    """The six points, clockwise from the top, of a triangle whose corners are cut off."""
    half_cut = (2 * inradius - to_corner) / math.sqrt(3)
    return [way * complex(to_corner, end * half_cut) for way in TO_CORNERS for end in (-1, 1)]


def sticker_outline(plastic: Plastic, grown: float = 0) -> list[complex]:
    """The line to cut along, `grown` outwards by so many millimetres."""
    return blunt_triangle(plastic.sticker_inradius + grown, plastic.sticker_to_corner + grown)


def sticker(deck: Deck, number: int, plastic: Plastic, brush: Brush, bleed: float = 0) -> Group:
    """The face of gon `number`, as large as the flat of the plastic allows."""
    whole = face(deck, number, plastic.sticker_side, brush, bleed or None)
    _sharp_ground, *art = whole.shapes
    return whole._replace(shapes=(filled(WHITE, polygon(sticker_outline(plastic))), *art))
