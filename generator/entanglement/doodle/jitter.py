"""Takes a hand's jitter out of a stroke, and leaves a clean stroke exactly as it is.

A loop or a sliver that is larger than the jitter was meant, so there the stroke is blurred less.
"""

from collections.abc import Sequence

import numpy as np
import shapely
from scipy.ndimage import gaussian_filter1d, maximum_filter1d
from scipy.spatial import KDTree

from ..curve.legibility import enclosed
from ..curve.plane import from_xy, xy
from .census import census
from .polylines import (
    SAME_POINT,
    agreement,
    arcs,
    at,
    between,
    evenly,
    extent,
    length,
    without_repeats,
)

# Lengths are in millimetres.
HALF_WAVES = (0.02, 0.07, 0.25, 0.5, 1.0, 1.5, 2.1, 3.0, 4.2)  # at which jitter is sought
FAINTEST_WIGGLE = 0.04
FAINTEST_SLOPE = 0.1  # of a wiggle so short that even a fainter one tells
BOLDEST_WIGGLE = 2.0  # a larger one is meant
WIGGLY_SHARE = 0.015  # of a stroke; corners and true bends stay well below it
FEWEST_WIGGLES = 4
MOST_SAMPLES = 40_000
SPARSE_STEP = 4.5  # points so far apart can't show jitter
FEWEST_POINTS = 12
WIDEST_BLUR = 5.0
FIRST_BLUR = 0.7  # points
BLUR_GROWTH = 1.3
THINNING_BLUR = 4.0  # points; a wider blur leaves nothing that half the points can't hold
LONG_STEP = 3.0  # usual steps
FINEST_STEP = 0.4

SMALLEST_LOOP = 0.5  # across; a smaller one is a slip of the hand
MOST_FACES = 20_000
SPARED = 1.5  # round a spot that is blurred less
SPARED_STEP = 0.1
SLIDE = 2.0  # how far blurring may move a crossing
# In the jitter's own scatter:
MEANT_LOOP = 0.8  # the radius of a loop that it can't have made
MEANT_SLIVER = 2.2  # and of a face between two strands, which both shake
SHAKY_SLIDE = 20  # how much further a flat crossing may move
LESSER_BLURS = (16, 8, 4, 2.5, 1.6, 1.1, 0.7, 0.5, 0)  # points

LONGEST_HOOK = 2.5
HOOK_AGREEMENT = 0.2  # the cosine of a turn that is too sharp to be the line's own


def steadied(strokes: Sequence[np.ndarray]) -> list[np.ndarray]:
    """The strokes without their jitter, and with all the crossings that were meant."""
    shaky = {number: _Shaky(stroke) for number, stroke in enumerate(strokes) if _is_shaky(stroke)}
    if not shaky:
        return list(strokes)

    def smoothed() -> list[np.ndarray]:
        return [shaky[at].smooth if at in shaky else stroke for at, stroke in enumerate(strokes)]

    drawn = census(strokes)
    if not drawn.complete or len(drawn.places) > MOST_FACES:  # a fur, in which no loop shows
        return smoothed()
    scatter = max(each.scatter for each in shaky.values())
    middles, radii = _faces(strokes, scatter)
    crossings = KDTree(xy(drawn.places))
    for blur in LESSER_BLURS:
        now = census(smoothed()).places
        gained = now[np.asarray(crossings.query(xy(now))[0]) > SLIDE + SHAKY_SLIDE * scatter]
        is_swept = sum(each.sweeps(middles) for each in shaky.values()) != 0
        room, _ = KDTree(xy(np.concatenate(smoothed()))).query(xy(middles))
        lost = middles[is_swept | (room < radii / 2 - MEANT_SLIVER * scatter)]
        if not len(gained) + len(lost):
            break
        for each in shaky.values():
            each.spare(np.append(gained, lost), blur)
    return smoothed()


def _is_shaky(stroke: np.ndarray) -> bool:
    return len(stroke) >= FEWEST_POINTS and _usual_step(stroke) <= SPARSE_STEP and _wiggles(stroke)


def _usual_step(stroke: np.ndarray) -> float:
    return float(np.median(abs(np.diff(stroke))))


class _Shaky:
    """A stroke as it was drawn, and `smooth`, under the least blur that stills its wiggles."""

    def __init__(self, stroke: np.ndarray) -> None:
        # Fourth differences leave out the line's own bends. Those of pure noise are ten times it.
        self.scatter = float(np.median(abs(np.diff(stroke, 4)))) / 10
        # Blurring by points, not by length, spares the tight bends, where a hand slows down.
        self.drawn = _subdivided(stroke, max(LONG_STEP * _usual_step(stroke), FINEST_STEP))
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
        """How often smoothing has moved the line across each of `points`, with a sign."""
        reach = abs(self.moved - self.drawn).max() + abs(np.diff(self.drawn)).max()
        distances, _ = KDTree(xy(self.drawn)).query(xy(points))
        there_and_back = np.concatenate([self.drawn, self.smooth[::-1], self.drawn[:1]])
        windings = np.zeros(len(points), int)
        for number in np.flatnonzero(np.less(distances, reach)):
            rays = there_and_back - points[number]
            windings[number] = round(np.angle(rays[1:] * rays[:-1].conj()).sum() / (2 * np.pi))
        return windings

    def spare(self, spots: np.ndarray, blur: float) -> None:
        """Use no more than `blur` near the `spots`."""
        distances, _ = KDTree(xy(spots)).query(xy(self.drawn))
        is_near = np.less(distances, max(SPARED, _usual_step(self.drawn)))
        if blur >= self.blur or not is_near.any():
            return
        fade = int(self.blur) + 1
        shares = gaussian_filter1d(maximum_filter1d(is_near * 1.0, 2 * fade + 1), fade / 2)
        lighter = _blurred(self.drawn, blur) if blur else self.drawn
        self.moved += shares * (lighter - self.moved)
        self.smooth = _thinned(self.moved, SPARED_STEP)


def _faces(strokes: Sequence[np.ndarray], scatter: float) -> tuple[np.ndarray, np.ndarray]:
    """The middle and radius of a circle in each face that is too large to be the work of jitter."""
    faces = enclosed(shapely.MultiLineString([xy(stroke) for stroke in strokes]))
    left, top, right, bottom = shapely.bounds(faces).T
    is_seen = np.maximum(right - left, bottom - top) > SMALLEST_LOOP
    faces = faces[is_seen & (shapely.area(faces) > np.pi * (MEANT_LOOP * scatter) ** 2)]
    spokes = shapely.maximum_inscribed_circle(faces, np.sqrt(shapely.area(faces)) / 30)
    middles = shapely.get_coordinates(shapely.get_point(spokes, 0))
    radii = shapely.length(spokes) - SAME_POINT
    is_meant = radii > MEANT_SLIVER * scatter
    tree = KDTree(xy(np.concatenate(strokes)))
    for face in np.flatnonzero(~is_meant & (radii > MEANT_LOOP * scatter)):
        near = tree.query_ball_point(middles[face], SPARED, return_sorted=True)
        is_meant[face] = np.diff(near).max(initial=0) < FEWEST_POINTS  # one strand alone
    return from_xy(middles[is_meant]), radii[is_meant]


def _hook_length(stroke: np.ndarray) -> float:
    """How much of the stroke's start is a hook or a back-step, made as the pen came down."""
    along = arcs(stroke)
    if along[-1] < 4 * LONGEST_HOOK:
        return 0
    onward = np.diff(at(stroke, [LONGEST_HOOK, 2 * LONGEST_HOOK]))
    steps = np.diff(stroke[along <= LONGEST_HOOK])
    astray = np.flatnonzero(agreement(steps, onward) < HOOK_AGREEMENT)
    return float(along[astray[-1] + 1]) if len(astray) else 0


def unhooked(stroke: np.ndarray) -> tuple[np.ndarray, list[np.ndarray]]:
    """The stroke without a hook at its start, and the hook if there was one."""
    hook = _hook_length(stroke)
    if not hook:
        return stroke, []
    return without_repeats(between(stroke, hook, np.inf)), [between(stroke, 0, hook)]


def _wiggles(stroke: np.ndarray) -> bool:
    """Whether it often bends left, right and left again within a few millimetres."""
    along = arcs(stroke)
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
