"""What a ship can earn in its next few moves, if the universe stays as it is."""

from __future__ import annotations

from collections.abc import Container

from ..universe import Universe
from .keen import FAR

# What things are worth, in points.
ENERGY_POINTS = 0.95
RAW_POINTS = 0.5  # beside a station
STEP_LOSS = 0.85  # raw material keeps this share of its worth for each further step to a station
LATER = 0.8  # and any gain this share for each move that it lies ahead
SPENT_RAW_POINTS = 1.6  # in the raw material for a pair, where the rules let it pay for one
FIELD_POINTS = 0.15  # in each token that a field beyond the search yields
FIELD_LOSS = 0.7  # which keeps this share for each step to that field

LONGEST_WAY = 9  # more moves than this are as good as any number
FEWEST_TO_MINE = 3  # with no more moves left, a far field is of no use


class Routes:
    """It remembers what it has searched."""

    def __init__(self, universe: Universe) -> None:
        self._universe = universe
        self._to_station = universe.steps_from(universe.stations)
        raw_cost = universe.rules.raw_cost
        self._least_raw_points = SPENT_RAW_POINTS / raw_cost if raw_cost else 0
        fields = universe.fields
        self._to_yield = {
            least: universe.steps_from(tuple([gon for gon in fields if fields[gon] >= least]))
            for least in set(fields.values()) - {0}
        }
        self._pulls: dict[int, float] = {}
        self._known: dict[tuple[int, int, int, int], float] = {}

    def best(self, gon: int, raw: int, depth: int, moves: int, taken: Container[object]) -> float:
        """The points in `raw`, and in the best route of `depth` steps from `gon`.

        The ship has `moves` left in the game, and its first can't end on a gon that is `taken`.
        """
        steps = self._to_station.get(gon, FAR) or 2  # from a station, it must leave and return
        each = RAW_POINTS * STEP_LOSS ** (steps - 1) if steps <= moves else 0
        best = raw * max(each, self._least_raw_points if moves else 0)
        if moves > FEWEST_TO_MINE:
            best += self._pull(gon)
        if not (depth and moves):
            return best
        universe = self._universe
        known = self._known
        depth -= 1
        moves = moves - 1 if moves <= LONGEST_WAY else moves
        for near in universe.neighbours[gon]:
            if near in taken:
                continue
            cargo = raw + universe.fields.get(near, 0)
            worth = 0
            if near in universe.stations:
                worth, cargo = ENERGY_POINTS * cargo, 0
            onward = near, cargo, depth, moves
            if onward not in known:
                known[onward] = self.best(*onward, ())
            worth = LATER * (worth + known[onward])
            if worth > best:
                best = worth
        return best

    def _pull(self, gon: int) -> float:
        """What draws a ship towards rich fields that no route reaches."""
        if gon not in self._pulls:
            pulls = (mined * FIELD_LOSS ** steps[gon] for mined, steps in self._to_yield.items())
            self._pulls[gon] = FIELD_POINTS * max(pulls, default=0)
        return self._pulls[gon]
