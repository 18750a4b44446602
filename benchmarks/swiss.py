"""Simulated Swiss tournaments with random winners: python benchmarks/swiss.py [ROUNDS] [STEP]

It plays every STEPth size of class from 4 to 200, at tables of 2, 3 and 4. Before that, it
tries the tie-break and the spare boards of rounds that are printed all at once. STEP 0 stops there.
"""

import sys
import time
from collections import Counter
from itertools import chain, combinations
from random import Random
from statistics import multimode

from kitgen.generator.entanglement.tournament import Swiss, make_schedule
from kitgen.generator.entanglement.tournament.tie_break import finalists, spare_boards

ON_PAPER = ((13, 2), (29, 2), (30, 2), (30, 4))  # entrants, and players at a table
TRIALS = 4000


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


def report_on_paper(entrants: int, players: int, rounds: int) -> None:
    schedule, rng = make_schedule(entrants, players, rounds, 1), Random(1)
    games, boards = list(chain(*schedule.rounds)), spare_boards(schedule)
    rivals = Counter(one for seats in games for one in seats for _ in seats[1:])
    shared = level = short = by_tie_break = by_lot = 0
    for _ in range(TRIALS):
        winners = [rng.choice(seats) for seats in games]
        leaders, final = set(multimode(winners)), set(finalists(schedule, winners))
        shared += len(leaders) > 1
        level += len(final) > 1
        short += len(final) - 1 > boards
        fewest = min(rivals[one] for one in leaders)
        at_larger = {one for one in leaders if rivals[one] > fewest}
        by_tie_break += len(at_larger & final) / len(final)
        by_lot += len(at_larger) / len(leaders)
    print(f"On paper: {entrants} at tables of {players}, {rounds} rounds, {TRIALS} tournaments")
    print(f"  lead shared: {shared / TRIALS:.1%}; after the tie-break: {level / TRIALS:.1%}")
    print(f"  spare boards: {boards}; too few: {short / TRIALS:.1%}")
    if by_lot:
        print(
            f"  first places of leaders from larger tables: {by_tie_break / by_lot:.2f} of a lot's"
        )


if __name__ == "__main__":
    rounds = int(sys.argv[1]) if sys.argv[1:] else 3
    step = int(sys.argv[2]) if sys.argv[2:] else 1
    for entrants, players in ON_PAPER:
        report_on_paper(entrants, players, rounds)
    for players in (2, 3, 4) if step else ():
        report(players, rounds, range(4, 201, step))
