"""How many crossings an outline has room for."""

from __future__ import annotations

import math
from functools import lru_cache
from typing import NamedTuple

from .outline import Outline

SHEET_MM2 = 0.6 * 210 * 297  # what a curve is meant to fill of an A4 sheet


class Fit(NamedTuple):
    """How well a curve is to fill an outline.

    The spacing is the typical distance between crossings. A curve can't enter a part that is under
    `narrowest` spacings wide, and must reach `share` of the area.
    """

    narrowest: float
    share: float


BARELY = Fit(1.4, 0.6)
WELL = Fit(2.05, 0.78)
STEP = 1.12  # the factor from one number of crossings that is tried to the next


def sheets_in(outline: Outline) -> float:
    """The area that a curve can fill, in A4 sheets. The outline is in millimetres."""
    return outline.parts[0].area / SHEET_MM2 if outline.parts else 0.0


@lru_cache(maxsize=16)
def fewest_crossings(outline: Outline, fit: Fit, low: int, high: int) -> int | None:
    """The fewest crossings, from `low` to `high`, that fill `outline` as well as `fit` asks."""
    import shapely

    crossings = low
    while outline.parts and crossings <= high:
        body = outline.parts[0]
        radius = fit.narrowest / 2 * math.sqrt(body.area / crossings)
        cores = shapely.get_parts(body.simplify(radius / 20).buffer(-radius, quad_segs=3))
        reached = shapely.area(shapely.buffer(cores, radius, quad_segs=3))
        if reached.max(initial=0) >= fit.share * body.area:
            return crossings
        crossings = math.ceil(crossings * STEP)
    return None
