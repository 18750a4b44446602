"""Finds the strokes that only repeat others: copies, shadows, and second passes of the pen.

A sliver is a long, thin face. Its two sides run as close as a second pass does, yet both belong to
the line. Ends are numbered as in `ends`.
"""

from collections import deque
from collections.abc import Iterator, Sequence

import numpy as np

from ..curve.plane import xy
from .ends import in_sequence, near_ends, paired
from .polylines import StrokeSet, cosine, evenly

# Lengths are in millimetres.
RETRACE_GAP = 3.0  # as far as a second pass strays from the first
COPY_GRAIN = 0.01  # strokes that agree to within this are copies
LANDMARKS = np.linspace(0, 1, 9)  # shares of their length at which strokes are compared
STRAY_LENGTH = 4  # so much of a second pass may lie further off, such as a flick at its end
PARALLEL_SHARE = 0.7
MOST_LINKS_TRIED = 50
LINK_DETOUR = 2.0  # a link is at most about so many times as long as the gap that it closes
CELL = 0.5
MAP_SIDE = 260.0  # round the origin; the drawing is at most 230 long
DIRECTIONS = 8


def without_copies(strokes: Sequence[np.ndarray]) -> list[np.ndarray]:
    """Drops exact copies, and any stroke that closely follows the one drawn just before it."""
    marks = StrokeSet(strokes).at_shares(LANDMARKS)
    apart = abs(marks[1:] - marks[:-1]).max(axis=1)
    spans = abs(marks[1:] - marks[1:, :1]).max(axis=1)
    sketched_again = np.concatenate([[False], apart < np.minimum(RETRACE_GAP, spans / 2)])
    grains = np.round(marks / COPY_GRAIN) + 0.0  # adding zero turns -0.0 into 0.0
    seen: set[bytes] = set()
    kept = []
    for stroke, row, again in zip(strokes, grains, sketched_again, strict=True):
        either_way = min(row.tobytes(), row[::-1].tobytes())
        if not again and either_way not in seen:
            kept.append(stroke)
        seen.add(either_way)
    return kept


def originals(strokes: Sequence[np.ndarray]) -> list[list[int]]:
    """The indexes of the strokes to keep: those that don't merely run beside longer ones.

    One side of a sliver can be mistaken for a second pass, so there may be two answers. The
    likelier comes first.
    """
    if len(strokes) == 1:
        return [[0]]
    measured = StrokeSet(strokes)
    ink = _InkMap()
    kept = np.zeros(len(strokes), bool)
    # Of two that are about as long, the first is the original.
    precedence = measured.lengths * np.linspace(1.05, 1, len(strokes))
    for number in np.argsort(-precedence, kind="stable"):
        samples = evenly(strokes[number], 1)
        if not ink.covers(samples):
            ink.add(samples)
            kept[number] = True
    fewest = np.flatnonzero(kept).tolist()
    _restore_links(measured, kept)
    linked = np.flatnonzero(kept).tolist()
    return [linked] if linked == fewest else [linked, fewest]


def _restore_links(measured: StrokeSet, kept: np.ndarray) -> None:
    """Marks as `kept` the dropped strokes that link two loose ends, as a side of a sliver does."""
    ends, others = near_ends(measured.tips, RETRACE_GAP)
    order = np.lexsort(
        (abs(measured.tips[ends] - measured.tips[others]), ~in_sequence(ends, others))
    )
    pairs = list(zip(ends[order].tolist(), others[order].tolist(), strict=True))
    neighbours: list[list[int]] = [[] for _ in measured.tips]
    for end, other in pairs:
        neighbours[end].append(other)
        neighbours[other].append(end)
    partners = paired((end, other) for end, other in pairs if kept[end // 2] and kept[other // 2])
    loose = {end for end in range(len(measured.tips)) if kept[end // 2] and end not in partners}
    headings = measured.headings(RETRACE_GAP)
    for start in sorted(loose):
        if start not in loose:
            continue
        for entries, goal in _ways_on(start, neighbours, kept):
            turns = cosine(headings[[start, goal]], headings[[entries[0], entries[-1] ^ 1]])
            # A way that turns back at both ends only retraces what is there.
            if goal == start or goal not in loose or turns.min() >= 0:
                continue
            # A side of a sliver is direct; a long way round is a second pass.
            gap = abs(measured.tips[goal] - measured.tips[start])
            if measured.lengths[np.array(entries) // 2].sum() < LINK_DETOUR * (gap + RETRACE_GAP):
                kept[np.array(entries) // 2] = True
                loose -= {start, goal}
                break


def _ways_on(
    start: int, neighbours: Sequence[list[int]], kept: np.ndarray
) -> Iterator[tuple[list[int], int]]:
    """Paths from the end `start` along dropped strokes to a kept one, the shortest first.

    Each comes as the ends by which it enters its strokes, and the kept end that it reaches.
    """
    ways: deque[tuple[list[int], int]] = deque([([], start)])
    entered: set[int] = set()
    while ways and len(entered) < MOST_LINKS_TRIED:
        entries, tip = ways.popleft()
        for end in neighbours[tip]:
            if kept[end // 2]:
                if entries:
                    yield entries, end
            elif end // 2 not in entered:
                entered.add(end // 2)
                ways.append(([*entries, end], end ^ 1))


class _InkMap:
    """A grid that records which cells lie near a kept stroke, and in which direction that runs."""

    def __init__(self) -> None:
        self.side = int(MAP_SIDE / CELL)
        self.beside = np.zeros((self.side**2, DIRECTIONS), bool)
        self.radius = round(RETRACE_GAP / CELL)
        across, down = np.mgrid[-self.radius : self.radius + 1, -self.radius : self.radius + 1]
        self.disc = (across * self.side + down)[np.hypot(across, down) <= self.radius]

    def add(self, samples: np.ndarray) -> None:
        cells, directions = self._cells(samples)
        self.beside[cells[:, None] + self.disc, directions[:, None]] = True

    def covers(self, samples: np.ndarray) -> bool:
        """Whether a stroke lies near kept ones nearly all the way, and mostly parallel to them."""
        cells, directions = self._cells(samples)
        astray = len(samples) - np.count_nonzero(self.beside[cells].any(axis=1))
        alike = (directions[:, None] + np.array([-1, 0, 1])) % DIRECTIONS
        parallel = np.count_nonzero(self.beside[cells[:, None], alike].any(axis=1))
        return bool(astray <= STRAY_LENGTH and parallel >= PARALLEL_SHARE * len(samples))

    def _cells(self, samples: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The cells and directions of the samples that lie on the map."""
        half_turns = np.angle(np.gradient(samples)) / np.pi
        directions = np.round(half_turns * DIRECTIONS).astype(int) % DIRECTIONS
        rows = np.round(xy(samples) / CELL)
        inside = (abs(rows) < self.side // 2 - self.radius).all(axis=1)
        across, down = rows[inside].astype(int).T + self.side // 2
        return across * self.side + down, directions[inside]
