"""The centre line of a pen's stroke that was saved as its outline: out one side, back the other.

The outline folds at the stroke's tips. From a tip, the two sides are followed together, so the
places where the stroke crosses itself are no obstacle.
"""

from __future__ import annotations

import numpy as np

from .polylines import Line, closed, length_of, resampled, signed_area, size_of

WIDEST = 0.12  # of the stroke's own size
THINNEST = 1e-4  # likewise; keeps an outline without area from being sampled without end
TIPS_TRIED = 6
STEPS_IN_WIDTH = 4
EVENINGS = 4
MOST_STEPS_BACK = 3
# In mean widths:
FOLD = 10  # how far from a tip its two sides are compared
LOOK_AHEAD = 6  # passes the knots that an outline has in sharp corners
WIDEST_PLACE = 5
LONGEST_KINK = 5
LEAST_AGREEMENT = 0.75  # the share of the way where the sides run side by side


def centre_of_ribbon(outline: Line, finest_step: float) -> Line | None:
    """The line that an open stroke's outline goes round, or None if it is no such outline."""
    ring = closed(outline)
    width = _width_of(ring, finest_step)
    if width is None:
        return None
    points = resampled(ring, width / STEPS_IN_WIDTH)[:-1]
    for tip in _likely_tips(points):
        centre = _between_sides(np.roll(points, -tip), width)
        if centre is not None:
            return _without_caps(centre, width)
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
                centre = _between_sides(resampled(ring, width / STEPS_IN_WIDTH)[:-1], width)
                if centre is not None and abs(centre[0] - centre[-1]) < 2 * width:
                    return closed(_without_caps(centre, width))
    return None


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


def _between_sides(points: Line, width: float) -> Line | None:
    """Midway between the sides of an outline that begins at a tip, if they stay together."""
    outward, back = 0, len(points)
    points = closed(points)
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
    one, other = np.array(pairs).T
    headings = np.gradient(points)
    are_opposed = np.abs(np.angle(-headings[one] * headings[other].conj())) < np.pi / 4
    if are_opposed.mean() < LEAST_AGREEMENT:
        return None
    # Round the outside of a hairpin, the midpoints would make a bulb.
    are_opposed[[0, -1]] = True
    return _without_kinks(_evened((points[one] + points[other])[are_opposed] / 2))


def _evened(centre: Line) -> Line:
    """Without the ripple that comes from pairing the sides in whole steps."""
    for _ in range(EVENINGS):
        centre[1:-1] = (centre[:-2] + 2 * centre[1:-1] + centre[2:]) / 4
    return centre


def _without_kinks(centre: Line) -> Line:
    """Without loops too small to show in the ink, which an outline's sharp corners leave."""
    steps = np.diff(centre)
    is_kept = np.ones(len(centre), bool)
    for apart in range(2, min(LONGEST_KINK * STEPS_IN_WIDTH, len(steps))):
        one, other = steps[:-apart], steps[apart:]
        between = centre[apart:-1] - centre[: -apart - 1]
        cross = _parts(one, between, between + other) & _parts(other, -between, one - between)
        for first in np.flatnonzero(cross):
            is_kept[first + 1 : first + apart + 1] = False
    return centre[is_kept]


def _parts(heading: Line, one: Line, other: Line) -> np.ndarray:
    """Whether two points lie on opposite sides of a line through the origin."""
    return (heading.conj() * one).imag * (heading.conj() * other).imag < 0


def _without_caps(centre: Line, width: float) -> Line:
    """The ink reaches half a width beyond where the pen stopped."""
    first = int((np.abs(centre - centre[0]) > width / 2).argmax())
    last = len(centre) - int((np.abs(centre[::-1] - centre[-1]) > width / 2).argmax())
    return centre[first:last] if last - first > 1 else centre
