"""Pairs of stroke ends. End 2n is the start of stroke n, and end 2n + 1 its finish."""

from collections.abc import Iterable

import numpy as np
from scipy.spatial import KDTree

from ..curve.plane import xy

NEIGHBOURS = 8  # ends that each end considers
SPREAD = 1e-4  # mm


def near_ends(tips: np.ndarray, reach: float) -> tuple[np.ndarray, np.ndarray]:
    """Pairs of ends within `reach` of each other, the higher number first."""
    numbers = np.arange(len(tips))
    # A k-d tree is very slow on thousands of equal points, so each is moved a little.
    spread = xy(tips + SPREAD * np.exp(1j * numbers) * np.sqrt(numbers / len(tips)))
    distances, others = KDTree(spread).query(spread, NEIGHBOURS + 1, distance_upper_bound=reach)
    ends, ranks = np.nonzero(np.isfinite(distances))
    others = np.asarray(others)[ends, ranks]
    return ends[ends > others], others[ends > others]


def paired(pairs: Iterable[tuple[int, int]]) -> dict[int, int]:
    """Each end's partner, taking `pairs` in order while both ends are free."""
    partners: dict[int, int] = {}
    for end, other in pairs:
        if end not in partners and other not in partners:
            partners[end], partners[other] = other, end
    return partners


def in_sequence(ends: np.ndarray, others: np.ndarray) -> np.ndarray:
    """Which of the pairs are a stroke's start and the finish of the stroke before it."""
    return (ends % 2 == 0) & (others == ends - 1)
