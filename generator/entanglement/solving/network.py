"""Exact answers about small positions, in plain Python, which needs no time to compile.

A set of segments is the bits of a number, and `free` is the set of unmarked ones. Unlike `search`,
this holds after Splits too, when a player's part may have no trail that takes all of it.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from ..board import Board


class Way(NamedTuple):
    """A way out of a node."""

    bit: int  # of its segment
    end: int

    @property
    def segment(self) -> int:
        """Its segment's index."""
        return self.bit.bit_length() - 1


class Network:
    """The segments of a board without its curls. It remembers what it has proved."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.exits = [[Way(1 << segment, end) for segment, end in ways] for ways in board.exits]
        self.at_node = [sum(way.bit for way in ways) for ways in self.exits]
        self._touching = {
            way.bit: self.at_node[node] | self.at_node[way.end]
            for node, ways in enumerate(self.exits)
            for way in ways
        }
        self.all = sum(self._touching)
        self._longest: dict[tuple[int, int], int] = {}
        self._wins: dict[tuple[int, int, int], bool] = {}

    def without(self, marked: Iterable[int]) -> int:
        """All segments but those with these indexes."""
        return self.all & ~sum(1 << segment for segment in marked)

    def ways(self, free: int, node: int) -> list[Way]:
        """The moves from `node`."""
        return [way for way in self.exits[node] if way.bit & free]

    def ways_on(self, free: int, way: Way) -> int:
        """How many moves there are at the end of `way`."""
        return (self.at_node[way.end] & free & ~way.bit).bit_count()

    def careful_ways(self, free: int, node: int) -> list[Way]:
        """The moves from `node` that are no dead end, or else all."""
        ways = self.ways(free, node)
        return [way for way in ways if self.at_node[way.end] & free != way.bit] or ways

    def reach(self, free: int, node: int) -> int:
        """The segments that are connected to `node`."""
        touching = self._touching
        found = fresh = self.at_node[node] & free
        while fresh:
            bit = fresh & -fresh
            grown = touching[bit] & free & ~found
            found |= grown
            fresh ^= bit | grown
        return found

    def are_apart(self, free: int, one: int, other: int) -> bool:
        """Whether there is no segment that the players on these two nodes can both reach."""
        return not self.reach(free, one) & self.at_node[other]

    def odd_nodes(self, free: int) -> list[int]:
        """The nodes at which one or three segments are free."""
        return [node for node, ends in enumerate(self.at_node) if (ends & free).bit_count() % 2]

    def longest(self, free: int, node: int) -> int:
        """The length of the longest trail from `node`."""
        free = self.reach(free, node)
        if (free, node) not in self._longest:
            # A trail leaves a segment at every odd node but its own two ends.
            odd = len(set(self.odd_nodes(free)) - {node})
            limit = free.bit_count() - odd // 2
            best = 0
            for bit, end in self.ways(free, node):
                if best < limit:
                    best = max(best, 1 + self.longest(free ^ bit, end))
            self._longest[free, node] = best
        return self._longest[free, node]

    def wins(self, free: int, mover: int, other: int) -> bool:
        """Whether the player who is to move, from the node `mover`, can force a win."""
        own = self.reach(free, mover)
        if not own & self.at_node[other]:
            return self.longest(own, mover) > self.longest(free, other)
        if (own, mover, other) not in self._wins:
            ways = self.careful_ways(own, mover)
            ways += [way for way in self.ways(own, mover) if way not in ways]
            found = any(not self.wins(own ^ bit, other, end) for bit, end in ways)
            self._wins[own, mover, other] = found
        return self._wins[own, mover, other]

    def wins_within(self, free: int, mover: int, other: int, moves: int) -> bool:
        """Whether the mover can force a win in at most so many own `moves`."""
        for bit, end in self.exits[mover]:
            if bit & free and self.is_lost_within(free ^ bit, other, end, moves - 1):
                return True
        return False

    def is_lost_within(self, free: int, mover: int, other: int, moves: int) -> bool:
        """Whether the mover can be left stuck after at most so many `moves` of each player."""
        if not moves:
            return not self.at_node[mover] & free
        for bit, end in self.exits[mover]:
            if bit & free and not self.wins_within(free ^ bit, other, end, moves):
                return False
        return True


def segments_in(bits: int) -> tuple[int, ...]:
    """The indexes of a set of segments."""
    return tuple(index for index in range(bits.bit_length()) if bits >> index & 1)
