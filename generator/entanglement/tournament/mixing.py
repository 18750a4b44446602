"""A tabu search for tables at which few entrants meet again (the social golfer problem).

Each step swaps two entrants within one round. When the entrants don't divide evenly, a few tables
have another size. Those are the *odd* tables, and everyone should get them equally often.
"""

from __future__ import annotations

import math
from collections import Counter
from itertools import accumulate, combinations, pairwise
from random import Random

import numpy as np

MOST_STEPS = 1000  # a count and not a time, so that a seed gives one schedule on any machine
STEPS_PER_SEAT = 60  # a handful of entrants has few schedules to try
SEATS_WEIGHED = 24  # how many of the seats with a rematch one step tries to move
SWAPS_WEIGHED = 1500  # in one step; a large class needs fewer seats to find a good swap
TABU_STEPS = (2, 6)  # the range of steps for which an entrant who was swapped may not move again
REMATCH_PRICE = 10  # a pair's second meeting costs this plus 1, their third this plus 2, and so on
UNEVEN_PRICE = 20  # uneven turns at odd tables are only costly, so the search can pass through them
NOISE = 0.5  # breaks ties


def mixed_tables(sizes: list[int], rounds: int, rng: Random) -> list[list[list[int]]]:
    """For each round, tables of `sizes` with as few rematches as the search finds.

    The times that each entrant sits at an odd table differ by at most one.
    """
    seating = _Seating(sizes, _dealt(sizes, rounds, rng))
    least = _least_cost(sizes, rounds)
    best_cost, best = seating.cost, seating.orders.copy()
    frozen_until = np.zeros_like(seating.orders)
    noise = np.random.RandomState(rng.getrandbits(32))  # numpy keeps this stream as it is
    weighed = min(SEATS_WEIGHED, SWAPS_WEIGHED // sum(sizes))
    for step in range(min(MOST_STEPS, STEPS_PER_SEAT * seating.orders.size)):
        if best_cost == least:
            break
        in_round, movers = seating.troubled(weighed, noise)
        changes = seating.changes(in_round, movers)
        is_frozen = frozen_until > step
        is_tabu = is_frozen[in_round] | is_frozen[in_round, movers][:, None]
        changes[is_tabu & (seating.cost + changes >= best_cost)] = math.inf
        changes += seating.unevenness_changes(in_round, movers) * UNEVEN_PRICE
        changes += noise.random_sample(changes.shape) * NOISE
        row, other = divmod(int(changes.argmin()), changes.shape[1])
        if changes[row, other] == math.inf:
            continue
        seating.swap(in_round[row], movers[row], other)
        frozen_until[in_round[row], [movers[row], other]] = step + rng.randint(*TABU_STEPS)
        if seating.cost < best_cost and np.ptp(seating.odd_turns) <= 1:
            best_cost, best = seating.cost, seating.orders.copy()
    return [[order[table].tolist() for table in seating.tables] for order in best]


def _dealt(sizes: list[int], rounds: int, rng: Random) -> list[list[int]]:
    """A random seating for each round, in which the entrants take turns at the odd tables."""
    entrants = sum(sizes)
    usual_seats = sizes[0] * sizes.count(sizes[0])
    turns = Counter[int]()
    orders = []
    for _ in range(rounds):
        order = sorted(rng.sample(range(entrants), entrants), key=lambda each: -turns[each])
        usual, odd = order[:usual_seats], order[usual_seats:]
        turns.update(odd)
        orders.append(rng.sample(usual, len(usual)) + rng.sample(odd, len(odd)))
    return orders


def _price(earlier_meetings: int) -> int:
    """What one more meeting of a pair costs."""
    return REMATCH_PRICE + earlier_meetings if earlier_meetings else 0


def _least_cost(sizes: list[int], rounds: int) -> int:
    """The cost if the meetings were spread evenly over all pairs."""
    pairs = math.comb(sum(sizes), 2)
    each, spare = divmod(rounds * sum(math.comb(size, 2) for size in sizes), pairs)
    return pairs * sum(map(_price, range(each))) + spare * _price(each)


class _Seating:
    """Each round's entrants in the order of their seats, with what their meetings cost."""

    def __init__(self, sizes: list[int], orders: list[list[int]]) -> None:
        self.orders = np.array(orders)
        rounds, entrants = self.orders.shape
        self.tables = [slice(*ends) for ends in pairwise(accumulate(sizes, initial=0))]
        self._nobody = entrants  # fills the places that a smaller table lacks
        self._table_of_seat = np.repeat(np.arange(len(sizes)), sizes)
        self._is_odd = (np.array(sizes) != sizes[0]).astype(int)
        self._table_of = np.zeros_like(self.orders)
        self._rivals = np.full((rounds, max(sizes) - 1, entrants), self._nobody)
        self._meetings = Counter[tuple[int, int]]()
        self._joining = np.zeros((entrants + 1, entrants + 1), int)  # what a meeting more costs
        self._leaving = np.zeros_like(self._joining)  # what a meeting less saves
        self._burden = np.zeros_like(self.orders)  # what each saves by leaving their table
        self.cost = 0
        for round_index in range(rounds):
            for table in range(len(sizes)):
                for pair in combinations(self._note_table(round_index, table), 2):
                    self._meet(*pair, 1)
        self._weigh()

    def troubled(self, most: int, noise: np.random.RandomState) -> tuple[np.ndarray, np.ndarray]:
        """Up to `most` seats with a rematch or an uneven share, as their rounds and entrants."""
        is_uneven = np.abs(self.odd_turns - self.odd_turns.mean()) >= 1
        seats = noise.permutation(np.flatnonzero(self._burden + is_uneven))[:most]
        return np.divmod(seats, self.orders.shape[1])

    def changes(self, in_round: np.ndarray, movers: np.ndarray) -> np.ndarray:
        """How the cost changes if each mover swaps with each entrant; infinite at one table."""
        own_rivals = self._rivals[in_round, :, movers]
        mover_joins = self._joining[movers[:, None, None], self._rivals[in_round]].sum(axis=1)
        other_joins = self._joining[own_rivals, :-1].sum(axis=1)
        saved = self._burden[in_round] + self._burden[in_round, movers][:, None]
        own_table = self._table_of[in_round, movers][:, None]
        other_table = self._table_of[in_round]
        changes = (mover_joins + other_joins - saved).astype(float)
        changes[own_table == other_table] = math.inf
        return changes

    @property
    def odd_turns(self) -> np.ndarray:
        """How often each entrant sits at an odd table."""
        return self._is_odd[self._table_of].sum(axis=0)

    def unevenness_changes(self, in_round: np.ndarray, movers: np.ndarray) -> np.ndarray:
        """How half the sum of the squares of `odd_turns` changes with each of those swaps."""
        turns = self.odd_turns
        own = self._is_odd[self._table_of[in_round, movers]][:, None]
        gain = self._is_odd[self._table_of[in_round]] - own  # the mover's, and the other's loss
        return gain * (turns[movers][:, None] - turns) + gain**2

    def swap(self, round_index: int, one: int, other: int) -> None:
        """Two entrants at different tables change places in one round."""
        order = self.orders[round_index]
        for leaver, joiner in ((int(one), other), (other, int(one))):
            for rival in self._rivals[round_index, :, leaver].tolist():
                if rival != self._nobody:
                    self._meet(leaver, rival, -1)
                    self._meet(joiner, rival, 1)
        seats = np.flatnonzero((order == one) | (order == other))
        order[seats] = order[seats[::-1]]
        for table in self._table_of_seat[seats]:
            self._note_table(round_index, table)
        self._weigh()

    def _note_table(self, round_index: int, table: int) -> list[int]:
        seated = self.orders[round_index, self.tables[table]].tolist()
        empty = [self._nobody] * (self._rivals.shape[1] + 1 - len(seated))
        for entrant in seated:
            rivals = [each for each in seated if each != entrant]
            self._rivals[round_index, :, entrant] = rivals + empty
            self._table_of[round_index, entrant] = table
        return seated

    def _meet(self, one: int, other: int, change: int) -> None:
        pair = min(one, other), max(one, other)
        before = self._meetings[pair]
        now = self._meetings[pair] = before + change
        self.cost += change * _price(min(before, now))
        self._joining[one, other] = self._joining[other, one] = _price(now)
        self._leaving[one, other] = self._leaving[other, one] = _price(max(now - 1, 0))

    def _weigh(self) -> None:
        self._burden = self._leaving[np.arange(self._nobody), self._rivals].sum(axis=1)
