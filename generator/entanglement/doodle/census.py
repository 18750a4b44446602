"""Finds where raw strokes cross, and gives up on those that are too dense to count."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import shapely

from ..curve.plane import xy

MOST_PAIRS = 3_000_000  # of steps whose boxes touch; a clean line has three for each point
BATCH = 100_000  # pairs of steps that are tested at once
MOST_MATCHED = 1_000  # crossings; more than any board has
DENSITY_CELLS = 10  # along each side of the drawing
NUDGE = 1e-11  # mm; so that a crossing exactly on a point counts once


class Census(NamedTuple):
    """The crossings that were found, in the order of drawing.

    A step is the straight piece between two points of a stroke.
    """

    places: np.ndarray
    complete: bool  # False if there were too many to count, and these are only the first
    steps: np.ndarray  # the two that cross at each place, numbered through all the strokes


def census(strokes: Sequence[np.ndarray]) -> Census:
    """The crossings of strokes with themselves and each other. A closed one repeats its start."""
    if all(len(stroke) < 2 for stroke in strokes):
        return Census(np.empty(0, complex), True, np.empty((2, 0), int))
    strokes = [_nudged(stroke) for stroke in strokes]
    starts = np.concatenate([stroke[:-1] for stroke in strokes])
    stops = np.concatenate([stroke[1:] for stroke in strokes])
    places = [np.empty(0, complex)]
    steps = [np.empty((2, 0), int)]
    work = 0
    for first, second in _pairs_of_near_steps(starts, stops):
        work += len(first)
        if work > MOST_PAIRS and len(places) > 1:
            return Census(np.concatenate(places), False, np.hstack(steps))
        adjoin = (stops[first] == starts[second]) & (second == first + 1)
        closes = (stops[second] == starts[first]) & (first == 0) & (second == len(starts) - 1)
        wanted = (first < second) & ~adjoin & ~closes
        first, second = first[wanted], second[wanted]
        meet, where = _meetings(starts[first], stops[first], starts[second], stops[second])
        places.append(where)
        steps.append(np.array([first[meet], second[meet]]))
    return Census(np.concatenate(places), True, np.hstack(steps))


def densest(points: np.ndarray) -> complex:
    """The middle of the area where `points` lie most densely."""
    counts, across, down = np.histogram2d(np.real(points), np.imag(points), DENSITY_CELLS)
    column, row = np.unravel_index(counts.argmax(), counts.shape)
    return complex(across[column : column + 2].mean(), down[row : row + 2].mean())


def first_unmatched(more: np.ndarray, fewer: np.ndarray) -> complex:
    """A point of `more` that is left over once each of `fewer` is paired with its nearest."""
    free = more
    for place in fewer[:MOST_MATCHED]:
        free = np.delete(free, abs(free - place).argmin())
    return complex(free[0])


def _nudged(stroke: np.ndarray) -> np.ndarray:
    """Each point moved by a tiny amount, so that none lies exactly on another part of the line."""
    nudged = stroke + NUDGE * np.exp(1j * np.arange(1, len(stroke) + 1))
    if stroke[0] == stroke[-1]:
        nudged[-1] = nudged[0]
    return nudged


def _pairs_of_near_steps(starts: np.ndarray, stops: np.ndarray) -> Iterator[np.ndarray]:
    steps = np.asarray(shapely.linestrings(np.stack([xy(starts), xy(stops)], axis=1)))
    tree = shapely.STRtree(steps)
    chunk = max(1, 2 * MOST_PAIRS // len(steps))  # even if every step touches every other
    batch: list[np.ndarray] = []
    waiting = 0
    for first in range(0, len(steps), chunk):
        pairs = tree.query(steps[first : first + chunk])
        pairs[0] += first
        batch.append(pairs[:, :MOST_PAIRS])
        waiting += pairs.shape[1]
        if waiting > BATCH or first + chunk >= len(steps):
            yield np.hstack(batch)
            batch, waiting = [], 0


def _meetings(
    start: np.ndarray, stop: np.ndarray, other_start: np.ndarray, other_stop: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Which pairs of steps cross, and where those do."""
    before = _side(other_start, other_stop, start)
    after = _side(other_start, other_stop, stop)
    straddled = _side(start, stop, other_start) * _side(start, stop, other_stop) < 0
    meet = straddled & (before * after < 0)
    share = before[meet] / (before[meet] - after[meet])
    return meet, start[meet] + share * (stop[meet] - start[meet])


def _side(start: np.ndarray, stop: np.ndarray, point: np.ndarray) -> np.ndarray:
    """Positive on one side of the line from `start` to `stop`, and negative on the other."""
    return np.imag(np.conj(stop - start) * (point - start))
