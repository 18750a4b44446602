"""The outline of a 3D-printed ship: that of the card ship, enlarged if a large rod needs it."""

from __future__ import annotations

from itertools import pairwise

from ...generator.entagon.builds.rod_pocket import WALL_MM, RodPocket
from ...print.shapes import flattened
from .art.ships import SHIP_MM, Plate

CHORD_MM = 1.0  # of the facets of a round ship


def _scale(plate: Plate, pocket: RodPocket) -> float:
    """How much larger than a card ship this one must be, to have a wall all round its pocket."""
    corners = [
        complex(end * pocket.length / 2, across)
        for end in (-1, 1)
        for across in (-pocket.radius, pocket.depth)
    ]
    scale = 1.0
    for start, end in pairwise(_closed(_outline(plate))):
        outwards = 1j * (end - start) / abs(end - start)
        reach = max((corner / outwards).real for corner in corners)
        scale = max(scale, (reach + WALL_MM) / (start / outwards).real)
    return scale


def ship_outline(plate: Plate, pocket: RodPocket) -> list[complex]:
    """The ship as seen on the bed. Its nose points to the front, its pocket's shaft to the back."""
    scale = _scale(plate, pocket)
    return [point * scale for point in _outline(plate)]


def _outline(plate: Plate) -> list[complex]:
    """The points of the plate's edge: clockwise, if y is up."""
    points = flattened(plate.outline(SHIP_MM), CHORD_MM)
    return points[::-1] if plate.corners else points[:0:-1]  # a circle ends where it began


def _closed(points: list[complex]) -> list[complex]:
    return [*points, points[0]]
