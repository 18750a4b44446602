"""The finished board.

Points are complex numbers: millimetres right, plus 1j times millimetres down.
"""

from __future__ import annotations

import cmath
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from numbers import Complex
from typing import Any

from ..checks import (
    PLAYERS,
    expect,
    indexes,
    instance,
    is_count,
    is_number,
    one_of,
    plain_number,
    positive,
    refusal,
    require,
    store,
    true_or_false,
    tuple_of,
    whole,
)
from ..errors import GameError, Problem
from ..i18n import N_
from .outline import Outline
from .play.variants import VARIANTS, Variant

Cubic = tuple[complex, complex, complex, complex]
Exits = tuple[tuple[tuple[int, int], ...], ...]  # by node: (segment, far node)

CROSSINGS = (6, 500)  # the fewest and the most on a board that kitgen makes or opens

# Where each seat sits, in the order of play: clockwise from the bottom of the page.
SIDES = {
    2: ("bottom", "top"),
    3: ("bottom", "left", "right"),
    4: ("bottom", "left", "top", "right"),
}

# Tolerances, as shares of the frame's size.
SAME_POINT = 1e-6  # allows for rounding in a curve that the caller worked out
OVERHANG = 0.5  # how far a Bézier control point may lie outside the frame


def exits_of(ends: Sequence[tuple[int, int]]) -> Exits:
    """`Board.exits` for the segments with these `ends`. A curl is no way out."""
    exits: list[list[tuple[int, int]]] = [[] for _ in range(len(ends) // 2)]
    for segment, (start, end) in enumerate(ends):
        if start != end:
            exits[start].append((segment, end))
            exits[end].append((segment, start))
    return tuple(map(tuple, exits))


def bias(win_rates: Collection[float]) -> float:
    """How far the worst seat is from an equal share of the wins."""
    return max((abs(rate - 1 / len(win_rates)) for rate in win_rates), default=0.0)


@dataclass(frozen=True)
class Segment:
    """The stretch of curve from node `start` to node `end`. A bare graph's has no `cubics`."""

    start: int
    end: int
    cubics: tuple[Cubic, ...]

    def __post_init__(self) -> None:
        cubics = _as_cubics(self.cubics)
        if cubics is None or not (is_count(self.start) and is_count(self.end)):
            way_out = "Use a tuple of Bézier pieces, each four finite complex numbers."
            require(
                whole("start", self.start, 0),
                whole("end", self.end, 0),
                expect(cubics is not None, "cubics", self.cubics, way_out),
            )
        store(self, start=int(self.start), end=int(self.end), cubics=cubics)

    @property
    def is_curl(self) -> bool:
        """Whether it leads back to the node that it left."""
        return self.start == self.end

    def other_end(self, node: int) -> int:
        """The node that one reaches from `node`, which must be one of the two ends."""
        if is_count(node):
            if node == self.start:
                return self.end
            if node == self.end:
                return self.start
        way_out = "Use an end of this segment: {start} or {end}."
        raise GameError.of(refusal("node", node, way_out, start=self.start, end=self.end))


@dataclass(frozen=True)
class Board:
    """One closed curve in a frame of `width` by `height` mm, and where each seat starts on it.

    Nodes, segments and seats are indexes from 0 here; on paper, segments and seats count from 1.
    A bare graph, whose segments have no cubics, can be played but not drawn.
    """

    width: float
    height: float
    segments: tuple[Segment, ...]  # in order along the curve
    players: int
    variant: str  # a name in VARIANTS
    starts: tuple[int, ...] = ()  # a node for each seat; empty if the players choose
    win_rates: tuple[float, ...] = ()  # in simulated games between careful players
    fair: bool = True  # False if the starts missed the bias that was asked for
    outline: Outline | None = None  # which the curve fills; its picture is the frame

    def __post_init__(self) -> None:
        segments = tuple_of(self.segments, lambda item: isinstance(item, Segment))
        starts = tuple_of(self.starts, is_count)
        rates = tuple_of(self.win_rates, is_number)
        require(
            _side_problem("width", self.width),
            _side_problem("height", self.height),
            expect(segments is not None, "segments", self.segments, "Use a tuple of Segments."),
            whole("players", self.players, *PLAYERS),
            one_of("variant", self.variant, VARIANTS),
            expect(starts is not None, "starts", self.starts, "Use a tuple of crossings."),
            expect(rates is not None, "win_rates", self.win_rates, "Use a tuple of numbers."),
            true_or_false("fair", self.fair),
            None if self.outline is None else instance("outline", self.outline, Outline),
        )
        store(
            self,
            width=plain_number(self.width),
            height=plain_number(self.height),
            segments=segments,
            players=int(self.players),
            starts=tuple(map(int, starts or ())),
            win_rates=tuple(map(plain_number, rates or ())),
            fair=bool(self.fair),
        )
        require(
            _graph_problem(self) or _curve_problem(self),
            _starts_problem(self),
            _win_rates_problem(self),
            _outline_problem(self),
        )

    @property
    def crossings(self) -> int:
        """The number of nodes."""
        return len(self.segments) // 2

    @property
    def bias(self) -> float:
        """How far the worst seat is from an equal share of the wins; 0 without win rates."""
        return bias(self.win_rates)

    @property
    def rules(self) -> Variant:
        """The record of this board's variant."""
        return VARIANTS[self.variant]

    @property
    def has_curve(self) -> bool:
        """False for a bare graph."""
        return any(segment.cubics for segment in self.segments)

    @cached_property
    def nodes(self) -> tuple[complex, ...]:
        """Where each node lies. A bare graph raises `GameError`."""
        if not self.has_curve:
            cause = "This board is a bare graph, so its crossings lie nowhere."
            raise GameError.of(
                Problem("segments", cause, "Give each segment its cubics.", code="bad-board")
            )
        places = {segment.start: segment.cubics[0][0] for segment in self.segments}
        return tuple(places[node] for node in range(self.crossings))

    @cached_property
    def exits(self) -> Exits:
        """For each node, the (segment, far node) of every way to another node."""
        return exits_of([(segment.start, segment.end) for segment in self.segments])

    def scaled(self, factor: float) -> Board:
        """The same board with every length multiplied by `factor`, which must be above 0."""
        require(positive("factor", factor))
        factor = plain_number(factor)
        segments = tuple(_scaled(segment, factor) for segment in self.segments)
        width = self.width * factor
        height = self.height * factor
        outline = self.outline and self.outline.scaled(factor)
        return replace(self, width=width, height=height, segments=segments, outline=outline)


def _scaled(segment: Segment, factor: float) -> Segment:
    cubics = [(factor * a, factor * b, factor * c, factor * d) for a, b, c, d in segment.cubics]
    return Segment(segment.start, segment.end, tuple(cubics))


def _as_cubics(value: Any) -> tuple[Cubic, ...] | None:
    """`value` as tuples of four finite points, or None if it is anything else."""
    try:
        cubics = tuple(map(tuple, value))
        points = list(chain.from_iterable(cubics))
        # A curve has thousands of points, so they are checked singly only if some aren't complex.
        if set(map(type, points)) - {complex}:
            if not all(isinstance(point, Complex) for point in points):
                return None
            cubics = tuple(tuple(map(complex, cubic)) for cubic in cubics)
        is_sound = set(map(len, cubics)) <= {4} and cmath.isfinite(sum(points))
    except (TypeError, OverflowError):
        return None
    return cubics if is_sound else None  # pyright: ignore[reportReturnType]


def _side_problem(option: str, side: Any) -> Problem | None:
    """`side` must be above 0; or 0, since a bare graph needs no frame."""
    return None if is_number(side) and side == 0 else positive(option, side)


def _graph_problem(board: Board) -> Problem | None:
    ends = Counter(segment.start for segment in board.segments)
    ends.update(segment.end for segment in board.segments)
    if ends == dict.fromkeys(range(board.crossings), 4):
        return None
    cause = N_("The segments don't pass every crossing twice.")
    return Problem(
        "segments", cause, "Number the crossings from 0, and give each four ends.", code="bad-board"
    )


def _curve_problem(board: Board) -> Problem | None:
    """The first thing that keeps the cubics from being one closed line through the nodes.

    Whether the line also crosses itself elsewhere takes longer to find: see `curve.legibility`.
    """
    if not board.has_curve:
        return None
    segments = board.segments
    if not all(segment.cubics for segment in segments):
        way_out = "Give cubics to every segment, or to none."
        return Problem("segments", N_("A segment has no curve."), way_out, code="bad-board")

    tolerance = SAME_POINT * max(board.width, board.height)
    cubics = [cubic for segment in segments for cubic in segment.cubics]
    joints = zip(cubics, cubics[1:] + cubics[:1], strict=True)
    if any(abs(piece[3] - following[0]) > tolerance for piece, following in joints):
        way_out = "Begin each piece where the one before it ends."
        return Problem("segments", N_("The curve has a gap."), way_out, code="bad-board")

    for number, segment in enumerate(segments, 1):
        if segment.end != segments[number % len(segments)].start:
            way_out = "List the segments in order along the curve."
            return Problem(
                "segments",
                N_("Segment {number} leads nowhere."),
                way_out,
                code="bad-board",
                number=number,
            )
    for number, segment in enumerate(segments, 1):
        if abs(segment.cubics[0][0] - board.nodes[segment.start]) > tolerance:
            way_out = "Begin both segments that leave a crossing at the same point."
            return Problem(
                "segments",
                N_("Segment {number} misses its crossing."),
                way_out,
                code="bad-board",
                number=number,
            )

    points = list(chain.from_iterable(cubics))
    fits_across = _fits([point.real for point in points], board.width)
    fits_down = _fits([point.imag for point in points], board.height)
    if not (fits_across and fits_down):
        way_out = "Use a larger {@width} and {@height}."
        return Problem("segments", N_("The curve leaves its frame."), way_out, code="bad-board")
    return None


def _fits(coordinates: list[float], side: float) -> bool:
    return -OVERHANG * side < min(coordinates) and max(coordinates) < (1 + OVERHANG) * side


def are_starts(nodes: Any, board: Board) -> bool:
    """Whether `nodes` holds a different node of `board` for each of its seats."""
    starts = indexes(nodes, board.crossings)
    return starts is not None and len(starts) == len(set(starts)) == board.players


def _starts_problem(board: Board) -> Problem | None:
    if not board.starts or are_starts(board.starts, board):
        return None
    return Problem(
        "starts",
        N_("The starts aren't one crossing for each seat."),
        "Give {players} different crossings, from 0 to {last}, or none.",
        code="bad-board",
        players=board.players,
        last=board.crossings - 1,
    )


def _win_rates_problem(board: Board) -> Problem | None:
    rates = board.win_rates
    if len(rates) in (0, board.players) and all(0 <= rate <= 1 for rate in rates):
        return None
    way_out = "Give a number from 0 to 1 for each seat, or none."
    return Problem("win_rates", N_("The win rates aren't shares."), way_out, code="bad-board")


def _outline_problem(board: Board) -> Problem | None:
    outline = board.outline
    if outline is None:
        return None
    miss = complex(outline.width - board.width, outline.height - board.height)
    if abs(miss) <= SAME_POINT * max(board.width, board.height):
        return None
    way_out = "Give it the board's {@width} and {@height}."
    return Problem(
        "outline", N_("The outline's picture isn't the board's frame."), way_out, code="bad-board"
    )
