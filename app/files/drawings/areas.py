"""Lines as shapely areas, with the work that this takes kept in bounds."""

from __future__ import annotations

from typing import Any

import numpy as np
import shapely

from .limits import too_intricate
from .polylines import Line, as_line, as_xy, closed, length_of, resampled, size_of

Area = Any  # a shapely polygon or several

DETAIL = 1 / 10_000  # of the drawing's size: 0.03 mm on A4
SIMPLIFIED_AT_ONCE = 500  # points; the work can grow with their square
MOST_LINES = 5_000
MOST_POINTS = 60_000
MOST_LENGTH = 1_000  # in the drawing's sizes
CELLS = 200  # along the drawing's size, for estimating how often lines meet
MOST_MEETINGS = 150_000
MOST_WINDING_STEPS = 100_000_000


def pieces_of(line: Line, points: int) -> list[Any]:
    """A line as short shapely lines."""
    starts = range(0, len(line) - 1, points)
    return [shapely.LineString(as_xy(line[start : start + points + 1])) for start in starts]


def simplified(line: Line, size: float) -> Line:
    """Without the points that make no visible difference in a drawing of `size`."""
    pieces = pieces_of(line, SIMPLIFIED_AT_ONCE)
    pieces = shapely.simplify(pieces, DETAIL * size, preserve_topology=False)
    return np.concatenate([line[:1], *(as_line(piece.coords)[1:] for piece in pieces)])


def check_workable(lines: list[Line]) -> None:
    """Refuse lines that are so many, or cross so often, that their areas would take minutes."""
    size = size_of(lines)
    is_too_much = len(lines) > MOST_LINES or sum(map(len, lines)) > MOST_POINTS
    if is_too_much or sum(map(length_of, lines)) > MOST_LENGTH * size:
        raise too_intricate()
    if size:
        step = size / CELLS
        points = np.concatenate([resampled(line, step) for line in lines])
        _, visits = np.unique(np.round(points / step), return_counts=True)
        if (visits * (visits - 1) // 2).sum() > MOST_MEETINGS:
            raise too_intricate()


def filled(lines: list[Line], is_even_odd: bool) -> Area:
    """What a path of these lines paints, by its fill rule."""
    rings = [closed(line) for line in lines if len(line) > 2]
    if not rings:
        return shapely.Polygon()
    edges = shapely.union_all([shapely.LineString(as_xy(ring)) for ring in rings])
    faces = shapely.get_parts(shapely.polygonize(shapely.get_parts(edges)))
    if len(faces) * sum(map(len, rings)) > MOST_WINDING_STEPS:
        raise too_intricate()
    starts = np.concatenate([ring[:-1] for ring in rings])
    ends = np.concatenate([ring[1:] for ring in rings])
    probes = as_line(shapely.get_coordinates(shapely.point_on_surface(faces)))
    windings = np.array([_winding(starts - probe, ends - probe) for probe in probes], int)
    return shapely.union_all(faces[(windings % 2 if is_even_odd else windings) != 0])


def _winding(starts: Line, ends: Line) -> int:
    """How often these edges go round the origin."""
    passing = (starts.imag > 0) != (ends.imag > 0)
    starts, ends = starts[passing], ends[passing]
    turns = np.sign((starts.conj() * ends).imag)
    return int(turns[turns == np.sign(ends.imag - starts.imag)].sum())


def polygons_in(area: Area) -> list[Any]:
    """Its polygons, without the lines and points that an overlay may leave."""
    parts = shapely.get_parts(shapely.get_parts(area))
    return [part for part in parts if part.area > 0]


def extent_of(area: Area) -> float:
    """The longer side of its box."""
    left, top, right, bottom = area.bounds
    return max(right - left, bottom - top)


def thickness_of(area: Area) -> float:
    """Its mean width, if it is taken for a band."""
    return 2 * area.area / area.length
