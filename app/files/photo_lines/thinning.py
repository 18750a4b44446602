"""Thins ink to its middle, and follows that straight through each junction.

A crossing thins to one fork of four branches, or to two forks of three with a bridge between them.
Each point of a stroke carries a mark, which tells `doubts` where the way was inferred and not seen.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import shapely
from scipy import ndimage
from scipy.cluster.hierarchy import DisjointSet
from scipy.spatial import KDTree
from skimage.morphology import skeletonize

from ..drawings.polylines import Line, as_line, as_xy, length_of, resampled
from ..drawings.skeleton import End, ends_at_junctions
from .ink import Ink
from .tracing import no_line

MOST_PIXELS = 120_000  # of thinned ink; several times what the densest board has
MOST_BRANCHES = 4_000
MOST_ARMS = 8  # of a junction; one with more is a blot, where strokes end
PRUNINGS = 3
SLIVER = 1.4  # a branch so little longer than a bridge beside it is the same line, drawn twice
# In widths of the pen:
LONGEST_SPUR = 1.6
SHORT_BRIDGE = 4.0
BENT_BY_FORK = 1.0
HEADING_REACH = 2.5
# In shares of the drawing's size:
LONGEST_BRIDGE = 0.2
LONGEST_TAIL = 0.08

SEEN = 0  # the mark of a point in plain ink. A junction's is positive, and a gap's negative.
MARKED = np.dtype([("at", complex), ("mark", int)])

Links = dict[tuple[End, End], np.ndarray]  # the marked points from one end to another


class Stroke(NamedTuple):
    """Points about a pixel apart. A closed stroke doesn't repeat its first."""

    points: np.ndarray  # of `MARKED`
    is_closed: bool = False


class Arm(NamedTuple):
    """Where a line comes to a junction or a gap."""

    point: complex
    heading: complex  # of length 1

    @classmethod
    def of(cls, outwards: Line, width: float) -> Arm:
        """At the first of the points that lead away."""
        inner = outwards[: round(HEADING_REACH * width) + 5]
        return cls(outwards[0], np.exp(1j * np.angle(inner[0] - inner[-1])))

    def bending(self, other: Arm) -> float:
        """How much a line must bend to get from here to there."""
        across = np.conj(other.point - self.point)
        return np.angle(self.heading * across) ** 2 + np.angle(-other.heading * across) ** 2


def strokes_in(ink: Ink) -> list[Stroke]:
    """The lines in `ink`, each as far as it can be followed without a jump."""
    branches, junctions = _junctions(_branches(ink), ink)
    forked = {end for ends in junctions for end in ends}
    pieces = []
    for index, branch in enumerate(branches):
        points = resampled(branch, 1)
        cut = min(round(BENT_BY_FORK * ink.width) + 1, (len(points) - 1) // 3)
        points = points[cut * ((index, 0) in forked) : len(points) - cut * ((index, -1) in forked)]
        is_ring = branch[0] == branch[-1] and (index, 0) not in forked
        pieces.append(Stroke(marked(points[:-1] if is_ring else points, SEEN), is_ring))
    links: Links = {}
    for mark, ends in enumerate(junctions, 1):
        arms = {end: Arm.of(outwards(pieces, end)["at"], ink.width) for end in ends}
        for one, other in _straight_across(arms):
            links[one, other] = marked(between(arms[one].point, arms[other].point), mark)
    return linked(pieces, links)


def marked(points: Line, mark: int) -> np.ndarray:
    """The points, all with one mark."""
    result = np.empty(len(points), MARKED)
    result["at"], result["mark"] = points, mark
    return result


def between(start: complex, stop: complex) -> Line:
    """At least one point, on the straight way from one to the other."""
    return np.linspace(start, stop, int(abs(stop - start)) + 3)[1:-1]


def outwards(strokes: list[Stroke], end: End) -> np.ndarray:
    """The marked points of a stroke, from this end on."""
    points = strokes[end[0]].points
    return points[::-1] if end[1] else points


def linked(strokes: list[Stroke], links: Links) -> list[Stroke]:
    """The longer strokes that `links` make of them."""
    onward = {one: (link, other) for (one, other), link in links.items()}
    onward |= {other: (link[::-1], one) for (one, other), link in links.items()}
    ends = [(index, side) for index in range(len(strokes)) for side in (0, -1)]
    result, drawn = [], set()
    for start in sorted(ends, key=lambda end: end in onward):  # open ones from their ends
        parts, end = [], start
        while end and end[0] not in drawn:
            drawn.add(end[0])
            parts.append(outwards(strokes, end))
            link, end = onward.get((end[0], -1 - end[1]), (parts[0][:0], None))
            parts.append(link)
        if parts:
            result.append(Stroke(np.concatenate(parts), bool(end) or strokes[start[0]].is_closed))
    return result


def _branches(ink: Ink) -> list[Line]:
    """The middle of the ink from fork to fork, without the spurs that a rough edge gives."""
    middle = np.pad(skeletonize(ink.mask), 1)
    rows, columns = np.nonzero(middle)
    if len(rows) > MOST_PIXELS:
        raise no_line()
    steps = []
    for down, across in ((0, 1), (1, 0), (1, 1), (1, -1)):
        is_step = middle[rows + down, columns + across]
        if down and across:  # not where two straight steps go the same way
            is_step &= ~middle[rows + down, columns] & ~middle[rows, columns + across]
        starts = np.column_stack([columns, rows])[is_step] - 1
        steps.append(np.stack([starts, np.add(starts, (across, down))], axis=1))
    lines = _merged(shapely.linestrings(np.concatenate(steps)))
    if not 0 < len(lines) <= MOST_BRANCHES:
        raise no_line()
    for _ in range(PRUNINGS):
        branches = [as_line(shapely.get_coordinates(line)) for line in lines]
        degrees = _degrees(branches)
        is_loose = np.array([min(degrees[each[0]], degrees[each[-1]]) == 1 for each in branches])
        lines = _merged(lines[~is_loose | (shapely.length(lines) > LONGEST_SPUR * ink.width + 2)])
        if not len(lines):
            raise no_line()
    return [as_line(shapely.get_coordinates(line)) for line in lines]


def _merged(lines: Line) -> np.ndarray:
    return shapely.get_parts(shapely.line_merge(shapely.multilinestrings(lines)))


def _degrees(branches: list[Line]) -> Counter[complex]:
    return Counter(point for branch in branches for point in (branch[0], branch[-1]))


def _junctions(branches: list[Line], ink: Ink) -> tuple[list[Line], list[list[End]]]:
    """The branches that lie between junctions, and the ends that meet at each junction."""
    degrees = _degrees(branches)
    forks = DisjointSet(point for point, degree in degrees.items() if degree > 2)
    rim = KDTree(np.argwhere(ndimage.maximum_filter(ink.mask, 3) & ~ink.mask)[:, ::-1])
    inside = dict.fromkeys(forks, 0.0)  # the length of the bridges that begin at a fork
    with_tail = {
        branch[side]
        for branch in branches
        for side in (0, -1)
        if degrees[branch[-1 - side]] == 1 and length_of(branch) < LONGEST_TAIL * ink.size
    }

    def is_odd(fork: complex) -> bool:
        return sum(degrees[each] for each in forks.subset(fork)) % 2 == 1

    def is_bridge(branch: Line) -> bool:
        first, last, length = branch[0], branch[-1], length_of(branch)
        if first not in forks or last not in forks:
            return False
        if length < np.sum(rim.query(as_xy(branch[[0, -1]]))[0]):
            return True  # both forks are in one blob of ink
        if forks.connected(first, last):
            return length < SLIVER * sum(inside[each] for each in forks.subset(first)) + ink.width
        is_long = length > SHORT_BRIDGE * ink.width
        if length > LONGEST_BRIDGE * ink.size or (is_long and with_tail & {first, last}):
            return False
        return is_odd(first) and is_odd(last)

    kept = []
    for branch in sorted(branches, key=length_of):
        if is_bridge(branch):
            forks.merge(branch[0], branch[-1])
            inside[branch[0]] += length_of(branch)
        else:
            kept.append(branch)
    return kept, ends_at_junctions(kept, forks)


def _straight_across(arms: dict[End, Arm]) -> list[tuple[End, End]]:
    """The pairs of opposite arms. Of an odd number, the one that fits worst ends here."""
    if len(arms) > MOST_ARMS:
        return []
    middle = sum(arm.point for arm in arms.values()) / len(arms)
    ends = sorted(arms, key=lambda end: np.angle(arms[end].point - arms[end].heading - middle))
    half = len(ends) // 2

    def pairings() -> Iterator[list[tuple[End, End]]]:
        for left_out in ends if len(ends) % 2 else [None]:
            rest = [end for end in ends if end != left_out]
            yield list(zip(rest[:half], rest[half:], strict=True))

    return min(pairings(), key=lambda pairs: sum(arms[a].bending(arms[b]) for a, b in pairs))
