"""Art as polylines and areas, for the writers that must know what covers what."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
import shapely

from .page import STILL, Contour, Group, Motion, Moved, Path, Shape, Step, Text
from .text.merging import merged

TOLERANCE_MM = 0.006  # how far a polyline strays from its curve
SAME_POINT_MM = 1e-6
ORDER_DECIMALS = 5  # so that a last digit doesn't decide which of two points is first

Points = np.ndarray[Any, np.dtype[np.complex128]]  # a closed line ends with its first point


class Flat(NamedTuple):
    """A path or a text in its final place."""

    lines: list[Points]
    fill: str | None
    stroke: str | None = None
    width: float = 0
    is_text: bool = False


def flat_art(shapes: Iterable[Shape]) -> Iterator[Flat]:
    """The art among `shapes`, the lowest first."""
    return _flats(shapes, STILL, {})


def _flats(
    shapes: Iterable[Shape], motion: Motion, done: dict[tuple[int, float], list[Points]]
) -> Iterator[Flat]:
    """`done` keeps each shape's lines, since a page may show the same one many times."""
    at, by, skew = motion
    stretch = abs(by) + abs(skew)
    for shape in shapes:
        if isinstance(shape, Moved):
            yield from _flats(shape.shapes, motion.after(shape.motion), done)
        elif isinstance(shape, Group):
            yield from _flats(shape.shapes, motion, done)
        elif stretch and (isinstance(shape, Text) or shape.role == "art"):
            key = id(shape), round(stretch, 3)
            if key not in done:
                done[key] = _lines(shape, TOLERANCE_MM / stretch)
            lines = [at + by * z + skew * z.conj() if skew else at + by * z for z in done[key]]
            if lines and isinstance(shape, Text):
                yield Flat(lines, shape.fill, is_text=True)
            elif lines and isinstance(shape, Path):
                yield Flat(lines, shape.fill, shape.stroke, shape.width * stretch)


def _lines(shape: Path | Text, tolerance: float) -> list[Points]:
    if isinstance(shape, Path):
        return [polyline(contour, tolerance) for contour in shape.contours if contour.steps]
    lines: list[Points] = []
    pen, by = shape.at, shape.turn * shape.size
    for outline, advance in shape.font.outlines(shape.text):
        lines += [pen + by * ring for ring in _letter(outline, round(tolerance / shape.size, 5))]
        pen += by * advance
    if not lines or shapely.multilinestrings(line_strings(lines)).is_simple:
        return lines
    return _lines(merged(shape), tolerance)


@lru_cache(maxsize=2048)
def _letter(outline: tuple[tuple[complex, tuple[Step, ...]], ...], ems: float) -> list[Points]:
    return [polyline(Contour(start, steps, True), max(ems, 1e-5)) for start, steps in outline]


def polyline(contour: Contour, tolerance: float = TOLERANCE_MM) -> Points:
    """Points along `contour`: only as many as keep it within `tolerance`."""
    points = [contour.start]
    for step in contour.steps:
        if len(step) == 3:
            a, (b, c, d) = points[-1], step
            bend = max(abs(a - 2 * b + c), abs(b - 2 * c + d))
            count = math.ceil(math.sqrt(0.75 * bend / tolerance))
            first, second, third = 3 * (b - a), 3 * (a - 2 * b + c), d - a + 3 * (b - c)
            for index in range(1, count):
                t = index / count
                points.append(a + t * (first + t * (second + t * third)))
        points.append(step[-1])
    if contour.closed:
        if len(points) > 2 and abs(points[-1] - points[0]) < SAME_POINT_MM:
            points.pop()
        points.append(points[0])
    return np.array(points, complex)


def line_strings(lines: Sequence[Points]) -> Any:
    """An array of shapely's lines, made in one call."""
    return shapely.linestrings(_pairs(lines), indices=_owners(lines))


def points_of(lines: Any) -> list[Points]:
    """The points of each of shapely's `lines`."""
    ends = np.cumsum(shapely.get_num_coordinates(lines))
    points = shapely.get_coordinates(lines).view(complex).ravel()
    return [points[start:end] for start, end in zip((0, *ends), ends, strict=False)]


def rings_of(area: Any) -> list[Points]:
    """The outlines of `area`. Holes run the other way round, so both rules of filling agree."""
    return points_of(shapely.get_rings(ordered_parts(area)))


def ordered_parts(geometry: Any) -> Any:
    """Each with a first point that is the same on every system, as shapely's own is not."""
    rounded = shapely.transform(geometry, lambda points: points.round(ORDER_DECIMALS))
    return shapely.get_parts(shapely.normalize(rounded))


def filled_area(lines: Sequence[Points]) -> Any:
    """What a fill of `lines` covers, by the non-zero rule."""
    return area_and_edges(lines)[0]


def area_and_edges(lines: Sequence[Points]) -> tuple[Any, list[Points]]:
    """The `filled_area`, and its outlines. They differ from `lines` where those meet or nest."""
    rings = [line if line[0] == line[-1] else np.append(line, line[0]) for line in lines]
    rings = [ring for ring in rings if len(ring) > 3]
    if not rings:
        return shapely.Polygon(), []
    each = shapely.polygons(shapely.linearrings(_pairs(rings), indices=_owners(rings)))
    area = each[0] if len(rings) == 1 else shapely.multipolygons(each)
    if shapely.is_valid(area):
        return area, rings
    # Rounded, so that neighbours that were meant to share a side do.
    rings = [ring.round(5) for ring in rings]
    faces = shapely.get_parts(shapely.polygonize([shapely.union_all(line_strings(rings))]))
    starts = np.concatenate([ring[:-1] for ring in rings])
    ends = np.concatenate([ring[1:] for ring in rings])
    inside = shapely.get_coordinates(shapely.point_on_surface(faces)).view(complex).ravel()
    turns = [np.angle((ends - point) * (starts - point).conj()).sum() for point in inside]
    area = shapely.union_all(faces[np.abs(turns) > np.pi])
    return area, rings_of(area)


def stroked_area(lines: Sequence[Points], width: float) -> Any:
    """What a round pen of `width` covers."""
    quarters = math.ceil(math.sqrt(width / TOLERANCE_MM) / 3)  # steps in a quarter of a round end
    return shapely.multilinestrings(line_strings(lines)).buffer(width / 2, quad_segs=quarters)


def _pairs(lines: Sequence[Points]) -> Any:
    return np.concatenate(lines).view(float).reshape(-1, 2)


def _owners(lines: Sequence[Points]) -> Any:
    return np.repeat(np.arange(len(lines)), [len(line) for line in lines])
