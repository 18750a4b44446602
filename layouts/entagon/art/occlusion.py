"""Which triangles cover which. Galaxies have hollows, so their centres' depths can't tell."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from .viewpoint import Corner

Outline = Sequence[complex]  # convex, and clockwise on the page
SLIVER = 1e-5  # of a triangle's area: an overlap this small is rounding


class Layers(NamedTuple):
    """Triangles in the order in which to paint them, without those that are wholly covered."""

    order: list[int]
    visible: dict[int, float]  # the area of each that shows
    is_exact: bool  # false if some cover each other in a ring, which no order can paint


def area(points: Sequence[complex]) -> float:
    """Positive if `points` run clockwise on the page."""
    return sum((points[k - 1].conjugate() * at).imag for k, at in enumerate(points)) / 2


def layers(triangles: Mapping[int, Sequence[Corner]]) -> Layers:
    """The order for `triangles`, which may touch but don't pass through each other."""
    outlines = {key: [corner.at for corner in each] for key, each in triangles.items()}
    outlines = {key: each if area(each) > 0 else each[::-1] for key, each in outlines.items()}
    sliver = SLIVER * max(map(area, outlines.values()))
    outlines = {key: each for key, each in outlines.items() if area(each) > sliver}
    covers: dict[int, dict[int, float]] = {key: {} for key in outlines}
    pieces: dict[int, list[Outline]] = {key: [each] for key, each in outlines.items()}
    for pair in combinations(outlines, 2):
        shared = _shared(outlines[pair[0]], outlines[pair[1]])
        if (size := area(shared)) > sliver:
            middle = sum(shared) / len(shared)
            far, near = sorted(pair, key=lambda key: _nearness(triangles[key], middle))
            covers[near][far] = size
            rest = (part for piece in pieces[far] for part in _outside(piece, outlines[near]))
            pieces[far] = [part for part in rest if area(part) > sliver]
    visible = {key: sum(map(area, parts)) for key, parts in pieces.items() if parts}
    waiting, order, is_exact = dict(visible), [], True

    def wrongly_covered(key: int) -> float:
        return sum(size for other, size in covers[key].items() if other in waiting)

    while waiting:
        key = min(waiting, key=wrongly_covered)
        is_exact = is_exact and not wrongly_covered(key)
        order.append(key)
        del waiting[key]
    return Layers(order, visible, is_exact)


def left_of(outline: Outline, start: complex, end: complex) -> list[complex]:
    """The part of `outline` that lies to the left for one who walks from `start` to `end`."""
    across = (end - start).conjugate()
    sides = [((point - start) * across).imag for point in outline]
    kept = []
    for k, point in enumerate(outline):
        if sides[k - 1] * sides[k] < 0:
            kept.append(point + (outline[k - 1] - point) * sides[k] / (sides[k] - sides[k - 1]))
        if sides[k] <= 0:
            kept.append(point)
    return kept


def _shared(first: Outline, second: Outline) -> Outline:
    for k, corner in enumerate(second):
        first = first and left_of(first, corner, second[k - 1])
    return first


def _outside(piece: Outline, cover: Outline) -> Iterator[Outline]:
    for k, corner in enumerate(cover):
        yield left_of(piece, cover[k - 1], corner)
        piece = left_of(piece, corner, cover[k - 1])


def _nearness(triangle: Sequence[Corner], at: complex) -> float:
    a, b, c = triangle
    weights = area((at, b.at, c.at)), area((a.at, at, c.at)), area((a.at, b.at, at))
    return sum(w * each.nearness for w, each in zip(weights, triangle, strict=True)) / sum(weights)
