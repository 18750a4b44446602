"""One step of tidying: the smallest and smoothest move of a line that meets its constraints."""

from __future__ import annotations

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import splu

from .constraints import Constraints
from .line import Line

# Damping. These weigh the shifts themselves, and their first and second differences along the line,
# so that neighbouring points move together.
RESISTANCE = ((0.02,), (-0.15, 0.15), (1.5, -3.0, 1.5))
LONGEST_MOVE_MM = 3.0
MOST_OF_RADIUS = 0.6  # a point that passed the centre of its bend would make a loop
HALVINGS = 10


def moved(line: Line, constraints: list[Constraints]) -> Line:
    """`line` after a Gauss-Newton step, shortened where it would change a crossing."""
    shifts = _shifts(line, constraints)
    inwards = shifts * line.turns / line.spans
    shifts /= max(1, np.abs(shifts).max() / LONGEST_MOVE_MM, inwards.max() / MOST_OF_RADIUS)
    for _ in range(HALVINGS):
        trial = Line(line.points + shifts * line.normals)
        if trial.crosses_like(line):
            return trial
        shifts /= 2
    return line


def _shifts(line: Line, constraints: list[Constraints]) -> np.ndarray:
    """How far each point should move at right angles to the line.

    The unknowns are one shift for each point, and then the x and the y of each face's centre.
    """
    count = len(line.points)
    centres = max(count - 1, *(each.points.max(initial=0) for each in constraints)) + 1 - count
    unknowns = count + 2 * centres
    directions = np.append(line.normals, np.ones(centres))
    rows, columns, slopes = [], [], []
    first_row = 0
    for each in constraints:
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
    excess = np.concatenate([each.excess for each in constraints])
    gradient = jacobian.T @ np.pad(excess, (0, first_row - len(excess)))
    # The matrix is symmetric and positive, so it needs no pivoting.
    factors = splu(
        (jacobian.T @ jacobian).tocsc(),
        permc_spec="MMD_AT_PLUS_A",
        diag_pivot_thresh=0,
        options={"SymmetricMode": True},
    )
    return -factors.solve(gradient)[:count]
