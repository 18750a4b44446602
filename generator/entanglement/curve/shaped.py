"""Legible curves that fill an outline."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

from numpy.random import Generator

from ..outline import Outline
from .candidates import Curve, legible
from .floors import Floors
from .region import Region
from .relaxing import relaxed
from .sketch import tangle_in
from .tangle import Tangle

# Shares of the outline's area that the curve encloses.
GOOD_OVERLAP = 0.78
PROMISED_OVERLAP = 0.755
LEAST_OVERLAP = 0.4
CONCESSION = 0.015  # the wanted share drops by this whenever a legible curve encloses too little
REACH_CONCESSION = 0.006  # and the share that a sketch must reach, by this with every sketch
MOST_EMPTY_TRIES = 400  # in a row, that lead to no sketch
MOST_MISSES = 40  # relaxed sketches in a row; then the outline won't take the crossings


def curves_in(
    outline: Outline, crossings: int, floors: Floors, is_plump: bool, rng: Generator
) -> Iterator[Curve]:
    """Different curves within `outline`. One that `is_plump` is filled to the promised share."""
    region = Region(outline.parts[0], crossings)
    least = PROMISED_OVERLAP if is_plump else LEAST_OVERLAP
    wanted = GOOD_OVERLAP
    sketches = _sketches(region, crossings, rng)
    while True:
        best, best_overlap = None, 0.0
        for sketch in islice(sketches, MOST_MISSES):
            versions = relaxed(sketch, outline.width, outline.height, floors, rng, region)
            for curve in legible(versions, floors):
                if (overlap := region.overlap(curve.segments)) > best_overlap:
                    best, best_overlap = curve, overlap
                if best_overlap >= wanted:
                    break
            if best and best_overlap < wanted:
                wanted = max(least, wanted - CONCESSION)
            if best_overlap >= wanted:
                break
        if not best or best_overlap < least:
            return
        yield best


def _sketches(region: Region, crossings: int, rng: Generator) -> Iterator[Tangle]:
    """The sketches that reach furthest into the region. Relaxing is too slow to try all."""
    wanted = 1.0
    misses = 0
    while misses < MOST_EMPTY_TRIES:
        sketch = tangle_in(region, crossings, rng)
        misses = 0 if sketch else misses + 1
        if sketch is None:
            continue
        reached = region.reached([knot for way in sketch.ways() for knot in way])
        wanted = max(wanted - REACH_CONCESSION, reached - REACH_CONCESSION)
        if reached >= wanted:
            yield sketch
