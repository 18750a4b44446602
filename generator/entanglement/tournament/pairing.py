"""A Swiss round's pairs, as a matching of least cost."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from heapq import heappop, heappush
from itertools import groupby
from random import Random

import networkx

from .history import TURN, History

Pair = tuple[int, int]  # the lower number first
Costs = dict[Pair, int]

NOBODY = -1  # the rival of whoever sits out
TIER = 10**6  # each aim outweighs all lesser ones together, in the largest class
MOST_OFFERS = 3000  # pairs offered to the matching at first, which keeps a large class quick
LEAST_REACH = 10  # places in the ranking
MOST_ALTERNATIVES = 40
MOST_STEPS = 20_000  # of one look ahead


def paired(
    entrants: Collection[int],
    history: History,
    rng: Random,
    kept: Collection[Sequence[int]] = (),
    rounds_ahead: int = 0,
) -> list[Pair]:
    """Pairs of `entrants`. Of an odd number, one is left out.

    The aims, each before all later ones: no second free round; no rematch, now or in the
    `rounds_ahead`; the pairs to be `kept`; a low score sits out; nobody is three first moves up or
    down on their rivals; like scores; even first moves.
    """
    ranked = _ranked(entrants, history, rng)
    keep = {_pair(*seats) for seats in kept if set(seats) <= set(ranked)}
    near = max(LEAST_REACH, MOST_OFFERS // max(len(ranked), 1))
    costs = _costs(ranked, near, keep, history, rng)
    pairs = _cheapest(costs)
    if near < len(ranked) and any(history.meetings[pair] for pair in pairs):
        costs = _costs(ranked, len(ranked), keep, history, rng)
        pairs = _cheapest(costs)
    if near >= len(ranked) and not keep:
        pairs = _without_dead_end(pairs, costs, history, rounds_ahead)
    return [pair for pair in pairs if NOBODY not in pair]


def _pair(one: int, other: int) -> Pair:
    return min(one, other), max(one, other)


def _ranked(entrants: Collection[int], history: History, rng: Random) -> list[int]:
    """By points. Among equals, those who are owed a first move alternate with those who aren't."""
    drawn = rng.sample(sorted(entrants), len(entrants))
    drawn.sort(key=lambda one: (-history.points[one], history.owed[one]))
    ranked = []
    for _, equals in groupby(drawn, history.points.__getitem__):
        group = list(equals)
        ranked += [group.pop(-(turn % 2)) for turn in range(len(group))]
    return ranked


def _costs(ranked: list[int], reach: int, keep: set[Pair], history: History, rng: Random) -> Costs:
    """Of the pairs within `reach` of each other, those to `keep`, and each free round."""
    offers = {
        _pair(one, other)
        for place, one in enumerate(ranked)
        for other in ranked[place + 1 : place + 1 + reach]
    }
    points, costs = history.points, {}
    for pair in sorted(offers | keep):
        one, other = pair
        owed = history.owed[one], history.owed[other]
        is_lopsided = min(owed) >= TURN or max(owed) <= -TURN
        gap = points[one] - points[other]
        aims = 0, history.meetings[pair], pair not in keep, 0, is_lopsided, gap**2, sum(owed) ** 2
        costs[pair] = _in_tiers(aims)
    for one in ranked if len(ranked) % 2 else ():
        # Among friendly games there is no point to gain, and sitting out mustn't mark the last.
        score = -points[one] if history.is_play_off else points[one]
        aims = history.sat_out[one], 0, 0, score, 0, 0, history.owed[one] ** 2
        costs[NOBODY, one] = _in_tiers(aims) + rng.randrange(TIER)
    return costs


def _in_tiers(aims: Sequence[int]) -> int:
    """The lowest tier is left for drawing lots."""
    return sum(aim * TIER**tier for tier, aim in enumerate(reversed(aims), 1))


def _cheapest(costs: Costs) -> list[Pair]:
    graph = networkx.Graph()
    graph.add_weighted_edges_from((*pair, cost) for pair, cost in costs.items())
    return sorted(_pair(*pair) for pair in networkx.min_weight_matching(graph))


def _without_dead_end(best: list[Pair], costs: Costs, history: History, ahead: int) -> list[Pair]:
    """`best`, or the next best pairs if it would force a rematch in the rounds `ahead`.

    Six players can be left as two threes, of whom each has met all of the other three.
    """
    fresh = {
        pair: cost
        for pair, cost in costs.items()
        if not (history.sat_out[pair[1]] if NOBODY in pair else history.meetings[pair])
    }
    everybody = frozenset(one for pair in best for one in pair)
    fewest_unmet = min((sum(one in pair for pair in fresh) for one in everybody), default=0)
    ahead = min(ahead, fewest_unmet - 1)
    # By Dirac's theorem, pairs can be found while each has yet to meet half the class.
    if ahead < 1 or 2 * (fewest_unmet - ahead) >= len(everybody) or not fresh.keys() >= {*best}:
        return best
    queue: list[tuple[int, list[Pair], list[Pair]]] = [(0, best, [])]
    seen = [best]
    while queue:
        _, pairs, barred = heappop(queue)
        if _can_go_on(fresh.keys() - pairs, everybody, ahead):
            return pairs
        for pair in pairs if len(seen) < MOST_ALTERNATIVES else ():
            without = [*barred, pair]
            other = _cheapest({each: fresh[each] for each in fresh if each not in without})
            if len(other) == len(best) and other not in seen:
                seen.append(other)
                heappush(queue, (sum(fresh[each] for each in other), other, without))
    return best


def _can_go_on(unmet: set[Pair], everybody: frozenset[int], rounds: int) -> bool:
    """Whether a short search finds so many more `rounds` among the pairs that are `unmet`."""
    rivals = {one: set[int]() for one in everybody}
    for one, other in unmet:
        rivals[one].add(other)
        rivals[other].add(one)
    steps = iter(range(MOST_STEPS))

    def fills(left: frozenset[int], rounds: int) -> bool:
        if not left:
            return rounds == 1 or fills(everybody, rounds - 1)
        if next(steps, None) is None:
            return False
        one = min(left, key=lambda each: (len(rivals[each] & left), each))
        for other in sorted(rivals[one] & left):
            rivals[one].remove(other)
            rivals[other].remove(one)
            if fills(left - {one, other}, rounds):
                return True
            rivals[one].add(other)
            rivals[other].add(one)
        return False

    return fills(everybody, rounds)
