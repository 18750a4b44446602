"""How many crossings an outline has room for."""

from __future__ import annotations

import math
from functools import lru_cache

from .outline import Outline

SHEET_MM2 = 0.6 * 210 * 297  # what a curve is meant to fill of an A4 sheet
# A net needs two strands side by side. It doesn't reach what is narrower than this many spacings.
NARROWEST = 1.3
REACHED_SHARE = 0.6  # of the outline, at least, in one piece
STEP = 1.12  # between the numbers of crossings that are tried


def sheets_in(outline: Outline) -> float:
    """The area that a curve can fill, in A4 sheets. The outline is in millimetres."""
    return outline.parts[0].area / SHEET_MM2 if outline.parts else 0.0


@lru_cache(maxsize=16)
def fewest_crossings(outline: Outline, low: int, high: int) -> int | None:
    """The fewest, from `low` to `high`, whose net is fine enough for `outline` at any size."""
    import shapely

    crossings = low
    while outline.parts and crossings <= high:
        body = outline.parts[0]
        radius = NARROWEST / 2 * math.sqrt(body.area / crossings)
        cores = shapely.get_parts(body.simplify(radius / 20).buffer(-radius, quad_segs=3))
        reached = shapely.area(shapely.buffer(cores, radius, quad_segs=3))
        if reached.max(initial=0) >= REACHED_SHARE * body.area:
            return crossings
        crossings = math.ceil(crossings * STEP)
    return None
