"""Finds the spots where a closed line could be read in another way."""

from __future__ import annotations

from collections import defaultdict
from itertools import combinations, count, pairwise
from typing import NamedTuple

import numpy as np
from scipy.cluster.hierarchy import DisjointSet
from scipy.ndimage import gaussian_filter1d

from ....generator.entanglement.doodle.census import census
from ..drawings.polylines import Line, closed
from .blots import blots_on
from .ink import Ink
from .readings import blot_spot, spot_between, with_single_line_first
from .thinning import SEEN, Arm
from .tracing import Kind, Points, Tracing, several_lines

MOST_SPOTS = 20  # with more, drawing again is quicker than settling them
MOST_PASSES = 4  # through one spot
STEP = 4  # pixels between the points of the result
BLURS = (4.0, 2.0, 1.0)  # pixels along the line; the first is used that keeps the crossings
MOST_SWERVE = 0.42  # of the angle at which two lines cross; arcs that touch have nearly 1
SHARPEST_TURN = 1.1  # of that angle too; a tight bend may only lean on the other line
FLATTEST_CROSSING = 0.35  # radians
MOST_KINK = 0.2  # radians; if both lines have more, they may be two corners, tip to tip
KINK_REACH = 2.5  # pen widths
# In shares of the drawing's size:
SURE_GAP = 0.035  # between the ink of two ends that only miss each other
MARGIN = 0.015  # of sure line that goes to a spot, so that its readings can be told apart


class _Pass(NamedTuple):
    """A run of points with the same mark."""

    loop: int
    start: int
    stop: int
    before: Arm
    after: Arm

    @property
    def chord(self) -> complex:
        return self.after.point - self.before.point


def tracing_of(loops: list[np.ndarray], ink: Ink, pixels: int) -> Tracing:
    """The loops cut open at their spots, in shares of a picture that is `pixels` long."""
    loops = list(map(_from_plain_ink, loops))
    tips = _mark_blots(loops, ink)
    loops = list(map(_from_plain_ink, loops))
    lines = _smoothed([loop["at"] for loop in loops])
    passes = _passes(loops, ink)
    blots = {passes.pop(mark)[0]: tip for mark, tip in tips.items()}
    doubtful = _doubtful(passes, lines, ink)
    doubtful.extend(("touch", [blot]) for blot in blots)
    if len(doubtful) > MOST_SPOTS or any(len(passes) > MOST_PASSES for _, passes in doubtful):
        raise several_lines()
    origin = ink.corner + 0.5 + 0.5j
    lines = [(line + origin) / pixels for line in lines]
    strokes, ends = _cut(lines, loops, [each for _, passes in doubtful for each in passes], ink)
    spots = []
    for kind, through in doubtful:
        arms = [arm for each in through for arm in ends[each]]
        if through[0] in blots:
            spots.append(blot_spot(arms, (blots[through[0]] + origin) / pixels, ink.width / pixels))
        else:
            spots.append(spot_between(arms, kind, ink.width / pixels))
    return with_single_line_first(Tracing(tuple(strokes), tuple(spots)))


def _from_plain_ink(loop: np.ndarray) -> np.ndarray:
    """Beginning in the middle of its longest stretch without a mark, so that no pass is split."""
    inferred = np.flatnonzero(loop["mark"] != SEEN)
    if not len(inferred):
        return loop
    stretches = np.diff(inferred, append=inferred[0] + len(loop))
    return np.roll(loop, -(inferred[stretches.argmax()] + stretches.max() // 2))


def _smoothed(lines: list[Line]) -> list[Line]:
    """Without the steps of pixels."""
    crossings = len(census([closed(line[::2]) for line in lines]).places)
    for blur in BLURS:
        smooth = [gaussian_filter1d(line, blur, mode="wrap") for line in lines]
        if len(census([closed(line[::STEP]) for line in smooth]).places) == crossings:
            return smooth
    return lines


def _mark_blots(loops: list[np.ndarray], ink: Ink) -> dict[int, complex]:
    """Gives the points of each blot a new mark, and returns the blots' tips by mark."""
    crossed = [mark for mark, through in _passes(loops, ink).items() if len(through) > 1]
    marks = count(1 + max(int(loop["mark"].max()) for loop in loops))
    tips = {}
    for loop in loops:
        for blot in blots_on(loop["at"], np.isin(loop["mark"], crossed), ink):
            loop["mark"][blot.indexes] = mark = next(marks)
            tips[mark] = blot.tip
    return tips


def _passes(loops: list[np.ndarray], ink: Ink) -> dict[int, list[_Pass]]:
    """For each mark."""
    passes = defaultdict(list)
    for number, loop in enumerate(loops):
        line, marks = gaussian_filter1d(loop["at"], 1.0, mode="wrap"), loop["mark"]
        changes = (np.flatnonzero(np.diff(marks)) + 1).tolist()
        for start, stop in pairwise(changes):
            if marks[start] != SEEN:
                arms = Arm.of(line[start - 1 :: -1], ink.width), Arm.of(line[stop:], ink.width)
                passes[int(marks[start])].append(_Pass(number, start, stop, *arms))
    return passes


def _doubtful(
    passes: dict[int, list[_Pass]], lines: list[Line], ink: Ink
) -> list[tuple[Kind, list[_Pass]]]:
    spots: list[tuple[Kind, list[_Pass]]] = []
    for mark, through in passes.items():
        if mark > SEEN and len(through) > 2:
            spots.append(("three", through))
        elif mark > SEEN and len(through) == 2:
            are_corners = min(_kink(each, lines[each.loop], ink) for each in through) > MOST_KINK
            if are_corners or not _plainly_cross(*through):
                spots.append(("touch", through))
    gaps = DisjointSet(each for mark in passes if mark < SEEN for each in passes[mark])
    for one, other in combinations(gaps, 2):
        if _could_swap(one, other, ink):
            gaps.merge(one, other)
    for near in map(sorted, gaps.subsets()):
        if len(near) > 1 or not _plainly_meet(near[0], lines, ink):
            spots.append(("gap", near))
    return spots


def _plainly_cross(one: _Pass, other: _Pass) -> bool:
    """Two arcs that only touch would each have to swerve, in opposite ways, to get across."""
    angle = abs(np.angle(one.chord / other.chord))
    angle = min(angle, np.pi - angle)
    entries, exits = (
        np.array([np.angle(each.before.heading / each.chord) for each in (one, other)]),
        np.array([np.angle(-each.after.heading / each.chord) for each in (one, other)]),
    )
    swerve = abs(np.diff(entries + exits).item()) / 2
    is_smooth = abs(entries - exits).max() < SHARPEST_TURN * angle
    return is_smooth and angle > FLATTEST_CROSSING and swerve < MOST_SWERVE * angle


def _kink(through: _Pass, line: Line, ink: Ink) -> float:
    """How much more the line turns within a junction than its bends on both sides suggest."""
    reach = round(KINK_REACH * ink.width) + 8
    steps = np.arange(3) * reach
    before = line.take(through.start - 1 - steps[::-1], mode="wrap")
    after = line.take(through.stop + steps, mode="wrap")
    chords = np.concatenate([np.diff(before), np.diff(after)])
    first, across, last = np.angle(chords[1:] * np.conj(chords[:-1]))
    span = 1 + abs(through.chord) / reach
    # Any turn between none and that of either side's bend is smooth.
    smooth = 0, span * first, span * last
    return abs(across - np.clip(across, min(smooth), max(smooth)))


def _could_swap(one: _Pass, other: _Pass, ink: Ink) -> bool:
    """Whether the four ends of two gaps could as well be joined in another way."""
    a, b, c, d = (arm.point for each in (one, other) for arm in (each.before, each.after))
    swapped = min(abs(a - c) + abs(b - d), abs(a - d) + abs(b - c))
    is_same_line = one.loop == other.loop and abs(one.start - other.start) < 2 * swapped
    return not is_same_line and swapped < 1.5 * (abs(one.chord) + abs(other.chord)) + ink.width


def _plainly_meet(gap: _Pass, lines: list[Line], ink: Ink) -> bool:
    """Whether a gap is short, and no line passes through it."""
    if abs(gap.chord) > SURE_GAP * ink.size + 2 * ink.width:
        return False
    own, clear = lines[gap.loop], 3 * round(ink.width)
    bridge = own[gap.start : gap.stop]
    rest = np.roll(own, -gap.stop)[clear : -len(bridge) - clear]
    others = np.concatenate([rest, *(line for line in lines if line is not own)])
    is_tiny = abs(gap.chord) < 5 * ink.width and gap.before.bending(gap.after) < 0.3
    return is_tiny or abs(others[:, None] - bridge).min(initial=np.inf) > ink.width


def _cut(
    lines: list[Line], loops: list[np.ndarray], passes: list[_Pass], ink: Ink
) -> tuple[list[Points], dict[_Pass, list[Arm]]]:
    """The strokes that are left without `passes`, and the two ends that each of those leaves."""
    strokes, ends = [], defaultdict(list)
    for number, line in enumerate(lines):
        own = sorted(each for each in passes if each.loop == number)
        if not own:
            strokes.append(tuple(closed(line[::STEP]).tolist()))
        for one, following in zip(own, own[1:] + own[:1], strict=True):
            stop = following.start + len(line) * (following is own[0])
            span = np.arange(one.stop, max(stop, one.stop + 2)) % len(line)
            marks = loops[number]["mark"][span]
            kept = line[span[_margin(marks, ink) : len(span) - _margin(marks[::-1], ink)]]
            strokes.append((*kept[:-1:STEP].tolist(), complex(kept[-1])))
            ends[one].append(Arm.of(kept, ink.width))
            ends[following].insert(0, Arm.of(kept[::-1], ink.width))
    return strokes, ends


def _margin(marks: np.ndarray, ink: Ink) -> int:
    """How many of these points can go to the spot before them, short of the next junction."""
    plain = int(np.append(marks != SEEN, True).argmax())
    return min(round(MARGIN * ink.size), plain // 3)
