"""A tetrahedron as one build makes it, with its gaps, flaps or tabs."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ....generator.entagon.builds.method import TETRAHEDRON_ANGLE, Method
from ....generator.entagon.play.galaxy import Galaxy
from ....generator.entagon.play.solid import Vector, centre, minus
from ....generator.entagon.triangle import inradius_of
from ....print.page import Shape, degrees, placed
from ....print.shapes import line, polygon, stroked
from ...style import SOFT_INK, WASH, WHITE
from .brush import RUBBER, STEEL, TAPE
from .perspective import INSIDE, Camera, View, faces_camera, facets, mapped
from .tabs import tab_outline

CAMERA = Camera(spin=52, tilt=18)
OUTLINE_MM = 0.3
BAND_MM = 1.2
BAND_ABOVE_ROOT_MM = 0.9
CARD_GAP_MM = 0.6  # shows the seam between two cards that touch


class _Edge(NamedTuple):
    """Where two gons meet, as the camera sees it. Directions are a millimetre long."""

    middle: complex
    along: complex
    outwards: complex  # away from the solid
    across: complex  # from one gon to the other
    sunk: float  # how far the cards' edges lie below the solid's own

    def standing(self, points: Iterable[complex]) -> list[complex]:
        """Points of something that stands on the edge: x along it, and y away from the solid."""
        return [self.middle + at.real * self.along + at.imag * self.outwards for at in points]

    def bridging(self, points: Iterable[complex]) -> list[complex]:
        """Points of something that lies from card to card: x along the edge, and y across."""
        middle = self.middle - self.sunk * self.outwards
        return [middle + at.real * self.along + at.imag * self.across for at in points]


def built_tetrahedron(method: Method, arts: Mapping[int, list[Shape]]) -> View:
    """Gons 0 to 3 with their `arts`, at true size."""
    galaxy = Galaxy(0, 1)
    galaxy = galaxy.grown(lifted=0, hinge=0, gons=(2, 3), turns=(0, 0))
    gap = _gap(method)
    side = method.side + 2 * math.sqrt(3) * gap
    seen = {gon: CAMERA.sees(facet) for gon, facet in facets(galaxy, arts).items()}
    far, near, joints_behind, joints_before = [], [], [], []
    for facet in seen.values():
        corners = [_on_page(corner) * side for corner in facet.corners]
        middle = sum(corners) / 3
        card = [middle + (at - middle) * method.inradius / inradius_of(side) for at in corners]
        is_near = faces_camera(facet)
        outline = polygon(_blunted(card, method))
        shapes = [stroked(SOFT_INK, OUTLINE_MM, outline, fill=WHITE if is_near else INSIDE)]
        if is_near:
            near += [*shapes, *mapped(facet.art, card)]
        else:
            far += shapes
    for (start, end), (gon, _) in galaxy.along.items():
        if start < end:
            other, _ = galaxy.along[end, start]
            is_near = faces_camera(seen[gon]) or faces_camera(seen[other])
            joint = _joint(method, _edge(galaxy, start, end, side, gap))
            (joints_before if is_near else joints_behind).extend(joint)
    points = [_on_page(CAMERA.measures(point)) * side for point in galaxy.points]
    low = complex(min(at.real for at in points), min(at.imag for at in points))
    high = complex(max(at.real for at in points), max(at.imag for at in points))
    if method.flap_discs:  # flaps are taped to the backs, so the cards cover their ends
        shapes = [*joints_behind, *far, *joints_before, *near]
    else:
        shapes = [*joints_behind, *far, *near, *joints_before]
    return View(placed(shapes, -(low + high) / 2), high - low)


def _on_page(point: Vector) -> complex:
    return complex(point[0], point[1])


def _gap(method: Method) -> float:
    """How far each card lies inside the edges of the solid."""
    if not method.flap_discs:
        return 0 if method.tab else CARD_GAP_MM
    to_disc = abs(method.flap_discs[0].at) - method.inradius
    return to_disc / math.sin(TETRAHEDRON_ANGLE / 2)


def _blunted(corners: list[complex], method: Method) -> list[complex]:
    """`corners`, each cut off if the gon has tabs."""
    if not method.tab:
        return corners
    lost = (1 - (method.tab.span + 2 * method.tab.slit) / method.side) / 2
    outline = []
    for start, end in zip(corners, [*corners[1:], corners[0]], strict=True):
        outline += [start + lost * (end - start), end - lost * (end - start)]
    return outline


def _edge(galaxy: Galaxy, start: int, end: int, side: float, gap: float) -> _Edge:
    ends = [galaxy.points[start], galaxy.points[end]]
    others = [at for corner, at in enumerate(galaxy.points) if corner not in (start, end)]

    def direction(towards: Vector, origin: Vector) -> complex:
        return _on_page(CAMERA.measures(minus(towards, origin))) / math.dist(towards, origin)

    return _Edge(
        middle=_on_page(CAMERA.measures(centre(ends))) * side,
        along=direction(*ends),
        outwards=direction(centre(ends), centre(others)),
        across=direction(*others),
        sunk=gap * math.cos(TETRAHEDRON_ANGLE / 2),
    )


def _joint(method: Method, edge: _Edge) -> list[Shape]:
    if tab := method.tab:
        outline = edge.standing(tab_outline(tab, inradius=0))
        band = edge.standing(complex(end * tab.span / 2, BAND_ABOVE_ROOT_MM) for end in (-1, 1))
        return [
            stroked(SOFT_INK, OUTLINE_MM, polygon(outline), fill=WASH),
            stroked(RUBBER, BAND_MM, line(*band)),
        ]
    if not (flap := method.flap):
        return []
    if not method.flap_discs:
        tape = edge.standing(_box(flap.width, 0, flap.reach))
        return [stroked(SOFT_INK, OUTLINE_MM, polygon(tape), fill=TAPE)]
    to_disc = abs(method.flap_discs[0].at) - method.inradius
    tape = edge.bridging(_box(flap.width, -to_disc, to_disc))
    disc = edge.bridging(method.diameter / 2 * degrees(angle) for angle in range(0, 360, 15))
    return [
        stroked(SOFT_INK, OUTLINE_MM, polygon(tape), fill=TAPE),
        stroked(SOFT_INK, OUTLINE_MM, polygon(disc), fill=STEEL),
    ]


def _box(width: float, low: float, high: float) -> list[complex]:
    half = width / 2
    return [complex(-half, low), complex(half, low), complex(half, high), complex(-half, high)]
