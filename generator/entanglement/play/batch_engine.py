"""Thousands of games between careful or random players at once, as arrays.

Throughout, `games` is an array of the indexes of some games, and the other arrays that go with it
have one item for each of those. `wiring` explains slots, ways and bits.
"""

from __future__ import annotations

import numpy as np
from numpy.random import Generator

from .variants import Variant
from .wiring import DIE, SLOTS, THROWN_SLOT, Outcomes, Wiring

SLOT_BITS = np.array([1, 2, 4, 8], np.uint8)
# Multiplying by this packs four bytes, each 0 or 1, into four bits of the top byte.
GATHER = np.uint32(0x01020408)
SAFE_SCORE = 2  # see `_WithSplits.split`


def play_games(
    wires: Wiring, variant: Variant, starts: np.ndarray, rng: Generator, careful: bool = True
) -> Outcomes:
    """One game for each row of `starts`, which holds a node for each seat."""
    count, players = starts.shape
    batch = new_batch(wires, variant, starts, rng, careful)
    seats_left = np.full(count, players, np.int8)
    # Each seat that drops out is taken off the sum of all seats, which leaves the winner.
    winners = np.full(count, sum(range(players)))
    games_of_seat = [np.arange(count)] * players
    while any(map(len, games_of_seat)):
        for seat, games in enumerate(games_of_seat):
            games = games[seats_left.take(games) > 1]
            moved = batch.turn(seat, games)
            stuck = games[~moved]
            seats_left[stuck] -= 1
            winners[stuck] -= seat
            games_of_seat[seat] = games[moved]
    slots_at_first = int(np.bitwise_count(wires.free).sum())
    slots_left = np.bitwise_count(batch.free).reshape(count, -1).sum(axis=1, dtype=int)
    return Outcomes(winners, (slots_at_first - slots_left) // 2)


def new_batch(
    wires: Wiring, variant: Variant, starts: np.ndarray, rng: Generator, careful: bool
) -> Batch:
    """The opening positions, in the kind of batch that plays the traits of `variant`."""
    if variant.grows_anywhere:
        kind = _Spreading
    elif variant.forks:
        kind = _Forking
    elif variant.splits:
        kind = _Jumping
    else:
        kind = Batch
    return kind(wires, variant, starts, rng, careful)


class Batch:
    """Many games in which each seat has one head and moves only from there."""

    def __init__(
        self, wires: Wiring, variant: Variant, starts: np.ndarray, rng: Generator, careful: bool
    ) -> None:
        self.wires = wires
        self.variant = variant
        self.rng = rng
        self.careful = careful
        self.size = len(wires.free)  # nodes, including the dummy node "nowhere"
        self.free = np.tile(wires.free, len(starts))  # at game * size + node
        self.heads = starts.T.copy()  # (seats, games)
        self.set_up()

    def set_up(self) -> None:
        """Make the arrays that this kind of batch needs besides."""

    def turn(self, seat: int, games: np.ndarray) -> np.ndarray:
        """Play `seat`'s turn in `games`, and say in which of them it could move."""
        return self.advance(self.heads[seat], games)

    def options(self, games: np.ndarray, nodes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Two bit masks for each of `nodes`: its unmarked ways out, and the safe ones of those.

        A way is safe if it leads to a further move. To a random player, all are.
        """
        base = games * self.size
        ways = self.free.take(base + nodes)
        if not self.careful:
            return ways, ways
        ends = self.wires.far.take(nodes, axis=0)
        ends += base[:, None]
        leads_on = (self.free.take(ends) & self.wires.onward.take(nodes, axis=0)) != 0
        leads_on_bits = (leads_on.view("<u4")[:, 0] * GATHER) >> 24
        return ways, ways & leads_on_bits.astype(np.uint8)

    def advance(self, heads: np.ndarray, games: np.ndarray) -> np.ndarray:
        """Move one head in each of `games`, and say in which of them it could move."""
        nodes = heads.take(games)
        ways, safe = self.options(games, nodes)
        preferred = safe | ways * (safe == 0)
        throws = self.rng.integers(DIE, size=len(games), dtype=np.uint8)
        slots = THROWN_SLOT.take(preferred * DIE + throws)
        moved = ways != 0
        games = games[moved]
        heads[games] = self.mark(games, nodes[moved], slots[moved])
        return moved

    def mark(self, games: np.ndarray, nodes: np.ndarray, slots: np.ndarray) -> np.ndarray:
        """Trace one segment in each game, and return the nodes reached."""
        base = games * self.size
        ways = SLOTS * nodes + slots
        ends = self.wires.far.take(ways)
        self.free[base + nodes] ^= SLOT_BITS.take(slots)
        self.free[base + ends] &= self.wires.onward.take(ways)
        return ends

    def opening_nets(self) -> np.ndarray:
        """For each seat, game and node, whether the node is the seat's start."""
        return np.arange(self.size) == self.heads[:, :, None]


class _WithSplits(Batch):
    """Keeps each seat's net, and the Splits that it has left."""

    def set_up(self) -> None:
        self.nets = self.opening_nets()
        self.splits = np.full(self.heads.shape, self.variant.splits)

    def split(self, seat: int, games: np.ndarray, heads: np.ndarray) -> np.ndarray:
        """Spend a Split where the first head has no safe move, and say in which games that was.

        The node that the Split reaches goes into `heads`.
        """
        ways, safe = self.options(games, self.heads[seat, games])
        troubled = np.flatnonzero((safe == 0) & (self.splits[seat, games] > 0))
        troubled_games = games[troubled]

        # A root is a node of the net with a way out. `rows` says in which troubled game it lies.
        has_way_out = self.free.reshape(-1, self.size)[troubled_games] != 0
        rows, roots = np.nonzero(self.nets[seat, troubled_games] & has_way_out)
        root_ways, root_safe = self.options(troubled_games[rows], roots)

        # A safe way scores from 2 to 3 and any other from 1 to 2, so the best score is a fair
        # pick among the best ways.
        is_way = root_ways[:, None] & SLOT_BITS != 0
        is_safe = root_safe[:, None] & SLOT_BITS != 0
        scores = self.rng.random((len(rows), SLOTS)) + is_way + is_safe
        root_score = scores.max(axis=1, initial=0)
        game_score = np.zeros(len(troubled_games))
        np.maximum.at(game_score, rows, root_score)
        is_stuck = ways[troubled][rows] == 0
        is_worth_it = (root_score >= SAFE_SCORE) | is_stuck
        chosen = np.flatnonzero((root_score == game_score[rows]) & is_worth_it)

        splitting = troubled_games[rows[chosen]]
        heads[splitting] = self.mark(splitting, roots[chosen], scores[chosen].argmax(axis=1))
        self.splits[seat, splitting] -= 1
        spent = np.zeros(len(games), bool)
        spent[troubled[rows[chosen]]] = True
        return spent


class _Jumping(_WithSplits):
    """A Split takes the seat's one head along."""

    def turn(self, seat: int, games: np.ndarray) -> np.ndarray:
        heads = self.heads[seat]
        moved = self.split(seat, games, heads)
        moved[~moved] = self.advance(heads, games[~moved])
        self.nets[seat, games, heads[games]] = True
        return moved


class _Forking(_WithSplits):
    """A Split grows a second head. A head that is lost, or not yet grown, stands nowhere."""

    def set_up(self) -> None:
        super().set_up()
        self.nowhere = self.size - 1
        self.second_heads = np.full_like(self.heads, self.nowhere)

    def turn(self, seat: int, games: np.ndarray) -> np.ndarray:
        first = self.heads[seat]
        second = self.second_heads[seat]
        second[self.blocked(second, games)] = self.nowhere
        first_lost = self.blocked(first, games)
        first[first_lost] = second[first_lost]
        second[first_lost] = self.nowhere

        single = second[games] == self.nowhere
        moved = np.zeros(len(games), bool)
        moved[single] = self.split(seat, games[single], second)
        moved |= self.advance(first, games)
        self.advance(second, games[~single])
        self.nets[seat, games, first[games]] = True
        self.nets[seat, games, second[games]] = True
        return moved

    def blocked(self, heads: np.ndarray, games: np.ndarray) -> np.ndarray:
        """Those of `games` in which the head has no way out."""
        return games[self.free[games * self.size + heads[games]] == 0]


class _Spreading(Batch):
    """Every move may begin anywhere in the net.

    Each seat keeps a bag of the ways out of its net, and draws until one is still unmarked.
    """

    def set_up(self) -> None:
        self.nets = self.opening_nets()
        all_ways = SLOTS * self.size
        way_type = np.int16 if all_ways <= np.iinfo(np.int16).max else np.int32
        self.bags = np.zeros((*self.heads.shape, all_ways), way_type)
        self.bags[:, :, :SLOTS] = SLOTS * self.heads[:, :, None] + np.arange(SLOTS)
        self.bag_sizes = np.full(self.heads.shape, SLOTS)

    def turn(self, seat: int, games: np.ndarray) -> np.ndarray:
        moved = np.zeros(len(games), bool)
        trying = np.arange(len(games))  # places in `games`
        while True:
            trying = trying[self.bag_sizes[seat][games[trying]] > 0]
            if not len(trying):
                return moved
            drawing = games[trying]
            nodes, slots = np.divmod(self.draw(seat, drawing), SLOTS)
            unmarked = self.free[drawing * self.size + nodes] & SLOT_BITS[slots] != 0
            moving = drawing[unmarked]
            self.reach(seat, moving, self.mark(moving, nodes[unmarked], slots[unmarked]))
            moved[trying[unmarked]] = True
            trying = trying[~unmarked]

    def draw(self, seat: int, games: np.ndarray) -> np.ndarray:
        """Take a random way out of each bag. The bag's last way fills the hole."""
        bags = self.bags[seat]
        sizes = self.bag_sizes[seat]
        places = (self.rng.random(len(games)) * sizes[games]).astype(int)
        ways = bags[games, places]
        sizes[games] -= 1
        bags[games, places] = bags[games, sizes[games]]
        return ways

    def reach(self, seat: int, games: np.ndarray, nodes: np.ndarray) -> None:
        """Add `nodes` to the nets, and the ways out of those that are new to the bags."""
        nets = self.nets[seat]
        sizes = self.bag_sizes[seat]
        is_new = ~nets[games, nodes]
        games = games[is_new]
        nodes = nodes[is_new]
        nets[games, nodes] = True
        places = sizes[games, None] + np.arange(SLOTS)
        self.bags[seat][games[:, None], places] = SLOTS * nodes[:, None] + np.arange(SLOTS)
        sizes[games] += SLOTS
