"""Who leads when all rounds are fixed in advance, and how many boards their final takes."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import chain, pairwise
from random import Random

from .schedule import Schedule

SIMULATED = 200  # tournaments
COVERED = 0.99  # the share of them for which the spare boards are enough
MOST_SPARE_BOARDS = 7  # for a final of eight; the table of scores says what to do with more


def finalists(schedule: Schedule, winners: Iterable[int]) -> list[int]:
    """Of those with the most wins, the ones whose rivals won most. `winners` has one per game.

    One rival counts in each round: whoever moves next. The sum of a table's rivals, and even the
    best of them, would favour those who sat at a larger table.
    """
    points = Counter(winners)
    most = max(points.values())
    tie_break: dict[int, int] = defaultdict(int)
    for seats in chain(*schedule.rounds):
        for entrant, rival in pairwise((*seats, seats[0])):
            if points[entrant] == most:
                tie_break[entrant] += points[rival]
    best = max(tie_break.values())
    return [entrant for entrant, total in tie_break.items() if total == best]


def spare_boards(schedule: Schedule) -> int:
    """The boards for two that a knock-out of the `finalists` takes, in nearly all simulated cases.

    Every game is won by lot, as among equal players.
    """
    rng = Random(0)
    games = list(chain(*schedule.rounds))
    sizes = sorted(len(finalists(schedule, map(rng.choice, games))) for _ in range(SIMULATED))
    return max(1, min(MOST_SPARE_BOARDS, sizes[int(COVERED * SIMULATED)] - 1))
