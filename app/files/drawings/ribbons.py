"""The centre line of a pen's stroke that was saved as its outline: out one side, back the other.

The outline folds at the stroke's tips. From a tip, the two sides are followed together, so the
places where the stroke crosses itself are no obstacle. In a bend or a loop that is tighter than
the pen is wide, the inner side is in a knot, and the outer side alone tells the way.
"""

from __future__ import annotations

from itertools import pairwise
from typing import NamedTuple

import numpy as np
from scipy.ndimage import binary_opening, maximum_filter1d, median_filter
from scipy.spatial import KDTree

from ....generator.entanglement.doodle.census import census, first_unmatched
from .limits import Unclear
from .polylines import Line, as_xy, closed, length_of, resampled, signed_area, size_of

WIDEST = 0.12  # of the stroke's own size
THINNEST = 1e-4  # likewise; keeps an outline without area from being sampled without end
TIPS_TRIED = 6
STEPS_IN_WIDTH = 4
MOST_STEPS_BACK = 3
# In mean widths:
FOLD = 10  # how far from a tip its two sides are compared
LOOK_AHEAD = 6  # passes the knots that an outline has in sharp corners
WIDEST_PLACE = 10
EVEN_STRETCH = 8  # over which a pen's width hardly changes
LONGEST_KINK = 2
CAP = 1.5  # from a tip
LONGEST_KNOT = 1.5  # by which an inner side can be longer than the outer
LONGEST_CAP = 12  # along one side
LONGEST_CUT = 2  # likewise
LEAST_AGREEMENT = 0.6  # the share of the way where the sides run side by side
WIDTH_SLACK = 1.25  # as a factor, against the width nearby
# In radians:
SIDE_BY_SIDE = 0.35
CUSP_TURN = 2.3
LOOP_TURN = 3.5  # clearly more than a hairpin's
CORNER = 1.7  # within two steps; a round pen's outer side turns by 1 at most
MOST_SWERVING = 1.3  # of an outer side, away from the ink, within one width
MOST_INSET = 0.95  # of the radius of a bend
DOUBT = 0.25  # of the pen's radius: by how much the middle of a sharp bend may be off
HAIRPIN = -0.8  # a cosine
PROBES = 4_000


def centre_of_ribbon(outline: Line, finest_step: float) -> Line | None:
    """The line that an open stroke's outline goes round, or None if it is no such outline."""
    ring = closed(outline)
    width = _width_of(ring, finest_step)
    if width is None:
        return None
    points = resampled(ring, width / STEPS_IN_WIDTH)[:-1]
    for tip in _likely_tips(points):
        centre = _between_sides(np.roll(points, -tip), width, is_open=True)
        if centre is not None:
            return centre
    return None


def centre_of_band(one: Line, other: Line, finest_step: float) -> Line | None:
    """The closed line between a closed stroke's two rims, or None if they are no such rims."""
    one, other = closed(one), closed(other)
    # Cut across, the band is a ribbon with a tip at the cut. A cut at a crossing would fail.
    for share in (0, 0.3, 0.7):
        first = closed(np.roll(one[:-1], -int(share * len(one))))
        second = resampled(other, max(finest_step, THINNEST * length_of(other)))[:-1]
        second = closed(np.roll(second, -int(np.abs(second - first[0]).argmin())))
        for back in (second, second[::-1]):
            cut = (first[0] + back[0]) / 2
            ring = np.concatenate(([cut], first, back, [cut]))
            if width := _width_of(ring, finest_step):
                points = resampled(ring, width / STEPS_IN_WIDTH)[:-1]
                centre = _between_sides(points, width, is_open=False)
                if centre is not None and abs(centre[0] - centre[-1]) < 2 * LONGEST_CUT * width:
                    return closed(centre)
    return None


def check_no_ribbon(outlines: list[Line]) -> None:
    """Refuse outlines that could not be followed, if they are a pen's: most of them is doubled."""
    size = size_of(outlines)
    step = sum(map(length_of, outlines)) / PROBES
    sides = [resampled(closed(outline), step) for outline in outlines]
    points = np.concatenate(sides)
    headings = 2 * WIDEST * size * np.concatenate([_headings(side) for side in sides])
    tree = KDTree(np.hstack([as_xy(points), as_xy(headings)]))
    distances, _ = tree.query(np.hstack([as_xy(points), as_xy(-headings)]))
    if np.quantile(distances, 0.8) < WIDEST * size / 2:
        raise Unclear(points[np.argmax(distances)])


def _width_of(ring: Line, finest_step: float) -> float | None:
    """The mean width of a ribbon with this outline, or None if it would be a blot."""
    size = size_of([ring])
    if not size:
        return None
    width = 2 * abs(signed_area(ring)) / length_of(ring)
    width = max(width, THINNEST * size, STEPS_IN_WIDTH * finest_step)
    return width if width < WIDEST * size else None


def _likely_tips(points: Line) -> list[int]:
    """The places where the outline folds back most closely on itself."""
    reach = min(FOLD * STEPS_IN_WIDTH, len(points) // 4)
    spread = np.zeros(len(points))
    for steps in range(1, reach + 1, 2):
        spread += np.abs(np.roll(points, steps) - np.roll(points, -steps))
    tips = []
    for _ in range(TIPS_TRIED):
        tips.append(int(spread.argmin()))
        spread[np.arange(tips[-1] - reach, tips[-1] + reach) % len(points)] = np.inf
    return tips


def _between_sides(points: Line, width: float, is_open: bool) -> Line | None:
    """Midway between the sides of an outline that begins at a tip, if they stay together."""
    points = closed(points)
    pairs = _paired(points, width)
    if pairs is None:
        return None
    headings = _headings(points)
    inward = 1j * np.sign(signed_area(points))  # turns a heading towards the ink
    one, other = pairs.T
    across = (points[other] - points[one]) / headings[one] / inward
    widths = across.real
    usual = median_filter(widths, EVEN_STRETCH * STEPS_IN_WIDTH + 1, mode="nearest")
    is_plain = abs(np.angle(-headings[one] * headings[other].conj())) < SIDE_BY_SIDE
    is_plain &= abs(across.imag) < SIDE_BY_SIDE * np.maximum(widths, width / 2)
    is_plain &= (widths < WIDTH_SLACK * usual) & (usual < WIDTH_SLACK * widths)
    plain = np.flatnonzero(binary_opening(is_plain, np.ones(3)))
    if len(plain) < LEAST_AGREEMENT * len(pairs):
        return None
    ends = one[plain[0]], len(points) - other[plain[0]], (other - one)[plain[-1]] / 2
    if max(ends) > (LONGEST_CAP if is_open else LONGEST_CUT) * STEPS_IN_WIDTH:
        return None
    # The pen's way begins and ends behind the caps, even if that is in a bend.
    from_tips = [abs(points[pairs] - tip).min(axis=1) for tip in points[[0, one[-1]]]]
    first = (from_tips[0] > CAP * width).argmax()
    last = len(pairs) - 1 - (from_tips[1] > CAP * width)[::-1].argmax()
    plain = np.union1d(plain, [min(first, plain[0]), max(last, plain[-1])])
    normals = inward * headings
    middles = points[one] + normals[one] * widths / 2
    # Each row has the middle, the middle as it might also be, and the direction across the line.
    plain_rows = np.column_stack([middles, middles, normals[one]])
    rows = [plain_rows[plain[0]]]
    for last, following in pairwise(plain):
        if max(one[following] - one[last], other[last] - other[following]) > MOST_STEPS_BACK:
            out = np.arange(one[last], one[following] + 1)
            back = np.arange(other[last], other[following] - 1, -1)
            near = _Side(points[out], normals[out])
            side = _outer(near, _Side(points[back], normals[back]))
            radii = np.linspace(widths[last], widths[following], len(side.points)) / 2
            wider = side.inset(radii * (1 - DOUBT * side.sharpness(radii)))
            directions = side.normals if side is near else -side.normals
            rows.append(np.column_stack([side.inset(radii), wider, directions])[1:-1])
        rows.append(plain_rows[following])
    *readings, directions = np.vstack(rows).T
    centre = _certain(*(_without_kinks(line, directions, width) for line in readings))
    first, last = plain[[0, -1]]
    first_cap = np.append(points[: one[first] + 1], points[other[first] :])
    last_cap = points[one[last] : other[last] + 1]
    start = _pen_stop(centre[0], -headings[one[first]], first_cap, widths[first])
    stop = _pen_stop(centre[-1], headings[one[last]], last_cap, widths[last])
    return np.concatenate([start, centre, stop]) if is_open else centre


def _pen_stop(end: complex, heading: complex, cap: Line, width: float) -> list[complex]:
    """Where the pen stopped, if that is beyond `end`. The ink reaches half a width further."""
    beyond = ((cap - end) / heading).real.max() - width / 2
    return [end + beyond * heading] if beyond > width / 2 else []


def _without_kinks(centre: Line, directions: Line, width: float) -> Line:
    """Without the tiny loops round which the outline doesn't turn. The pen made none there."""
    along = np.append(0, abs(np.diff(centre)).cumsum())
    turned = np.unwrap(np.angle(directions))
    is_kept = np.ones(len(centre), bool)
    for first, second in census([centre]).steps.T:
        is_short = along[second] - along[first + 1] < LONGEST_KINK * width
        if is_short and abs(turned[second + 1] - turned[first]) < LOOP_TURN:
            is_kept[first + 1 : second + 1] = False
    centre, along = centre[is_kept], along[is_kept]
    _check_cusps(centre, along, turned[is_kept], width)
    return centre


def _check_cusps(centre: Line, along: np.ndarray, turned: np.ndarray, width: float) -> None:
    """Refuse a tiny loop at the tip of a hairpin, where the ink can't show which way it turned."""
    found = census([centre])
    for spot, (first, second) in zip(found.places, found.steps.T, strict=True):
        if size_of([centre[first + 1 : second + 1]]) < width / 2:
            before, after = np.interp(
                along[[first, second]] + [-width, width], along, turned
            ).tolist()
            if np.cos(after - before) < HAIRPIN:
                raise Unclear(spot)


def _certain(centre: Line, other: Line) -> Line:
    """`centre`, unless another reading that is as good has other crossings."""
    fewer, more = sorted((census([line]).places for line in (centre, other)), key=len)
    if len(fewer) < len(more):
        raise Unclear(first_unmatched(more, fewer))
    return centre


def _paired(points: Line, width: float) -> np.ndarray | None:
    """The numbers of the points that face each other, from the tip on."""
    outward, back = 0, len(points) - 1
    pairs = []
    while outward < back:
        first = max(outward + 1, back - LOOK_AHEAD * STEPS_IN_WIDTH)
        distances = np.abs(points[first : back + 1] - points[outward])
        # Near the far tip, the nearest point would be the next on this same side.
        distances[: max(0, (outward + back) // 2 - first)] = np.inf
        nearest = int(distances.argmin())
        if distances[nearest] > WIDEST_PLACE * width:
            return None
        # The far side may gain only a little at each step, or the line would cut corners.
        back = max(first + nearest, back - MOST_STEPS_BACK)
        pairs.append((outward, back))
        outward += 1
    return np.array(pairs)


class _Side(NamedTuple):
    """One side of a stretch where the sides don't face each other, in the order of drawing."""

    points: Line
    normals: Line  # towards the ink

    @property
    def turns(self) -> np.ndarray:
        """At each step; positive where it goes round the ink."""
        ink_side = np.sign((self.normals * np.gradient(self.points).conj()).imag.sum())
        return ink_side * np.angle(self.normals[1:] * self.normals[:-1].conj())

    @property
    def can_be_outer(self) -> bool:
        """Whether it has neither a sharp bend away from the ink, nor a loop with corners."""
        turns = self.turns
        is_knot = turns.sum() > LOOP_TURN and abs(np.convolve(turns, [1, 1])).max() > CORNER
        swerves = np.convolve(turns, np.ones(STEPS_IN_WIDTH)).min() < -MOST_SWERVING
        return not (is_knot or swerves)

    def sharpness(self, radii: np.ndarray) -> np.ndarray:
        """From 0 where it is straight to 1 where the pen turned on the spot."""
        return (radii * self._curvatures()).clip(0, 1)

    def inset(self, radii: np.ndarray) -> Line:
        """Moved into the ink by `radii`, but never so far that a bend turns inside out."""
        tightest = maximum_filter1d(self._curvatures(), 3)
        return self.points + self.normals * radii / np.maximum(1, radii * tightest / MOST_INSET)

    def _curvatures(self) -> np.ndarray:
        bends = self.turns / np.maximum(abs(np.diff(self.points)), np.finfo(float).eps)
        return np.convolve(bends, [0.5, 0.5])


def _outer(*sides: _Side) -> _Side:
    """The longer side, unless that is the knot which some pens tie inside a corner."""
    longer, shorter = sorted(sides, key=lambda side: -len(side.points))
    usable = [side for side in (longer, shorter) if len(side.points) > 1 and side.can_be_outer]
    # At a cusp, some pens take both sides round the tip. The pen itself turned the shorter way.
    is_cusp = len(usable) == 2 and min(side.turns.sum() for side in usable) > CUSP_TURN
    if is_cusp and len(shorter.points) > len(longer.points) / 2:
        return min(usable, key=lambda side: side.turns.sum())
    surplus = (len(longer.points) - len(shorter.points)) / STEPS_IN_WIDTH
    if usable and (usable[0] is longer or surplus < LONGEST_KNOT):
        return usable[0]
    raise Unclear(np.concatenate([side.points for side in sides]).mean())


def _headings(line: Line) -> Line:
    return np.exp(1j * np.angle(np.gradient(line)))
