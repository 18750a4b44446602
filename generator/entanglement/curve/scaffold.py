"""A random plane graph whose edges can all be crossed by one closed strand.

Each edge's midpoint becomes a crossing. The strand passes it, swings round the edge's end, and goes on to the
next edge there, turning left and right by turns.
"""

from __future__ import annotations

import cmath
import math
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from scipy.spatial import Delaunay

from .plane import xy

POINTS_PER_EDGE = (
    0.52  # about as many points as faces: fewest two-sided faces, which look like a braid
)
LARGEST_FACE = 7  # more sides leave a void
SPARE_EDGES = 0.12  # the share of edges dropped last, each chosen to join two strands
SLIVER_ANGLE = math.radians(97)
OUTSIDE = -1

Edge = tuple[int, int]


class Pass(NamedTuple):
    """The strand crosses the edge from `tail` to `head`, then swings round `head`."""

    tail: int
    head: int
    turn: int  # +1 or -1: the direction of the swing


@dataclass
class Scaffold:
    points: list[complex]
    around: list[list[int]]  # each point's neighbours, by rising angle

    def after(self, step: Pass) -> Pass:
        ring = self.around[step.head]
        return Pass(step.head, ring[(ring.index(step.tail) + step.turn) % len(ring)], -step.turn)

    def strands(self) -> list[list[Pass]]:
        seen: set[Pass] = set()
        found = []
        for tail, ring in enumerate(self.around):
            for head, turn in product(ring, (1, -1)):
                step, strand = Pass(tail, head, turn), []
                while step not in seen:
                    seen.update(
                        (step, Pass(step.head, step.tail, step.turn))
                    )  # the same pass, walked backwards
                    strand.append(step)
                    step = self.after(step)
                if strand:
                    found.append(strand)
        return found


def random_scaffold(edges: int, width: float, height: float, rng: Generator) -> Scaffold | None:
    """A two-connected graph of `edges` edges with one strand, or None if this try leads to none."""
    count = max(round(POINTS_PER_EDGE * edges + rng.uniform(0.8, 3.2)), 3)
    mesh = _Mesh(_scatter(count, width, height, rng), rng)
    mesh.trim_rim()
    while len(mesh.queue) > edges:
        careful = len(mesh.queue) <= edges * (1 + SPARE_EDGES) + 3
        choices = mesh.strand_savers() if careful else mesh.queue
        edge = next((edge for edge in choices if mesh.can_drop(edge)), None)
        if edge is None:
            return None
        mesh.drop(edge)
    return mesh.scaffold if len(mesh.queue) == edges and len(mesh.scaffold.strands()) == 1 else None


def _scatter(count: int, width: float, height: float, rng: Generator) -> np.ndarray:
    """Evenly spread points: each is the loneliest of a few random candidates."""
    inset = min(0.3 * math.sqrt(width * height / count), 0.3 * min(width, height))
    pool = rng.uniform(inset, width - inset, (count, 10)) + 1j * rng.uniform(
        inset, height - inset, (count, 10)
    )
    points = pool[:, 0].copy()
    anchors = 4 if count >= 10 else 1
    for index, corner in enumerate((0, width, 1j * height, complex(width, height))[:anchors]):
        points[index] = pool.flat[
            np.abs(pool - corner).argmin()
        ]  # so that the doodle reaches into the corners
    for index in range(anchors, count):
        points[index] = pool[
            index, np.abs(pool[index, :, None] - points[:index]).min(axis=1).argmax()
        ]
    return points


class _Mesh:
    """A triangulation that loses edges, and keeps track of its faces so as to stay two-connected."""

    def __init__(self, points: np.ndarray, rng: Generator) -> None:
        at: list[complex] = points.tolist()
        self.corners: dict[int, set[int]] = {OUTSIDE: set()}
        self.beside: dict[Edge, list[int]] = {}
        widest: dict[Edge, float] = {}
        for face, triangle in enumerate(Delaunay(xy(points)).simplices.tolist()):
            self.corners[face] = set(triangle)
            for k in range(3):
                a, b, apex = triangle[k - 2], triangle[k - 1], triangle[k]
                edge = _edge(a, b)
                self.beside.setdefault(edge, []).append(face)
                widest[edge] = max(
                    widest.get(edge, 0), abs(cmath.phase((at[a] - at[apex]) / (at[b] - at[apex])))
                )
        around: list[list[int]] = [[] for _ in at]
        for (a, b), faces in self.beside.items():
            around[a].append(b)
            around[b].append(a)
            if len(faces) == 1:
                faces.append(OUTSIDE)
                self.corners[OUTSIDE] |= {a, b}
        for point, ring in enumerate(around):
            ring.sort(key=lambda other, point=point: cmath.phase(at[other] - at[point]))
        self.scaffold = Scaffold(at, around)
        self.merged_into: dict[int, int] = {}
        self.widest = widest
        # Edges that face a wide angle pass close to a third point, so they go first.
        urge = {edge: angle + rng.uniform(0, 0.7) for edge, angle in widest.items()}
        self.queue = sorted(urge, key=lambda edge: -urge[edge])

    def faces_beside(self, edge: Edge) -> list[int]:
        faces = []
        for face in self.beside[edge]:
            while face in self.merged_into:
                face = self.merged_into[face]
            faces.append(face)
        return sorted(faces)

    def can_drop(self, edge: Edge) -> bool:
        first, second = self.faces_beside(edge)
        if len(self.corners[first] & self.corners[second]) > 2:
            return False  # the merged face would touch itself: a neck
        if first == OUTSIDE:
            return len(self.corners[second]) == 3 and self.widest[edge] > math.radians(
                80
            )  # no deep bays
        return len(self.corners[first]) + len(self.corners[second]) - 2 <= LARGEST_FACE

    def drop(self, edge: Edge) -> None:
        first, second = self.faces_beside(edge)
        self.corners[first] |= self.corners.pop(second)
        self.merged_into[second] = first
        self.scaffold.around[edge[0]].remove(edge[1])
        self.scaffold.around[edge[1]].remove(edge[0])
        self.queue.remove(edge)

    def trim_rim(self) -> None:
        """Drop the long edges that skirt the hull: they would become strands that run side by side."""
        while True:
            rim = (edge for edge in self.queue if self.faces_beside(edge)[0] == OUTSIDE)
            edge = next(
                (edge for edge in rim if self.widest[edge] > SLIVER_ANGLE and self.can_drop(edge)),
                None,
            )
            if edge is None:
                return
            self.drop(edge)

    def strand_savers(self) -> list[Edge]:
        """Edges whose loss joins two strands, then those whose loss splits none."""
        passes: dict[Edge, list[tuple[int, int]]] = {}
        for number, strand in enumerate(self.scaffold.strands()):
            for step in strand:
                passes.setdefault(_edge(step.tail, step.head), []).append((number, step.tail))
        joining = [edge for edge in self.queue if passes[edge][0][0] != passes[edge][1][0]]
        return joining + [edge for edge in self.queue if passes[edge][0] == passes[edge][1]]


def _edge(a: int, b: int) -> Edge:
    return (a, b) if a < b else (b, a)
