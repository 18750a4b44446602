"""A chest with a tuck-in lid, as two halves that are glued into a ring.

Each half has a glue tab, a long wall and a short one, from left to right. The lid hangs on the back
wall, and the bottom on the front wall. The origin is the top left corner of the long wall.
"""

from __future__ import annotations

from ....print.page import Shape
from ....print.shapes import line, marked, polygon
from .packing import Size

TAB_MM = 8.0  # for glue, and the flaps under the lid
TUCK_MM = 11.0
TAPER_MM = 3.0  # at each end of a tab, so that it clears its neighbours


def extent(size: Size) -> complex:
    """The width and height of the paper that either half takes."""
    return complex(TAB_MM + size.width + size.depth, TUCK_MM + size.depth + size.height + TAB_MM)


def top_left(size: Size, has_lid: bool) -> complex:
    """The corner of that paper."""
    return complex(-TAB_MM, -(TUCK_MM + size.depth) if has_lid else -TAB_MM)


def lines(size: Size, has_lid: bool) -> list[Shape]:
    """The cuts and folds of one half. That with the bottom is the other, upside down."""
    width, depth, height = size
    end, foot = width + depth, 1j * height
    lid = -1j * depth
    tabs = [
        _tab(foot, 0, TAB_MM),
        _tab(lid, lid + width, TUCK_MM),
        _tab(width, end, TAB_MM),
        _tab(end + foot, width + foot, TAB_MM),
    ]
    outline = [corner for tab in tabs for corner in tab]
    folds = [*((tab[0], tab[-1]) for tab in tabs), (0, width), (width, width + foot)]

    def upright(point: complex) -> complex:
        return complex(point) if has_lid else complex(point).conjugate() + foot

    return [
        marked("cut", polygon(map(upright, outline))),
        marked("fold", *(line(*map(upright, fold)) for fold in folds)),
    ]


def _tab(start: complex, end: complex, reach: float) -> list[complex]:
    """The corners of a tab on the left of the way from `start` to `end`."""
    along = (end - start) / abs(end - start)
    out = -1j * along * reach
    return [start, start + out + TAPER_MM * along, end + out - TAPER_MM * along, end]
