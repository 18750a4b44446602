"""Legible curves: sketch a tangle, relax it, and keep it if its ink meets the floors."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from ..board import Segment
from .floors import Floors
from .legibility import measure
from .relaxing import relaxed
from .sketch import random_tangle
from .spline import cubics_through, knot_layout
from .tangle import Tangle

TRIES = 3000  # most end within a millisecond, before anything is drawn
DECIMALS = 3  # of a millimetre; what is measured is then exactly what is saved and printed


class Curve(NamedTuple):
    """A finished curve, before anybody sits at it."""

    segments: tuple[Segment, ...]
    outline: list[int]  # the nodes beside the outside that have four ways out


def legible_curves(
    crossings: int, width: float, height: float, floors: Floors, rng: Generator
) -> Iterator[Curve]:
    """Different curves that fill the frame and meet `floors`, until the tries run out."""
    for _ in range(TRIES):
        sketch = random_tangle(crossings, width, height, rng)
        if sketch is None:
            continue
        for tangle in relaxed(sketch, width, height, floors, rng):
            segments = _segments(tangle)
            figures = measure(segments)
            if figures is None:
                break  # more relaxing undoes no stray crossing
            if floors.met_by(figures):
                yield Curve(segments, _outline(tangle, segments))
                break


def _segments(tangle: Tangle) -> tuple[Segment, ...]:
    points, order, firsts = knot_layout(tangle)
    rounded = np.round(cubics_through(points[order]), DECIMALS)
    cubics = [tuple(piece) for piece in rounded.tolist()]
    spans = pairwise([*firsts, len(order)])
    return tuple(
        Segment(tangle.stops[index], tangle.end(index), tuple(cubics[first:last]))
        for index, (first, last) in enumerate(spans)
    )


def _outline(tangle: Tangle, segments: tuple[Segment, ...]) -> list[int]:
    sides, areas = tangle.faces()
    outside = areas.argmin()
    on_outline = set()
    for segment, faces in zip(segments, sides, strict=True):
        if outside in faces:
            on_outline |= {segment.start, segment.end}
    curled = {segment.start for segment in segments if segment.is_curl}
    return sorted(on_outline - curled)
