"""Ease a sketched tangle into a smooth curve that fills its frame."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.random import Generator
from scipy.linalg import cholesky_banded, get_lapack_funcs
from scipy.optimize import fmin_l_bfgs_b

from .energy import Goal, Strain
from .floors import Floors
from .plane import xy
from .spline import cubics_through, evaluate, knot_layout, respaced
from .tangle import Tangle

KNOT_STEP = 0.38  # in spacings
FILL = 0.97  # the share of the frame that the faces would take if nothing held them back
DAMPING = 4.0  # stands in for the stiffness of all the other penalties
ROUNDS = (10, 30, 25, 25)  # minimiser steps; the knots are spaced anew before each round
SHARES = (0.6, 0.6, 0.65, 1.0, 2.0)  # of faces with 1, 2, 3, 4 and 7 or more sides
HEADROOM = 1.25  # penalties are soft, so they aim above the floors


def relaxed(
    tangle: Tangle, width: float, height: float, floors: Floors, rng: Generator
) -> Iterator[Tangle]:
    """Ever calmer versions of `tangle`, each touching all four sides of the frame. Stop at the first good one."""
    spacing = math.sqrt(width * height / len(tangle.nodes))
    sides, areas = tangle.faces()
    if len(areas) != len(tangle.nodes) + 2:
        return
    goal = Goal(
        width / spacing,
        height / spacing,
        node_gap=max(0.6, 1.15 * floors.node_gap / spacing),
        clearance=max(0.3, 1.6 * floors.clearance / spacing),
        radius=max(0.24, HEADROOM * floors.radius / spacing),
        sides=sides,
        areas=_face_shares(sides, areas, floors.void / spacing, rng) * FILL * len(tangle.nodes),
    )
    tangle = _with_points(tangle, knot_layout(tangle)[0] / spacing)
    for number, steps in enumerate(ROUNDS):
        if number:
            tangle = respaced(tangle, KNOT_STEP)
        strain = Strain(tangle, goal, mind_bends=number > 0)
        points = _minimised(strain, steps)
        tangle = _with_points(tangle, points)
        if number:
            yield _with_points(tangle, _stretched(points, strain.order, width, height))


def _minimised(strain: Strain, steps: int) -> np.ndarray:
    """L-BFGS in coordinates that undo the curve's own stiffness, so that a few dozen steps are enough."""
    start = strain.points
    by_row = np.argsort(xy(start)[:, int(strain.goal.height > strain.goal.width)], kind="stable")
    rank = np.argsort(by_row)
    factor = cholesky_banded(
        _stiffness_band(rank[strain.order], np.fft.ifft(strain.stiffness).real), lower=True
    )

    solve: Any = get_lapack_funcs("tbtrs", (factor,))  # with a triangular band

    def points_at(flat: np.ndarray) -> np.ndarray:
        shift = solve(factor, flat.reshape(2, -1).T, uplo="L", trans="T")[0]
        return start + shift[rank].view(complex)[:, 0]

    def objective(flat: np.ndarray) -> tuple[float, np.ndarray]:
        total, gradient = strain(points_at(flat))
        return total, solve(factor, gradient[by_row].view(float).reshape(-1, 2), uplo="L")[
            0
        ].T.ravel()

    return points_at(fmin_l_bfgs_b(objective, np.zeros(2 * len(start)), m=6, maxiter=steps)[0])


def _stiffness_band(order: np.ndarray, stencil: np.ndarray) -> np.ndarray:
    """The lower band of the matrix that couples each knot to the three before and after it."""
    offsets = np.arange(-3, 4)
    rows, columns = np.broadcast_arrays(
        order[:, None], order[(np.arange(len(order))[:, None] + offsets) % len(order)]
    )
    lower = rows >= columns
    band = np.zeros(((rows - columns).max() + 1, order.max() + 1))
    np.add.at(
        band,
        ((rows - columns)[lower], columns[lower]),
        np.broadcast_to(stencil[offsets], rows.shape)[lower],
    )
    band[0] += DAMPING
    return band


def _face_shares(sides: np.ndarray, areas: np.ndarray, void: float, rng: Generator) -> np.ndarray:
    """Faces with more sides get more room, and chance makes some large and some small, as a hand would."""
    corners = np.bincount(sides.ravel())
    shares = np.interp(corners, (1, 2, 3, 4, 7), SHARES) * rng.lognormal(0, 0.2, len(areas))
    shares[areas.argmin()] = 0
    shares = np.minimum(shares / shares.sum(), 0.7 * void**2 / len(areas))
    return shares / shares.sum()


def _stretched(points: np.ndarray, order: np.ndarray, width: float, height: float) -> np.ndarray:
    line = xy(evaluate(cubics_through(points[order]), 16).ravel())
    return ((xy(points) - line.min(axis=0)) * (width, height) / np.ptp(line, axis=0)).view(complex)[
        :, 0
    ]


def _with_points(tangle: Tangle, points: np.ndarray) -> Tangle:
    rest = iter(points.tolist())
    nodes = [next(rest) for _ in tangle.nodes]
    return Tangle(nodes, tangle.stops, [[next(rest) for _ in bends] for bends in tangle.bends])
