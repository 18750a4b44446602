"""A random plane graph whose edges can all be crossed by one closed strand.

Each edge's midpoint becomes a crossing. The strand passes it, swings round the edge's end, and
goes on to the next edge there, turning left and right by turns.
"""

from __future__ import annotations

import cmath
import math
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.random import Generator
from scipy.spatial import Delaunay

from .plane import xy

if TYPE_CHECKING:
    from .region import Region

# About as many points as faces. That gives the fewest two-sided faces, which look like a braid.
POINTS_PER_EDGE = 0.52
MORE_POINTS = (0.8, 3.2)
MOST_POINTS_IN_REGION = 1.4  # times as many
CANDIDATES = 10  # for each point
INSET = 0.3  # of the distance between points: they keep this far from the frame
FEWEST_FOR_CORNERS = 10  # points; fewer can't spare one for every corner

LARGEST_FACE = 7  # more sides leave a void
SPARE_EDGES = 0.12  # the share of edges dropped last, each chosen to join two strands
FEWEST_SPARE_EDGES = 3
# An edge that faces a wide angle passes close to a third point.
SLIVER_ANGLE = math.radians(97)
SHALLOW_BAY_ANGLE = math.radians(80)
ANGLE_SCATTER = 0.7  # radians of luck in which edge is dropped first
OUTSIDE = -1

Edge = tuple[int, int]


class Pass(NamedTuple):
    """The strand crosses the edge from `tail` to `head`, then swings round `head`."""

    tail: int
    head: int
    turn: int  # +1 or -1: the direction of the swing


@dataclass
class Scaffold:
    """A graph drawn in the plane with straight edges."""

    points: list[complex]
    around: list[list[int]]  # each point's neighbours, by rising angle

    def after(self, step: Pass) -> Pass:
        """The strand's next pass."""
        ring = self.around[step.head]
        place = (ring.index(step.tail) + step.turn) % len(ring)
        return Pass(step.head, ring[place], -step.turn)

    def strands(self) -> list[list[Pass]]:
        """Every closed strand, each in one of its two directions."""
        seen: set[Pass] = set()
        strands = []
        for tail, ring in enumerate(self.around):
            for head, turn in product(ring, (1, -1)):
                step = Pass(tail, head, turn)
                strand = []
                while step not in seen:
                    backwards = Pass(step.head, step.tail, step.turn)
                    seen.update((step, backwards))
                    strand.append(step)
                    step = self.after(step)
                if strand:
                    strands.append(strand)
        return strands


def random_scaffold(edges: int, width: float, height: float, rng: Generator) -> Scaffold | None:
    """A two-connected graph of `edges` edges with one strand, or None if this try leads to none."""
    count = max(round(POINTS_PER_EDGE * edges + rng.uniform(*MORE_POINTS)), 3)
    points = _scatter(count, width, height, rng)
    return _thinned(_Mesh(points, Delaunay(xy(points)).simplices, rng), edges)


def scaffold_in(region: Region, edges: int, rng: Generator) -> Scaffold | None:
    """Like `random_scaffold`, within `region`.

    In a thin region each point has fewer edges, so points are added until there are enough.
    """
    fewest = max(round(POINTS_PER_EDGE * edges + rng.uniform(*MORE_POINTS)), 3)
    points = region.scatter(math.ceil(MOST_POINTS_IN_REGION * fewest), rng)
    for count in range(fewest, len(points) + 1, 1 + fewest // 20):
        triangles = region.triangles(points[:count])
        if triangles is None:
            continue
        used, corners = np.unique(triangles, return_inverse=True)
        mesh = _Mesh(points[used], corners.reshape(-1, 3), rng)
        if len(mesh.edges) >= edges * (1 + SPARE_EDGES / 2):
            return _thinned(mesh, edges)
    return None


def _thinned(mesh: _Mesh, edges: int) -> Scaffold | None:
    """Drops edges until `edges` remain. None unless they then make one strand."""
    while len(mesh.edges) > edges:
        is_nearly_done = len(mesh.edges) <= edges * (1 + SPARE_EDGES) + FEWEST_SPARE_EDGES
        choices = mesh.edges_that_keep_strands_few() if is_nearly_done else mesh.edges
        if not mesh.drop_first(choices):
            return None
    if len(mesh.edges) != edges or len(mesh.scaffold.strands()) != 1:
        return None
    return mesh.scaffold


def _scatter(count: int, width: float, height: float, rng: Generator) -> np.ndarray:
    """Evenly spread points: of a few random candidates, each is the furthest from those before."""
    inset = min(INSET * math.sqrt(width * height / count), INSET * min(width, height))
    across = rng.uniform(inset, width - inset, (count, CANDIDATES))
    down = rng.uniform(inset, height - inset, (count, CANDIDATES))
    candidates = across + 1j * down
    points = candidates[:, 0].copy()

    # The first points go to the corners, so that the curve reaches into them.
    corners = (0, width, 1j * height, complex(width, height))
    if count < FEWEST_FOR_CORNERS:
        corners = corners[:1]
    for index, corner in enumerate(corners):
        points[index] = candidates.flat[np.abs(candidates - corner).argmin()]
    for index in range(len(corners), count):
        to_nearest = np.abs(candidates[index, :, None] - points[:index]).min(axis=1)
        points[index] = candidates[index, to_nearest.argmax()]
    return points


class _Mesh:
    """A triangulation that loses edges, and keeps track of its faces to stay two-connected."""

    def __init__(self, points: np.ndarray, triangles: np.ndarray, rng: Generator) -> None:
        places: list[complex] = points.tolist()
        self.corners: dict[int, set[int]] = {OUTSIDE: set()}  # of each face
        self.merged_into: dict[int, int] = {}  # for each face that is gone
        self.triangles_beside: dict[Edge, list[int]] = {}
        self.facing_angle: dict[Edge, float] = {}  # the wider of the two that face each edge
        for face, triangle in enumerate(triangles.tolist()):
            self._add_triangle(face, triangle, places)
        for edge, faces in self.triangles_beside.items():
            if len(faces) == 1:
                faces.append(OUTSIDE)
                self.corners[OUTSIDE].update(edge)
        self.scaffold = Scaffold(places, _rings(places, self.triangles_beside))

        priority = {
            edge: angle + rng.uniform(0, ANGLE_SCATTER) for edge, angle in self.facing_angle.items()
        }
        self.edges = sorted(
            priority, key=lambda edge: -priority[edge]
        )  # the first is the first to go
        self._trim_rim()

    def _add_triangle(self, face: int, triangle: list[int], places: list[complex]) -> None:
        self.corners[face] = set(triangle)
        for corner, apex in enumerate(triangle):
            one = triangle[corner - 2]
            other = triangle[corner - 1]
            edge = _edge(one, other)
            angle = abs(cmath.phase((places[one] - places[apex]) / (places[other] - places[apex])))
            self.triangles_beside.setdefault(edge, []).append(face)
            self.facing_angle[edge] = max(self.facing_angle.get(edge, 0), angle)

    def faces_beside(self, edge: Edge) -> list[int]:
        """The two faces as they are now. If one is the outside, it comes first."""
        faces = []
        for face in self.triangles_beside[edge]:
            while face in self.merged_into:
                face = self.merged_into[face]
            faces.append(face)
        return sorted(faces)

    def can_drop(self, edge: Edge) -> bool:
        first, second = self.faces_beside(edge)
        if len(self.corners[first] & self.corners[second]) > 2:
            return False  # the merged face would touch itself: a neck
        if first == OUTSIDE:  # only a flat triangle may open, or the outline gets a deep bay
            return len(self.corners[second]) == 3 and self.facing_angle[edge] > SHALLOW_BAY_ANGLE
        return len(self.corners[first]) + len(self.corners[second]) - 2 <= LARGEST_FACE

    def drop_first(self, edges: Iterable[Edge]) -> bool:
        """Drop the first of `edges` that can go, and say whether there was one."""
        edge = next(filter(self.can_drop, edges), None)
        if edge is None:
            return False
        first, second = self.faces_beside(edge)
        self.corners[first] |= self.corners.pop(second)
        self.merged_into[second] = first
        self.scaffold.around[edge[0]].remove(edge[1])
        self.scaffold.around[edge[1]].remove(edge[0])
        self.edges.remove(edge)
        return True

    def _trim_rim(self) -> None:
        """Drop the long edges that skirt the hull: they would become strands side by side."""

        def skirts_hull(edge: Edge) -> bool:
            return self.facing_angle[edge] > SLIVER_ANGLE and self.faces_beside(edge)[0] == OUTSIDE

        while self.drop_first(filter(skirts_hull, self.edges)):
            pass

    def edges_that_keep_strands_few(self) -> list[Edge]:
        """The edges whose removal joins two strands, and then those whose removal splits none."""
        passes: dict[Edge, list[tuple[int, int]]] = {}
        for number, strand in enumerate(self.scaffold.strands()):
            for step in strand:
                passes.setdefault(_edge(step.tail, step.head), []).append((number, step.tail))
        joining = []
        harmless = []
        for edge in self.edges:
            (first_strand, first_tail), (second_strand, second_tail) = passes[edge]
            if first_strand != second_strand:
                joining.append(edge)
            elif first_tail == second_tail:
                harmless.append(edge)
        return joining + harmless


def _rings(places: list[complex], edges: Iterable[Edge]) -> list[list[int]]:
    """Each point's neighbours, by rising angle."""
    rings: list[list[int]] = [[] for _ in places]
    for one, other in edges:
        rings[one].append(other)
        rings[other].append(one)
    for centre, ring in zip(places, rings, strict=True):
        ring.sort(key=lambda other, centre=centre: cmath.phase(places[other] - centre))
    return rings


def _edge(one: int, other: int) -> Edge:
    return (one, other) if one < other else (other, one)
