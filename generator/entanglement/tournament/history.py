"""The rounds of a Swiss tournament, and what follows from their results. Entrants are numbers."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, permutations
from typing import NamedTuple

from .schedule import Seats

TURN = 12  # one first move, in parts that tables of 2, 3 and 4 can share
USUAL_LEADERS = 12  # further score groups are shown only up to this many names
MOST_LEADERS = 100  # a page holds no more
FEWEST_UNSHOWN = 3


class Match(NamedTuple):
    """One table's game. Tables count from 1."""

    table: int
    seats: Seats
    is_friendly: bool = False  # it counts for nothing
    winner: int | None = None


class Round(NamedTuple):
    """Where everybody is who is present."""

    matches: tuple[Match, ...]
    free: tuple[int, ...] = ()  # they sit out
    waiting: tuple[int, ...] = ()  # leaders who skip this round of the play-off

    @property
    def seated(self) -> list[int]:
        """Those at a table. A waiting leader may be, for a friendly game."""
        return [entrant for match in self.matches for entrant in match.seats]

    @property
    def present(self) -> set[int]:
        """All who have a place in it."""
        return {*self.seated, *self.free, *self.waiting}

    @property
    def counted(self) -> list[Match]:
        """The games that aren't friendly."""
        return [match for match in self.matches if not match.is_friendly]

    @property
    def contenders(self) -> set[int]:
        """Those who were still in when it was seated."""
        return {entrant for match in self.counted for entrant in match.seats} | {*self.waiting}


@dataclass(frozen=True)
class History:
    """The `rounds` that have results. The first `planned` score, and the rest are the play-off."""

    planned: int
    rounds: tuple[Round, ...] = ()

    @property
    def is_play_off(self) -> bool:
        """Whether all planned rounds are played."""
        return len(self.rounds) >= self.planned

    def matches(self) -> Iterator[Match]:
        """Every game so far."""
        return (match for each in self.rounds for match in each.matches)

    @cached_property
    def took_part(self) -> set[int]:
        """Those who were present in some round."""
        return {entrant for each in self.rounds for entrant in each.present}

    @cached_property
    def points(self) -> Counter[int]:
        """One for each win and each free round, in the planned rounds."""
        points = Counter[int]()
        for each in self.rounds[: self.planned]:
            points.update(match.winner for match in each.matches if match.winner is not None)
            points.update(each.free)
        return points

    @cached_property
    def rivals_points(self) -> Counter[int]:
        """The points of all whom each met in the planned rounds."""
        total = Counter[int]()
        for each in self.rounds[: self.planned]:
            for match in each.matches:
                for one, other in permutations(match.seats, 2):
                    total[one] += self.points[other]
        return total

    @cached_property
    def meetings(self) -> Counter[tuple[int, ...]]:
        """How often each pair shared a table, under both of its orders."""
        return Counter(pair for match in self.matches() for pair in permutations(match.seats, 2))

    @cached_property
    def sat_out(self) -> Counter[int]:
        """The rounds in which each was present, and had no game."""
        return Counter(one for each in self.rounds for one in each.present - {*each.seated})

    @cached_property
    def at_smaller_tables(self) -> Counter[int]:
        """The games that each had at a table below its round's largest, where a win is easier."""
        times = Counter[int]()
        for each in self.rounds:
            largest = max(len(match.seats) for match in each.matches)
            for match in each.matches:
                times.update(match.seats if len(match.seats) < largest else ())
        return times

    @cached_property
    def owed(self) -> Counter[int]:
        """The first moves that each has had fewer than their share, in parts of a `TURN`."""
        owed = Counter[int]()
        for match in self.matches():
            owed[match.seats[0]] -= TURN
            for entrant in match.seats:
                owed[entrant] += TURN // len(match.seats)
        return owed

    @cached_property
    def last_seat(self) -> dict[int, int]:
        """Each one's place in the order of play, in their latest game."""
        return {one: seat for match in self.matches() for seat, one in enumerate(match.seats)}

    def contenders(self, present: Collection[int]) -> set[int]:
        """Who is still in after the planned rounds, if those `present` are there for what follows.

        The play-off is gone through anew from the points, so that it follows every correction:
        - A sole top scorer is the champion, present or not, since nothing is left to play.
        - A table puts its losers out only if its winner was still in.
        - Whoever misses a round is out. If all do, those present who came furthest are in again.
        - Whoever is left alone is the champion, whatever comes later.
        """
        most = max(self.points.values(), default=0)
        if len(top := {one for one, points in self.points.items() if points == most}) == 1:
            return top
        reached = Counter[int]()  # the last round of the play-off for which each was in
        still_in: set[int] = set()
        for number, each in enumerate([*self.rounds[self.planned :], None], 1):
            there = each.present if each else set(present)
            merits = {one: (reached[one], self.points[one]) for one in there}
            best = max(merits.values(), default=None)
            still_in = still_in & there or {one for one in there if merits[one] == best}
            for entrant in still_in:
                reached[entrant] = number
            for match in each.counted if each else ():
                if match.winner in still_in:
                    still_in -= set(match.seats) - {match.winner}
            if len(still_in) == 1:
                break
        return still_in

    def leaders(self) -> list[int]:
        """Who may be shown on the wall, best first.

        They are whole score groups, and never the lowest. About half the class and at least three
        stay unshown, so that the list singles nobody out by lacking them.
        """
        count = len(self.took_part)
        most = min((count + 1) // 2, count - FEWEST_UNSHOWN, MOST_LEADERS)
        ranked = sorted(self.took_part, key=lambda one: (-self.points[one], one))
        shown: list[int] = []
        for _, group in groupby(ranked, self.points.__getitem__):
            longer = [*shown, *group]
            if len(longer) > (min(most, USUAL_LEADERS) if shown else most):
                break
            shown = longer
        return shown
