"""A tetrahedron of 3D-printed gons in perspective, with their round rims and cut corners."""

from __future__ import annotations

import math
from collections.abc import Iterable

from ....generator.entagon.builds.plastic import Plastic
from ....generator.entagon.play.galaxy import Galaxy
from ....generator.entagon.play.solid import centre, minus
from ....print.page import Shape
from ....print.shapes import polygon, stroked
from ...style import SOFT_INK, WASH
from .perspective import Camera, Facet, facets
from .sticker import blunt_triangle

PLASTIC = "#aab4c8"
CAMERA = Camera(spin=52, tilt=20)
EDGE_MM = 0.3
# Each gon stands out from the tetrahedron of the axes by so many rim radii, so that rims touch.
STANDING_OUT = math.sqrt(3 / 2)


def printed_tetrahedron(plastic: Plastic) -> list[Shape]:
    """At true size about the origin, before the stickers go on."""
    galaxy = Galaxy(0, 1)
    galaxy = galaxy.grown(0, 0, (2, 3), (0, 0))
    middle = centre(galaxy.points)
    to_origin = minus((0, 0, 0), middle)
    solid = facets(galaxy, {gon: [] for gon in galaxy.faces}).values()
    seen = [CAMERA.sees(facet.shifted(to_origin)) for facet in solid]
    far_to_near = sorted(seen, key=lambda facet: -centre(facet.corners)[2])
    return [shape for facet in far_to_near for shape in _gon(facet, plastic)]


def _gon(facet: Facet, plastic: Plastic) -> list[Shape]:
    """One gon. `facet` is of a unit tetrahedron about the origin, in the camera's coordinates."""
    pocket = plastic.pocket
    a, b, c = (complex(x, y) for x, y, _ in facet.corners)
    middle = (a + b + c) / 3
    outwards = middle * math.sqrt(24)  # a tetrahedron's inradius is its side over this
    rightwards = b - a
    downwards = ((a + b) / 2 - c) / math.sqrt(3 / 4)
    core_centre = middle * plastic.core_inradius * math.sqrt(12)

    def level(rim: complex) -> list[complex]:
        """The gon's outline at one point of its rim's section."""
        lift = STANDING_OUT * pocket.rim_radius + pocket.axis_height - rim.imag
        outline = blunt_triangle(plastic.core_inradius + rim.real, plastic.to_corner(rim.real))
        origin = core_centre + lift * outwards
        return [origin + at.real * rightwards + at.imag * downwards for at in outline]

    silhouette = _convex_hull(point for rim in pocket.rim_section for point in level(rim))
    shapes: list[Shape] = [stroked(SOFT_INK, EDGE_MM, polygon(silhouette), fill=PLASTIC)]
    if centre(facet.corners)[2] < 0:  # its face is towards the camera
        shapes.append(
            stroked(SOFT_INK, EDGE_MM / 2, polygon(level(pocket.rim_section[0])), fill=WASH)
        )
    return shapes


def _convex_hull(points: Iterable[complex]) -> list[complex]:
    left_to_right = sorted(points, key=lambda point: (point.real, point.imag))
    hull: list[complex] = []
    for run in (left_to_right, left_to_right[::-1]):
        half: list[complex] = []
        for point in run:
            while half[1:] and ((half[-1] - half[-2]).conjugate() * (point - half[-1])).imag <= 0:
                half.pop()
            half.append(point)
        hull += half[:-1]
    return hull
