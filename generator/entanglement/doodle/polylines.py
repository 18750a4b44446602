"""Measuring and cutting strokes, which are arrays of complex points in millimetres."""

from collections.abc import Sequence

import numpy as np

SAME_POINT = 0.02  # mm; what rounding in a file makes of one point


def distances_along(stroke: np.ndarray) -> np.ndarray:
    """How far along the stroke each point lies."""
    return np.concatenate([[0], np.cumsum(abs(np.diff(stroke)))])


def length(stroke: np.ndarray) -> float:
    """How long the stroke is."""
    return float(abs(np.diff(stroke)).sum())


def extent(stroke: np.ndarray) -> float:
    """The longer side of the box round the stroke."""
    return float(max(np.ptp(np.real(stroke)), np.ptp(np.imag(stroke))))


def unit(vectors: np.ndarray) -> np.ndarray:
    """The directions of `vectors`; zero stays zero."""
    return vectors / np.maximum(abs(vectors), 1e-12)


def cosine(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """The cosine of the angle between two vectors."""
    return np.real(unit(first) * np.conj(unit(second)))


def at(stroke: np.ndarray, distances: Sequence[float] | np.ndarray) -> np.ndarray:
    """The points at `distances` along the stroke."""
    return np.asarray(np.interp(distances, distances_along(stroke), stroke))


def evenly(stroke: np.ndarray, step: float) -> np.ndarray:
    """Points from end to end, at most `step` apart."""
    along = distances_along(stroke)
    return np.interp(np.linspace(0, along[-1], int(along[-1] / step) + 2), along, stroke)


def between(stroke: np.ndarray, start: float, stop: float) -> np.ndarray:
    """The part from one distance along the stroke to another."""
    along = distances_along(stroke)
    first, last = np.interp([start, stop], along, stroke)
    inner = stroke[(along > max(start, 0)) & (along < min(stop, along[-1]))]
    return np.concatenate([[first], inner, [last]])


def without_repeats(stroke: np.ndarray) -> np.ndarray:
    """The stroke without its steps of no length."""
    return stroke[np.concatenate([[True], abs(np.diff(stroke)) > 1e-9])]


class StrokeSet:
    """Strokes measured all at once, since there may be a hundred thousand."""

    def __init__(self, strokes: Sequence[np.ndarray]) -> None:
        sizes = np.array([len(stroke) for stroke in strokes])
        lasts = np.cumsum(sizes) - 1
        self._points = np.concatenate(strokes)
        self._arcs = distances_along(self._points)
        self._starts = self._arcs[lasts - sizes + 1]
        self.lengths = self._arcs[lasts] - self._starts
        # End 2n is the start of stroke n, and end 2n + 1 its finish.
        self.tips = np.column_stack([self._points[lasts - sizes + 1], self._points[lasts]]).ravel()

    def at_shares(self, shares: np.ndarray) -> np.ndarray:
        """A row for each stroke, of the points at `shares` of its length."""
        distances = self._starts[:, None] + self.lengths[:, None] * shares
        return np.interp(distances, self._arcs, self._points)

    def headings(self, reach: float) -> np.ndarray:
        """Where each end points, judged by its last `reach` millimetres."""
        share = reach / np.maximum(self.lengths, reach)
        return unit(self.tips - self.at_shares(np.column_stack([share, 1 - share])).ravel())
