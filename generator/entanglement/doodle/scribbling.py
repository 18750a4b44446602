"""A random tangle as a hand would scribble it: long sweeps, and loops within loops."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import islice, pairwise, takewhile

import numpy as np
from numpy.random import Generator

from ..curve.floors import Floors
from ..curve.plane import xy
from ..curve.relaxing import KNOT_STEP
from ..curve.sketch import add_curls, walls
from ..curve.spline import cubics_through, evaluate
from ..curve.tangle import Tangle
from .line import Line
from .tidying import easing

SAMPLES = 6  # between two waypoints
STRIDE = (1.3, 3.4)  # from one waypoint to the next, in units of about a spacing
LONGEST_STRIDE = 0.62  # of the frame's shorter side
SWING = (0.7, 2.1)  # radians, at a waypoint
REVERSAL_CHANCE = 0.1  # the chance that the pen begins to swing the other way round
CANDIDATES = 6  # for each waypoint; the one furthest from the earlier waypoints wins
WALL_COST = 3.0
EMPTY_SPACE_PULL = 0.5  # the pull of the emptiest part of the frame
PROBES, PROBE_INSET = 7, 0.1  # across and down, to find that part
WIDEST_VOID = 0.125  # of the diagonal, from a probe to the line

# A few steps of tidying, at a size that makes them quick.
LOOSENING_SPACING_MM = 12
LOOSE = Floors(angle=50, node_gap=4.5, clearance=1.8, radius=1.8, face_width=3)
LOOSENINGS = 12
LOOSE_ENOUGH = 0.6

LOOP_SEGMENTS = 9  # at most, round a loop
FEWEST_LOOPS = 0.09  # for each crossing
MOST_CURLS = 0.13  # of the crossings
OVERSHOOT = 0.8  # times the root of the crossings: a line with so many too many may yet lose them
FIRST_CLOSING = 0.45  # of the frame's area over the spacing: a shorter line crosses too seldom


def scribbled_tangle(crossings: int, width: float, height: float, rng: Generator) -> Tangle | None:
    """One strand with exactly `crossings` crossings, or None if this try leads to none.

    No node is the only way between two parts of the line, unless one part is a curl.
    """
    frame = complex(width, height)
    spacing = math.sqrt(width * height / crossings)
    fewest = crossings - math.ceil(MOST_CURLS * crossings)
    lines = takewhile(
        lambda line: line.count <= crossings + OVERSHOOT * math.sqrt(crossings),
        _growing_lines(frame, spacing, rng),
    )
    near = [line for line in lines if fewest <= line.count <= crossings]
    playable = [line for line in near if _is_playable(line, fewest) and _fills(line, frame)]
    if not playable:
        return None
    line = max(playable, key=_loops)
    tangle = _as_tangle(_loosened(line, frame, spacing), KNOT_STEP * spacing)
    curls = crossings - line.count
    return tangle if add_curls(tangle, curls, width * height, walls(width, height), rng) else None


def _fills(line: Line, frame: complex) -> bool:
    """Whether the line leaves no large part of the frame empty."""
    return line.tree.query(xy(_probes(frame)))[0].max() <= WIDEST_VOID * abs(frame)


def _probes(frame: complex) -> np.ndarray:
    """A grid of points across the frame."""
    shares = np.linspace(PROBE_INSET, 1 - PROBE_INSET, PROBES)
    return (shares * frame.real + 1j * frame.imag * shares[:, None]).ravel()


def _loosened(line: Line, frame: complex, spacing: float) -> Line:
    """`line` with its thinnest faces widened, or relaxing would pull one strand across another."""
    scale = LOOSENING_SPACING_MM / spacing
    for eased, worst in islice(easing(Line(line.points * scale), LOOSE, frame * scale), LOOSENINGS):
        line = Line(eased.points / scale)
        if worst < LOOSE_ENOUGH:
            break
    return line


def _growing_lines(frame: complex, spacing: float, rng: Generator) -> Iterator[Line]:
    """A pen wanders from waypoint to waypoint. After each, this gives its path as a closed line."""
    waypoints = np.array([complex(frame.real * rng.random(), frame.imag * rng.random())])
    heading = np.exp(2j * np.pi * rng.random())
    turning = rng.choice((-1, 1))
    reach = LONGEST_STRIDE * min(frame.real, frame.imag) / STRIDE[1]
    reach = min(reach, math.sqrt(reach * spacing))
    probes = _probes(frame)
    while True:
        if rng.random() < REVERSAL_CHANCE:
            turning = -turning
        headings = heading * np.exp(1j * turning * rng.uniform(*SWING, CANDIDATES))
        ends = waypoints[-1] + headings * reach * rng.uniform(*STRIDE)
        inside = np.real(ends).clip(0, frame.real) + 1j * np.imag(ends).clip(0, frame.imag)
        isolation = np.abs(inside[:, None] - waypoints).min(axis=1)
        emptiest = probes[np.abs(probes[:, None] - waypoints).min(axis=1).argmax()]
        costs = WALL_COST * np.abs(ends - inside) + EMPTY_SPACE_PULL * np.abs(inside - emptiest)
        best = (isolation - costs).argmax()
        heading = headings[best]
        waypoints = np.append(waypoints, inside[best])
        if len(waypoints) * reach >= FIRST_CLOSING * frame.real * frame.imag / spacing:
            yield _through(waypoints, frame)


def _through(waypoints: np.ndarray, frame: complex) -> Line:
    """The closed spline through `waypoints`, stretched to fill the frame."""
    points = evaluate(cubics_through(waypoints), SAMPLES).ravel()
    across, down = (
        (part - part.min()) / np.ptp(part) for part in (np.real(points), np.imag(points))
    )
    return Line(across * frame.real + 1j * down * frame.imag)


def _is_playable(line: Line, fewest: int) -> bool:
    """Whether it has enough loops, `fewest` crossings besides those of curls, and no neck.

    A neck is a crossing that is the only way between two parts of the line.
    """
    first, second = np.sort(line.ranks, axis=0)
    holds_first, holds_second = (
        (first[:, None] < passes) & (passes < second[:, None]) for passes in (first, second)
    )
    # Where no strand leads from one side of a node to the other, that node is the only way across.
    is_neck = (holds_first == holds_second).all(axis=1) & ~line.are_curls
    is_loopy = _loops(line) >= int(FEWEST_LOOPS * line.count)
    return is_loopy and not is_neck.any() and (~line.are_curls).sum() >= fewest


def _loops(line: Line) -> int:
    """The number of crossings that the line comes back to within a few segments."""
    first, second = line.ranks
    one_way = np.abs(second - first)
    return int((np.minimum(one_way, 2 * line.count - one_way) <= LOOP_SEGMENTS).sum())


def _as_tangle(line: Line, step: float) -> Tangle:
    at_stops = line.at_stops
    bends = []
    for start, end in pairwise([*at_stops, at_stops[0] + line.length]):
        along = np.linspace(start, end, max(3, round((end - start) / step)) + 1)[1:-1]
        bends.append(np.interp(along % line.length, line.along, line.closed).tolist())
    return Tangle(line.nodes.tolist(), (line.stops % line.count).tolist(), bends)
