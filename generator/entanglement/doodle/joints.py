"""The shape of the joint between two strokes.

Each stroke is given from the tip that is to be joined. The line arrives along `one`, and leaves
along `other`.
"""

from typing import NamedTuple

import numpy as np
import shapely
from scipy.spatial import KDTree

from ..curve.plane import xy
from .polylines import SAME_POINT, at, between, cosine, distances_along, evenly, length, unit
from .retracing import RETRACE_GAP

# Lengths are in millimetres.
LONGEST_OVERSHOOT = 23.0
HEADING_REACH = 1.5
FACING = 0.5  # cosines
SAME_WAY = 0.3
SHORTEST_OVERLAP = 4.0
SURE_OVERLAP = 40.0  # so long that no curl or hairpin can pass for it
LENGTH_SLACK = 0.15  # between two passes along one stretch
MOST_PASSES_TRIED = 12
LONGEST_BLEND = 15.0
FINE_STEP = 0.5


class Joint(NamedTuple):
    """How much each stroke loses at its tip, and the points that are put between them."""

    cuts: tuple[float, float]
    link: np.ndarray = np.empty(0, complex)
    retraced: bool = False  # what is cut is a second pass, so that no crossing goes with it


def overlap(one: np.ndarray, other: np.ndarray) -> Joint | None:
    """The joint of two ends that run past each other side by side, if these do."""
    ours, theirs = evenly(one, FINE_STEP), evenly(other, FINE_STEP)
    our_step, their_step = length(one) / (len(ours) - 1), length(other) / (len(theirs) - 1)
    unlikely = abs(one[0] - other[0]) < SAME_POINT or _facing(one, other)
    shortest = (SURE_OVERLAP if unlikely else SHORTEST_OVERLAP) / FINE_STEP
    their_passes = _passes(theirs, one[0])
    same_stroke = np.array_equal(one, other[::-1])
    for ahead in _passes(ours, other[0])[::-1][:MOST_PASSES_TRIED]:
        if ahead < shortest or not len(their_passes):
            continue
        # Any stroke lies beside itself. It is a second lap only if the part that would be cut off
        # runs beside the part that stays.
        if same_stroke and not _runs_beside(ours[: ahead + 1], ours[ahead:]):
            continue
        behind = their_passes[abs(their_passes - ahead).argmin()]
        alike = abs(behind - ahead) <= LENGTH_SLACK * ahead + RETRACE_GAP / FINE_STEP
        ending, beginning = ours[ahead::-1], theirs[: behind + 1]
        if alike and _runs_beside(ending, beginning) and _runs_beside(beginning, ending):
            blend = min(ahead, behind, int(LONGEST_BLEND / FINE_STEP))
            shift = _ease(np.linspace(0, 1, blend + 1))
            link = (1 - shift) * ending[: blend + 1] + shift * beginning[: blend + 1]
            return Joint((ahead * our_step, blend * their_step), link[1:-1], retraced=True)
    return None


def meeting(one: np.ndarray, other: np.ndarray) -> Joint:
    """The joint of two ends that meet, cross, overshoot or stop short."""
    gap = abs(one[0] - other[0])
    if gap < SAME_POINT or _is_plain_step(one, other):
        return Joint((0, 0))
    cuts = (0.0, 0.0)
    if not _facing(one, other):
        tails = _tail(one), _tail(other)
        if crossed := _cuts_at_crossing(*tails):
            return Joint(crossed)
        cuts = _cuts_of_overshoot(*tails)
    return Joint(cuts, _bridge(between(one, cuts[0], np.inf), between(other, cuts[1], np.inf)))


def _heading(stroke: np.ndarray, cut: float = 0) -> np.ndarray:
    """The direction in which the stroke points at its tip, once `cut` mm are trimmed off."""
    tip, behind = at(stroke, [cut, cut + HEADING_REACH])
    return unit(tip - behind)


def _facing(one: np.ndarray, other: np.ndarray) -> bool:
    """Whether the two tips point at each other."""
    gap = other[0] - one[0]
    return bool(min(cosine(_heading(one), gap), cosine(_heading(other), -gap)) > FACING)


def _is_plain_step(one: np.ndarray, other: np.ndarray) -> bool:
    """Whether the gap is just one more step, as in a closed line that doesn't repeat its start."""
    gap = other[0] - one[0]
    last, following = one[0] - one[1], other[1] - other[0]
    onward = min(cosine(last, gap), cosine(following, gap)) > 0
    return bool(onward and abs(gap) < 1.5 * max(abs(last), abs(following)))


def _tail(stroke: np.ndarray) -> np.ndarray:
    return between(stroke, 0, min(LONGEST_OVERSHOOT, 0.45 * length(stroke)))


def _cuts_at_crossing(one: np.ndarray, other: np.ndarray) -> tuple[float, float] | None:
    """How much to trim from each end so that both stop where they cross, if they do."""
    ours, theirs = shapely.LineString(xy(one)), shapely.LineString(xy(other))
    crossings = shapely.points(shapely.get_coordinates(ours.intersection(theirs)))
    cuts = zip(
        np.atleast_1d(shapely.line_locate_point(ours, crossings)).tolist(),
        np.atleast_1d(shapely.line_locate_point(theirs, crossings)).tolist(),
        strict=True,
    )
    return min(cuts, key=sum, default=None)


def _cuts_of_overshoot(one: np.ndarray, other: np.ndarray) -> tuple[float, float]:
    """How much to trim from ends that ran past each other, so that the bridge needn't turn back."""
    onward = _heading(one) - _heading(other)
    if cosine(_heading(one), -_heading(other)) > SAME_WAY:
        cuts = np.arange(0, min(length(one), length(other)), FINE_STEP / 2)
        ahead = cosine(at(other, cuts) - at(one, cuts), onward) > FACING
        cut = float(cuts[ahead.argmax()])
        return cut, cut
    return _past_tip(one, other[0]), _past_tip(other, one[0])


def _past_tip(tail: np.ndarray, tip: complex) -> float:
    """How far `tail` runs on after nearly touching the other stroke's `tip`."""
    samples = evenly(tail, FINE_STEP)
    distances = abs(samples - tip)
    touches = distances.min() < distances[0] / 2
    return float(distances_along(samples)[distances.argmin()]) if touches else 0


def _bridge(one: np.ndarray, other: np.ndarray) -> np.ndarray:
    """The inner points of a Bézier curve across the gap.

    It keeps the direction of each end as far as that end points across the gap.
    """
    start, stop = one[0], other[0]
    gap = stop - start
    leaving, arriving = _heading(one), _heading(other)
    second = start + leaving * abs(gap) / 3 * max(float(cosine(leaving, gap)), 0)
    third = stop + arriving * abs(gap) / 3 * max(float(cosine(arriving, -gap)), 0)
    done = np.linspace(0, 1, int(abs(gap) / FINE_STEP) + 2)[1:-1]
    left = 1 - done
    return left**3 * start + 3 * left * done * (left * second + done * third) + done**3 * stop


def _passes(samples: np.ndarray, point: complex) -> np.ndarray:
    """The samples at which the stroke comes closest in passing `point`."""
    distances = np.pad(abs(samples - point), 1, constant_values=np.inf)
    here = distances[1:-1]
    return np.flatnonzero((here <= RETRACE_GAP) & (here <= distances[:-2]) & (here < distances[2:]))


def _runs_beside(one: np.ndarray, other: np.ndarray) -> bool:
    """Whether one stretch keeps beside the other, and mostly runs the same way."""
    if min(len(one), len(other)) < 2:
        return False
    distances, nearest = KDTree(xy(other)).query(xy(one), distance_upper_bound=RETRACE_GAP)
    if np.isinf(distances).any():
        return False
    return bool(cosine(np.gradient(one), np.gradient(other)[nearest]).mean() > SAME_WAY)


def _ease(shares: np.ndarray) -> np.ndarray:
    return shares**2 * (3 - 2 * shares)
