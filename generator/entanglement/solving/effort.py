"""How hard a puzzle is: the number of positions that a simulated reader looks at to solve it.

The reader tries first the moves with the most ways on, never counts a position twice, and counts
segments where that settles the matter. The figure is calculated, and was not tried on people.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from itertools import count
from random import Random
from statistics import fmean

from .network import Network, Way

READERS = 5  # each takes moves that look alike in another order; the effort is their mean
MOST_EFFORT = {"easy": 25, "medium": 60, "hard": 250}


class Reader:
    """One attempt at one puzzle. `seen` gathers the positions that it looks at."""

    def __init__(self, network: Network, seed: int) -> None:
        self.network = network
        self.seen: set[tuple[int, ...]] = set()
        rng = Random(seed)
        self._liking = {way: rng.random() for ways in network.exits for way in ways}

    def find_win(self, free: int, first: list[Way], rival: int, limit: float = math.inf) -> None:
        """Look one move ahead, then two, and so on, until one of `first` wins in `limit` moves."""
        for depth in count(1):
            if depth > free.bit_count() or self._sees_win(free, first, rival, depth, limit):
                return

    def find_trail(self, free: int, node: int, length: int) -> bool:
        """Trace on, and go back when too few segments are in reach for a trail of `length`."""
        if not length:
            return True
        if self.network.reach(free, node).bit_count() < length:
            return False
        for bit, end in self._in_order(free, self.network.ways(free, node)):
            if (free ^ bit, end) not in self.seen:
                self.seen.add((free ^ bit, end))
                if self.find_trail(free ^ bit, end, length - 1):
                    return True
        return False

    def _sees_win(self, free: int, ways: list[Way], rival: int, depth: int, limit: float) -> bool:
        return any(
            self._sees_rival_lose(free ^ bit, end, rival, depth - 1, limit - 1)
            for bit, end in self._in_order(free, ways)
        )

    def _sees_rival_lose(self, free: int, own: int, rival: int, depth: int, limit: float) -> bool:
        network = self.network
        self.seen.add((free, own, rival))
        if network.are_apart(free, own, rival):
            own_moves, rival_moves = network.longest(free, own), network.longest(free, rival)
            # Counting both parts, until one runs out, takes a look for each segment.
            self.seen.update((free, own, rival, n) for n in range(2 * min(own_moves, rival_moves)))
            return rival_moves <= min(limit, own_moves)
        if not depth:
            return False
        for bit, end in self._in_order(free, network.ways(free, rival)):
            self.seen.add((free ^ bit, own, end))
            if not self._sees_win(free ^ bit, network.ways(free ^ bit, own), end, depth, limit):
                return False
        return True

    def _in_order(self, free: int, ways: list[Way]) -> list[Way]:
        if len(ways) < 2:
            return ways
        return sorted(ways, key=lambda way: self._liking[way] - self.network.ways_on(free, way))


def mean_effort(network: Network, attempt: Callable[[Reader], object]) -> int:
    """The positions that a reader sees in `attempt`."""
    readers = [Reader(network, seed) for seed in range(READERS)]
    for reader in readers:
        attempt(reader)
    return round(fmean(len(reader.seen) for reader in readers))


def level_of(effort: int) -> str:
    """The easiest level that allows `effort`, or else the hardest."""
    return next((level for level, most in MOST_EFFORT.items() if effort <= most), "hard")
