"""Art as a laser burns it: black areas that never overlap, and nothing where it is white.

A laser can't paint white over black, and it leaves a hole where two outlines overlap.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby
from typing import Any

import shapely

from .flat import TOLERANCE_MM, filled_area, flat_art, rings_of, stroked_area
from .monochrome import BLACK, in_black
from .page import Group, Moved, Page, Path, Shape, leaves, role_of
from .shapes import polygon

SMALLEST_MM2 = 0.002  # less than a beam's spot


def engraved(page: Page) -> Page:
    """`page`, whose groups are pieces that lie apart, with each one's art as one black path."""
    return replace(page, shapes=_pieces(in_black(page).shapes, {}))


def _pieces(shapes: Iterable[Shape], done: dict[int, Shape]) -> tuple[Shape, ...]:
    """`done` keeps each piece, since a page may show the same one many times."""
    result: list[Shape] = []
    for is_loose, run in groupby(shapes, lambda shape: not _holds_pieces(shape)):
        if is_loose:
            result += _burnt(list(run))
            continue
        for shape in run:
            if isinstance(shape, Moved):
                done[id(shape)] = shape._replace(shapes=_pieces(shape.shapes, done))
            elif isinstance(shape, Group) and id(shape) not in done:
                done[id(shape)] = shape._replace(shapes=_burnt(shape.shapes))
            result.append(done[id(shape)])
    return tuple(result)


def _holds_pieces(shape: Shape) -> bool:
    if isinstance(shape, Moved):
        return any(map(_holds_pieces, shape.shapes))
    return isinstance(shape, Group)


def _burnt(shapes: list[Shape] | tuple[Shape, ...]) -> tuple[Shape, ...]:
    """The art as one path, and then the cuts and other lines as they were."""
    black = shapely.Polygon()
    for is_black, run in groupby(_coats(shapes), lambda coat: coat[0] == BLACK):
        areas = [area for _, area in run]
        if is_black:
            black = shapely.union_all([black, *areas])
        else:
            black = shapely.difference(black, shapely.union_all(areas))
    parts = shapely.get_parts(shapely.simplify(black, TOLERANCE_MM / 2))
    rings = rings_of(shapely.MultiPolygon(list(parts[shapely.area(parts) >= SMALLEST_MM2])))
    art = [Path(tuple(polygon(ring[:-1].tolist()) for ring in rings), BLACK)] if rings else []
    return (*art, *(shape for shape in leaves(shapes) if role_of(shape) != "art"))


def _coats(shapes: Iterable[Shape]) -> Iterator[tuple[str, Any]]:
    """Each colour with the area that it covers, the lowest first."""
    for flat in flat_art(shapes):
        if flat.fill:
            yield flat.fill, filled_area(flat.lines)
        if flat.stroke:
            yield flat.stroke, stroked_area(flat.lines, flat.width)
