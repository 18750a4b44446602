"""Simulated Swiss tournaments with random winners: python benchmarks/swiss.py [ROUNDS] [STEP]

It plays every STEPth size of class from 4 to 200, at tables of 2, 3 and 4.
"""

import sys
import time
from collections import Counter
from itertools import combinations
from random import Random

from kitgen.generator.entanglement.tournament import Swiss


def played(entrants: int, players: int, rounds: int) -> tuple[Swiss, float]:
    """The finished tournament, and the seconds of its slowest round."""
    rng, slowest = Random(entrants), 0.0
    swiss = Swiss.begin(entrants, players, rounds, entrants)
    while swiss.current:
        began = time.process_time()
        swiss = swiss.after([rng.choice(match.seats) for match in swiss.current.counted])
        slowest = max(slowest, time.process_time() - began)
    return swiss, slowest


def report(players: int, rounds: int, sizes: range) -> None:
    gaps, play_offs, with_rematch = Counter(), Counter(), []
    second_frees = furthest = slowest = 0
    for entrants in sizes:
        swiss, seconds = played(entrants, players, rounds)
        points, met, firsts, frees = Counter(), Counter(), Counter(), Counter()
        for each in swiss.played[:rounds]:
            for match in each.matches:
                scores = [points[one] for one in match.seats]
                gaps[max(scores) - min(scores)] += 1
                met.update(combinations(sorted(match.seats), 2))
                firsts.subtract(dict.fromkeys(match.seats, 1 / len(match.seats)))
                firsts[match.seats[0]] += 1
            points.update([*each.free, *(match.winner for match in each.matches)])
            frees.update(each.free)
        with_rematch += [entrants] * (max(met.values()) > 1)
        second_frees += max(frees.values(), default=0) > 1
        furthest = max(furthest, *map(abs, firsts.values()))
        play_offs[len(swiss.played) - rounds] += 1
        slowest = max(slowest, seconds)
    shares = {gap: f"{tables / gaps.total():.1%}" for gap, tables in sorted(gaps.items())}
    print(f"Tables of {players}, {rounds} rounds, {len(sizes)} classes")
    print(f"  classes with a rematch: {with_rematch}; with a second free round: {second_frees}")
    print(f"  first moves, furthest from an even share: {furthest:.2f}")
    print(f"  tables by their gap in points: {shares}")
    print(f"  classes by their rounds of play-off: {dict(sorted(play_offs.items()))}")
    print(f"  slowest round: {slowest:.2f} s", flush=True)


if __name__ == "__main__":
    rounds = int(sys.argv[1]) if sys.argv[1:] else 3
    step = int(sys.argv[2]) if sys.argv[2:] else 1
    for players in (2, 3, 4):
        report(players, rounds, range(4, 201, step))
