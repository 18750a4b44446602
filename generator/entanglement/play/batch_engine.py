"""Thousands of games between careful or random players at once, as arrays.

Each node has four slots for its ways out, and a game keeps one byte per node with a bit for each unmarked slot.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from ..board import Board
from .rules import SPLITS

DIE = 12  # divisible by every number of choices from 1 to 4
BITS = np.array([1, 2, 4, 8], np.uint8)
GATHER = np.uint32(
    0x01020408
)  # a product with this collects four bytes of 0 or 1 into its top byte
_SLOTS = [[slot for slot in range(4) if mask >> slot & 1] or [0] for mask in range(16)]
PICK = np.array([slots[throw % len(slots)] for slots in _SLOTS for throw in range(DIE)], np.uint8)


class Wiring(NamedTuple):
    """A board as tables. One more node, with no ways out, stands for nowhere."""

    far: np.ndarray  # (nodes, 4): where each slot leads
    onward: np.ndarray  # (nodes, 4): the far node's bits, but for the one that leads back
    free: np.ndarray  # (nodes,): the bits at the start of a game


class Outcomes(NamedTuple):
    winners: np.ndarray
    moves: np.ndarray  # made in each game, by all seats together


def wiring(board: Board) -> Wiring:
    count = board.crossings + 1
    far, onward, free = (
        np.full((count, 4), count - 1),
        np.zeros((count, 4), np.uint8),
        np.zeros(count, np.uint8),
    )
    for node, exits in enumerate(board.exits):
        free[node] = (1 << len(exits)) - 1
        for slot, (segment, end) in enumerate(exits):
            far[node, slot] = end
            onward[node, slot] = 15 ^ (1 << board.exits[end].index((segment, node)))
    return Wiring(far, onward, free)


def play_games(
    wires: Wiring, variant: str, starts: np.ndarray, rng: Generator, careful: bool = True
) -> Outcomes:
    """One game for each row of `starts`, which holds a node for each seat."""
    count, players = starts.shape
    crowd = {"classic": _Classic, "splits": _Splits, "open": _Open, "fork": _Fork}[variant](
        wires, starts, rng, careful
    )
    left = np.full(count, players, np.int8)
    winners = np.full(
        count, players * (players - 1) // 2
    )  # each seat that drops out is taken off this sum
    playing = [np.arange(count)] * players
    while any(map(len, playing)):
        for seat, games in enumerate(playing):
            games = games[left.take(games) > 1]
            moved = crowd.turn(seat, games)
            stuck = games[~moved]
            left[stuck] -= 1
            winners[stuck] -= seat
            playing[seat] = games[moved]
    unmarked = np.bitwise_count(crowd.free).reshape(count, -1).sum(axis=1, dtype=int)
    return Outcomes(winners, (int(np.bitwise_count(wires.free).sum()) - unmarked) // 2)


class _Classic:
    def __init__(self, wires: Wiring, starts: np.ndarray, rng: Generator, careful: bool) -> None:
        self.wires, self.rng, self.careful = wires, rng, careful
        self.size = len(wires.free)
        self.free = np.tile(wires.free, len(starts))
        self.heads = starts.T.copy()

    def turn(self, seat: int, games: np.ndarray) -> np.ndarray:
        """Play `seat`'s turn in `games`, and say in which of them it could move."""
        return self.advance(self.heads[seat], games)

    def options(self, games: np.ndarray, nodes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The bits of the ways out of `nodes`, and of those that the player prefers."""
        base = games * self.size
        ways = self.free.take(base + nodes)
        if not self.careful:
            return ways, ways
        ends = self.wires.far.take(nodes, axis=0)
        ends += base[:, None]
        further = (self.free.take(ends) & self.wires.onward.take(nodes, axis=0)) != 0
        return ways, ways & ((further.view("<u4")[:, 0] * GATHER) >> 24).astype(np.uint8)

    def advance(self, heads: np.ndarray, games: np.ndarray) -> np.ndarray:
        nodes = heads.take(games)
        ways, safe = self.options(games, nodes)
        throws = self.rng.integers(DIE, size=len(games), dtype=np.uint8)
        slots = PICK.take((safe | ways * (safe == 0)) * DIE + throws)
        moved = ways != 0
        games = games[moved]
        heads[games] = self.mark(games, nodes[moved], slots[moved])
        return moved

    def mark(self, games: np.ndarray, nodes: np.ndarray, slots: np.ndarray) -> np.ndarray:
        """Trace one segment in each game, and return the nodes reached."""
        base, way = games * self.size, 4 * nodes + slots
        ends = self.wires.far.take(way)
        self.free[base + nodes] ^= BITS.take(slots)
        self.free[base + ends] &= self.wires.onward.take(way)
        return ends


class _WithNets(_Classic):
    def __init__(self, wires: Wiring, starts: np.ndarray, rng: Generator, careful: bool) -> None:
        super().__init__(wires, starts, rng, careful)
        self.nets = np.arange(self.size) == self.heads[:, :, None]
        self.splits = np.full(self.heads.shape, SPLITS["splits"])

    def split(self, seat: int, games: np.ndarray, heads: np.ndarray) -> np.ndarray:
        """Spend a Split where the first head is in trouble; the new end goes into `heads`. Says where it did."""
        ways, safe = self.options(games, self.heads[seat, games])
        troubled = np.flatnonzero((safe == 0) & (self.splits[seat, games] > 0))
        some = games[troubled]
        rows, nodes = np.nonzero(
            self.nets[seat, some] & (self.free.reshape(-1, self.size)[some] != 0)
        )
        from_net, safe_from_net = self.options(some[rows], nodes)
        # A safe way scores from 2 to 3 and any other from 1 to 2, so the best score is a fair pick among the best.
        scores = (
            self.rng.random((len(rows), 4))
            + (from_net[:, None] & BITS != 0)
            + (safe_from_net[:, None] & BITS != 0)
        )
        top, best = scores.max(axis=1, initial=0), np.zeros(len(some))
        np.maximum.at(best, rows, top)
        chosen = np.flatnonzero((top == best[rows]) & ((top >= 2) | (ways[troubled][rows] == 0)))
        some = some[rows[chosen]]
        heads[some] = self.mark(some, nodes[chosen], scores[chosen].argmax(axis=1))
        self.splits[seat, some] -= 1
        spent = np.zeros(len(games), bool)
        spent[troubled[rows[chosen]]] = True
        return spent


class _Splits(_WithNets):
    def turn(self, seat: int, games: np.ndarray) -> np.ndarray:
        moved = self.split(seat, games, self.heads[seat])
        moved[~moved] = self.advance(self.heads[seat], games[~moved])
        self.nets[seat, games, self.heads[seat, games]] = True
        return moved


class _Fork(_WithNets):
    def __init__(self, wires: Wiring, starts: np.ndarray, rng: Generator, careful: bool) -> None:
        super().__init__(wires, starts, rng, careful)
        self.seconds = np.full_like(self.heads, self.size - 1)

    def turn(self, seat: int, games: np.ndarray) -> np.ndarray:
        first, second, nowhere = self.heads[seat], self.seconds[seat], self.size - 1
        second[games[self.free[games * self.size + second[games]] == 0]] = nowhere
        blocked = games[self.free[games * self.size + first[games]] == 0]
        first[blocked], second[blocked] = second[blocked], nowhere
        single = second[games] == nowhere
        moved = np.zeros(len(games), bool)
        moved[single] = self.split(seat, games[single], second)
        moved |= self.advance(first, games)
        self.advance(second, games[~single])
        self.nets[seat, games, first[games]] = self.nets[seat, games, second[games]] = True
        return moved


class _Open(_WithNets):
    """Each seat keeps a bag of the ways out of its net, and draws from it until one is still unmarked."""

    def __init__(self, wires: Wiring, starts: np.ndarray, rng: Generator, careful: bool) -> None:
        super().__init__(wires, starts, rng, careful)
        self.bags = np.zeros((*self.heads.shape, 4 * self.size), np.int16)
        self.bags[:, :, :4] = 4 * self.heads[:, :, None] + np.arange(4)
        self.held = np.full(self.heads.shape, 4)

    def turn(self, seat: int, games: np.ndarray) -> np.ndarray:
        bag, held, net = self.bags[seat], self.held[seat], self.nets[seat]
        moved, trying = np.zeros(len(games), bool), np.arange(len(games))
        while len(trying := trying[held[games[trying]] > 0]):
            some = games[trying]
            drawn = (self.rng.random(len(some)) * held[some]).astype(int)
            nodes, slots = np.divmod(bag[some, drawn], 4)
            held[some] -= 1
            bag[some, drawn] = bag[some, held[some]]
            unmarked = self.free[some * self.size + nodes] & BITS[slots] != 0
            some = some[unmarked]
            ends = self.mark(some, nodes[unmarked], slots[unmarked])
            fresh = ~net[some, ends]
            some, ends = some[fresh], ends[fresh]
            net[some, ends] = True
            bag[some[:, None], held[some, None] + np.arange(4)] = 4 * ends[:, None] + np.arange(4)
            held[some] += 4
            moved[trying[unmarked]] = True
            trying = trying[~unmarked]
        return moved
