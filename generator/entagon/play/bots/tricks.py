"""Players that follow one trick, and otherwise play keenly."""

from __future__ import annotations

from ...rules import REMOVAL_COST
from ..game import Game
from ..moves import Flight, Move, Placing, Removal
from .keen import Keen, turns_left


class Miser(Keen):
    """Never draws or places unless it must, since that supplies its rivals too."""

    name = "miser"

    def building(self, game: Game) -> Move | None:
        return None


class Hoarder(Keen):
    """Keeps enough energy for a pair, so that the designers' ending never comes."""

    name = "hoarder"

    def further_removal(self, game: Game) -> Removal | None:
        can_spare = game.energy[self.seat] >= 2 * REMOVAL_COST
        is_last_chance = turns_left(game, self.seat) == 1
        return super().further_removal(game) if can_spare or is_last_chance else None


class Builder(Keen):
    """Places whenever it holds two gons, and draws unless it has something to spend or earn."""

    name = "builder"

    def action(self, game: Game) -> Move:
        building = self.building(game)
        is_poor = not game.raw[self.seat] and not game.removals()
        if building and (isinstance(building, Placing) or is_poor):
            return building
        return super().action(game)


class Staller(Miser):
    """Tries to keep the game from ending: it earns enough for a pair, and then marks time."""

    name = "staller"

    def action(self, game: Game) -> Move:
        if game.energy[self.seat] >= REMOVAL_COST:
            return Flight(self.rng.choice(game.flights()))
        return super().action(game)


class Starver(Miser):
    """Keeps stations in its hand, and while it leads takes them and the fields off the table."""

    name = "starver"

    def need(self, game: Game, index: int) -> float:
        return super().need(game, index) - 5 * (game.deck.gons[index].kind == "station")

    def worth(self, game: Game, removal: Removal) -> float:
        if game.scores[self.seat] < max(game.scores):
            return super().worth(game, removal)
        universe = game.universe
        return sum(
            game.points(gon) + 3 * (gon in universe.stations) + (gon in universe.fields)
            for gon in removal.pair
        )
