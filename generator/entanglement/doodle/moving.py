"""One step towards legibility: the least and smoothest move that grants the wishes."""

from __future__ import annotations

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import splu

from .line import Line
from .wishes import Wishes

# What a move costs: by itself, by its slope along the line, and by its bend.
RESISTANCE = ((0.02,), (-0.15, 0.15), (1.5, -3.0, 1.5))
LONGEST_MOVE_MM = 3.0
MOST_OF_RADIUS = 0.6  # a point that passed the centre of its bend would make a loop
HALVINGS = 10


def moved(line: Line, wishes: list[Wishes]) -> Line:
    """`line` after a Gauss-Newton step, cut short where it would change a crossing."""
    asides = _asides(line, wishes)
    inwards = asides * line.turns / line.spans
    asides /= max(1, np.abs(asides).max() / LONGEST_MOVE_MM, inwards.max() / MOST_OF_RADIUS)
    for _ in range(HALVINGS):
        trial = Line(line.points + asides * line.normals)
        if trial.crosses_like(line):
            return trial
        asides /= 2
    return line


def _asides(line: Line, wishes: list[Wishes]) -> np.ndarray:
    """How far each point should move along its normal. A face's centre moves both ways."""
    count = len(line.points)
    centres = max(count - 1, *(each.points.max(initial=0) for each in wishes)) + 1 - count
    unknowns = count + 2 * centres
    directions = np.append(line.normals, np.ones(centres))
    rows, columns, slopes = [], [], []
    first_row = 0
    for each in wishes:
        row = first_row + np.indices(each.points.shape)[0]
        is_centre = each.points >= count
        rows += [row.ravel(), row[is_centre]]
        columns += [each.points.ravel(), each.points[is_centre] + centres]
        along_directions = np.real(each.slopes.conj() * directions[each.points])
        slopes += [along_directions, np.imag(each.slopes[is_centre])]
        first_row += len(each.excess)
    for stencil in RESISTANCE:
        resisting = np.arange(unknowns if len(stencil) == 1 else count)
        for offset, weight in enumerate(stencil):
            rows.append(first_row + resisting)
            columns.append(np.roll(resisting, -offset))
            slopes.append(np.full(len(resisting), weight))
        first_row += len(resisting)

    entries = np.concatenate(slopes, axis=None), (np.concatenate(rows), np.concatenate(columns))
    jacobian = sparse.csr_array(entries, shape=(first_row, unknowns))
    excess = np.concatenate([each.excess for each in wishes])
    gradient = jacobian.T @ np.pad(excess, (0, first_row - len(excess)))
    # The matrix is symmetric and positive, so it needs no pivoting.
    factors = splu(
        (jacobian.T @ jacobian).tocsc(),
        permc_spec="MMD_AT_PLUS_A",
        diag_pivot_thresh=0,
        options={"SymmetricMode": True},
    )
    return -factors.solve(gradient)[:count]
