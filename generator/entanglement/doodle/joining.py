"""Joins strokes end to end, by deciding which end goes on to which.

Ends are numbered as in `ends`, and `joints` gives each joint its shape.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from scipy.spatial import KDTree

from ..curve.plane import xy
from .ends import in_sequence, near_ends, paired
from .jitter import unhooked
from .joints import SURE_OVERLAP, Joint, meeting, overlap
from .polylines import SAME_POINT, StrokeSet, between, cosine, evenly, length, without_repeats
from .retracing import RETRACE_GAP

# Lengths are in millimetres.
WIDEST_GAP = 23.0  # a tenth of the drawing
HAIRLINE_GAP = 0.3
DASH_GAP = 3.0
SHORT_PIECE = 3.0
# Cosines of the angle between two ends.
IN_LINE = 0.95
ONWARD = 0.5
TURNING_BACK = -0.97

TURN_COST = 3.0  # a turn of one radian is as bad as a gap this wide
OVERLAP_COST = 5.0  # ends that meet better than this only happen to lie beside other strokes
SEQUENCE_DISCOUNT = 0.25  # a stroke most likely goes on with the one that was drawn next
MOST_OVERLAPS_TRIED = 2_000


class Chain(NamedTuple):
    """Strokes that were joined into one. If it is closed, it repeats its first point."""

    points: np.ndarray
    closed: bool


@dataclass
class Repairs:
    """The pieces that joining added and cut off, which `repair_checks` looks at."""

    bridges: list[np.ndarray] = field(default_factory=list)
    offcuts: list[np.ndarray] = field(default_factory=list)


def in_runs(strokes: Sequence[np.ndarray]) -> list[np.ndarray]:
    """Joins short pieces that follow each other, since some apps save every step as a stroke."""
    measured = StrokeSet(strokes)
    short = measured.lengths < SHORT_PIECE
    follows = (measured.tips[1:-1:2] == measured.tips[2::2]) & short[:-1] & short[1:]
    firsts = [0, *(np.flatnonzero(~follows) + 1).tolist()]
    return [
        strokes[first] if stop == first + 1 else _one_stroke(strokes[first:stop])
        for first, stop in zip(firsts, [*firsts[1:], len(strokes)], strict=True)
    ]


def plainly_joined(strokes: Sequence[np.ndarray], repairs: Repairs) -> list[np.ndarray]:
    """Joins the ends that touch or lie in line, which needs no cutting and leaves no doubt."""
    measured = StrokeSet(strokes)
    ends, others = near_ends(measured.tips, DASH_GAP)
    headings = measured.headings(HAIRLINE_GAP)
    gaps = measured.tips[others] - measured.tips[ends]
    onward = cosine(headings[ends], -headings[others])
    aim = np.minimum(cosine(headings[ends], gaps), cosine(headings[others], -gaps))
    touching = abs(gaps) < SAME_POINT
    # An end that turns right back may begin a retracing, so it waits until those are gone.
    plain = touching & (onward > TURNING_BACK)
    lined_up = aim > np.where(abs(gaps) < HAIRLINE_GAP, ONWARD, IN_LINE)
    sequels = in_sequence(ends, others)
    spoken_for = np.isin([ends, others], [ends[sequels], others[sequels]]).any(axis=0)
    plain |= lined_up & (sequels | ~spoken_for)
    costs = abs(gaps) + TURN_COST * _turn(onward)
    order = np.lexsort((costs, ~touching))
    order = order[plain[order]]
    partners = paired(zip(ends[order].tolist(), others[order].tolist(), strict=True))
    for end, other in partners.items():
        if end < other and abs(measured.tips[end] - measured.tips[other]) >= SAME_POINT:
            repairs.bridges.append(measured.tips[[end, other]])
    in_order_of_drawing = sorted(_walks(len(strokes), partners), key=lambda walk: min(walk[0]))
    return [
        _one_stroke([_from_tip(strokes, end) for end in entries], closed)
        for entries, closed in in_order_of_drawing
    ]


def joined(strokes: Sequence[np.ndarray], repairs: Repairs) -> list[Chain]:
    """Joins all ends that can be joined, the likeliest first."""
    strokes = _without_hooks(strokes, repairs)
    costs = _meeting_costs(strokes)
    settled = paired(
        pair for pair in sorted(costs, key=costs.__getitem__) if costs[pair] < OVERLAP_COST
    )
    overlaps = dict(_overlaps(strokes, settled))
    for (end, other), joint in overlaps.items():
        # A stroke that goes on along its own start closes there, even if another end touches it.
        second_lap = end // 2 == other // 2 and joint.cuts[0] >= SURE_OVERLAP
        costs[end, other] = -1 if second_lap else min(costs.get((end, other), np.inf), OVERLAP_COST)
    pairs = sorted(costs, key=costs.__getitem__)
    partners = paired(pairs)
    cuts = np.zeros(2 * len(strokes))
    links: dict[int, np.ndarray] = {}
    for end, other in pairs:
        if partners.get(end) != other:
            continue
        sides = _from_tip(strokes, end), _from_tip(strokes, other)
        joint = overlaps.get((end, other)) or meeting(*sides)
        cuts[[end, other]] = joint.cuts
        links[end], links[other] = joint.link, joint.link[::-1]
        _record_repairs(joint, sides, repairs)
    chains = []
    for entries, closed in _walks(len(strokes), partners):
        parts = []
        for end in entries:
            stroke = _from_tip(strokes, end)
            parts.append(between(stroke, cuts[end], max(cuts[end], length(stroke) - cuts[end ^ 1])))
            parts.append(links.get(end ^ 1, stroke[:0]))
        chains.append(Chain(_one_stroke(parts, closed), closed))
    return chains


def _from_tip(strokes: Sequence[np.ndarray], end: int) -> np.ndarray:
    """The stroke that has `end`, running from that end."""
    return strokes[end // 2][:: -1 if end % 2 else 1]


def _one_stroke(parts: Sequence[np.ndarray], closed: bool = False) -> np.ndarray:
    """Parts end to end. Where they touch, one point goes, or rounding could make a tiny loop."""
    kept = [parts[0]]
    for part in parts[1:]:
        if len(part) > 1 and abs(part[0] - kept[-1][-1]) < SAME_POINT:
            part = part[1:]
        if len(part):
            kept.append(part)
    points = np.concatenate(kept)
    if closed:
        touching = abs(points[-1] - points[0]) < SAME_POINT
        points = np.append(points[:-1] if touching else points, points[0])
    return without_repeats(points)


def _turn(onward: np.ndarray) -> np.ndarray:
    return np.arccos(np.clip(onward, -1, 1))


def _walks(count: int, partners: dict[int, int]) -> Iterator[tuple[list[int], bool]]:
    """For each chain, the ends by which it enters its strokes, and whether it closes."""
    loose = [end for end in range(2 * count) if end not in partners]
    visited: set[int] = set()
    for first in [*loose, *range(0, 2 * count, 2)]:
        entries = []
        end = first
        while end is not None and end // 2 not in visited:
            visited.add(end // 2)
            entries.append(end)
            end = partners.get(end ^ 1)
        if entries:
            yield entries, end is not None


def _without_hooks(strokes: Sequence[np.ndarray], repairs: Repairs) -> list[np.ndarray]:
    tips = StrokeSet(strokes).tips
    touching = set(np.concatenate(near_ends(tips, SAME_POINT)).tolist())
    trimmed = []
    for number, stroke in enumerate(strokes):
        for end in (2 * number, 2 * number + 1):
            if end not in touching:
                stroke, hooks = unhooked(stroke)
                repairs.offcuts += hooks
            stroke = stroke[::-1]
        trimmed.append(stroke)
    return trimmed


def _meeting_costs(strokes: Sequence[np.ndarray]) -> dict[tuple[int, int], float]:
    """For each pair of near ends, how badly they fit: by their gap, and the turn between them."""
    measured = StrokeSet(strokes)
    ends, others = near_ends(measured.tips, WIDEST_GAP)
    headings = measured.headings(RETRACE_GAP)
    gaps = abs(measured.tips[others] - measured.tips[ends])
    costs = gaps + TURN_COST * _turn(cosine(headings[ends], -headings[others]))
    costs[in_sequence(ends, others) & (gaps < RETRACE_GAP)] *= SEQUENCE_DISCOUNT
    costs[gaps < SAME_POINT] *= SAME_POINT
    # A dash is no loop, however near its ends are.
    dashes = (ends // 2 == others // 2) & (gaps > measured.lengths[ends // 2] / 2)
    pairs = zip(ends[~dashes].tolist(), others[~dashes].tolist(), strict=True)
    return dict(zip(pairs, costs[~dashes].tolist(), strict=True))


def _overlaps(
    strokes: Sequence[np.ndarray], settled: dict[int, int]
) -> Iterator[tuple[tuple[int, int], Joint]]:
    """The joints of ends that run past each other side by side.

    Ends that are `settled` with another partner are passed over.
    """
    samples = [evenly(stroke, 1) for stroke in strokes]
    owners = np.repeat(np.arange(len(strokes)), [len(each) for each in samples])
    tree = KDTree(xy(np.concatenate(samples)))
    beside = [
        set(owners[tree.query_ball_point(tip, RETRACE_GAP)].tolist())
        for tip in xy(StrokeSet(strokes).tips)
    ]
    pairs = [
        (end, other)
        for end, numbers in enumerate(beside)
        for number in sorted(numbers)
        for other in (2 * number, 2 * number + 1)
        if other < end and end // 2 in beside[other]
        if end // 2 == other // 2 or settled.get(end, other) == other
        if end // 2 == other // 2 or settled.get(other, end) == end
    ]
    for end, other in pairs[:MOST_OVERLAPS_TRIED]:
        if joint := overlap(_from_tip(strokes, end), _from_tip(strokes, other)):
            yield (end, other), joint


def _record_repairs(joint: Joint, sides: tuple[np.ndarray, np.ndarray], repairs: Repairs) -> None:
    """Adds to `repairs` what `joint` cuts off and what it bridges."""
    if joint.retraced:
        return
    one, other = (between(side, 0, cut) for side, cut in zip(sides, joint.cuts, strict=True))
    repairs.offcuts += [offcut for offcut in (one, other) if length(offcut) > SAME_POINT]
    if abs(one[-1] - other[-1]) >= SAME_POINT:
        repairs.bridges.append(np.concatenate([one[-1:], joint.link, other[-1:]]))
