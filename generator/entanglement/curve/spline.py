"""The closed cubic spline through a tangle's knots. Points are complex numbers."""

from __future__ import annotations

import numpy as np
from scipy.linalg import solve_circulant

from .tangle import Tangle


def knot_layout(tangle: Tangle) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The distinct points (nodes first), the point at each knot in turn, and the knot where each segment begins."""
    points, order, firsts = list(tangle.nodes), [], []
    for stop, bends in zip(tangle.stops, tangle.bends, strict=True):
        firsts.append(len(order))
        order += [stop, *range(len(points), len(points) + len(bends))]
        points += bends
    return np.array(points), np.array(order), np.array(firsts)


def cubics_through(knots: np.ndarray) -> np.ndarray:
    """Bézier pieces, shape (knots, 4), of the closed spline whose curvature is continuous at every knot."""
    band = np.zeros(len(knots))
    band[[-1, 0, 1]] = 1, 4, 1
    following = np.roll(knots, -1)
    handles = solve_circulant(band, following - np.roll(knots, 1))
    return np.column_stack([knots, knots + handles, following - np.roll(handles, -1), following])


def evaluate(cubics: np.ndarray, per_piece: int, derivative: int = 0) -> np.ndarray:
    """The curve or a derivative at even steps of each piece's parameter, shape (pieces, per_piece)."""
    t = np.arange(per_piece) / per_piece
    u = 1 - t
    weights = (
        [u**3, 3 * u * u * t, 3 * u * t * t, t**3],
        [3 * u * u, 6 * u * t, 3 * t * t],
        [6 * u, 6 * t],
    )
    return (np.diff(cubics, derivative, axis=1)[:, :, None] * np.array(weights[derivative])).sum(
        axis=1
    )


def trace(cubics: np.ndarray, per_piece: int) -> tuple[np.ndarray, np.ndarray]:
    """Points round the curve and back to the first, and the distance travelled to each."""
    points = np.append(evaluate(cubics, per_piece), cubics[0, 0])
    return points, np.append(0, np.abs(np.diff(points)).cumsum())


def respaced(tangle: Tangle, step: float) -> Tangle:
    """The same curve with knots about `step` apart, so that its parameter runs at an even speed."""
    points, order, firsts = knot_layout(tangle)
    line, travelled = trace(cubics_through(points[order]), 4)
    ends = travelled[4 * np.append(firsts, len(order))].tolist()
    bends = []
    for segment, stop in enumerate(tangle.stops):
        length = ends[segment + 1] - ends[segment]
        is_curl = stop == tangle.stops[(segment + 1) % len(tangle.stops)]
        pieces = max(6 if is_curl else 2, round(length / step))
        bends.append(
            np.interp(
                ends[segment] + np.arange(1, pieces) * (length / pieces), travelled, line
            ).tolist()
        )
    return Tangle(tangle.nodes, tangle.stops, bends)
