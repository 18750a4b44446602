"""A player that saves up for one great turn."""

from __future__ import annotations

from ..game import Game
from ..moves import Flight, Move, Removal
from .keen import FAR, Keen, turns_left

SPARE_TURNS = 4  # on its way to a station, since a rival may be in the way
STEP_COST = 0.5  # a pair of fields must yield so much more for each step that it lies further off


class Banker(Keen):
    """Shuttles between the two richest fields, and bumps rivals off them.

    It goes to a station once and late, and then removes all that it can in one turn, first from
    under its own ship.
    """

    name = "banker"

    def action(self, game: Game) -> Move:
        self._idle_turns = 0  # it saves on purpose, and so never grows restless
        return super().action(game)

    def flight(self, game: Game) -> Flight:
        fields = game.universe.fields
        if self._cashes_in(game) or not any(fields.values()):
            return super().flight(game)
        steps = game.universe.steps_from(self._richest_fields(game))

        def promise(gon: int) -> float:
            is_taken = gon in game.ships and steps[gon] > 0
            return fields.get(gon, 0) - 2 * steps[gon] - is_taken + self._jitter()

        return Flight(max(game.flights(), key=promise))

    def further_removal(self, game: Game) -> Removal | None:
        is_last_chance = turns_left(game, self.seat) == 1
        saves = not self._cashes_in(game) or (game.has_moved and not is_last_chance)
        return None if saves else super().further_removal(game)

    def worth(self, game: Game, removal: Removal) -> float:
        """A ship that is displaced mines or converts again, for nothing."""
        return super().worth(game, removal) + (game.ships[self.seat] in removal.pair)

    def _cashes_in(self, game: Game) -> bool:
        """Whether time is running out, or it could pay for all that is on the table."""
        universe = game.universe
        if game.action is Removal:
            return True
        if game.stack:
            return False
        way = universe.steps_from(universe.stations).get(game.ships[self.seat] or 0, FAR)
        is_late = turns_left(game, self.seat) <= way + 1 + SPARE_TURNS
        wealth = game.raw[self.seat] + game.energy[self.seat]
        return is_late or wealth >= len(universe.neighbours)

    def _richest_fields(self, game: Game) -> tuple[int, int]:
        """Two neighbours."""
        universe = game.universe
        fields = universe.fields
        steps = universe.steps_from((game.ships[self.seat] or 0,))
        pairs = ((field, near) for field in fields for near in universe.neighbours[field])
        return max(
            pairs,
            key=lambda pair: sum(fields.get(gon, 0) - STEP_COST / 2 * steps[gon] for gon in pair),
        )
