"""The inside of a shape that a curve is to fill, with the distance from its edge at every point."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
import shapely
from numpy.random import Generator
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial import Delaunay, KDTree

from ..board import Segment
from .floors import RIM_CLEARANCE_MM
from .legibility import enclosed, ink_of
from .plane import from_xy, xy

# In spacings: the side of the square that each crossing has to itself.
CELL = 0.12  # of the grid of depths
BORDER = 1.0  # of that grid, round the outline
RIM_STEP = 0.05
POINT_INSET = 0.36  # a scaffold's points keep this far from the rim
EDGE_INSET = 0.05  # and its edges this far
EDGE_PROBES = np.linspace(0.1, 0.9, 11)
REACH = 0.6  # a sketch counts as filling what lies this near, since relaxing spreads it
TIPS = 6  # the first points go as far apart as they can, so that the curve reaches into the tips
CANDIDATES = 24  # for each further point


class Region:
    """A shapely polygon, which may have holes, that is to hold `crossings`."""

    def __init__(self, polygon: Any, crossings: int) -> None:
        self.polygon = polygon
        self.spacing = math.sqrt(polygon.area / crossings)
        holes = shapely.point_on_surface(shapely.polygons(list(polygon.interiors) or None))
        self.holes = from_xy(shapely.get_coordinates(holes))
        self._for_ink = polygon.buffer(-RIM_CLEARANCE_MM)
        shapely.prepare([polygon, self._for_ink])

        left, top, right, bottom = polygon.buffer(BORDER * self.spacing, quad_segs=2).bounds
        self._cell = CELL * self.spacing
        self._corner = complex(left, top)
        x, y = np.meshgrid(np.arange(left, right, self._cell), np.arange(top, bottom, self._cell))
        rim = KDTree(_rim(polygon, RIM_STEP * self.spacing))
        distances = rim.query(np.stack([x, y], axis=-1))[0]
        self._depths = np.where(shapely.contains_xy(polygon, x, y), distances, -distances)

        grid = (x + 1j * y)[self._depths > POINT_INSET * self.spacing]
        core = polygon.buffer(-POINT_INSET * self.spacing)
        self._sites = np.append(grid[::2], from_xy(_rim(core, CELL * self.spacing / 2)))

    def depth(self, points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """How far inside each point lies, and the gradient of that."""
        cells = (points - self._corner) / self._cell
        column = np.real(cells).astype(int).clip(0, self._depths.shape[1] - 2)
        row = np.imag(cells).astype(int).clip(0, self._depths.shape[0] - 2)
        across, down = np.real(cells) - column, np.imag(cells) - row
        here, right = self._depths[row, column], self._depths[row, column + 1]
        below, opposite = self._depths[row + 1, column], self._depths[row + 1, column + 1]
        twist = opposite - below - right + here
        by_across = right - here + twist * down
        by_down = below - here + twist * across
        depth = here + (right - here) * across + by_down * down
        return depth, (by_across + 1j * by_down) / self._cell

    def scatter(self, count: int, rng: Generator) -> np.ndarray:
        """`count` evenly spread points, or none without room. Any first few are even too."""
        sites = self._sites
        if len(sites) < count:
            return sites[:0]
        isolation = np.abs(sites - rng.choice(sites))
        points = np.zeros(count, complex)
        for index in range(count):
            offered = rng.integers(len(sites), size=len(sites) if index < TIPS else CANDIDATES)
            points[index] = sites[offered[isolation[offered].argmax()]]
            away = np.abs(sites - points[index])
            isolation = np.minimum(isolation, away) if index else away
        return points + self._cell * rng.uniform(-0.1, 0.1, 2 * count).view(complex)  # off the grid

    def triangles(self, points: np.ndarray) -> np.ndarray | None:
        """The largest patch of triangles between `points`, or None if it touches itself."""
        mesh = Delaunay(xy(points))
        corners = points[mesh.simplices]
        # Only the edges count: a small hole may lie within a triangle, which becomes a face.
        sides = np.roll(corners, 1, axis=1) - corners
        probes = corners[..., None] + sides[..., None] * EDGE_PROBES
        inside = self.depth(probes)[0].min(axis=(1, 2)) > EDGE_INSET * self.spacing
        if not inside.any():
            return None
        are_joined = inside[:, None] & np.append(inside, False)[mesh.neighbors]
        pairs = np.nonzero(are_joined)[0], mesh.neighbors[are_joined]
        joints = coo_array((np.ones(len(pairs[0])), pairs), shape=(len(inside),) * 2)
        patches = connected_components(joints, directed=False)[1]
        kept = patches == np.bincount(patches, inside).argmax()
        triangles, is_open = mesh.simplices[kept], ~are_joined[kept]
        rim_ends = [np.roll(triangles, shift, axis=1)[is_open] for shift in (1, 2)]
        return triangles if np.bincount(np.concatenate(rim_ends)).max() == 2 else None

    def reached(self, points: Sequence[complex]) -> float:
        """The share of the region that lies near some of `points`."""
        away = KDTree(xy(np.array(points))).query(xy(self._sites))[0]
        return float(np.mean(np.less(away, REACH * self.spacing)))

    def overlap(self, segments: Sequence[Segment]) -> float:
        """The share of the region that a curve encloses, or 0 if the curve leaves it."""
        ink = ink_of(segments)
        if not self._for_ink.covers(ink):
            return 0.0
        return shapely.coverage_union_all(enclosed(ink)).intersection(self.polygon).area / self.area

    @property
    def area(self) -> float:
        """In square millimetres."""
        return self.polygon.area


def _rim(area: Any, step: float) -> np.ndarray:
    return shapely.get_coordinates(shapely.segmentize(area, step))
