"""Points are complex numbers here; scipy and shapely want rows of x and y."""

import numpy as np


def xy(points: np.ndarray) -> np.ndarray:
    """A row of x and y for each of `points`."""
    return np.column_stack([np.real(points), np.imag(points)])


def from_xy(rows: np.ndarray) -> np.ndarray:
    """The point in each row of x and y. The rows must lie one after another in memory."""
    return rows.view(complex)[:, 0]
