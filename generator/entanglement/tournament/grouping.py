"""A Swiss round's tables of three or four.

No quick way to the best tables is known. So one player is lifted from each table, a matching puts
them back at the least cost, and that is repeated.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from itertools import islice
from random import Random

import numpy as np
from scipy.optimize import linear_sum_assignment

from .history import TURN, History
from .schedule import table_sizes

# What each fault costs. A first move that is owed twice at one table costs about 1.
REMATCH = 1e7
SMALLER_TABLE_AGAIN = 1e4
SCORE_GAP = 10.0  # times its square
LOT = 0.01  # lets the search wander among tables that are equally good

LIFTS = 150
MOST_STARTS = 8  # while a rematch is left


def grouped(
    entrants: Collection[int], sizes: Sequence[int], history: History, rng: Random
) -> list[list[int]]:
    """Tables of `sizes`. The aims in order: no rematch, smaller tables in turn, like scores."""
    ranked = rng.sample(sorted(entrants), len(entrants))
    if len(sizes) < 2:
        return [ranked] if sizes else []
    ranked.sort(key=lambda one: -history.points[one])
    together = _pair_costs(ranked, history)
    easier = SMALLER_TABLE_AGAIN * np.array([history.at_smaller_tables[one] for one in ranked])
    lots = np.random.default_rng(rng.getrandbits(64))
    found = []
    for start in range(MOST_STARTS):
        order = lots.permutation(len(ranked)) if start else np.arange(len(ranked))
        found.append(_improved(order, lots.permutation(sizes), together, easier, lots))
        if found[-1][0] < REMATCH / 2:
            break
    _, tables = min(found, key=lambda each: each[0])
    return [[ranked[place] for place in table if place >= 0] for table in tables.tolist()]


def regrouped(
    entrants: Collection[int],
    before: Sequence[Sequence[int]],
    players: int,
    history: History,
    rng: Random,
) -> list[list[int]]:
    """The tables from `before` for these `entrants`, with as few of them changed as can be."""
    left = [[one for one in seats if one in entrants] for seats in before]
    tables = [seats for seats in left if len(seats) > 1]
    changed = [seats for seats in tables if tuple(seats) not in map(tuple, before)]
    loose = sorted(set(entrants).difference(*tables))

    def seat_at_one_of(offered: list[list[int]]) -> None:
        one = loose.pop()
        best = min(offered, key=lambda seats: (_meetings(one, seats, history), len(seats)))
        best.append(one)

    while loose and (with_room := [seats for seats in changed if len(seats) < players]):
        if len(loose) == 2 and sum(players - len(seats) for seats in with_room) == 1:
            break  # the two make a table, where one alone would disturb another
        seat_at_one_of(with_room)
    if len(loose) == 1:
        if with_room := [seats for seats in tables if len(seats) < players]:
            seat_at_one_of(with_room)
        else:
            offers = [(seats, one) for seats in tables for one in seats]
            seats, rival = min(offers, key=lambda offer: history.meetings[offer[1], loose[0]])
            seats.remove(rival)
            loose.append(rival)
    return tables + (
        grouped(loose, table_sizes(len(loose), players), history, rng) if loose else []
    )


def _meetings(entrant: int, seats: Sequence[int], history: History) -> int:
    return sum(history.meetings[entrant, other] for other in seats)


def _pair_costs(ranked: list[int], history: History) -> np.ndarray:
    """For each two at one table. A last row and column of zeros stand for an empty seat."""
    points = np.array([history.points[one] for one in ranked])
    owed = np.array([history.owed[one] for one in ranked]) / TURN
    costs = SCORE_GAP * (points[:, None] - points) ** 2 + owed[:, None] * owed
    places = {one: place for place, one in enumerate(ranked)}
    for (one, other), times in history.meetings.items():
        if one in places and other in places:
            costs[places[one], places[other]] += REMATCH * times
    np.fill_diagonal(costs, 0)
    return np.pad(costs, (0, 1))


def _improved(
    order: np.ndarray,
    sizes: np.ndarray,
    together: np.ndarray,
    easier: np.ndarray,
    lots: np.random.Generator,
) -> tuple[float, np.ndarray]:
    """The cost and the tables that come of seating all in `order`. An empty seat is -1."""
    coming, rows = iter(order), np.arange(len(sizes))
    tables = np.array([[*islice(coming, size), *[-1] * (max(sizes) - size)] for size in sizes])
    is_smaller = sizes < max(sizes)
    for _ in range(LIFTS):
        seats = lots.integers(sizes)
        lifted = tables[rows, seats]
        tables[rows, seats] = -1
        costs = together[lifted][:, tables].sum(axis=2) + easier[lifted, None] * is_smaller
        who, where = linear_sum_assignment(costs + LOT * lots.random(costs.shape))
        tables[where, seats[where]] = lifted[who]
    at_smaller = tables[is_smaller]
    in_pairs = together[tables[:, :, None], tables[:, None, :]].sum() / 2
    return float(in_pairs + easier[at_smaller[at_smaller >= 0]].sum()), tables
