"""The finished board. Points are complex numbers: millimetres right, plus 1j times millimetres down."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property

Cubic = tuple[complex, complex, complex, complex]

# Where each seat sits, in the order of play: clockwise from the bottom of the page.
SIDES = {
    2: ("bottom", "top"),
    3: ("bottom", "left", "right"),
    4: ("bottom", "left", "top", "right"),
}


def bias(win_rates: Collection[float]) -> float:
    """How far the worst seat is from an equal share of the wins."""
    return max((abs(rate - 1 / len(win_rates)) for rate in win_rates), default=0.0)


@dataclass(frozen=True)
class Segment:
    """The stretch of curve from node `start` to node `end`."""

    start: int
    end: int
    cubics: tuple[Cubic, ...]

    @property
    def is_curl(self) -> bool:
        return self.start == self.end

    def other_end(self, node: int) -> int:
        return self.end if node == self.start else self.start


@dataclass(frozen=True)
class Board:
    """One closed curve in a frame of `width` by `height` millimetres, and where each seat starts on it.

    Nodes, segments and seats are indexes from 0 here; on paper, segments and seats count from 1.
    """

    width: float
    height: float
    segments: tuple[Segment, ...]  # in order along the curve
    players: int
    variant: str
    starts: tuple[int, ...] = ()  # a node for each seat; empty if the players choose
    win_rates: tuple[float, ...] = ()  # in simulated games between careful players
    fair: bool = True  # False if the starts missed the bias that was asked for

    @property
    def crossings(self) -> int:
        return len(self.segments) // 2

    @property
    def bias(self) -> float:
        return bias(self.win_rates)

    @cached_property
    def nodes(self) -> tuple[complex, ...]:
        at = {segment.start: segment.cubics[0][0] for segment in self.segments}
        return tuple(at[node] for node in range(self.crossings))

    @cached_property
    def exits(self) -> tuple[tuple[tuple[int, int], ...], ...]:
        """For each node, the (segment, far node) of every way to another node."""
        exits: list[list[tuple[int, int]]] = [[] for _ in range(self.crossings)]
        for index, segment in enumerate(self.segments):
            if not segment.is_curl:
                exits[segment.start].append((index, segment.end))
                exits[segment.end].append((index, segment.start))
        return tuple(map(tuple, exits))

    def scaled(self, factor: float) -> Board:
        segments = tuple(
            replace(
                segment,
                cubics=tuple(tuple(factor * point for point in cubic) for cubic in segment.cubics),
            )
            for segment in self.segments
        )
        return replace(
            self, width=self.width * factor, height=self.height * factor, segments=segments
        )
