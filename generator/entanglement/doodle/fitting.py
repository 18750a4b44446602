"""From a polyline to a board's segments: Bézier pieces that meet exactly at the crossings."""

from __future__ import annotations

import math
from itertools import pairwise

import numpy as np
from scipy.interpolate import CubicSpline

from ..board import Segment
from ..curve.candidates import DECIMALS
from ..curve.spline import FEWEST_PIECES
from .line import Line

FINER = 5  # samples for each edge, to find where the smooth curve crosses
LONGEST_PIECE = 0.3  # of the side of the square that each crossing has to itself
FEW_CROSSINGS = 40  # a board with fewer gets no longer pieces than one with so many
WIDEST_TURN = 0.55  # radians, within one piece


def segments_of(line: Line, frame: complex) -> tuple[Segment, ...] | None:
    """The smooth curve through `line`, or None if that doesn't cross as `line` does."""
    samples = np.arange(FINER * len(line.points)) / FINER
    fine = Line(line.spline(np.interp(samples, np.arange(len(line.along)), line.along)))
    if not fine.crosses_like(line):
        return None
    at_stops = fine.at_stops
    nodes = fine.stops % fine.count

    # Twice round, since the last segment runs on past the line's first point.
    along = np.append(fine.along[:-1], fine.along + fine.length)
    spacing = math.sqrt(frame.real * frame.imag / max(fine.count, FEW_CROSSINGS))
    step_counts = fine.step_counts(LONGEST_PIECE * spacing, WIDEST_TURN)
    step_counts = np.append(step_counts[:-1], step_counts + step_counts[-1])
    stop_counts = np.interp(np.append(at_stops, at_stops[0] + fine.length), along, step_counts)
    within = [
        np.linspace(start, end, max(FEWEST_PIECES, round(end - start)), endpoint=False)
        for start, end in pairwise(stop_counts)
    ]
    firsts = np.cumsum([0, *map(len, within)])
    knots_along = np.interp(np.concatenate([*within, stop_counts[-1:]]), step_counts, along)
    knots = fine.spline(knots_along)
    knots[firsts] = fine.nodes[np.append(nodes, nodes[0])]

    velocity = CubicSpline(knots_along, knots, bc_type="periodic")(knots_along, 1)
    thirds = np.diff(knots_along) / 3
    handles = knots[:-1] + thirds * velocity[:-1], knots[1:] - thirds * velocity[1:]
    cubics = np.round(np.column_stack([knots[:-1], *handles, knots[1:]]), DECIMALS).tolist()
    numbers = {node: number for number, node in enumerate(dict.fromkeys(nodes.tolist()))}
    ends = pairwise(numbers[node] for node in [*nodes.tolist(), nodes[0]])
    return tuple(
        Segment(start, end, cubics[first:last])
        for (start, end), (first, last) in zip(ends, pairwise(firsts), strict=True)
    )
