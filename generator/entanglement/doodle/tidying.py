"""Move a line until it is legible, without ever changing where it crosses itself."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import shapely
from scipy.ndimage import gaussian_filter1d

from ..board import Segment
from ..curve.floors import Floors
from ..curve.legibility import measure
from ..curve.plane import from_xy, xy
from .constraints import Constraints, smoothness, tension, unmet_constraints
from .fitting import FEW_CROSSINGS, segments_of
from .gauss_newton import moved
from .line import Line

USUAL_FRAME = complex(190, 230)
UNSEEN_MM = 0.0005  # a change too small to see
SWAY_MM = 7.0  # of line, for each radian of the sway in `as_line`
LONGEST_EDGE_MM = 3.0
WIDEST_TURN = 0.35  # radians, at one point
ROUNDING_MM = (0.8, 3.0)  # how far corners are smoothed at first, going by the drawing's edges
ROUNDING_SHARES = (1, 0.5, 0.2)  # of that, tried until the crossings stay
USUAL_SPACING_MM = 33  # between 40 crossings on A4; larger frames are scaled down to it

STEPS = 90
SMOOTHING = 2.2  # the weight of `smoothness`
FULL_WEIGHT_STEPS = 25  # after these, smoothness and tension fade so that the floors can be met
TENSION = 0.15
SMOOTHING_REACH = 8.0  # points, to either side of those that have to move
# Least squares never quite meets a constraint, so the goals lie above the floors.
SPARE_ANGLE = 8
GAP_HEADROOM, CLEARANCE_HEADROOM, RADIUS_HEADROOM, FACE_HEADROOM = 1.14, 1.3, 1.35, 1.2
NEARLY_MET = 0.18  # only under this residual is the curve measured, which is slow


class Tidied(NamedTuple):
    """A curve whose box runs from the origin to the corner `size`, and its worst figures."""

    segments: tuple[Segment, ...]
    size: complex
    figures: Floors


class TooTight(Exception):
    """The line can't be made legible near the point `place` of the drawing."""

    def __init__(self, place: complex) -> None:
        super().__init__(place)
        self.place = place


def as_line(points: np.ndarray) -> Line:
    """A closed drawing as a `Line` of about the size of A4, without needless points."""
    line = Line(_centred(points, USUAL_FRAME))
    lean = shapely.simplify(
        shapely.linestrings(xy(line.closed)), UNSEEN_MM, preserve_topology=False
    )
    line = Line(from_xy(shapely.get_coordinates(lean))[:-1]).split(LONGEST_EDGE_MM)
    # In a drawing made on a grid, three strands may meet in one point, or a point may lie exactly
    # on an edge. A sway too small to see makes every crossing a plain one.
    return Line(line.points + UNSEEN_MM * np.exp(1j * line.along[:-1] / SWAY_MM))


def tidied(drawing: Line, frame: complex, aim: Floors, least: Floors) -> Tidied:
    """`drawing` as a legible curve that is as large as `frame` allows.

    It meets the floors `aim` if it can, or else `least`, or raises `TooTight`. A drawing that meets
    `least` already keeps its shape.
    """
    count = max(drawing.count, FEW_CROSSINGS)
    unit = max(1, math.sqrt(frame.real * frame.imag / count) / USUAL_SPACING_MM)
    room = frame / unit
    line = _rounded(Line(_centred(drawing.points, room)))
    if (as_drawn := _as_curve(line, frame)) and least.met_by(as_drawn.figures):
        return as_drawn
    last = line
    fallback = None
    for attempt, floors in enumerate((aim, least)):
        # Tension can pull a tiny loop shut, so the second attempt goes without.
        pull = TENSION if attempt == 0 else 0
        for step, (last, worst) in enumerate(easing(line, with_headroom(floors), room, pull), 1):
            result = _as_curve(last, frame) if worst < NEARLY_MET or step == STEPS else None
            if result and floors.met_by(result.figures):
                return result
            if result and not fallback and least.met_by(result.figures):
                fallback = result
        if fallback:
            return fallback
    raise TooTight(_worst_place(last, with_headroom(least), room, drawing))


def easing(
    line: Line, goal: Floors, room: complex, pull: float = TENSION
) -> Iterator[tuple[Line, float]]:
    """Ever more legible versions of `line`, each with its largest residual."""
    for step in range(STEPS):
        even = line.resampled(LONGEST_EDGE_MM, WIDEST_TURN)
        line = even if even.crosses_like(line) else line.split(1.3 * LONGEST_EDGE_MM)
        unmet = unmet_constraints(line, goal, room)
        yield line, max(np.abs(each.excess).max(initial=0) for each in unmet)
        fading = min(1, FULL_WEIGHT_STEPS / (step + 1)) ** 2
        smooth = smoothness(line).weighted(SMOOTHING * fading * _nearness_to_unmet(line, unmet))
        line = moved(line, [*unmet, smooth, tension(line, goal.radius).weighted(pull * fading)])


def with_headroom(floors: Floors) -> Floors:
    """The goal for the constraints, which is high enough for the result to meet `floors`."""
    return Floors(
        floors.angle + SPARE_ANGLE,
        floors.node_gap * GAP_HEADROOM,
        floors.clearance * CLEARANCE_HEADROOM,
        floors.radius * RADIUS_HEADROOM,
        floors.face_width * FACE_HEADROOM,
    )


def _nearness_to_unmet(line: Line, unmet: list[Constraints]) -> np.ndarray:
    """1 near the points of an unmet constraint, fading to 0 where the line is to stay as drawn."""
    count = len(line.points)
    is_involved = np.bincount(
        np.concatenate([each.points for each in unmet], axis=None), None, count
    )
    nearness = gaussian_filter1d((is_involved[:count] > 0) * 1.0, SMOOTHING_REACH, mode="wrap")
    return np.minimum(1, SMOOTHING_REACH * nearness)


def box_of(points: np.ndarray) -> tuple[complex, complex]:
    """The top left corner and the size."""
    corner = complex(np.real(points).min(), np.imag(points).min())
    return corner, complex(np.real(points).max(), np.imag(points).max()) - corner


def _centred(points: np.ndarray, frame: complex) -> np.ndarray:
    """`points`, scaled to just fit `frame` and moved to its middle."""
    corner, size = box_of(points)
    factor = 1 / max(size.real / frame.real, size.imag / frame.imag)
    return (points - corner - size / 2) * factor + frame / 2


def _rounded(drawing: Line) -> Line:
    """Evenly spaced points along `drawing` with its corners eased, if that keeps its crossings."""
    reach = np.clip(np.median(drawing.lengths) / 2, *ROUNDING_MM)
    line = drawing.split(LONGEST_EDGE_MM)
    for share in ROUNDING_SHARES:
        along = np.linspace(0, line.length, round(2 * line.length / (share * reach)), False)
        smooth = gaussian_filter1d(np.interp(along, line.along, line.closed), 2, mode="wrap")
        rounded = Line(smooth).resampled(LONGEST_EDGE_MM, WIDEST_TURN)
        if rounded.crosses_like(line):
            return rounded
    return line


def _as_curve(line: Line, frame: complex) -> Tidied | None:
    """`line` in Bézier pieces, as large as `frame` allows. None if that changes a crossing."""
    corner, size = box_of(line.spline(np.linspace(0, line.length, 8 * len(line.points))))
    factor = min(frame.real / size.real, frame.imag / size.imag)
    segments = segments_of(Line((line.points - corner) * factor), frame)
    figures = measure(segments) if segments else None
    if not (segments and figures):
        return None
    size *= factor
    return Tidied(segments, complex(round(size.real, 2), round(size.imag, 2)), figures)


def _worst_place(line: Line, goal: Floors, room: complex, drawing: Line) -> complex:
    """The point of `drawing` where its tidied `line` misses `goal` by most."""
    lacking = np.zeros(len(line.points))
    for each in unmet_constraints(line, goal, room):
        np.add.at(lacking, each.points[:, -1], each.excess**2)
    worst = line.points[gaussian_filter1d(lacking, SMOOTHING_REACH, mode="wrap").argmax()]
    return complex(drawing.points[np.abs(_centred(drawing.points, room) - worst).argmin()])
