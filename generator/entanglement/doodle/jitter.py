"""Takes a hand's jitter out of a stroke, and leaves a clean stroke exactly as it is."""

import numpy as np
from scipy.ndimage import gaussian_filter1d

from .polylines import agreement, arcs, at, between, evenly, length, without_repeats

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

LONGEST_HOOK = 2.5
HOOK_AGREEMENT = 0.2  # the cosine of a turn that is too sharp to be the line's own


def steadied(stroke: np.ndarray) -> np.ndarray:
    """The stroke under the least blur that stills its wiggles; the same array if it has none."""
    if len(stroke) < FEWEST_POINTS:
        return stroke
    usual_step = float(np.median(abs(np.diff(stroke))))
    if usual_step > SPARSE_STEP or not _wiggles(stroke):
        return stroke
    # Blurring by points, not by length, spares the tight bends, where a hand slows down.
    points = _subdivided(stroke, max(LONG_STEP * usual_step, FINEST_STEP))
    blur = FIRST_BLUR
    while True:
        smooth = _blurred(points, blur)
        widest = blur * length(smooth) / len(smooth) > WIDEST_BLUR
        if widest or len(smooth) < FEWEST_POINTS or not _wiggles(smooth):
            return _thinned(smooth)
        blur *= BLUR_GROWTH
        if blur > THINNING_BLUR:
            points = np.append(_blurred(points, 1.5)[:-1:2], points[-1])
            blur /= 2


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


def _thinned(stroke: np.ndarray) -> np.ndarray:
    """Without the specks of line that remain where the pen stood still."""
    return without_repeats(evenly(stroke, FINEST_STEP)) if len(stroke) > 1 else stroke
