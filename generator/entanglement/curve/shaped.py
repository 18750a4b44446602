"""Legible curves that fill an outline."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

from numpy.random import Generator

from ..outline import Outline
from .candidates import TRIES, Curve, legible
from .floors import Floors
from .region import Region
from .relaxing import relaxed
from .sketch import tangle_in

# Shares of the outline's area that the curve encloses.
GOOD_OVERLAP = 0.78
PROMISED_OVERLAP = 0.755
LEAST_OVERLAP = 0.4
CONCESSION = 0.02  # for each legible curve that enclosed too little
MOST_MISSES = 80  # relaxed sketches in a row; then the outline won't take the crossings


def curves_in(
    outline: Outline, crossings: int, floors: Floors, is_plump: bool, rng: Generator
) -> Iterator[Curve]:
    """Different curves within `outline`. One that `is_plump` is filled to the promised share."""
    region = Region(outline.parts[0], crossings)
    least = PROMISED_OVERLAP if is_plump else LEAST_OVERLAP
    wanted = GOOD_OVERLAP
    sketches = filter(None, (tangle_in(region, crossings, rng) for _ in range(TRIES)))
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
