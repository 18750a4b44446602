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
from .fitting import FEW_CROSSINGS, segments_of
from .line import Line
from .moving import moved
from .wishes import Wishes, tension, wishes, wobbles

USUAL_FRAME = complex(190, 230)
UNSEEN_MM = 0.0005
SWAY_MM = 7.0
LONGEST_EDGE_MM = 3.0
WIDEST_TURN = 0.35  # radians, at one point
ROUNDING_MM = (0.8, 3.0)  # how far corners are smoothed at first, going by the drawing's edges
ROUNDING_SHARES = (1, 0.5, 0.2)  # of that, tried until the crossings stay
USUAL_SPACING_MM = 33  # between 40 crossings on A4; with more room, the work is done to that scale

STEPS = 90
FAIRING = 2.2  # the weight of calm curvature, which fades from `CALM_STEPS` on
CALM_STEPS = 25
TENSION = 0.15
FAIRING_REACH = 8.0  # points, to either side of those that have to move
# Wishes are soft, so they aim above the floors.
SPARE_ANGLE = 8
GAP_HEADROOM, CLEARANCE_HEADROOM, RADIUS_HEADROOM, FACE_HEADROOM = 1.14, 1.3, 1.35, 1.2
NEARLY_GRANTED = 0.18  # only then is the ink measured, which is slow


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
    """A closed drawing at about the size of A4, in few points, none of them on another strand."""
    line = Line(_centred(points, USUAL_FRAME))
    lean = shapely.simplify(
        shapely.linestrings(xy(line.closed)), UNSEEN_MM, preserve_topology=False
    )
    line = Line(from_xy(shapely.get_coordinates(lean))[:-1]).split(LONGEST_EDGE_MM)
    # On a grid, three strands meet in one point, or one ends an edge exactly on another.
    return Line(line.points + UNSEEN_MM * np.exp(1j * line.along[:-1] / SWAY_MM))


def tidied(drawing: Line, frame: complex, aim: Floors, least: Floors) -> Tidied:
    """`drawing`, as large as `frame` allows, meeting `aim` if that is within reach, or `least`.

    One that meets `least` already stays as it is.
    """
    count = max(drawing.count, FEW_CROSSINGS)
    unit = max(1, math.sqrt(frame.real * frame.imag / count) / USUAL_SPACING_MM)
    room = frame / unit
    line = _rounded(Line(_centred(drawing.points, room)))
    if (as_drawn := _inked(line, frame)) and least.met_by(as_drawn.figures):
        return as_drawn
    last = line
    fallback = None
    for attempt, floors in enumerate((aim, least)):
        # Tension now and then strangles a tiny loop, so the last try does without.
        pull = TENSION if attempt == 0 else 0
        for step, (last, worst) in enumerate(easing(line, with_headroom(floors), room, pull), 1):
            result = _inked(last, frame) if worst < NEARLY_GRANTED or step == STEPS else None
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
    """Ever more legible versions of `line`, each with the excess of its worst wish."""
    for step in range(STEPS):
        even = line.resampled(LONGEST_EDGE_MM, WIDEST_TURN)
        line = even if even.crosses_like(line) else line.split(1.3 * LONGEST_EDGE_MM)
        lacks = wishes(line, goal, room)
        yield line, max(np.abs(each.excess).max(initial=0) for each in lacks)
        fading = min(1, CALM_STEPS / (step + 1)) ** 2
        calm = wobbles(line).weighted(FAIRING * fading * _unrest(line, lacks))
        line = moved(line, [*lacks, calm, tension(line, goal.radius).weighted(pull * fading)])


def with_headroom(floors: Floors) -> Floors:
    """What the wishes aim at, to meet `floors`."""
    return Floors(
        floors.angle + SPARE_ANGLE,
        floors.node_gap * GAP_HEADROOM,
        floors.clearance * CLEARANCE_HEADROOM,
        floors.radius * RADIUS_HEADROOM,
        floors.face_width * FACE_HEADROOM,
    )


def _unrest(line: Line, lacks: list[Wishes]) -> np.ndarray:
    """1 at the points that have to move, fading to 0 where the line is to stay as drawn."""
    count = len(line.points)
    is_wished = np.bincount(np.concatenate([each.points for each in lacks], axis=None), None, count)
    nearness = gaussian_filter1d((is_wished[:count] > 0) * 1.0, FAIRING_REACH, mode="wrap")
    return np.minimum(1, FAIRING_REACH * nearness)


def box_of(points: np.ndarray) -> tuple[complex, complex]:
    """The top left corner and the size."""
    corner = complex(np.real(points).min(), np.imag(points).min())
    return corner, complex(np.real(points).max(), np.imag(points).max()) - corner


def _centred(points: np.ndarray, frame: complex) -> np.ndarray:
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


def _inked(line: Line, frame: complex) -> Tidied | None:
    """`line` as a board's curve, as large as `frame` allows."""
    corner, size = box_of(line.spline(np.linspace(0, line.length, 8 * len(line.points))))
    factor = min(frame.real / size.real, frame.imag / size.imag)
    segments = segments_of(Line((line.points - corner) * factor), frame)
    figures = measure(segments) if segments else None
    if not (segments and figures):
        return None
    size *= factor
    return Tidied(segments, complex(round(size.real, 2), round(size.imag, 2)), figures)


def _worst_place(line: Line, goal: Floors, room: complex, drawing: Line) -> complex:
    """Where in `drawing` the wishes of its eased `line` are furthest from granted."""
    lacking = np.zeros(len(line.points))
    for each in wishes(line, goal, room):
        np.add.at(lacking, each.points[:, -1], each.excess**2)
    worst = line.points[gaussian_filter1d(lacking, FAIRING_REACH, mode="wrap").argmax()]
    return complex(drawing.points[np.abs(_centred(drawing.points, room) - worst).argmin()])
