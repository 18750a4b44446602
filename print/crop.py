"""Cut shapes down to a window, as real geometry."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import shapely
from fontTools.misc.bezierTools import calcCubicParameters, solveCubic, splitCubicAtTC

from .page import Contour, Shape, Step, Text, leaves, outlined
from .shapes import flattened, point_on, polygon

CHORD_MM = 0.15  # a filled shape that the window cuts becomes a polygon this fine
TEXT_REACH_EMS = 4  # beyond the baseline and its ends: more than any pile of accents


class Window(NamedTuple):
    """A rectangle, by its top left and bottom right corners."""

    low: complex
    high: complex

    def holds(self, point: complex) -> bool:
        """Whether `point` is inside or on the edge."""
        low, high = self
        return low.real <= point.real <= high.real and low.imag <= point.imag <= high.imag

    def shrunk(self, by: float) -> Window:
        """With each edge moved inwards."""
        return Window(self.low + by * (1 + 1j), self.high - by * (1 + 1j))

    def misses(self, points: Sequence[complex]) -> bool:
        """Whether all of `points` lie beyond one and the same edge."""
        return (
            all(point.real < self.low.real for point in points)
            or all(point.real > self.high.real for point in points)
            or all(point.imag < self.low.imag for point in points)
            or all(point.imag > self.high.imag for point in points)
        )


def cropped(shapes: Iterable[Shape], window: Window, overhang: float) -> Iterator[Shape]:
    """What lies in `window`. The Béziers of a stroke are split exactly, and stay Béziers.

    A wide stroke ends early, so that its ink reaches at most `overhang` beyond the window.
    """
    for shape in leaves(shapes):
        if isinstance(shape, Text) and window.misses(_room_of(shape)):
            continue  # spares outlining every word of a poster for each of its pieces
        path = outlined(shape) if isinstance(shape, Text) else shape
        points = [point for contour in path.contours for point in contour.points]
        if window.misses(points):
            continue
        for_pen = window.shrunk(max(0, path.width / 2 - overhang))
        if all(map(for_pen.holds, points)):
            yield shape
            continue
        if path.fill and (areas := tuple(_filled_part(path.contours, window))):
            yield path._replace(contours=areas, stroke=None, id=None)
        if path.stroke or path.role != "art":
            strokes = [part for each in path.contours for part in _stroked_part(each, for_pen)]
            if strokes:
                yield path._replace(contours=tuple(strokes), fill=None)


def _room_of(text: Text) -> list[complex]:
    """The corners of a box that holds all its ink."""
    ends = -TEXT_REACH_EMS, text.font.width(text.text) + TEXT_REACH_EMS
    corners = (complex(x, y) for x in ends for y in (-TEXT_REACH_EMS, TEXT_REACH_EMS))
    return [text.at + text.turn * text.size * corner for corner in corners]


def _filled_part(contours: Sequence[Contour], window: Window) -> Iterator[Contour]:
    frame = shapely.box(window.low.real, window.low.imag, window.high.real, window.high.imag)
    for contour in contours:
        ring = shapely.LinearRing([(at.real, at.imag) for at in flattened(contour, CHORD_MM)])
        area = shapely.make_valid(shapely.Polygon(ring), method="structure")
        for part in shapely.get_parts(area & frame):
            if not part.area:
                continue
            # The direction is kept, so that a letter's holes stay holes.
            edge = part.exterior if part.exterior.is_ccw == ring.is_ccw else part.exterior.reverse()
            yield polygon(complex(x, y) for x, y in edge.coords[:-1])


def _stroked_part(contour: Contour, window: Window) -> Iterator[Contour]:
    pieces = _split_at_edges(contour, window)
    for is_inside, run in groupby(pieces, key=lambda piece: window.holds(_middle(piece))):
        if is_inside:
            kept = list(run)
            yield Contour(kept[0][0], tuple(piece[1:] for piece in kept))


def _split_at_edges(contour: Contour, window: Window) -> Iterator[Step]:
    """The contour's lines and Béziers with their first points, none crossing the window's edge."""
    steps = list(contour.steps)
    if contour.closed and steps[-1][-1] != contour.start:
        steps.append((contour.start,))
    start = contour.start
    for step in steps:
        is_line = len(step) == 1
        cubic = [start + (step[0] - start) * k / 3 for k in range(4)] if is_line else [start, *step]
        times = _edge_times(cubic, window)
        for piece in splitCubicAtTC(*cubic, *times) if times else [tuple(cubic)]:
            yield (piece[0], piece[3]) if is_line else piece
        start = step[-1]


def _middle(piece: Step) -> complex:
    return sum(piece) / 2 if len(piece) == 2 else point_on(piece, 0.5)


def _edge_times(cubic: Sequence[complex], window: Window) -> list[float]:
    """Where along `cubic`, from 0 to 1, it meets the lines of the window's edges."""
    points = [(point.real, point.imag) for point in cubic]
    corners = [(corner.real, corner.imag) for corner in window]
    powers = calcCubicParameters(*points)
    times = []
    for axis in (0, 1):
        reach = [point[axis] for point in points]
        a, b, c, d = (power[axis] for power in powers)  # of a t³ + b t² + c t + d
        for edge in (corner[axis] for corner in corners):
            if min(reach) < edge < max(reach):
                times += solveCubic(a, b, c, d - edge)
    return sorted(time for time in times if 0 < time < 1)
