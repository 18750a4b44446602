"""Curves as runs of points, and sums on those."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from .figures import Figure
from .paths import Subpath

Line = Any  # a numpy array of complex points

CUBIC = 3  # points in such a segment
CHORD_ERROR = 1 / 40_000  # of the drawing's size
MOST_ADDED_POINTS = 400_000


def flattened(figures: list[Figure]) -> dict[Figure, list[Line]]:
    """The subpaths of each figure as lines: finely, unless that would take too many points."""
    subpaths = [subpath for figure in figures for subpath in figure.subpaths]
    bends = [bend for subpath in subpaths for bend in _bends(subpath)]
    # Handles can lie far outside a curve, so its size goes by points on it.
    size = size_of([np.array([point for subpath in subpaths for point in _samples(subpath)])])
    finest = (sum(map(math.sqrt, bends)) / MOST_ADDED_POINTS) ** 2
    error = max(CHORD_ERROR * size, finest, math.ulp(0))
    return {figure: [_flat(each, error) for each in figure.subpaths] for figure in figures}


def _bend(start: complex, first: complex, second: complex, end: complex) -> float:
    """In n equal steps, chords stray from a cubic by at most this over n squared."""
    return 0.75 * max(abs(start - 2 * first + second), abs(first - 2 * second + end))


def _bends(subpath: Subpath) -> Iterator[float]:
    here = subpath.start
    for segment in subpath.segments:
        if len(segment) == CUBIC:
            yield _bend(here, *segment)
        here = segment[-1]


def _samples(subpath: Subpath) -> Iterator[complex]:
    yield (here := subpath.start)
    for segment in subpath.segments:
        if len(segment) == CUBIC:
            yield _on_cubic(0.5, here, *segment)
        yield (here := segment[-1])


def _on_cubic(t: float, start: complex, first: complex, second: complex, end: complex) -> complex:
    s = 1 - t
    return s * s * (s * start + 3 * t * first) + t * t * (3 * s * second + t * end)


def _flat(subpath: Subpath, error: float) -> Line:
    points = [subpath.start]
    for segment in subpath.segments:
        here = points[-1]
        if len(segment) == CUBIC and any(point != here for point in segment):
            steps = math.ceil(math.sqrt(_bend(here, *segment) / error))
            points += [_on_cubic(step / steps, here, *segment) for step in range(1, steps)]
        if segment[-1] != points[-1]:
            points.append(segment[-1])
    return np.array(points, complex)


def size_of(lines: list[Line]) -> float:
    """The longer side of the box that holds them all."""
    points: Line = np.concatenate(lines)
    return float(max(np.ptp(points.real), np.ptp(points.imag)))


def length_of(line: Line) -> float:
    """From end to end, along it."""
    return float(np.abs(np.diff(line)).sum())


def closed(line: Line) -> Line:
    """With its first point again at its end."""
    return line if line[0] == line[-1] else np.append(line, line[0])


def signed_area(ring: Line) -> float:
    """What a closed line goes round, counted as often as it does so; clockwise is positive."""
    ring = ring - ring[0]
    return float((ring[:-1].conj() * ring[1:]).imag.sum() / 2)


def resampled(line: Line, step: float) -> Line:
    """Evenly spaced points from end to end, at most `step` apart."""
    along = np.append(0, np.abs(np.diff(line)).cumsum())
    return np.interp(np.linspace(0, along[-1], math.ceil(along[-1] / step) + 1), along, line)


def as_xy(line: Line) -> np.ndarray:
    """The points as shapely and scipy take them."""
    return np.column_stack((line.real, line.imag))


def as_line(xy: Any) -> Line:
    """The points that shapely or scipy gave."""
    return np.asarray(xy) @ np.array([1, 1j])


def chained(lines: list[Line], slack: float) -> list[Line]:
    """Lines in the same order, each run on into the next where that begins at its end."""
    chains: list[list[Line]] = []
    for line in lines:
        if chains and _runs_on(chains[-1], line, slack):
            chains[-1].append(line[1:])
        else:
            chains.append([line])
    return [np.concatenate(chain) for chain in chains]


def _runs_on(chain: list[Line], line: Line, slack: float) -> bool:
    end = chain[-1][-1]
    return abs(line[0] - end) <= slack and end != chain[0][0] and line[0] != line[-1]
