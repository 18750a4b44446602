"""Checks that making one line of a drawing has neither added a crossing nor lost one.

Each yields a problem if it finds one. `ring` is the finished line, a bridge is a piece that was
added to close a gap, and an offcut is an end that was trimmed.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np
import shapely
from scipy.spatial import KDTree

from ...errors import Problem
from ...i18n import N_, Nn_
from ..curve.plane import from_xy, xy
from .census import census, first_unmatched
from .jitter import LONGEST_HOOK
from .joining import DASH_GAP
from .polylines import SAME_POINT, between, distances_along, evenly, extent, length
from .retracing import RETRACE_GAP

# Lengths are in millimetres.
DUST = 1.0  # a smaller speck needs no warning
BRIDGE_WIDTH = 0.1  # smoothing may have moved a short bridge a little
LONGEST_CURL = 30.0  # a longer one strays too far to pass for a second pass
SAME_CROSSING = 2 * RETRACE_GAP  # two passes may put one crossing this far apart

Showing = Callable[[complex], dict[str, Any]]  # gives a problem its place and its picture


def crossing_in_gap(
    bridges: Sequence[np.ndarray], crossings: np.ndarray, show: Showing
) -> Iterator[Problem]:
    """A bridge must not cross the line, unless it only spans the gap between two dashes."""
    wide = [shapely.LineString(xy(bridge)) for bridge in bridges if length(bridge) > DASH_GAP]
    on_bridges, _ = shapely.STRtree(wide).query(
        shapely.points(xy(crossings)), "dwithin", BRIDGE_WIDTH
    )
    if len(on_bridges):
        yield Problem(
            "from",
            N_("The line has a gap {place}, and closing it would add a crossing."),
            N_("Close the gap in the drawing."),
            code="unclear-line",
            **show(crossings.item(on_bridges[0])),
        )


def crossing_in_offcut(
    offcuts: Sequence[np.ndarray], ring: np.ndarray, show: Showing
) -> Iterator[Problem]:
    """An offcut must not have crossed the line or itself. Each begins at its loose tip."""
    line = shapely.LineString(xy(ring))
    for offcut in (offcut for offcut in offcuts if length(offcut) > LONGEST_HOOK):
        # Near its joint, an overshoot weaves across the very line that it runs along.
        near_joint = _stretch_near(ring, offcut[-1], length(offcut) + RETRACE_GAP)
        end = shapely.LineString(xy(offcut))
        shared = from_xy(shapely.get_coordinates(line.intersection(end)))
        lost = shared[shapely.distance(shapely.points(xy(shared)), near_joint) > 5 * SAME_POINT]
        for spot in (*lost, *census([offcut]).places):
            yield Problem(
                "from",
                N_(
                    "A loose end crosses the line {place}, and trimming it would "
                    "lose that crossing."
                ),
                N_("Let the ends meet in a clear spot."),
                code="unclear-line",
                **show(spot),
            )
            return


def loop_left_out(
    left_out: Sequence[np.ndarray], ring: np.ndarray, show: Showing
) -> Iterator[Problem]:
    """A small mark that was left out must not be a loop that touches the line."""
    line = shapely.LineString(xy(ring))
    shapely.prepare(line)
    for mark in (mark for mark in left_out if extent(mark) > DUST):
        if not line.dwithin(shapely.LineString(xy(mark)), DUST / 2):
            continue
        if length(mark) > 3 * abs(mark[-1] - mark[0]) and _is_round(mark):
            yield _lost_loop(show(mark.mean()))
            return


def loop_lost_in_retracing(
    strokes: Sequence[np.ndarray], crossings: np.ndarray, show: Showing
) -> Iterator[Problem]:
    """Where a stroke makes a small loop, the line must too, even if it follows another pass."""
    nodes = KDTree(xy(crossings))
    for stroke in strokes:
        if len(stroke) > 3:
            loops = _curls(stroke)
            for spot in loops[np.asarray(nodes.query(xy(loops))[0]) > SAME_CROSSING]:
                yield _lost_loop(show(spot))
                return


def passes_disagree(one: np.ndarray, other: np.ndarray, show: Showing) -> Iterator[Problem]:
    """Two readings of a line that was drawn twice must have as many crossings."""
    fewer, more = sorted((one, other), key=len)
    if len(fewer) < len(more):
        yield Problem(
            "from",
            N_("The line is drawn twice {place}, and crosses only one of those times."),
            N_("Draw it once, or with more room there."),
            code="unclear-line",
            **show(first_unmatched(more, fewer)),
        )


def specks_left_out(
    specks: Sequence[np.ndarray], ring: np.ndarray, place: Callable[[complex], str]
) -> Iterator[Problem]:
    """A warning about visible marks that were left out, other than those that lie on the line."""
    marks = np.array([speck.mean() for speck in specks if extent(speck) > DUST])
    if not len(marks):
        return
    distances, _ = KDTree(xy(evenly(ring, 1))).query(xy(marks))
    marks = marks[np.asarray(distances) > RETRACE_GAP / 2]
    if len(marks):
        yield Problem(
            "from",
            Nn_(
                "A small mark {place} was left out.",
                "{count} small marks were left out, the first {place}.",
                len(marks),
            ),
            N_("Only the one long line makes the board."),
            code="unused",
            count=len(marks),
            place=place(marks[0]),
        )


def _lost_loop(shown: dict[str, Any]) -> Problem:
    return Problem(
        "from",
        N_("It isn't clear whether the small loop {place} is part of the line."),
        N_("Draw it larger and in one go with the line, or rub it out."),
        code="unclear-line",
        **shown,
    )


def _is_round(mark: np.ndarray) -> bool:
    """Whether `mark` encloses some area. A tick that is drawn to and fro encloses none."""
    return shapely.MultiPoint(xy(mark)).convex_hull.area > extent(mark) ** 2 / 5


def _curls(stroke: np.ndarray) -> np.ndarray:
    """Where the stroke comes straight back to cross itself."""
    found = census([stroke])
    spans = np.diff(distances_along(stroke)[found.steps], axis=0)[0]
    return found.places[(spans > LONGEST_HOOK) & (spans < LONGEST_CURL)]


def _stretch_near(ring: np.ndarray, point: complex, reach: float) -> shapely.MultiLineString:
    """The stretch of `ring` that lies within `reach` of `point`, going along it."""
    along = distances_along(ring)
    here = shapely.LineString(xy(ring)).project(shapely.Point(point.real, point.imag))
    middles = (here + laps * along[-1] for laps in (-1, 0, 1))
    parts = (between(ring, middle - reach, middle + reach) for middle in middles)
    return shapely.MultiLineString([xy(part) for part in parts])
