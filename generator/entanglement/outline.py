"""The outline that a curve fills. Points are complex numbers, as on a board."""

from __future__ import annotations

import cmath
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from numbers import Complex
from typing import Any

from ..checks import expect, instance, is_number, plain_number, positive, require, store, tuple_of
from ..errors import Problem
from ..i18n import N_

Ring = tuple[complex, ...]

# Limits on an outline, so that finding its area and drawing its rim stay quick.
MOST_POINTS = 20_000
MOST_RINGS = 200
MOST_CROSSINGS = 200
LONGEST_RIM = 100  # in lengths of its picture; a circle's is 3
# Limits jagged spots: the sum over all cells of (radians turned in the cell)².
MOST_FUZZ = 2_000_000
CELLS = 30  # the picture is divided into a grid of this many cells each way
UNSEEN = 1e-4  # a detail under this share of the picture counts as rounding noise
DECIMALS = 2  # kept of each millimetre, once the outline is fitted to a frame

TOO_INTRICATE = Problem(
    "rings", N_("The outline is too intricate."), N_("Simplify it."), code="too-large"
)


@dataclass(frozen=True)
class Outline:
    """A silhouette within a picture of `width` by `height`, in any unit.

    A ring inside another is a hole. Of several parts, a curve fills the largest.
    """

    rings: tuple[Ring, ...]  # each is closed by itself: its first point isn't repeated
    width: float
    height: float
    name: str = ""  # a built-in shape's, or a letter; a sheet draws its details by it

    def __post_init__(self) -> None:
        rings = tuple(map(as_points, tuple_of(self.rings, lambda _: True) or ()))
        are_rings = rings and all(ring and len(ring) >= 3 for ring in rings)
        way_out = "Use a list of rings, each a list of three or more points."
        require(
            expect(are_rings, "rings", self.rings, way_out),
            positive("width", self.width),
            positive("height", self.height),
            instance("name", self.name, str),
        )
        store(self, rings=rings, width=plain_number(self.width), height=plain_number(self.height))
        require(self._points_problem())

    def _points_problem(self) -> Problem | None:
        if sum(map(len, self.rings)) > MOST_POINTS:
            cause = N_("The outline has more than {most:,} points.")
            return Problem("rings", cause, N_("Simplify it."), code="too-large", most=MOST_POINTS)
        slack = 0.01 * max(self.width, self.height)
        for point in (point for ring in self.rings for point in ring):
            is_across = -slack <= point.real <= self.width + slack
            if not (is_across and -slack <= point.imag <= self.height + slack):
                way_out = "Use a larger {@width} and {@height}."
                return Problem(
                    "rings", N_("The outline leaves its picture."), way_out, code="bad-board"
                )
        steps = (pair for ring in self.rings for pair in pairwise((*ring, ring[0])))
        rim = sum(abs(stop - start) for start, stop in steps) / max(self.width, self.height)
        if len(self.rings) > MOST_RINGS or rim > LONGEST_RIM:
            return TOO_INTRICATE
        return None

    @classmethod
    def around(cls, area: Any, name: str = "") -> Outline:
        """The outline of a shapely polygon or several, in a picture that just holds it."""
        import shapely

        left, top, right, bottom = area.bounds
        rings = [
            [complex(x - left, y - top) for x, y in ring.coords[:-1]]
            for ring in shapely.get_rings(shapely.get_parts(area))
        ]
        return cls(tuple(map(tuple, rings)), right - left, bottom - top, name)

    @cached_property
    def parts(self) -> tuple[Any, ...]:
        """Its shapely polygons, the largest first. A hole runs the other way round than its rim."""
        import shapely

        if _is_tangled(self.rings, max(self.width, self.height)):
            require(TOO_INTRICATE)
        area = shapely.Polygon()
        for ring in self.rings:
            polygon = shapely.Polygon([(point.real, point.imag) for point in ring])
            area ^= shapely.make_valid(polygon, method="structure", keep_collapsed=False)
        parts = shapely.get_parts(shapely.orient_polygons(area))
        return tuple(sorted((part for part in parts if part.area), key=lambda part: -part.area))

    def scaled(self, factor: float) -> Outline:
        """The same with every length multiplied by `factor`."""
        rings = tuple(tuple(point * factor for point in ring) for ring in self.rings)
        return Outline(rings, self.width * factor, self.height * factor, self.name)

    def fitted(self, width: float, height: float) -> Outline:
        """As large as a frame of `width` by `height` mm allows, in short numbers for saving."""
        factor = min(width / self.width, height / self.height)
        rings = tuple(tuple(rounded(point * factor) for point in ring) for ring in self.rings)
        size = rounded(complex(self.width, self.height) * factor)
        return Outline(rings, size.real, size.imag, self.name)


def as_points(value: Any) -> Ring | None:
    """Complex numbers or (x, y) pairs as a tuple of finite points, or None for anything else."""
    items = tuple_of(value, lambda _: True)
    if items is None:
        return None
    points = []
    for item in items:
        if isinstance(item, Complex) and not isinstance(item, bool) and is_number(abs(item)):
            points.append(complex(item))
        elif (pair := tuple_of(item, is_number)) and len(pair) == 2:
            points.append(complex(*pair))
        else:
            return None
    return tuple(points) if cmath.isfinite(sum(points)) else None


def _is_tangled(rings: tuple[Ring, ...], size: float) -> bool:
    """Whether they cross too often, or have too many corners close together."""
    import numpy as np
    import shapely

    from .curve.plane import from_xy, xy
    from .doodle.census import census

    lines = [np.array((*ring, ring[0])) / size for ring in rings]
    crossings = census(lines)
    if not crossings.complete or len(crossings.places) > MOST_CROSSINGS:
        return True
    turning = np.zeros((CELLS, CELLS))
    for line in lines:
        seen = shapely.simplify(shapely.linestrings(xy(line)), UNSEEN, preserve_topology=False)
        # Simplifying removes rounding noise, but also spikes that double back on themselves.
        # So sharp turns are counted on the original line too.
        for corners, least in ((from_xy(shapely.get_coordinates(seen)), 0), (line, np.pi / 2)):
            steps = np.diff(corners)
            turns = abs(np.angle(steps[1:] * steps[:-1].conj()))
            cells = (xy(corners[1:-1]) * CELLS).astype(int).clip(0, CELLS - 1)
            np.add.at(turning, tuple(cells.T), turns * (turns > least))
    return bool((turning**2).sum() > MOST_FUZZ)


def rounded(point: complex) -> complex:
    """`point` to a hundredth of a millimetre, which keeps saved files short."""
    return complex(round(point.real, DECIMALS), round(point.imag, DECIMALS))
