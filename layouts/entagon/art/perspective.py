"""Faces mapped onto triangles, and the plain camera of the build guide's drawings."""

from __future__ import annotations

import cmath
import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ....generator.entagon.play.galaxy import Galaxy
from ....generator.entagon.play.solid import Vector, cross, minus
from ....print.page import Motion, Shape, placed
from .triangle import RIM_MM, TO_RIM_MM, triangle

INSIDE = "#dfe5f0"  # the colour of a gon seen from behind
# The corners of a face as `face_art` draws it. Side k runs from corner k + 1 to corner k + 2.
CORNERS = triangle(TO_RIM_MM + RIM_MM)


class Facet(NamedTuple):
    """A gon in space."""

    corners: tuple[Vector, Vector, Vector]  # side k runs from corner k to corner k + 1
    art: Sequence[Shape]

    def shifted(self, by: Vector) -> Facet:
        """The same gon, moved without turning."""
        a, b, c = ((x + by[0], y + by[1], z + by[2]) for x, y, z in self.corners)
        return Facet((a, b, c), self.art)


class View(NamedTuple):
    """A picture centred on the origin."""

    shapes: list[Shape]
    size: complex  # its width and height


class Camera(NamedTuple):
    """An orthographic camera. It circles a solid by `spin` degrees, and looks down by `tilt`."""

    spin: float
    tilt: float

    def measures(self, point: Vector) -> Vector:
        """`point` in the camera's coordinates: right, down and away.

        It turns x round: the engine counts a gon's sides anticlockwise, and the print clockwise.
        """
        x, y, z = point
        ground = complex(-x, y) * cmath.rect(1, math.radians(self.spin))
        upright = complex(ground.imag, z) * cmath.rect(1, math.radians(self.tilt))
        return ground.real, -upright.imag, upright.real

    def sees(self, facet: Facet) -> Facet:
        """`facet` in the camera's coordinates."""
        a, b, c = map(self.measures, facet.corners)
        return Facet((a, b, c), facet.art)


def facets(galaxy: Galaxy, arts: Mapping[int, list[Shape]]) -> dict[int, Facet]:
    """Each gon of `galaxy` with its picture from `arts`, both by the gon's index."""
    at = galaxy.points
    return {gon: Facet((at[a], at[b], at[c]), arts[gon]) for gon, (a, b, c) in galaxy.faces.items()}


def faces_camera(facet: Facet) -> bool:
    """Whether a facet, given in the camera's coordinates, shows its face and not its back."""
    a, b, c = facet.corners
    _, _, away = cross(minus(b, a), minus(c, a))
    return away > 0


def mapped(art: Sequence[Shape], corners: Sequence[complex]) -> list[Shape]:
    """`art` under the affine map that takes its own corners to `corners`, which run clockwise."""
    return placed(art, *face_motion(corners))


def face_motion(corners: Sequence[complex]) -> Motion:
    """The map of a face onto `corners`, with its side k from corner k to corner k + 1."""
    pairs = list(zip([*CORNERS[1:], CORNERS[0]], corners, strict=True))
    norm = 3 * abs(CORNERS[0]) ** 2
    by = sum(target * source.conjugate() for source, target in pairs) / norm
    skew = sum(target * source for source, target in pairs) / norm
    return Motion(sum(corners) / 3, by, skew)
