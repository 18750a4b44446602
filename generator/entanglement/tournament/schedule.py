"""A tournament's schedule. Entrants are numbered from 0."""

from __future__ import annotations

import math
from collections import Counter
from dataclasses import dataclass
from itertools import chain, combinations
from random import Random

from ...checks import PLAYERS, require, whole
from .order_of_play import in_order_of_play

ENTRANTS = (2, 500)
ROUNDS = (1, 10)

Seats = tuple[int, ...]  # the entrants at one table, in the order of play


@dataclass(frozen=True)
class Schedule:
    """The tables of each round. Every entrant sits at one table in every round."""

    rounds: tuple[tuple[Seats, ...], ...]

    @property
    def rematches(self) -> dict[tuple[int, int], int]:
        """The pairs that share a table more than once, with how often they do."""
        pairs = (combinations(sorted(seats), 2) for seats in chain(*self.rounds))
        meetings = Counter(chain(*pairs))
        return {pair: times for pair, times in sorted(meetings.items()) if times > 1}


def table_sizes(entrants: int, players: int) -> list[int]:
    """The fewest tables of up to `players`, as even as can be, with the usual size first.

    Nobody sits alone: among pairs, an odd entrant makes one table of three.
    """
    tables = min(math.ceil(entrants / players), entrants // PLAYERS[0])
    size, larger = divmod(entrants, tables)
    sizes = [size + 1] * larger + [size] * (tables - larger)
    return sorted(sizes, key=lambda each: abs(each - players))


def make_schedule(entrants: int, players: int, rounds: int, seed: int) -> Schedule:
    """Tables of `table_sizes` with few rematches. The same arguments give the same schedule.

    An even number of entrants in pairs meet every rival before any comes again; other tables are
    searched for. The times that each goes first differ by at most one, and so do the times that
    each sits at a table of an unusual size, where the chance of winning differs.
    """
    require(
        whole("entrants", entrants, *ENTRANTS),
        whole("players", players, *PLAYERS),
        whole("rounds", rounds, *ROUNDS),
        whole("seed", seed, 0),
    )
    rng = Random(int(seed))
    sizes = table_sizes(entrants, players)
    if max(sizes) == 2:
        groups = _round_robin(entrants, rounds, rng)
    else:
        from .mixing import mixed_tables  # loads numpy

        groups = mixed_tables(sizes, rounds, rng)
    return Schedule(in_order_of_play(groups))


def _round_robin(entrants: int, rounds: int, rng: Random) -> list[list[list[int]]]:
    """The circle method: one entrant stays, and the others move round by one place each round."""
    hub, *ring = rng.sample(range(entrants), entrants)
    schedule = []
    for _ in range(rounds):
        circle = [hub, *ring]
        pairs = [[circle[place], circle[-1 - place]] for place in range(entrants // 2)]
        rng.shuffle(pairs)
        schedule.append(pairs)
        ring = [ring[-1], *ring[:-1]]
    return schedule
