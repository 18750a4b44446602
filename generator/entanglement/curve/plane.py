"""Points are complex numbers here; scipy and shapely want rows of x and y."""

import numpy as np


def xy(points: np.ndarray) -> np.ndarray:
    return np.column_stack([np.real(points), np.imag(points)])
