"""The closed cubic spline through a tangle's knots. Points are complex numbers."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.linalg import solve_circulant

from .tangle import Tangle

LENGTH_SAMPLES = 4  # per piece, to measure the way along the curve
FEWEST_PIECES = 2  # of a segment
FEWEST_CURL_PIECES = 6  # a curl turns all the way round


class KnotLayout(NamedTuple):
    """A tangle's knots as arrays. The curve passes each node twice, so a node is two knots."""

    points: np.ndarray  # the distinct ones, nodes first
    order: np.ndarray  # the index of the point at each knot in turn
    firsts: np.ndarray  # the knot where each segment begins


def knot_layout(tangle: Tangle) -> KnotLayout:
    """The knots of `tangle`."""
    points = list(tangle.nodes)
    order = []
    firsts = []
    for stop, bends in zip(tangle.stops, tangle.bends, strict=True):
        firsts.append(len(order))
        order += [stop, *range(len(points), len(points) + len(bends))]
        points += bends
    return KnotLayout(np.array(points), np.array(order), np.array(firsts))


def passes_of(stops: Sequence[int] | np.ndarray, firsts: np.ndarray) -> np.ndarray:
    """The knots of the first and the second pass through each node, shape (2, nodes)."""
    return firsts[np.argsort(stops, kind="stable")].reshape(-1, 2).T


def cubics_through(knots: np.ndarray) -> np.ndarray:
    """The Bézier pieces, shape (knots, 4), of the closed spline with continuous curvature."""
    band = np.zeros(len(knots))
    band[[-1, 0, 1]] = 1, 4, 1
    following = np.roll(knots, -1)
    handles = solve_circulant(band, following - np.roll(knots, 1))
    return np.column_stack([knots, knots + handles, following - np.roll(handles, -1), following])


def evaluate(cubics: np.ndarray, per_piece: int, derivative: int = 0) -> np.ndarray:
    """The curve or a derivative at even steps of its parameter, shape (pieces, per_piece)."""
    t = np.arange(per_piece) / per_piece
    u = 1 - t
    bernstein = (
        [u**3, 3 * u * u * t, 3 * u * t * t, t**3],
        [3 * u * u, 6 * u * t, 3 * t * t],
        [6 * u, 6 * t],
    )
    controls = np.diff(cubics, derivative, axis=1)
    return (controls[:, :, None] * np.array(bernstein[derivative])).sum(axis=1)


def trace(cubics: np.ndarray, per_piece: int) -> tuple[np.ndarray, np.ndarray]:
    """Points round the curve and back to the first, and the distance travelled to each."""
    points = np.append(evaluate(cubics, per_piece), cubics[0, 0])
    travelled = np.append(0, np.abs(np.diff(points)).cumsum())
    return points, travelled


def respaced(tangle: Tangle, step: float) -> Tangle:
    """The same curve with knots about `step` apart, so that its parameter runs at an even speed."""
    points, order, firsts = knot_layout(tangle)
    line, travelled = trace(cubics_through(points[order]), LENGTH_SAMPLES)
    at_stops = travelled[LENGTH_SAMPLES * np.append(firsts, len(order))].tolist()
    bends = []
    for segment, start in enumerate(tangle.stops):
        length = at_stops[segment + 1] - at_stops[segment]
        fewest = FEWEST_CURL_PIECES if start == tangle.end(segment) else FEWEST_PIECES
        pieces = max(fewest, round(length / step))
        along = at_stops[segment] + np.arange(1, pieces) * (length / pieces)
        bends.append(np.interp(along, travelled, line).tolist())
    return Tangle(tangle.nodes, tangle.stops, bends)
