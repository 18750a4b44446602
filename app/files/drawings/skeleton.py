"""The lines in a pen's ink that was merged into one area, as tracing a scan does.

The area's medial axis forks where lines cross. Forks that lie close together are one junction,
where two lines go straight across each other. Merged ink can hide a loop, and lines that touch
look much like lines that cross, so all that is not plain is refused.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from typing import NamedTuple

import numpy as np
import shapely
from scipy.cluster.hierarchy import DisjointSet
from scipy.ndimage import median_filter
from scipy.spatial import KDTree, Voronoi

from .areas import Area, thickness_of
from .limits import Unclear
from .polylines import Line, as_line, as_xy, closed, length_of, resampled

MOST_SAMPLES = 60_000
FLATTEST_CROSSING = 0.25  # radians
MOST_SWERVE = 0.25  # of the angle at which two lines cross
PRUNINGS = 4
# In mean widths:
SAMPLE_STEP = 0.4
LONGEST_SPUR = 1.5
SAME_JUNCTION = 1.0
LONGEST_OVERLAP = 12  # of two lines that cross at a shallow angle
BENT_BY_JUNCTION = 1.0
HEADING_REACH = 1.0
EVEN_STRETCH = 12  # over which a pen's width hardly changes
MOST_BULGE = 0.09  # of the ink, beyond where that pen would reach

End = tuple[int, int]  # a branch, and 0 for its first point or -1 for its last


class _Arm(NamedTuple):
    end: End
    point: complex
    heading: complex  # into the junction


def centre_lines(ink: Area) -> list[Line] | None:
    """The lines through a thin polygon, or None if it is no pen's ink."""
    width = thickness_of(ink)
    if ink.length > MOST_SAMPLES * SAMPLE_STEP * width:
        return None
    branches, junctions = _junctions(_medial_axis(ink, width), width)
    if not branches:
        return None
    forked = {end for ends in junctions for end in ends}
    branches = [
        _trimmed(branch, width, (index, 0) in forked, (index, -1) in forked)
        for index, branch in enumerate(branches)
    ]
    onward: dict[End, End] = {}
    links: dict[End, Line] = {}
    for ends in junctions:
        for one, other in _crossing([_arm(branches, end, width) for end in ends]):
            onward[one.end], onward[other.end] = other.end, one.end
            links[one.end] = _link(one, other)
            links[other.end] = links[one.end][::-1]
    lines = _followed(branches, onward, links)
    _check_explained(ink, lines, width)
    return lines


def _check_explained(ink: Area, lines: list[Line], width: float) -> None:
    """Refuse ink that a pen would not leave along these lines."""
    step = SAMPLE_STEP * width
    rims = [resampled(as_line(rim.coords), step) for rim in shapely.get_rings(ink)]
    centres = KDTree(as_xy(np.concatenate([resampled(line, step / 3) for line in lines])))
    tips = [tip for line in lines if line[0] != line[-1] for tip in (line[0], line[-1])]
    rim = np.concatenate(rims)
    reaches, nearest = map(np.asarray, centres.query(as_xy(rim)))
    in_order = np.argsort(nearest, kind="stable")
    rim, reaches = rim[in_order], reaches[in_order]
    bulges = abs(reaches - median_filter(reaches, int(2 * EVEN_STRETCH / SAMPLE_STEP) + 1))
    if tips:  # a cap may have any form
        bulges[np.less(KDTree(as_xy(np.array(tips))).query(as_xy(rim))[0], width)] = 0
    if bulges.max() > MOST_BULGE * width:
        raise Unclear(rim.item(bulges.argmax()))


def _medial_axis(ink: Area, width: float) -> list[Line]:
    rims = [as_line(rim.coords) for rim in shapely.get_rings(ink)]
    samples = as_xy(np.concatenate([resampled(rim, SAMPLE_STEP * width)[:-1] for rim in rims]))
    # Qhull is slow on points that lie exactly on lines and circles.
    diagram = Voronoi(samples + np.random.default_rng(0).normal(0, width / 1000, samples.shape))
    ridges = np.array(diagram.ridge_vertices)
    shapely.prepare(ink)
    is_inside = shapely.contains_xy(ink, *diagram.vertices.T)
    ridges = ridges[(ridges >= 0).all(axis=1) & is_inside[ridges].all(axis=1)]
    # Where two lines meet at a sharp angle, a ridge can cut across the thin wedge between them.
    ridges = ridges[shapely.covers(ink, shapely.linestrings(diagram.vertices[ridges]))]
    branches = _merged([as_line(ridge) for ridge in diagram.vertices[ridges]])
    for _ in range(PRUNINGS):
        degrees = _degrees(branches)
        branches = _merged(
            [
                branch
                for branch in branches
                if min(degrees[branch[0]], degrees[branch[-1]]) > 1
                or length_of(branch) > LONGEST_SPUR * width
            ]
        )
    return branches


def _merged(branches: list[Line]) -> list[Line]:
    lines = shapely.MultiLineString([as_xy(branch) for branch in branches])
    return [as_line(line.coords) for line in shapely.get_parts(shapely.line_merge(lines))]


def _degrees(branches: list[Line]) -> Counter[complex]:
    return Counter(point for branch in branches for point in (branch[0], branch[-1]))


def _junctions(branches: list[Line], width: float) -> tuple[list[Line], list[list[End]]]:
    """The branches that lie between junctions, and the ends that meet at each junction."""
    degrees = _degrees(branches)
    forks = DisjointSet(point for point, degree in degrees.items() if degree > 2)

    def is_odd(fork: complex) -> bool:
        return sum(degrees[each] for each in forks.subset(fork)) % 2 == 1

    kept = []
    for branch in sorted(branches, key=length_of):
        first, last = branch[0], branch[-1]
        span = length_of(branch) / width
        joins_forks = first in forks and last in forks and span < LONGEST_OVERLAP
        is_overlap = (
            joins_forks and not forks.connected(first, last) and is_odd(first) and is_odd(last)
        )
        if is_overlap or (joins_forks and span < SAME_JUNCTION):
            forks.merge(first, last)
        else:
            kept.append(branch)
    return kept, ends_at_junctions(kept, forks)


def ends_at_junctions(branches: list[Line], forks: DisjointSet) -> list[list[End]]:
    """For each set of merged `forks`, the ends of the `branches` that meet there."""
    junctions = defaultdict(list)
    for index, branch in enumerate(branches):
        for side in (0, -1):
            if branch[side] in forks:
                junctions[forks[branch[side]]].append((index, side))
    return list(junctions.values())


def _trimmed(branch: Line, width: float, at_start: bool, at_end: bool) -> Line:
    """Without the stretches where the axis bends towards a fork."""
    step = SAMPLE_STEP * width / 2
    points = resampled(branch, step)
    cut = min(round(BENT_BY_JUNCTION * width / step), (len(points) - 2) // 3)
    return points[cut * at_start : len(points) - cut * at_end]


def _arm(branches: list[Line], end: End, width: float) -> _Arm:
    index, side = end
    outwards = branches[index][::-1] if side else branches[index]
    is_near = np.abs(np.diff(outwards)).cumsum() < HEADING_REACH * width
    return _Arm(end, outwards[0], outwards[0] - outwards[max(1, is_near.sum())])


def _crossing(arms: list[_Arm]) -> list[tuple[_Arm, _Arm]]:
    """The opposite arms of a junction at which two lines plainly cross."""
    middle = sum(arm.point for arm in arms) / len(arms)
    arms = sorted(arms, key=lambda arm: np.angle(arm.point - middle))
    if len(arms) == 2:
        return [(arms[0], arms[1])]
    if len(arms) == 4:
        pairs = [(arms[0], arms[2]), (arms[1], arms[3])]
        angle = abs(np.angle((arms[2].point - arms[0].point) / (arms[3].point - arms[1].point)))
        angle = min(angle, np.pi - angle)
        # Two arcs that only touch would each have to swerve to get across.
        swerve = abs(_swerve(*pairs[0]) - _swerve(*pairs[1]))
        if angle > FLATTEST_CROSSING and swerve < MOST_SWERVE * angle:
            return pairs
    raise Unclear(middle)


def _swerve(one: _Arm, other: _Arm) -> float:
    """How much the way from one to the other is an S, where a line or an arc has 0."""
    across = (other.point - one.point).conjugate()
    return float(np.angle(one.heading * across) + np.angle(-other.heading * across)) / 2


def _link(one: _Arm, other: _Arm) -> Line:
    """The inner points of a Bézier curve through a junction."""
    reach = abs(other.point - one.point) / 3
    first, second = (arm.point + reach * np.exp(1j * np.angle(arm.heading)) for arm in (one, other))
    done = np.linspace(0, 1, 12)[1:-1]
    left = 1 - done
    handles = 3 * left * done * (left * first + done * second)
    return left**3 * one.point + handles + done**3 * other.point


def _followed(branches: list[Line], onward: dict[End, End], links: dict[End, Line]) -> list[Line]:
    ends = [(index, side) for index in range(len(branches)) for side in (0, -1)]
    lines = []
    drawn = set()
    for start in sorted(ends, key=lambda end: end in onward):  # open lines from their ends
        pieces = []
        end = start
        while end and end[0] not in drawn:
            index, side = end
            drawn.add(index)
            pieces.append(branches[index][::-1] if side else branches[index])
            pieces.append(links.get((index, -1 - side), np.empty(0)))
            end = onward.get((index, -1 - side))
        if pieces:
            line = np.concatenate(pieces)
            lines.append(closed(line) if end else line)
    return lines
