"""Cut shapes down to a window, as real geometry."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

import numpy as np
import shapely

from .page import Contour, Path, Shape, Step, Text, leaves, outlined
from .shapes import flattened, point_on, polygon


def cropped(shapes: Iterable[Shape], low: complex, high: complex) -> Iterator[Shape]:
    """What lies between the corners `low` and `high`. Béziers are split exactly, and stay Béziers."""
    for shape in leaves(shapes):
        path = outlined(shape) if isinstance(shape, Text) else shape
        points = np.array(
            [point for c in path.contours for step in ((c.start,), *c.steps) for point in step]
        )
        if not len(points) or np.real(points).min() > high.real or np.real(points).max() < low.real:
            continue
        if np.imag(points).min() > high.imag or np.imag(points).max() < low.imag:
            continue
        if _inside(points, low, high):
            yield shape
            continue
        if path.fill and (areas := tuple(_filled_part(path.contours, low, high))):
            yield path._replace(contours=areas, stroke=None, id=None)
        if path.stroke or path.role != "art":
            strokes = tuple(
                part for contour in path.contours for part in _stroked_part(contour, low, high)
            )
            if strokes:
                yield Path(strokes, None, *path[2:])


def _inside(points: np.ndarray | complex, low: complex, high: complex) -> bool:
    x, y = np.real(points), np.imag(points)
    return bool(np.all((low.real <= x) & (x <= high.real) & (low.imag <= y) & (y <= high.imag)))


def _filled_part(contours: Sequence[Contour], low: complex, high: complex) -> Iterator[Contour]:
    window = shapely.box(low.real, low.imag, high.real, high.imag)
    for contour in contours:
        ring = shapely.LinearRing([(point.real, point.imag) for point in flattened(contour, 0.15)])
        for part in shapely.get_parts(
            shapely.make_valid(shapely.Polygon(ring), method="structure") & window
        ):
            if part.area:
                # The direction is kept, so that a letter's holes stay holes.
                edge = (
                    part.exterior
                    if part.exterior.is_ccw == ring.is_ccw
                    else part.exterior.reverse()
                )
                yield polygon(complex(x, y) for x, y in edge.coords[:-1])


def _stroked_part(contour: Contour, low: complex, high: complex) -> Iterator[Contour]:
    at, start, kept = contour.start, contour.start, list[Step]()
    closing = (
        [(contour.start,)] if contour.closed and contour.steps[-1][-1] != contour.start else []
    )
    for step in (*contour.steps, *closing):
        cubic = (
            (at, *step) if len(step) == 3 else tuple(at + (step[0] - at) * k / 3 for k in range(4))
        )
        for t0, t1 in pairwise([0, *_crossings(cubic, low, high), 1]):
            if _inside(point_on(cubic, (t0 + t1) / 2), low, high):
                first, *rest = _between(cubic, t0, t1)
                start = start if kept else first
                kept.append(tuple(rest if len(step) == 3 else rest[-1:]))
            elif kept:
                yield Contour(start, tuple(kept))
                kept = []
        at = step[-1]
    if kept:
        yield Contour(start, tuple(kept))


def _crossings(cubic: Sequence[complex], low: complex, high: complex) -> list[float]:
    a, b, c, d = cubic
    powers, found = (
        np.array([d - 3 * c + 3 * b - a, 3 * (c - 2 * b + a), 3 * (b - a), a]).round(9),
        [],
    )
    for axis in (np.real, np.imag):
        for wall in (axis(low), axis(high)):
            if min(map(axis, cubic)) < wall < max(map(axis, cubic)):
                roots = np.roots(axis(powers) - [0, 0, 0, wall])
                found += [
                    float(root.real)
                    for root in roots
                    if abs(root.imag) < 1e-9 and 0 < root.real < 1
                ]
    return sorted(found)


def _between(cubic: Sequence[complex], t0: float, t1: float) -> list[complex]:
    def blossom(*ts: float) -> complex:
        points = list(cubic)
        for t in ts:
            points = [p + (q - p) * t for p, q in pairwise(points)]
        return points[0]

    return [blossom(t0, t0, t0), blossom(t0, t0, t1), blossom(t0, t1, t1), blossom(t1, t1, t1)]
