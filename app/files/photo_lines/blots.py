"""Finds where ink may hide a loop: a blot on the line, or a spike where it turns back on itself."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from scipy import ndimage

from ..drawings.polylines import Line
from .ink import Ink

BLOT = 2.0  # times as thick as the line; two strokes side by side are no more
HAIRPIN = 1.4  # radians that the line turns at the foot of a spike
FAN = np.exp(1j * np.linspace(-0.6, 0.6, 13))  # the directions in which a spike is looked for
# In widths of the pen:
REACH = 2.5  # along the line, to each side
SHORTEST_SPIKE = 4.0  # the corner of a star has less
LONGEST_SPIKE = 40


class Blot(NamedTuple):
    """A stretch of a line's points, and how far the ink reaches out from it."""

    indexes: np.ndarray
    tip: complex


def blots_on(line: Line, is_crossed: np.ndarray, ink: Ink) -> Iterator[Blot]:
    """Those on a closed line, away from the points that another line passes through."""
    reach = round(REACH * ink.width) + 3
    before, after = line - np.roll(line, reach), np.roll(line, -reach) - line
    turns = abs(np.angle(after * before.conj()))
    is_free = ndimage.maximum_filter1d(is_crossed, 2 * round(ink.width) + 3, mode="wrap") == 0
    depths = np.asarray(ndimage.distance_transform_edt(ink.mask))
    # Thinning may pass a little beside the middle of a blot.
    deepest = _at(line, ndimage.maximum_filter(depths, round(ink.width) + 1))
    is_fat = deepest > BLOT * np.median(deepest) + 0.5
    suspects = np.flatnonzero(is_free & (is_fat | (turns > HAIRPIN)))
    steps = np.arange(round(LONGEST_SPIKE * ink.width))
    for at in suspects[np.argsort(-turns[suspects], kind="stable")].tolist():
        if not is_free[at]:
            continue
        rays = line[at] + np.outer(FAN * np.exp(1j * np.angle(before[at] - after[at])), steps)
        lengths = _at(rays, ink.mask).cumprod(axis=1).sum(axis=1)
        if is_fat[at] or lengths.max() > SHORTEST_SPIKE * ink.width + 2:
            ahead = np.roll(is_crossed, -at)
            back, on = (np.append(side[:reach], True).argmax() for side in (ahead[::-1], ahead))
            is_free[np.arange(at - 3 * reach, at + 3 * reach) % len(line)] = False
            tip = rays[lengths.argmax(), lengths.max() - 1]
            yield Blot(np.arange(at - back + 1, at + on - 1) % len(line), tip)


def _at(points: Line, pixels: np.ndarray) -> np.ndarray:
    return ndimage.map_coordinates(pixels, [points.imag, points.real], order=0)
