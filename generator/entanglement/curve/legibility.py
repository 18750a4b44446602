"""Measure a finished curve, to hold it against the floors."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
import shapely
from scipy.spatial import KDTree

from ...errors import GameError, Problem
from ...i18n import N_
from ..board import Board, Segment
from .floors import Floors
from .plane import xy
from .spline import evaluate, passes_of, trace

PER_PIECE = 8  # samples
STEP_MM = 0.5  # between the samples that measure clearance
NODE_ZONE_MM = 4.5  # this near a node, its two strands are meant to be close
REACH_MM = 5.0  # wider gaps than this pass every floor, and are not looked for
CIRCLE_TOLERANCE_MM = 0.15  # in finding the largest circle in a face
RIM_MM = 0.01  # keeps the bays between the curve and its box in one piece


def figures_of(board: Board) -> Floors:
    """The worst figures of a board that has a curve. Stray crossings raise `GameError`."""
    figures = measure(board.segments)
    if figures is None:
        cause = N_("The curve doesn't cross itself at the listed crossings, and only there.")
        raise GameError.of(
            Problem("board", cause, "Use a board that make_board made.", code="bad-board")
        )
    return figures


def measure(segments: Sequence[Segment]) -> Floors | None:
    """The curve's worst figures, or None if its ink does not cross at its nodes and only there."""
    cubics = np.array([piece for segment in segments for piece in segment.cubics])
    firsts = np.cumsum([0] + [len(segment.cubics) for segment in segments])
    stops = np.array([segment.start for segment in segments])
    line, travelled = trace(cubics, PER_PIECE)

    faces = enclosed(shapely.linestrings(xy(line)))
    crossings = len(segments) // 2
    if len(faces) != crossings + 1:  # Euler's formula
        return None
    velocity = evaluate(cubics, PER_PIECE, derivative=1)
    if not np.abs(velocity).all():  # a cusp
        return None

    passes = passes_of(stops, firsts)
    return Floors(
        angle=_shallowest_angle(velocity[passes[0], 0], velocity[passes[1], 0]),
        node_gap=_least_gap(cubics[passes[0], 0]),
        clearance=_clearance(line, travelled, travelled[PER_PIECE * firsts], stops),
        radius=_least_radius(velocity, evaluate(cubics, PER_PIECE, derivative=2)),
        face_width=_narrowest(faces),
        void=_widest(np.append(faces, _bays(faces))),
    )


def ink_of(segments: Sequence[Segment]) -> Any:
    """The curve as a shapely line."""
    cubics = np.array([piece for segment in segments for piece in segment.cubics])
    return shapely.linestrings(xy(trace(cubics, PER_PIECE)[0]))


def enclosed(ink: Any) -> np.ndarray:
    """The faces of a closed shapely line, as polygons."""
    return shapely.get_parts(shapely.polygonize(shapely.get_parts(shapely.unary_union(ink))))


def _shallowest_angle(first_headings: np.ndarray, second_headings: np.ndarray) -> float:
    angles = np.abs(np.angle(first_headings / second_headings, deg=True))
    return float(np.minimum(angles, 180 - angles).min())


def _least_gap(points: np.ndarray) -> float:
    rows = xy(points)
    distances, _ = KDTree(rows).query(rows, k=2)  # each point's nearest is itself
    return float(np.min(np.asarray(distances)[:, 1]))


def _least_radius(velocity: np.ndarray, acceleration: np.ndarray) -> float:
    curvature = np.abs(np.imag(velocity.conj() * acceleration)) / np.abs(velocity) ** 3
    return float(1 / curvature.max())


def _bays(faces: np.ndarray) -> np.ndarray:
    """The empty areas between the curve and the box around it."""
    covered = shapely.coverage_union_all(faces)
    box = shapely.buffer(shapely.envelope(covered), RIM_MM, join_style="mitre")
    return shapely.get_parts(shapely.difference(box, covered))


def _face_width(face: Any) -> float:
    """The diameter of the largest circle in `face`. It is slow, so callers skip what they can."""
    return 2 * shapely.maximum_inscribed_circle(face, CIRCLE_TOLERANCE_MM).length


def _narrowest(faces: np.ndarray) -> float:
    # A face is at least as wide as the largest disc about its centroid.
    centres = shapely.centroid(faces)
    inside = shapely.contains(faces, centres)
    at_least = 2 * inside * shapely.distance(centres, shapely.boundary(faces))
    narrowest = np.inf
    for index in np.argsort(at_least):
        if at_least[index] >= narrowest:
            break
        narrowest = min(narrowest, _face_width(faces[index]))
    return float(narrowest)


def _widest(faces: np.ndarray) -> float:
    # A face is at most as wide as a disc of its area.
    at_most = 2 * np.sqrt(shapely.area(faces) / np.pi)
    widest = 0.0
    for index in np.argsort(-at_most):
        if at_most[index] <= widest:
            break
        widest = max(widest, _face_width(faces[index]))
    return float(widest)


def _clearance(
    line: np.ndarray, travelled: np.ndarray, at_stops: np.ndarray, stops: np.ndarray
) -> float:
    """The least gap between two stretches of `line` that don't meet at a node there.

    `travelled` is the distance along the line to each of its points, and `at_stops` to each stop.
    """
    length = travelled[-1]
    along = np.arange(0, length, STEP_MM)
    samples = np.interp(along, travelled, line)
    nearest_stop = np.rint(np.interp(along, at_stops, np.arange(len(at_stops)))).astype(int)
    node = stops[nearest_stop % len(stops)]
    from_node = np.abs(along - at_stops[nearest_stop])

    tree = KDTree(xy(samples), balanced_tree=False)
    one, other = tree.query_pairs(REACH_MM, output_type="ndarray").T
    apart = (other - one) * STEP_MM
    on_different_stretches = (apart > 2 * NODE_ZONE_MM) & (apart < length - 2 * NODE_ZONE_MM)
    one = one[on_different_stretches]
    other = other[on_different_stretches]

    nearer = np.minimum(from_node[one], from_node[other])
    further = np.maximum(from_node[one], from_node[other])
    crossing = (node[one] == node[other]) & (nearer < NODE_ZONE_MM) & (further < 2 * NODE_ZONE_MM)
    gaps = np.abs(samples[one] - samples[other])
    return float(gaps[~crossing].min(initial=REACH_MM))
