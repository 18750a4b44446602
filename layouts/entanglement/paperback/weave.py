"""A board's curve as an ornament: a ribbon that goes over and under itself in turn."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import cycle, pairwise, takewhile

from ....generator.entanglement import Board, Segment
from ....print.page import Shape
from ....print.shapes import bezier, flattened, line, stroked

STEP_MM = 0.5
OVERPASS = 0.95  # how far it reaches from its crossing, in widths of the ribbon with its edges


def woven(board: Board, width: float, colours: Sequence[str], edge: str, pen: float) -> list[Shape]:
    """The ribbon has an `edge` of `pen` on each side, and changes colour where it is hidden.

    A closed curve meets each of its crossings once at an even turn and once at an odd one.
    """
    segments = board.segments
    spans = list(zip(segments[::2], segments[1::2], cycle(colours), strict=False))
    whole = bezier([cubic for segment in segments for cubic in segment.cubics], closed=True)
    shapes: list[Shape] = [stroked(edge, width + 2 * pen, whole)]
    for before, after, colour in spans:
        shapes.append(stroked(colour, width, bezier([*before.cubics, *after.cubics])))
    for before, after, colour in spans:
        points = _round_crossing(before, after, OVERPASS * (width + 2 * pen))
        sides = (_beside(points, side * (width + pen) / 2) for side in (1, -1))
        shapes.append(stroked(colour, width, line(*points)))
        shapes.append(stroked(edge, pen, *(line(*side) for side in sides)))
    return shapes


def _round_crossing(before: Segment, after: Segment, reach: float) -> list[complex]:
    """Points of the curve within `reach` of the node between two segments."""
    back, on = (flattened(bezier(segment.cubics), STEP_MM) for segment in (before, after))

    def is_near(point: complex) -> bool:
        return abs(point - on[0]) <= reach

    return [*reversed([*takewhile(is_near, reversed(back))]), *takewhile(is_near, on[1:])]


def _beside(points: list[complex], distance: float) -> list[complex]:
    return [(a + b) / 2 + 1j * distance * (b - a) / abs(b - a) for a, b in pairwise(points)]
