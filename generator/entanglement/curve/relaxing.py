"""Ease a sketched tangle into a smooth curve that fills its frame.

The work is done in spacings: the side of the square that each crossing has to itself.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.random import Generator
from scipy.linalg import cholesky_banded, get_lapack_funcs
from scipy.optimize import fmin_l_bfgs_b

from .energy import Energy, Goal
from .floors import Floors
from .plane import from_xy, xy
from .spline import cubics_through, evaluate, knot_layout, respaced
from .tangle import Tangle

if TYPE_CHECKING:
    from .region import Region

KNOT_STEP = 0.38  # in spacings
ROUNDS = (10, 30, 25, 25)  # minimiser steps; the knots are spaced anew before each round
REMEMBERED_STEPS = 6  # of L-BFGS
DAMPING = 4.0  # stands in for the stiffness of all the other penalties
COUPLED_KNOTS = 3  # to either side of a knot, by the third difference that is its jerk
BOX_SAMPLES = 16  # per piece, to find the box around the curve

FILL = 0.97  # the share of the frame that the faces would take if nothing held them back
REGION_FILL = 1.15  # more than all of it, so that they press into its tips
FACE_SIDES = (1, 2, 3, 4, 7)
FACE_SHARES = (0.6, 0.6, 0.65, 1.0, 2.0)  # the room for a face with that many sides
SHARE_SCATTER = 0.2  # the deviation of its logarithm
VOID_AREA = 0.7  # of the square around the widest empty circle: the most that a face may have

# Penalties are soft, so they aim at a multiple of each floor, and at no less than so many spacings.
NODE_GAP_HEADROOM, LEAST_NODE_GAP = 1.15, 0.6
CLEARANCE_HEADROOM, LEAST_CLEARANCE = 1.6, 0.3
RADIUS_HEADROOM, LEAST_RADIUS = 1.25, 0.24


def relaxed(
    tangle: Tangle,
    width: float,
    height: float,
    floors: Floors,
    rng: Generator,
    region: Region | None = None,
) -> Iterator[Tangle]:
    """Ever smoother versions of `tangle`, each touching all sides of the frame, or in `region`.

    Stop at the first good one. A sketch that doesn't lie flat in the plane gives none.
    """
    nodes = len(tangle.nodes)
    spacing = region.spacing if region else math.sqrt(width * height / nodes)
    sides, areas = tangle.faces()
    if len(areas) != nodes + 2:  # Euler's formula
        return
    unfilled = [areas.argmin(), *(_faces_round(region.holes, tangle, sides) if region else ())]
    shares = _face_shares(sides, unfilled, floors.void / spacing, rng)
    goal = Goal(
        width / spacing,
        height / spacing,
        node_gap=max(LEAST_NODE_GAP, NODE_GAP_HEADROOM * floors.node_gap / spacing),
        clearance=max(LEAST_CLEARANCE, CLEARANCE_HEADROOM * floors.clearance / spacing),
        radius=max(LEAST_RADIUS, RADIUS_HEADROOM * floors.radius / spacing),
        sides=sides,
        areas=shares * (REGION_FILL if region else FILL) * nodes,
        region=region,
    )
    tangle = _with_points(tangle, knot_layout(tangle).points / spacing)
    # The sketch has sharp corners, so the first round only spreads it out.
    tangle = _with_points(tangle, _minimised(Energy(tangle, goal, with_bends=False), ROUNDS[0]))
    for steps in ROUNDS[1:]:
        tangle = respaced(tangle, KNOT_STEP)
        energy = Energy(tangle, goal, with_bends=True)
        points = _minimised(energy, steps)
        tangle = _with_points(tangle, points)
        placed = points * spacing if region else _stretched(points, energy.order, width, height)
        yield _with_points(tangle, placed)


def _minimised(energy: Energy, steps: int) -> np.ndarray:
    """The points after so many steps of L-BFGS.

    The stiffness of the curve serves as a preconditioner, so that a few dozen steps are enough.
    """
    start = energy.points
    # Sorting the points along the frame's longer side keeps the matrix's band narrow.
    is_tall = energy.goal.height > energy.goal.width
    by_rank = np.argsort(np.imag(start) if is_tall else np.real(start), kind="stable")
    rank = np.argsort(by_rank)
    stencil = np.fft.ifft(energy.stiffness).real
    factor = cholesky_banded(_stiffness_band(rank[energy.order], stencil), lower=True)
    solve_triangular: Any = get_lapack_funcs("tbtrs", (factor,))

    def points_at(coordinates: np.ndarray) -> np.ndarray:
        shifts, _ = solve_triangular(factor, coordinates.reshape(2, -1).T, uplo="L", trans="T")
        return start + from_xy(shifts[rank])

    def objective(coordinates: np.ndarray) -> tuple[float, np.ndarray]:
        total, gradient = energy(points_at(coordinates))
        rows = gradient[by_rank].view(float).reshape(-1, 2)
        by_coordinates, _ = solve_triangular(factor, rows, uplo="L")
        return total, by_coordinates.T.ravel()

    unmoved = np.zeros(2 * len(start))
    best, _, _ = fmin_l_bfgs_b(objective, unmoved, m=REMEMBERED_STEPS, maxiter=steps)
    return points_at(best)


def _stiffness_band(order: np.ndarray, stencil: np.ndarray) -> np.ndarray:
    """The lower band of the matrix that couples each knot to those just before and after it."""
    offsets = np.arange(-COUPLED_KNOTS, COUPLED_KNOTS + 1)
    neighbours = (np.arange(len(order))[:, None] + offsets) % len(order)
    rows, columns = np.broadcast_arrays(order[:, None], order[neighbours])
    couplings = np.broadcast_to(stencil[offsets], rows.shape)
    diagonals = rows - columns
    lower = diagonals >= 0
    band = np.zeros((diagonals.max() + 1, order.max() + 1))
    np.add.at(band, (diagonals[lower], columns[lower]), couplings[lower])
    band[0] += DAMPING
    return band


def _faces_round(points: np.ndarray, tangle: Tangle, sides: np.ndarray) -> list[int]:
    """The faces that hold `points`: their sides wind once round them."""
    ways = list(map(np.array, tangle.ways()))
    faces = []
    for point in points:
        swept = [np.angle((way[1:] - point) / (way[:-1] - point)).sum() for way in ways]
        windings = np.bincount(sides.ravel(), np.outer(swept, (1, -1)).ravel())
        faces += np.flatnonzero(windings > math.pi).tolist()
    return faces


def _face_shares(sides: np.ndarray, unfilled: list[Any], void: float, rng: Generator) -> np.ndarray:
    """Faces with more sides get more room, and chance makes some large, as a hand would."""
    side_counts = np.bincount(sides.ravel())
    chance = rng.lognormal(0, SHARE_SCATTER, len(side_counts))
    shares = np.interp(side_counts, FACE_SIDES, FACE_SHARES) * chance
    shares[unfilled] = 0  # the outside, and the holes of a region
    shares = np.minimum(shares / shares.sum(), VOID_AREA * void**2 / len(side_counts))
    return shares / shares.sum()


def _stretched(points: np.ndarray, order: np.ndarray, width: float, height: float) -> np.ndarray:
    """`points`, moved and stretched so that the box around their spline is the frame."""
    line = xy(evaluate(cubics_through(points[order]), BOX_SAMPLES).ravel())
    from_corner = xy(points) - line.min(axis=0)
    return from_xy(from_corner * (width, height) / np.ptp(line, axis=0))


def _with_points(tangle: Tangle, points: np.ndarray) -> Tangle:
    """`tangle` with new places for its points, which are in the order of `knot_layout`."""
    places = iter(points.tolist())
    nodes = [next(places) for _ in tangle.nodes]
    bends = [[next(places) for _ in knots] for knots in tangle.bends]
    return Tangle(nodes, tangle.stops, bends)
