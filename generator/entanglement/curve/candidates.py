"""Legible curves: sketch a tangle, relax it, and keep it if its ink meets the floors."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import islice, pairwise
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

Sketcher = Callable[[int, float, float, Generator], Tangle | None]

TRIES = 3000  # most end within a millisecond, before anything is drawn
DECIMALS = 3  # of a millimetre; what is measured is then exactly what is saved and printed


class Curve(NamedTuple):
    """A finished curve that has no starts yet."""

    segments: tuple[Segment, ...]
    outline: list[int]  # the nodes on the curve's outer edge, but for those of curls

    @classmethod
    def of(cls, segments: tuple[Segment, ...], tangle: Tangle | None = None) -> Curve:
        """`segments` with their outline. Passing their `tangle` saves working it out again."""
        if tangle is None:
            places = {segment.start: segment.cubics[0][0] for segment in segments}
            tangle = Tangle(
                [places[node] for node in range(len(places))],
                [segment.start for segment in segments],
                [[point for cubic in each.cubics for point in cubic][1:-1] for each in segments],
            )
        return cls(segments, tangle.outline())


def legible_curves(
    crossings: int,
    width: float,
    height: float,
    floors: Floors,
    rng: Generator,
    sketcher: Sketcher = random_tangle,
) -> Iterator[Curve]:
    """Different curves that fill the frame and meet `floors`, until the tries run out."""
    for _ in range(TRIES):
        sketch = sketcher(crossings, width, height, rng)
        if sketch is None:
            continue
        yield from islice(legible(relaxed(sketch, width, height, floors, rng), floors), 1)


def legible(versions: Iterable[Tangle], floors: Floors) -> Iterator[Curve]:
    """Those versions of one tangle that meet `floors`."""
    for tangle in versions:
        segments = _segments(tangle)
        figures = measure(segments)
        if figures is None:
            return  # more relaxing undoes no stray crossing
        if floors.met_by(figures):
            yield Curve.of(segments, tangle)


def _segments(tangle: Tangle) -> tuple[Segment, ...]:
    points, order, firsts = knot_layout(tangle)
    rounded = np.round(cubics_through(points[order]), DECIMALS)
    cubics = [tuple(piece) for piece in rounded.tolist()]
    spans = pairwise([*firsts, len(order)])
    return tuple(
        Segment(tangle.stops[index], tangle.end(index), tuple(cubics[first:last]))
        for index, (first, last) in enumerate(spans)
    )
