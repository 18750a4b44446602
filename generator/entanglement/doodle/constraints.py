"""The constraints that a legible line meets, as residuals for least squares.

Most residuals are the logarithm of a measure over its goal. So a hair's breadth between two strands
weighs far more than a millimetre, and no other constraint can push one strand through another.
"""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np
import shapely
from scipy.spatial import KDTree

from ..curve.floors import Floors
from ..curve.plane import from_xy, xy
from .line import Line, cross

TINY = 1e-9  # keeps logarithms and divisions finite
STOPS_AROUND = np.arange(-2, 2)  # the passes near a point, through which it may meet another strand
WEDGE_SHARE = 0.9  # of the gap that two straight strands have at the goal's angle
FOOT_SLACK = 0.15  # of an edge: how far beyond its ends a point still counts as beside it
RIM_REACH = 2.0  # times a face's radius: edges this near its centre hem it in
TAUT_RADII = 1.2  # times the goal's radius: tighter bends than this are under tension
FACE_TOLERANCE = 0.05  # of a face's width

# The weights of the constraints, found by counting the scribbles that come out legible.
GAP, ANGLE, CLEARANCE, RADIUS, FACE = 1.0, 1.5, 0.7, 0.5, 0.7
WALL = 0.5  # for each millimetre outside the frame


class Constraints(NamedTuple):
    """Constraints of one kind, with a row for each.

    An index past the line's own points stands for the centre of a face, which may move too.
    """

    excess: np.ndarray  # the residual: 0 where the constraint is just met
    points: np.ndarray  # the indexes of the few points that it depends on
    slopes: np.ndarray  # its derivatives by each point's x and y, as one complex number

    def weighted(self, weight: float | np.ndarray) -> Constraints:
        """The same constraints, with residuals and gradients multiplied by `weight`."""
        return Constraints(
            self.excess * weight, self.points, self.slopes * np.reshape(weight, (-1, 1))
        )


def unmet_constraints(line: Line, goal: Floors, frame: complex) -> list[Constraints]:
    """Wherever `line` misses `goal`, or leaves the frame from the origin to the corner `frame`."""
    return [
        _node_gaps(line, goal.node_gap).weighted(GAP),
        _angles(line, math.radians(goal.angle)).weighted(ANGLE),
        _clearances(line, goal.clearance, math.radians(goal.angle)).weighted(CLEARANCE),
        _bends(line, goal.radius).weighted(RADIUS),
        _faces(line, goal.face_width / 2).weighted(FACE),
        _walls(line, frame).weighted(WALL),
    ]


def smoothness(line: Line) -> Constraints:
    """Curvature should change slowly, so that a stretch that was moved still looks hand-drawn."""
    curvature, points, slopes = _curvatures(line, np.arange(len(line.points)))
    following = np.roll(np.arange(len(points)), -1)
    change = curvature[following] - curvature
    both = Constraints(
        change, np.hstack([points[following], points]), np.hstack([slopes[following], -slopes])
    )
    shortest = np.minimum(line.spans, line.spans[following])
    return both.weighted(shortest)


def tension(line: Line, radius: float) -> Constraints:
    """Pulls on the edges in bends that are about as tight as `radius`.

    Without it a hairpin widens its bend by growing longer and longer.
    """
    edges = np.flatnonzero(np.abs(line.turns) * radius * TAUT_RADII > line.spans)
    root = np.sqrt(line.lengths[edges])
    pull = line.headings[edges] / root / 2
    return Constraints(root, _ends(line, edges), np.column_stack([-pull, pull]))


def _ends(line: Line, edges: np.ndarray) -> np.ndarray:
    """The indexes of the two points of each edge."""
    return np.column_stack([edges, (edges + 1) % len(line.points)])


def _shared_between_ends(shares: np.ndarray, slopes: np.ndarray) -> np.ndarray:
    """Splits the gradient at a point on an edge between the edge's two ends.

    Only the ends can move. The point lies `shares` of the way along, and the nearer end gets more.
    """
    return np.column_stack([(1 - shares) * slopes, shares * slopes])


def _node_gaps(line: Line, gap: float) -> Constraints:
    """Crossings should be `gap` apart, to leave a segment that a pen can mark."""
    pairs = KDTree(xy(line.nodes)).query_pairs(gap, output_type="ndarray").T
    offset = line.nodes[pairs[0]] - line.nodes[pairs[1]]
    distance = np.abs(offset) + TINY
    points, slopes = [], []
    for nodes, outwards in zip(pairs, (offset, -offset), strict=True):
        edges = line.crossings.edges[:, nodes]
        headings = line.headings[edges]
        for own, other in ((0, 1), (1, 0)):
            # Moving one strand aside slides the node along the other.
            slide = headings[other] / cross(headings[own], headings[other])
            gain = (outwards.conj() * slide).real / distance**2
            points.append(_ends(line, edges[own]))
            slopes.append(
                _shared_between_ends(line.crossings.shares[own, nodes], 1j * headings[own] * gain)
            )
    return Constraints(np.log(distance / gap), np.hstack(points), np.hstack(slopes))


def _angles(line: Line, least: float) -> Constraints:
    """Strands should cross at `least` radians or more, to show which goes on where."""
    edges, shares = line.crossings
    between = np.angle(line.steps[edges[1]] / line.steps[edges[0]])
    opening = np.sign(between) * np.sign(math.pi / 2 - np.abs(between))
    by_edges = np.minimum(np.abs(between), math.pi - np.abs(between))
    # The smooth curve turns within an edge, where the polyline doesn't.
    turns = line.turns
    turned = (shares * np.roll(turns, -1)[edges] - (1 - shares) * turns[edges]) / 2
    angle = np.maximum(by_edges + opening * (turned[1] - turned[0]), by_edges / 2) + TINY
    shallow = angle < least
    edges = edges[:, shallow]
    swing = opening[shallow] / angle[shallow] * 1j / line.steps[edges].conj()
    points = np.hstack([_ends(line, edges[0]), _ends(line, edges[1])])
    slopes = np.column_stack([swing[0], -swing[0], -swing[1], swing[1]])
    return Constraints(np.log(angle[shallow] / least), points, slopes)


def _clearances(line: Line, clearance: float, angle: float) -> Constraints:
    """Strands should be `clearance` apart, since two that nearly touch look like a crossing.

    Towards their own crossing, or a bend that joins them, they may close in like a wedge.
    """
    count = len(line.points)
    pairs = line.tree.query_pairs(clearance + line.lengths.max(), output_type="ndarray")
    apart = np.diff(pairs)[:, 0]
    pairs = pairs[(apart > 2) & (apart < count - 2)]
    point, edge = np.vstack([pairs, pairs[:, ::-1]]).T
    share = ((line.points[point] - line.points[edge]) / line.steps[edge]).real
    is_beside = np.abs(share - 0.5) < 0.5 + FOOT_SLACK
    point, edge, share = point[is_beside], edge[is_beside], share[is_beside].clip(0, 1)

    offset = line.points[point] - line.points[edge] - share * line.steps[edge]
    distance = np.abs(offset) + TINY
    detour = _shortest_ways(line, line.along[point], line.along[edge] + share * line.lengths[edge])
    wanted = np.minimum(clearance, WEDGE_SHARE * math.sin(angle) / (1 + math.cos(angle)) * detour)
    # Right beside a crossing the two strands must be close, and `_angles` looks after them.
    close = (distance < wanted) & (detour > line.lengths[edge] + line.spans[point])
    away = (offset / distance**2)[close]
    points = np.column_stack([point[close], _ends(line, edge[close])])
    slopes = np.column_stack([away, _shared_between_ends(share[close], -away)])
    return Constraints(np.log(distance[close] / wanted[close]), points, slopes)


def _shortest_ways(line: Line, here: np.ndarray, there: np.ndarray) -> np.ndarray:
    """The distance along the line from `here` to `there`, turning off at one crossing at most."""

    def between(one: np.ndarray, other: np.ndarray) -> np.ndarray:
        one_way = np.abs(one - other)
        return np.minimum(one_way, line.length - one_way)

    leaving = line.at_stops
    arriving = line.passes[::-1].ravel()[line.stops]
    near = (np.searchsorted(leaving, here) + STOPS_AROUND[:, None]) % len(leaving)
    by_node = between(here, leaving[near]) + between(there, arriving[near])
    return np.minimum(between(here, there), by_node.min(axis=0))


def _curvatures(line: Line, at: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The curvature at the points `at`, the three points that each depends on, and its gradient."""
    span = line.spans[at]
    curvature = line.turns[at] / span
    by_before, by_after = (
        (sign * 1j / line.steps[edge].conj() - curvature * line.headings[edge] / 2) / span
        for sign, edge in ((-1, at - 1), (1, at))
    )
    points = (at[:, None] + np.arange(-1, 2)) % len(line.points)
    return curvature, points, np.column_stack([-by_before, by_before - by_after, by_after])


def _bends(line: Line, radius: float) -> Constraints:
    """No bend should be tighter than `radius`, or it looks like a kink."""
    tight = np.flatnonzero(np.abs(line.turns) * radius > line.spans)
    curvature, points, slopes = _curvatures(line, tight)
    return Constraints(np.log(np.abs(curvature) * radius), points, slopes / curvature[:, None])


def _faces(line: Line, radius: float) -> Constraints:
    """Each face should hold a disc of `radius`, or it fills up with ink.

    The disc pushes the edges near it away, and its centre is free to move.
    """
    areas = shapely.area(line.faces)
    at_least = areas / shapely.length(line.faces)  # of the radius of the largest disc
    narrow = np.flatnonzero(at_least < radius)
    discs = shapely.maximum_inscribed_circle(
        line.faces[narrow], FACE_TOLERANCE * 2 * at_least[narrow] + TINY
    )
    discs = discs[shapely.length(discs) < radius]
    centres = from_xy(shapely.get_coordinates(discs))[::2]
    reach = np.minimum(radius, RIM_REACH * shapely.length(discs))

    near = KDTree(xy(centres)).sparse_distance_matrix(
        line.tree, radius + line.lengths.max() / 2, output_type="ndarray"
    )
    face, edge = near["i"], near["j"]
    share = ((centres[face] - line.points[edge]) / line.steps[edge]).real.clip(0, 1)
    offset = line.points[edge] + share * line.steps[edge] - centres[face]
    distance = np.abs(offset) + TINY
    close = distance < reach[face]
    away = (offset / distance**2)[close]
    points = np.column_stack([len(line.points) + face[close], _ends(line, edge[close])])
    slopes = np.column_stack([-away, _shared_between_ends(share[close], away)])
    return Constraints(np.log(distance[close] / radius), points, slopes)


def _walls(line: Line, frame: complex) -> Constraints:
    """Points should lie inside the frame."""
    points = line.points
    outwards = (
        points - np.real(points).clip(0, frame.real) - 1j * np.imag(points).clip(0, frame.imag)
    )
    outside = np.flatnonzero(outwards)
    distance = np.abs(outwards[outside])
    return Constraints(distance, outside[:, None], (outwards[outside] / distance)[:, None])
