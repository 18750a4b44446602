"""Measure a finished curve, to hold it against the floors."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
import shapely
from scipy.spatial import KDTree

from ..board import Segment
from .floors import Floors
from .plane import xy
from .spline import evaluate, trace

PER_PIECE = 8
STEP_MM = 0.5  # between the samples that measure clearance
NODE_ZONE_MM = 4.5  # this near a node, its two strands are meant to be close
REACH_MM = 5.0  # wider gaps than this pass every floor, and are not looked for


def measure(segments: Sequence[Segment]) -> Floors | None:
    """The curve's worst figures, or None if its ink does not cross at its nodes and only there."""
    cubics = np.array([piece for segment in segments for piece in segment.cubics])
    firsts = np.cumsum([0] + [len(segment.cubics) for segment in segments])
    stops = np.array([segment.start for segment in segments])
    line, travelled = trace(cubics, PER_PIECE)
    strokes = shapely.unary_union(shapely.linestrings(xy(line)))
    faces = shapely.get_parts(shapely.polygonize(shapely.get_parts(strokes)))
    if len(faces) != len(segments) // 2 + 1:
        return None
    velocity, swerve = evaluate(cubics, PER_PIECE, 1), evaluate(cubics, PER_PIECE, 2)
    if not np.abs(velocity).all():
        return None
    passes = firsts[np.argsort(stops, kind="stable")].reshape(-1, 2).T
    angles = np.abs(np.angle(velocity[passes[0], 0] / velocity[passes[1], 0], deg=True))
    nodes = xy(cubics[passes[0], 0])
    doodle = shapely.coverage_union_all(faces)
    rim = shapely.difference(
        shapely.buffer(shapely.envelope(doodle), 0.01, join_style="mitre"), doodle
    )
    return Floors(
        angle=float(np.minimum(angles, 180 - angles).min()),
        node_gap=float(np.min(KDTree(nodes).query(nodes, k=2)[0][:, 1])),
        clearance=_clearance(line, travelled, travelled[PER_PIECE * firsts], stops),
        radius=float(1 / (np.abs(np.imag(velocity.conj() * swerve)) / np.abs(velocity) ** 3).max()),
        face_width=_extreme_width(faces, widest=False),
        void=_extreme_width(np.append(faces, shapely.get_parts(rim)), widest=True),
    )


def _extreme_width(faces: np.ndarray, widest: bool) -> float:
    """The least or greatest diameter of the faces' inscribed circles, skipping faces that can't hold the record."""

    def width(face: Any) -> float:
        return 2 * shapely.maximum_inscribed_circle(face, 0.15).length

    area = shapely.area(faces)
    # A face without holes is at most as wide as a disc of its area, and at least as wide as a disc about its centroid.
    centres = shapely.centroid(faces)
    inside = shapely.contains(faces, centres)
    bounds = (
        2 * np.sqrt(area / np.pi)
        if widest
        else 2 * inside * shapely.distance(centres, shapely.boundary(faces))
    )
    sign, record = (1, 0.0) if widest else (-1, np.inf)
    for index in np.argsort(-sign * bounds):
        if sign * bounds[index] <= sign * record:
            break
        record = sign * max(sign * record, sign * width(faces[index]))
    return float(record)


def _clearance(
    line: np.ndarray, travelled: np.ndarray, at_stops: np.ndarray, stops: np.ndarray
) -> float:
    length = travelled[-1]
    along = np.arange(0, length, STEP_MM)
    samples = np.interp(along, travelled, line)
    stop = np.rint(np.interp(along, at_stops, np.arange(len(at_stops)))).astype(int)
    node, from_node = stops[stop % len(stops)], np.abs(along - at_stops[stop])
    i, j = KDTree(xy(samples), balanced_tree=False).query_pairs(REACH_MM, output_type="ndarray").T
    apart = (j - i) * STEP_MM
    distant = (apart > 2 * NODE_ZONE_MM) & (apart < length - 2 * NODE_ZONE_MM)
    i, j = i[distant], j[distant]
    nearer, further = np.minimum(from_node[i], from_node[j]), np.maximum(from_node[i], from_node[j])
    crossing = (node[i] == node[j]) & (nearer < NODE_ZONE_MM) & (further < 2 * NODE_ZONE_MM)
    return float(np.abs(samples[i] - samples[j])[~crossing].min(initial=REACH_MM))
