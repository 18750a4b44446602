"""Takes a hand's jitter out of a stroke, and leaves a clean stroke exactly as it is.

A shaky stroke is blurred until it no longer wiggles. A loop or a thin face that is larger than the
jitter was intended, so where blurring would close one, the stroke is blurred less. The scatter of a
stroke is how far its jitter usually moves a point.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely
from scipy.ndimage import gaussian_filter1d, maximum_filter1d
from scipy.spatial import KDTree

from ..curve.legibility import enclosed
from ..curve.plane import from_xy, xy
from .census import census
from .polylines import (
    SAME_POINT,
    at,
    between,
    cosine,
    distances_along,
    evenly,
    extent,
    length,
    without_repeats,
)

# Lengths are in millimetres.
HALF_WAVES = (0.02, 0.07, 0.25, 0.5, 1.0, 1.5, 2.1, 3.0, 4.2)  # the sizes of wiggle looked for
FAINTEST_WIGGLE = 0.04
FAINTEST_SLOPE = 0.1  # height over length: a very short wiggle counts even if it is fainter
BOLDEST_WIGGLE = 2.0  # a larger one is intended
WIGGLY_SHARE = 0.015  # of a stroke; corners and true bends stay well below it
FEWEST_WIGGLES = 4
MOST_SAMPLES = 40_000
SPARSE_STEP = 4.5  # points so far apart can't show jitter
FEWEST_POINTS = 12
WIDEST_BLUR = 5.0
FIRST_BLUR = 0.7  # points
BLUR_GROWTH = 1.3
THINNING_BLUR = 4.0  # points; a wider blur leaves nothing that half the points can't hold
LONG_STEP = 3.0  # times a stroke's usual step; longer ones are divided before blurring
FINEST_STEP = 0.4

SMALLEST_LOOP = 0.5  # across; a smaller one is a slip of the hand
FEW_CROSSINGS = 4
PLUMP = 0.12  # the radius of a loop, as a share of its size; a sliver has less
MOST_INTENDED = 1_000  # faces; twice what a board has
SAFE_FACE = 200  # no blur closes a face whose size times its radius is more
MOST_FACES = 20_000
LESS_BLUR_REACH = 1.5  # how far round a spot the stroke is blurred less
LESS_BLUR_STEP = 0.1
SLIDE = 2.0  # how far blurring may move a crossing
# In multiples of the jitter's scatter:
INTENDED = 2.2  # jitter can't make a face with this radius
MAYBE_INTENDED = 1.2  # and seldom makes a loop with this one
LONGEST_JITTER = 6.5  # the size of its largest loops
SHAKY_SLIDE = 20  # how much further a flat crossing may move
LESSER_BLURS = (16, 8, 4, 2.5, 1.6, 1.1, 0.7, 0.5, 0)  # points

LONGEST_HOOK = 2.5
HOOK_COSINE = 0.2  # the cosine of a turn that is too sharp to be the line's own


class TooShaky(Exception):
    """At `spot`, no blur takes the jitter away and keeps the intended crossings."""

    def __init__(self, spot: complex) -> None:
        super().__init__(spot)
        self.spot = spot


def steadied(strokes: Sequence[np.ndarray]) -> list[np.ndarray]:
    """The strokes without their jitter, and with all their intended crossings."""
    shaky = {number: _Shaky(stroke) for number, stroke in enumerate(strokes) if _is_shaky(stroke)}
    if not shaky:
        return list(strokes)

    def smoothed() -> list[np.ndarray]:
        return [shaky[at].smooth if at in shaky else stroke for at, stroke in enumerate(strokes)]

    drawn = census(strokes)
    if not drawn.complete or len(drawn.places) > MOST_FACES:  # too dense to tell loops from jitter
        return smoothed()
    scatter = max(each.scatter for each in shaky.values())
    blurred = census(smoothed()).places
    faces = _Faces.of(strokes, scatter**2)
    makes_loops = len(drawn.places) > len(blurred) + FEW_CROSSINGS
    is_intended = _are_intended(faces, strokes, scatter, makes_loops)
    if is_intended.sum() > MOST_INTENDED:
        return list(strokes)  # the caller refuses so many crossings
    at_risk = is_intended & (faces.sizes * faces.radii < SAFE_FACE)
    middles, radii = faces.middles[at_risk], faces.radii[at_risk]
    crossings = KDTree(xy(drawn.places))
    now = blurred
    for blur in LESSER_BLURS:
        gained = now[np.asarray(crossings.query(xy(now))[0]) > SLIDE + SHAKY_SLIDE * scatter]
        is_swept = sum(each.sweeps(middles) for each in shaky.values()) != 0
        room, _ = KDTree(xy(np.concatenate(smoothed()))).query(xy(middles))
        is_lost = is_swept | (room < radii / 2 - INTENDED * scatter)
        spots = np.append(middles[is_lost], gained)
        if not len(spots):
            break
        reaches = np.append(2 * radii[is_lost], np.zeros(len(gained))) + LESS_BLUR_REACH
        for each in shaky.values():
            each.blur_less(spots, reaches, blur)
        now = census(smoothed()).places
    if len(now) > len(blurred):
        _check_no_jitter_is_back(smoothed(), now, np.append(blurred, middles), scatter)
    return smoothed()


def _are_intended(
    faces: _Faces, strokes: Sequence[np.ndarray], scatter: float, makes_loops: bool
) -> np.ndarray:
    """Which faces are too large for jitter to have made them.

    `makes_loops` says that this jitter has made many loops, so that a small one proves less.
    """
    is_intended = faces.radii > INTENDED * scatter + SAME_POINT
    shortest = LONGEST_JITTER * scatter if makes_loops else 0
    may_be_loop = (faces.radii > MAYBE_INTENDED * scatter) & (faces.sizes > shortest)
    may_be_loop &= faces.radii > PLUMP * faces.sizes
    points = KDTree(xy(np.concatenate(strokes)))
    for face in np.flatnonzero(may_be_loop & ~is_intended):
        near = points.query_ball_point(xy(faces.middles[[face]])[0], faces.sizes[face])
        is_intended[face] = (
            np.diff(np.sort(near)).max(initial=0) < FEWEST_POINTS
        )  # one strand alone
    return is_intended & (faces.sizes > SMALLEST_LOOP)


def _check_no_jitter_is_back(
    strokes: Sequence[np.ndarray], crossings: np.ndarray, known: np.ndarray, scatter: float
) -> None:
    """Raises `TooShaky` if blurring less has brought back a face that is as thin as jitter.

    Faces at the `known` points are accepted.
    """
    faces = _Faces.of(strokes)
    thin = faces.polygons[faces.radii < INTENDED * scatter / 2]
    for face in thin:
        corners = shapely.dwithin(face, shapely.points(xy(crossings)), SAME_POINT / 10).sum()
        if corners <= 2 and not shapely.dwithin(face, shapely.points(xy(known)), SAME_POINT).any():
            raise TooShaky(complex(*face.centroid.coords[0]))


class _Faces(NamedTuple):
    """The areas that strokes enclose, with the centre and radius of the largest circle in each."""

    polygons: np.ndarray
    middles: np.ndarray
    radii: np.ndarray
    sizes: np.ndarray

    @classmethod
    def of(cls, strokes: Sequence[np.ndarray], least_area: float = 0) -> _Faces:
        polygons = enclosed(shapely.MultiLineString([xy(stroke) for stroke in strokes]))
        polygons = polygons[shapely.area(polygons) > least_area]
        left, top, right, bottom = shapely.bounds(polygons).T
        sizes = np.maximum(right - left, bottom - top)
        spokes = shapely.maximum_inscribed_circle(polygons, sizes / 100)
        middles = from_xy(shapely.get_coordinates(shapely.get_point(spokes, 0)))
        # A loose end may reach into a face, and is no part of its rim.
        room, _ = KDTree(xy(np.concatenate(strokes))).query(xy(middles))
        return cls(polygons, middles, np.minimum(shapely.length(spokes), room), sizes)


def _is_shaky(stroke: np.ndarray) -> bool:
    return len(stroke) >= FEWEST_POINTS and _usual_step(stroke) <= SPARSE_STEP and _wiggles(stroke)


def _usual_step(stroke: np.ndarray) -> float:
    return float(np.median(abs(np.diff(stroke))))


class _Shaky:
    """A shaky stroke: as `drawn`, and `smooth` after the least blur that removes its wiggles."""

    def __init__(self, stroke: np.ndarray) -> None:
        # Fourth differences cancel the line's own bends, and enlarge noise about ten times.
        self.scatter = float(np.median(abs(np.diff(stroke, 4)))) / 10
        # Blurring by points, not by length, spares the tight bends, where a hand slows down.
        self.drawn = _subdivided(stroke, max(LONG_STEP * _usual_step(stroke), FINEST_STEP))
        self.tree = KDTree(xy(self.drawn))
        points, numbers = self.drawn, np.arange(len(self.drawn))
        blur = FIRST_BLUR
        while True:
            smooth = _blurred(points, blur)
            widest = blur * length(smooth) / len(smooth) > WIDEST_BLUR
            if widest or len(smooth) < FEWEST_POINTS or not _wiggles(smooth):
                break
            blur *= BLUR_GROWTH
            if blur > THINNING_BLUR:
                points = np.append(_blurred(points, 1.5)[:-1:2], points[-1])
                numbers = np.append(numbers[:-1:2], numbers[-1])
                blur /= 2
        self.blur = blur * len(self.drawn) / len(points)
        self.moved = np.interp(np.arange(len(self.drawn)), numbers, smooth)  # each drawn point
        self.smooth = _thinned(smooth, FINEST_STEP)

    def sweeps(self, points: np.ndarray) -> np.ndarray:
        """How often smoothing has moved the line across each of `points`. Back counts as -1."""
        reach = abs(self.moved - self.drawn).max() + abs(np.diff(self.drawn)).max()
        distances, _ = self.tree.query(xy(points))
        there_and_back = np.concatenate([self.drawn, self.smooth[::-1], self.drawn[:1]])
        windings = np.zeros(len(points), int)
        for number in np.flatnonzero(np.less(distances, reach)):
            is_below = np.imag(there_and_back) > points[number].imag
            passing = np.flatnonzero(is_below[1:] != is_below[:-1])
            starts, stops = (there_and_back[passing + end] - points[number] for end in (0, 1))
            windings[number] = np.sign((starts.conj() * stops).imag).sum() // 2
        return windings

    def blur_less(self, spots: np.ndarray, reaches: np.ndarray, blur: float) -> None:
        """Use no more than `blur` within reach of the `spots`."""
        is_near = np.zeros(len(self.drawn), bool)
        for near in self.tree.query_ball_point(xy(spots), reaches + _usual_step(self.drawn) / 2):
            is_near[near] = True
        if blur >= self.blur or not is_near.any():
            return
        fade = int(self.blur) + 1
        shares = gaussian_filter1d(maximum_filter1d(is_near * 1.0, 2 * fade + 1), fade / 2)
        lighter = _blurred(self.drawn, blur) if blur else self.drawn
        self.moved += shares * (lighter - self.moved)
        self.smooth = _thinned(self.moved, LESS_BLUR_STEP)


def _hook_length(stroke: np.ndarray) -> float:
    """The length of the little hook that a pen can make as it comes down, or 0."""
    along = distances_along(stroke)
    if along[-1] < 4 * LONGEST_HOOK:
        return 0
    onward = np.diff(at(stroke, [LONGEST_HOOK, 2 * LONGEST_HOOK]))
    steps = np.diff(stroke[along <= LONGEST_HOOK])
    astray = np.flatnonzero(cosine(steps, onward) < HOOK_COSINE)
    return float(along[astray[-1] + 1]) if len(astray) else 0


def unhooked(stroke: np.ndarray) -> tuple[np.ndarray, list[np.ndarray]]:
    """The stroke without a hook at its start, and the hook if there was one."""
    hook = _hook_length(stroke)
    if not hook:
        return stroke, []
    return without_repeats(between(stroke, hook, np.inf)), [between(stroke, 0, hook)]


def _wiggles(stroke: np.ndarray) -> bool:
    """Whether it often bends left, right and left again within a few millimetres."""
    along = distances_along(stroke)
    shortest_wave = along[-1] / len(stroke) / 2  # that these points can show
    for half_wave in HALF_WAVES:
        if half_wave < min(shortest_wave, 1):
            continue
        count = min(int(2 * along[-1] / half_wave), MOST_SAMPLES)
        samples = np.interp(np.arange(count) * half_wave / 2, along, stroke)
        chords = samples[4:] - samples[:-4]
        bulges = np.imag(np.conj(chords) * (samples[2:-2] - samples[:-4]))
        bulges /= np.maximum(abs(chords), half_wave)
        faintest = min(FAINTEST_WIGGLE, FAINTEST_SLOPE * half_wave)
        small = (abs(bulges) > faintest) & (abs(bulges) < BOLDEST_WIGGLE)
        sides = np.sign(bulges) * small
        flips = sides[2:] * sides[:-2] < 0
        wiggles = np.count_nonzero(flips[2:] & flips[:-2])
        if wiggles >= max(FEWEST_WIGGLES, WIGGLY_SHARE * count):
            return True
    return False


def _subdivided(stroke: np.ndarray, longest_step: float) -> np.ndarray:
    parts = np.ceil(abs(np.diff(stroke)) / longest_step)
    if parts.sum() > len(stroke) + MOST_SAMPLES:
        return stroke
    positions = np.concatenate([[0], np.cumsum(parts)])
    return np.interp(np.arange(positions[-1] + 1), positions, stroke)


def _blurred(points: np.ndarray, blur: float) -> np.ndarray:
    margin = int(8 * blur) + 1
    padded = np.pad(points, margin, mode="reflect", reflect_type="odd")  # keeps the ends in place
    once = gaussian_filter1d(padded, blur)
    # A plain blur shrinks loops. Adding back the blurred remainder restores them.
    return (once + gaussian_filter1d(padded - once, blur))[margin:-margin]


def _thinned(stroke: np.ndarray, step: float) -> np.ndarray:
    """Without the specks of line and the tiny loops that remain where the pen stood still."""
    stroke = without_repeats(evenly(stroke, step))
    is_kept = np.ones(len(stroke), bool)
    for first, second in census([stroke]).steps.T:
        is_short = (second - first) * step < 10 * SMALLEST_LOOP
        if is_short and extent(stroke[first + 1 : second + 1]) < SMALLEST_LOOP:
            is_kept[first + 1 : second + 1] = False
    return stroke[is_kept]
