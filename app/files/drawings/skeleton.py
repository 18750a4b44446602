"""The lines in a pen's ink that was merged into one area, as tracing a scan does.

The area's medial axis forks where lines cross. Forks that lie close together are one junction,
and each line goes through it as straight as it can.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from itertools import combinations
from typing import NamedTuple

import numpy as np
import shapely
from scipy.cluster.hierarchy import DisjointSet
from scipy.spatial import Voronoi

from .areas import Area, thickness_of
from .polylines import Line, as_line, as_xy, closed, length_of, resampled

MOST_SAMPLES = 60_000
MOST_ARMS = 8  # of one junction
MOST_LOOSE_ENDS = 2  # that stop against another line
PRUNINGS = 4
# In mean widths:
SAMPLE_STEP = 0.4
LONGEST_SPUR = 1.5
SAME_JUNCTION = 1.0
LONGEST_OVERLAP = 12  # of two lines that cross at a shallow angle
BENT_BY_JUNCTION = 1.0
HEADING_REACH = 2.0

End = tuple[int, int]  # a branch, and 0 for its first point or -1 for its last


class _Arm(NamedTuple):
    end: End
    point: complex
    heading: complex  # into the junction


def centre_lines(ink: Area) -> list[Line] | None:
    """The lines through a thin polygon, or None if there is no telling how they run."""
    width = thickness_of(ink)
    if ink.length > MOST_SAMPLES * SAMPLE_STEP * width:
        return None
    branches, junctions = _junctions(_medial_axis(ink, width), width)
    arm_counts = [len(ends) for ends in junctions]
    loose_ends = sum(count % 2 for count in arm_counts)
    if not branches or loose_ends > MOST_LOOSE_ENDS or max(arm_counts, default=0) > MOST_ARMS:
        return None
    forked = {end for ends in junctions for end in ends}
    branches = [
        _trimmed(branch, width, (index, 0) in forked, (index, -1) in forked)
        for index, branch in enumerate(branches)
    ]
    onward: dict[End, End] = {}
    for ends in junctions:
        for one, other in _straightest_pairs([_arm(branches, end, width) for end in ends]):
            onward[one], onward[other] = other, one
    return _followed(branches, onward)


def _medial_axis(ink: Area, width: float) -> list[Line]:
    rims = [as_line(rim.coords) for rim in shapely.get_rings(ink)]
    samples = as_xy(np.concatenate([resampled(rim, SAMPLE_STEP * width)[:-1] for rim in rims]))
    # Qhull is slow on points that lie exactly on lines and circles.
    diagram = Voronoi(samples + np.random.default_rng(0).normal(0, width / 1000, samples.shape))
    ridges = np.array(diagram.ridge_vertices)
    is_inside = shapely.contains_xy(ink, *diagram.vertices.T)
    ridges = ridges[(ridges >= 0).all(axis=1) & is_inside[ridges].all(axis=1)]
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
    junctions = defaultdict(list)
    for index, branch in enumerate(kept):
        for side in (0, -1):
            if branch[side] in forks:
                junctions[forks[branch[side]]].append((index, side))
    return kept, list(junctions.values())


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


def _straightest_pairs(arms: list[_Arm]) -> list[tuple[End, End]]:
    def turning(pair: tuple[_Arm, _Arm]) -> float:
        one, other = pair
        across = (other.point - one.point).conjugate()
        return float(np.angle(one.heading * across) ** 2 + np.angle(-other.heading * across) ** 2)

    def pairings(rest: list[_Arm]) -> list[list[tuple[_Arm, _Arm]]]:
        if len(rest) < 2:
            return [[]]
        # With an odd number, any arm may be the one that is left over.
        pairs = combinations(rest, 2) if len(rest) % 2 else ((rest[0], arm) for arm in rest[1:])
        return [
            [pair, *others]
            for pair in pairs
            for others in pairings([arm for arm in rest if arm not in pair])
        ]

    best = min(pairings(arms), key=lambda pairing: sum(map(turning, pairing)))
    return [(one.end, other.end) for one, other in best]


def _followed(branches: list[Line], onward: dict[End, End]) -> list[Line]:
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
            end = onward.get((index, -1 - side))
        if pieces:
            line = np.concatenate(pieces)
            lines.append(closed(line) if end else line)
    return lines
