"""Joins the ends of strokes, whether they miss or overshoot, and leaves out what isn't the line."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count

import numpy as np
import shapely
from scipy.spatial import KDTree

from ....generator.entanglement.doodle.ends import near_ends, paired
from ..drawings.polylines import as_xy, size_of
from .ink import Ink
from .thinning import SEEN, Links, Stroke, between, linked, marked, outwards
from .tracing import no_line, several_lines

MOST_STROKES = 600
LEAST_SHARE = 0.6  # that the line has of the drawing's size, and of the ink within its reach
MOST_GAPS = 0.2  # of the line's length
OFFCUT_COST = 0.4  # against the same length of gap
BESIDE = 2.5  # widths of the pen, within which a short stroke only repeats a longer one
# In shares of the drawing's size:
NEAR = 0.05
WIDEST_GAP = 0.35
LONGEST_OFFCUT = 0.08
LARGEST_SLIP = 0.12  # a stroke that meets the line and is no part of it
LARGEST_NAME = 0.2  # across the writing


def closed_loops(strokes: list[Stroke], ink: Ink) -> list[np.ndarray]:
    """The marked points of the line. It is in several loops if a junction was misread."""
    if len(strokes) > MOST_STROKES:
        raise no_line()
    drawn = np.concatenate([stroke.points["at"] for stroke in strokes])
    marks = count(-1, -1)
    strokes = _joined(_without_repeats(strokes, ink), NEAR * ink.size, ink, marks)
    strokes = _joined(_without_extras(strokes, ink), WIDEST_GAP * ink.size, ink, marks)
    longest = max(strokes, key=lambda stroke: len(stroke.points))
    if not longest.is_closed or not _is_most_of(drawn, strokes, ink):
        raise no_line()
    if not all(stroke.is_closed for stroke in strokes):
        raise several_lines()
    return [stroke.points for stroke in strokes]


def _is_most_of(drawn: np.ndarray, strokes: list[Stroke], ink: Ink) -> bool:
    """Whether the strokes are the drawing, and no chance loop in a text or a pattern."""
    line = np.concatenate([stroke.points["at"] for stroke in strokes])
    if np.mean(np.concatenate([stroke.points["mark"] for stroke in strokes]) < SEEN) > MOST_GAPS:
        return False
    hull = shapely.convex_hull(shapely.linestrings(as_xy(line)))
    inside = shapely.contains_xy(hull, as_xy(drawn)).sum()
    return size_of([line]) > LEAST_SHARE * ink.size and len(line) > LEAST_SHARE * inside


def _without_repeats(strokes: list[Stroke], ink: Ink) -> list[Stroke]:
    """Without the short strokes that lie all along longer ones."""
    strokes = sorted(strokes, key=lambda stroke: -len(stroke.points))
    ranks = np.repeat(np.arange(len(strokes)), [len(stroke.points) for stroke in strokes])
    tree = KDTree(as_xy(np.concatenate([stroke.points["at"] for stroke in strokes])))

    def repeats(rank: int, stroke: Stroke) -> bool:
        if stroke.is_closed or len(stroke.points) > LARGEST_SLIP * ink.size:
            return False
        around = tree.query_ball_point(as_xy(stroke.points["at"][::3]), BESIDE * ink.width)
        return all(ranks[near].min() < rank for near in around)

    return [stroke for rank, stroke in enumerate(strokes) if not repeats(rank, stroke)]


def _without_extras(strokes: list[Stroke], ink: Ink) -> list[Stroke]:
    """Without writing, print and slips of the pen."""
    main = max(strokes, key=lambda stroke: len(stroke.points))
    junctions = main.points["mark"][main.points["mark"] > SEEN]

    def matters(stroke: Stroke) -> bool:
        points = stroke.points["at"]
        if np.isin(stroke.points["mark"], junctions).any():
            return stroke.is_closed or len(points) > LARGEST_SLIP * ink.size
        if not (stroke.is_closed or main.is_closed) and size_of([points]) > NEAR * ink.size:
            tips = abs(points[[0, -1], None] - main.points["at"][[0, -1]])
            if max(tips.min(axis=0).max(), tips.min(axis=1).max()) < LARGEST_SLIP * ink.size:
                return True  # it lies in the gap
        spread = np.linalg.eigvalsh(np.cov(as_xy(points).T, bias=True)).clip(0) ** 0.5
        is_round = stroke.is_closed or (stroke.points["mark"] > SEEN).any() or not main.is_closed
        return bool(is_round and 3 * spread.min() > LARGEST_NAME * ink.size)

    return [stroke for stroke in strokes if stroke is main or matters(stroke)]


def _joined(strokes: list[Stroke], reach: float, ink: Ink, marks: Iterator[int]) -> list[Stroke]:
    """With the ends joined that come within `reach` of each other, the nearest first."""
    ends = [
        (index, side)
        for index, stroke in enumerate(strokes)
        for side in (0, -1)
        if not stroke.is_closed
    ]
    if not ends:
        return strokes
    tails = [outwards(strokes, end)["at"] for end in ends]
    tails = [tail[: 1 + min(len(tail) // 3, int(LONGEST_OFFCUT * ink.size))] for tail in tails]
    tips = np.array([tail[0] for tail in tails])
    meetings = {}
    for one, other in zip(*near_ends(tips, reach + LONGEST_OFFCUT * ink.size), strict=True):
        cost, *cuts = _meeting(tails[one], tails[other], ink.width)
        index = ends[one][0]
        is_dash = index == ends[other][0] and len(strokes[index].points) < 3 * cost
        if cost < reach and not is_dash:
            meetings[one, other] = cost, cuts
    partners = paired(sorted(meetings, key=lambda pair: meetings[pair][0]))
    pairs = [(one, other) for one, other in meetings if partners.get(one) == other]
    strokes = list(strokes)
    for pair in pairs:
        for number, cut in zip(pair, meetings[pair][1], strict=True):
            index, side = ends[number]
            rest = outwards(strokes, (index, side))[cut:]
            strokes[index] = Stroke(rest[::-1] if side else rest)
    links: Links = {}
    for one, other in pairs:
        start, stop = (outwards(strokes, ends[number])[0] for number in (one, other))
        mark = start["mark"] if start["mark"] == stop["mark"] != SEEN else next(marks)
        links[ends[one], ends[other]] = marked(between(start["at"], stop["at"]), mark)
    return linked(strokes, links)


def _meeting(one: np.ndarray, other: np.ndarray, width: float) -> tuple[float, int, int]:
    """How badly two ends meet, and how many points to cut off each so that they meet best."""
    offcuts = np.add.outer(np.arange(len(one)), np.arange(len(other)))
    costs = abs(one[:, None] - other) + OFFCUT_COST * offcuts
    first, second = np.unravel_index(costs.argmin(), costs.shape)
    # The very tip of a thinned line is often bent aside.
    tip = round(width / 2)
    return costs.min(), min(int(first) + tip, len(one) - 1), min(int(second) + tip, len(other) - 1)
