"""What a ship can earn in its next few moves, if the universe stays as it is."""

from __future__ import annotations

from ..universe import Universe
from .keen import FAR

# What things are worth, in points.
ENERGY_POINTS = 0.95
RAW_POINTS = 0.7  # beside a station
SPENT_RAW_POINTS = 1.6  # all the raw material for a pair, where the rules let it pay for one
STEP_LOSS = 0.85  # raw material keeps this share of its worth for each further step to a station
LATER = 0.93  # and any gain this share for each move that it lies ahead
# A route over a gon that a rival holds now keeps this share. Counted in full, it would keep the
# ship waiting for a field that the rival never leaves for long.
CONTESTED = 0.5

LONGEST_WAY = 9  # more moves than this are as good as any number


class Routes:
    """It remembers what it has searched."""

    def __init__(self, universe: Universe) -> None:
        self._universe = universe
        self._to_station = universe.steps_from(universe.stations)
        raw_cost = universe.rules.raw_cost
        self._least_raw_points = SPENT_RAW_POINTS / raw_cost if raw_cost else 0
        self._known: dict[tuple[int, int, int, int, frozenset[int | None]], float] = {}

    def best(
        self, gon: int, raw: int, depth: int, moves: int, taken: frozenset[int | None]
    ) -> float:
        """The points in `raw`, and in the best route of `depth` steps from `gon`.

        The ship has `moves` left in the game, and rivals stand on the gons that are `taken`.
        """
        steps = self._to_station.get(gon, FAR) or 2  # from a station, it must leave and return
        each = RAW_POINTS * STEP_LOSS ** (steps - 1) if steps <= moves else 0
        best = raw * max(each, self._least_raw_points if moves else 0)
        if not (depth and moves):
            return best
        universe = self._universe
        known = self._known
        depth -= 1
        moves = moves - 1 if moves <= LONGEST_WAY else moves
        for near in universe.neighbours[gon]:
            cargo = raw + universe.fields.get(near, 0)
            worth = 0
            if near in universe.stations:
                worth, cargo = ENERGY_POINTS * cargo, 0
            onward = near, cargo, depth, moves, taken
            if onward not in known:
                known[onward] = self.best(*onward)
            worth = (CONTESTED if near in taken else LATER) * (worth + known[onward])
            if worth > best:
                best = worth
        return best
