"""A closed polyline, and where it crosses itself. Edge `i` runs from point `i` to the next."""

from __future__ import annotations

from functools import cached_property
from typing import NamedTuple

import numpy as np
import shapely
from scipy.interpolate import CubicSpline
from scipy.ndimage import gaussian_filter1d
from scipy.spatial import KDTree

from ..curve.legibility import enclosed
from ..curve.plane import xy

FINER = 4  # samples of the spline for each edge, in choosing new points
EVENNESS = 6.0  # samples, over which the spacing of new points changes


class Crossings(NamedTuple):
    """Arrays of the shape (2, crossings): a row for the first passes, and one for the second."""

    edges: np.ndarray
    shares: np.ndarray  # of the way along those edges


class Line:
    """A closed polyline. Its points never change, so what follows from them is worked out once."""

    def __init__(self, points: np.ndarray) -> None:
        self.points = points
        self.steps = np.roll(points, -1) - points
        self.lengths = np.abs(self.steps)
        self.along = np.append(0, self.lengths.cumsum())  # to each point, and back to the first
        self.length = float(self.along[-1])

    @cached_property
    def headings(self) -> np.ndarray:
        """The direction of each edge, of length 1."""
        return self.steps / self.lengths

    @cached_property
    def turns(self) -> np.ndarray:
        """The angle from the edge before each point to the edge after it."""
        return np.angle(self.steps / np.roll(self.steps, 1))

    @cached_property
    def spans(self) -> np.ndarray:
        """The length of line that belongs to each point: half of each edge beside it."""
        return (self.lengths + np.roll(self.lengths, 1)) / 2

    @cached_property
    def normals(self) -> np.ndarray:
        """At right angles to the line at each point, of length 1."""
        return 1j * self.headings * np.exp(-0.5j * self.turns)

    @cached_property
    def tree(self) -> KDTree:
        """A k-d tree of the middles of the edges."""
        return KDTree(xy(self.points + self.steps / 2), balanced_tree=False)

    @cached_property
    def crossings(self) -> Crossings:
        """Every place where two edges cross."""
        one, other = self.tree.query_pairs(self.lengths.max(), output_type="ndarray").T
        are_apart = (other - one > 1) & (other - one < len(self.points) - 1)
        edges = np.array([one[are_apart], other[are_apart]])
        steps = self.steps[edges]
        offset = self.points[edges[1]] - self.points[edges[0]]
        with np.errstate(divide="ignore", invalid="ignore"):
            shares = cross(offset, steps[::-1]) / cross(steps[0], steps[1])
        meet = ((shares >= 0) & (shares < 1)).all(axis=0)
        return Crossings(edges[:, meet], shares[:, meet])

    @property
    def count(self) -> int:
        """The number of crossings."""
        return self.crossings.edges.shape[1]

    @cached_property
    def nodes(self) -> np.ndarray:
        """Where each crossing lies."""
        edges, shares = self.crossings
        return self.points[edges[0]] + shares[0] * self.steps[edges[0]]

    @cached_property
    def passes(self) -> np.ndarray:
        """How far along the line each crossing is passed, shape (2, crossings)."""
        edges, shares = self.crossings
        return self.along[edges] + shares * self.lengths[edges]

    @cached_property
    def stops(self) -> np.ndarray:
        """The passes in the order of the line, as indexes into the flattened `passes`."""
        return np.argsort(self.passes.ravel(), kind="stable")

    @cached_property
    def at_stops(self) -> np.ndarray:
        """How far along the line each of `stops` lies."""
        return self.passes.ravel()[self.stops]

    @cached_property
    def ranks(self) -> np.ndarray:
        """Each pass's place among `stops`, shape (2, crossings)."""
        return np.argsort(self.stops).reshape(2, -1)

    @cached_property
    def are_curls(self) -> np.ndarray:
        """For each crossing, whether the line comes straight back to it."""
        first, second = self.ranks
        return np.isin(np.abs(second - first), (1, 2 * self.count - 1))

    @cached_property
    def code(self) -> str:
        """The pattern of the crossings as text, like a knot's Gauss code.

        A character for each pass says how many passes later the line comes back, and from which
        side.
        """
        ranks = self.ranks
        later = (ranks[::-1] - ranks) % max(1, ranks.size)
        steps = self.steps[self.crossings.edges]
        from_left = cross(steps, steps[::-1]) > 0
        return "".join(map(chr, (2 * later + from_left).ravel()[self.stops].tolist()))

    def crosses_like(self, other: Line) -> bool:
        """Whether both have the same crossings in the same order, wherever they begin."""
        return self.count == other.count and self.code in 2 * other.code

    @cached_property
    def faces(self) -> np.ndarray:
        """The shapely polygons that the line encloses."""
        return enclosed(shapely.linestrings(xy(self.closed)))

    @property
    def closed(self) -> np.ndarray:
        """The points, and the first one again."""
        return np.append(self.points, self.points[0])

    @cached_property
    def spline(self) -> CubicSpline:
        """The smooth curve through the points, by the distance `along`."""
        return CubicSpline(self.along, self.closed, bc_type="periodic")

    def split(self, longest: float) -> Line:
        """The very same line, with points added until no edge is longer than `longest`."""
        pieces = np.ceil(self.lengths / longest).astype(int)
        edges = np.repeat(np.arange(len(pieces)), pieces)
        within = np.arange(len(edges)) - np.repeat(pieces.cumsum() - pieces, pieces)
        return Line(self.points[edges] + self.steps[edges] * within / pieces[edges])

    def resampled(self, longest: float, widest_turn: float) -> Line:
        """New points on the `spline`, which are closer where it bends."""
        fine = np.arange(FINER * len(self.points) + 1) / FINER
        along = np.interp(fine, np.arange(len(self.along)), self.along)
        step_counts = Line(self.spline(along[:-1])).step_counts(longest, widest_turn)
        wanted = np.linspace(0, step_counts[-1], max(8, round(step_counts[-1])), endpoint=False)
        return Line(self.spline(np.interp(wanted, step_counts, along)))

    def step_counts(self, longest: float, widest_turn: float) -> np.ndarray:
        """Like `along`, but counted in steps that are short where the line bends.

        No step is longer than `longest`, or turns by more than `widest_turn`.
        """
        turns = (np.abs(self.turns) + np.abs(np.roll(self.turns, -1))) / 2
        turns = gaussian_filter1d(turns, EVENNESS, mode="wrap")
        return np.append(0, np.hypot(self.lengths / longest, turns / widest_turn).cumsum())


def cross(one: np.ndarray, other: np.ndarray) -> np.ndarray:
    """The area that two vectors span, with its sign."""
    return np.imag(one.conj() * other)
