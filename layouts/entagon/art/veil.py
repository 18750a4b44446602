"""Busy line art for the back of thin card, which hides the face that shines through."""

from __future__ import annotations

from itertools import product
from random import Random

from ....generator.entagon.triangle import OUTWARD
from ....print.page import Contour, Shape
from ....print.shapes import filled, polygon, stroked
from ...style import WHITE
from .brush import STEEL
from .triangle import on_each_side, triangle

CELLS_PER_SIDE = 21  # about 3 mm on the usual gon: as fine as the teeth and rocks that it hides
SHADES = (STEEL, WHITE, WHITE)


def veil(inradius: float) -> list[Shape]:
    """A mosaic of triangles that fills a gon of this size, the same from all three sides."""
    top, right, left = triangle(inradius)
    down_right = (right - top) / CELLS_PER_SIDE
    down_left = (left - top) / CELLS_PER_SIDE
    cells: dict[str, list[Contour]] = {shade: [] for shade in SHADES}
    rng = Random(0)
    for across, down, upside_down in product(range(CELLS_PER_SIDE), range(CELLS_PER_SIDE), (0, 1)):
        corner = top + across * down_right + down * down_left
        tip = corner + upside_down * (down_right + down_left)
        cell = (tip, corner + down_right, corner + down_left)
        if across + down + upside_down < CELLS_PER_SIDE and _is_by_side_0(sum(cell) / 3):
            cells[rng.choice(SHADES)].append(polygon(cell))
    third = [filled(shade, *contours) for shade, contours in cells.items() if shade != WHITE]
    return [*on_each_side(third), stroked(SHADES[0], 0.4, polygon((top, right, left)))]


def _is_by_side_0(point: complex) -> bool:
    """Whether `point` is in side 0's third of the gon.

    It is nudged first, so that a cell on the line between two thirds belongs to exactly one.
    """
    nudged = point * complex(1, 1e-6)
    return max(OUTWARD, key=lambda outward: (nudged / outward).real) == OUTWARD[0]
