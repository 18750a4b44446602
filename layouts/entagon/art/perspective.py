"""Galaxies in perspective, with the gons' real art on their faces."""

from __future__ import annotations

import cmath
import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ....generator.entagon.play.galaxy import Galaxy
from ....generator.entagon.play.solid import Vector, cross, minus
from ....print.page import Shape, placed
from ....print.shapes import polygon, stroked
from ...style import SOFT_INK, WHITE
from .starfield import REACH, triangle

INSIDE = "#dfe5f0"
CORNERS = triangle(
    REACH + 1.5
)  # of a face as `face_art` draws it; side k runs from corner k + 1 to k + 2


class Facet(NamedTuple):
    corners: tuple[Vector, Vector, Vector]  # side k runs from corner k to corner k + 1
    art: Sequence[Shape]


def facets(
    galaxy: Galaxy, arts: Sequence[list[Shape]] | dict[int, list[Shape]]
) -> dict[int, Facet]:
    at = galaxy.points
    return {gon: Facet((at[a], at[b], at[c]), arts[gon]) for gon, (a, b, c) in galaxy.faces.items()}


def shifted(facet: Facet, by: Vector) -> Facet:
    a, b, c = (minus(corner, (-by[0], -by[1], -by[2])) for corner in facet.corners)
    return Facet((a, b, c), facet.art)


def view(
    solid: Iterable[Facet], side: float, spin: float, tilt: float, closed: bool = False
) -> tuple[list[Shape], complex]:
    """The picture centred on the origin, and its size. The camera circles by `spin` and looks down by `tilt` degrees.

    In a `closed` solid no inside can be seen, so none is drawn.
    """
    about, down = cmath.rect(1, math.radians(spin)), cmath.rect(1, math.radians(tilt))

    def seen(point: Vector) -> Vector:
        """Right, down and away."""
        ground = complex(point[0], point[1]) * about
        upright = complex(ground.imag, point[2]) * down
        return ground.real, -upright.imag, upright.real

    turned = [([seen(corner) for corner in facet.corners], facet.art) for facet in solid]
    xs, ys = ([corner[axis] for corners, _ in turned for corner in corners] for axis in (0, 1))
    middle = complex(min(xs) + max(xs), min(ys) + max(ys)) / 2
    shapes: list[Shape] = []
    for corners, art in sorted(turned, key=lambda facet: -sum(corner[2] for corner in facet[0])):
        flat = [(complex(x, y) - middle) * side for x, y, _ in corners]
        facing = cross(minus(corners[1], corners[0]), minus(corners[2], corners[0]))[2] < 0
        if facing or not closed:
            shapes.append(stroked(SOFT_INK, 0.15, polygon(flat), fill=WHITE if facing else INSIDE))
        if facing:
            shapes += _onto(art, flat)
    return shapes, side * complex(max(xs) - min(xs), max(ys) - min(ys))


def _onto(art: Sequence[Shape], flat: Sequence[complex]) -> list[Shape]:
    """`art` under the affine map that takes its corners to `flat`."""
    pairs = [(CORNERS[(k + 1) % 3], corner) for k, corner in enumerate(flat)]
    norm, centre = 3 * abs(CORNERS[0]) ** 2, sum(flat) / 3
    a, b = (
        sum(to * at.conjugate() for at, to in pairs) / norm,
        sum(to * at for at, to in pairs) / norm,
    )
    return placed(art, centre, a, b)
