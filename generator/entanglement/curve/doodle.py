"""Legible curves: choose a tangle, relax it, and keep it if its ink meets the floors."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from numpy.random import Generator

from ..board import Segment
from .floors import Floors
from .legibility import measure
from .relaxing import relaxed
from .spline import cubics_through, knot_layout
from .tangle import Tangle, random_tangle

TRIES = 3000  # most end within a millisecond, before anything is drawn
DECIMALS = 3  # of a millimetre; what is measured is then exactly what is saved and printed


def doodles(
    crossings: int, width: float, height: float, floors: Floors, rng: Generator
) -> Iterator[tuple[tuple[Segment, ...], list[int]]]:
    """Curves that meet `floors`, each with the nodes on its outline that have four ways out."""
    for _ in range(TRIES):
        sketch = random_tangle(crossings, width, height, rng)
        for tangle in relaxed(sketch, width, height, floors, rng) if sketch else ():
            segments = _segments(tangle)
            figures = measure(segments)
            if figures is None:
                break
            if floors.met_by(figures):
                yield segments, _outline(tangle, segments)
                break


def _segments(tangle: Tangle) -> tuple[Segment, ...]:
    points, order, firsts = knot_layout(tangle)
    cubics = [tuple(piece) for piece in np.round(cubics_through(points[order]), DECIMALS).tolist()]
    ends = pairwise([*tangle.stops, tangle.stops[0]])
    spans = pairwise([*firsts, len(order)])
    return tuple(
        Segment(a, b, tuple(cubics[i:j])) for (a, b), (i, j) in zip(ends, spans, strict=True)
    )


def _outline(tangle: Tangle, segments: tuple[Segment, ...]) -> list[int]:
    sides, areas = tangle.faces()
    outer = [
        segment for segment, faces in zip(segments, sides, strict=True) if areas.argmin() in faces
    ]
    curled = {segment.start for segment in segments if segment.is_curl}
    return sorted({node for segment in outer for node in (segment.start, segment.end)} - curled)
