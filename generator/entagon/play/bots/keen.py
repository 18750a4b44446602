"""A player that tries to win by rules of thumb."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations
from random import Random

from ...rules import REMOVAL_COST
from ..game import Game
from ..moves import Draw, Flight, Move, Placing, Removal
from .belts import belts_joined, joining_belts
from .bot import Bot

FAR = 99  # steps to what can't be reached
CARGO = 6  # raw material worth a trip to a station
# Rivals can block a route for ever. After so many turns without a removal, it tries something else
# in a share of its turns.
PATIENCE = 8
RESTLESS_SHARE = 0.3
MEETING_IN_STEPS = 1.5  # it builds so much further from its ship to make two belts meet


def turns_left(game: Game, seat: int) -> int:
    """The turns that `seat` has yet to begin or to finish, or `FAR` while nobody knows."""
    if game.last_turn is None:
        return FAR
    players = len(game.hands)
    return (game.last_turn - game.turns - (seat - game.turns) % players + players - 1) // players


class Keen(Bot):
    """Mines, converts and removes, red edges first.

    It builds near its own ship when there is too little to take.
    """

    name = "keen"

    def __init__(self, seat: int, rng: Random) -> None:
        super().__init__(seat, rng)
        self._idle_turns = 0

    def action(self, game: Game) -> Move:
        # Where placing costs no turn, it still waits for a third gon to choose from, if one comes.
        if game.rules.has_steps and not game.stack and (building := self.building(game)):
            return building
        self._idle_turns += 1
        if self.stays_to_remove(game) and (removal := self.further_removal(game)):
            return removal
        is_restless = self._idle_turns > PATIENCE and self.rng.random() < RESTLESS_SHARE
        if (is_restless or self._needs_more_gons(game)) and (building := self.building(game)):
            return building
        if is_restless and game.last_turn is None:
            return Flight(self.rng.choice(game.flights()))
        return self.flight(game)

    def building(self, game: Game) -> Move | None:
        """How it helps the universe to grow, if it can."""
        is_in_time = game.rules.has_steps or turns_left(game, self.seat) > 2
        if len(game.hands[self.seat]) == 2 and is_in_time:
            return self.placing(game)
        return Draw() if game.may_draw else None

    def stays_to_remove(self, game: Game) -> bool:
        """Whether removing is worth a turn. Where a move may end with one pair, it takes two."""
        pairs = 2 if game.rules.raw_cost else 1
        return game.energy[self.seat] >= pairs * REMOVAL_COST

    def flight(self, game: Game) -> Flight:
        """To the most promising neighbour."""
        return Flight(self._best_gon(game, self.seat, game.flights(), sign=1))

    def further_removal(self, game: Game) -> Removal | None:
        """The removal worth most. While gons are still to come, only one that does no harm."""
        best, most = None, 0.0 if game.stack else -FAR
        for removal in game.removals():
            worth = self.worth(game, removal) + self._jitter()
            if worth > most:
                best, most = removal, worth
        if best:
            self._idle_turns = 0
        return best

    def landing(self, game: Game) -> int:
        """The best gon for its own ship, and the worst for a rival's."""
        ship = game.waiting[0].ship
        return self._best_gon(game, ship, game.landings(), sign=1 if ship == self.seat else -1)

    def placing(self, game: Game) -> Placing:
        """What the universe lacks most, near the ship, with belts that meet."""
        pairs = combinations(game.hands[self.seat], 2)
        best = max(pairs, key=lambda pair: self.need(game, pair[0]) + self.need(game, pair[1]))
        return next(self.placings(game, best))

    def placings(self, game: Game, gons: tuple[int, int]) -> Iterator[Placing]:
        """One for each gon that has room over it: near the ship, and with belts that meet."""
        universe = game.universe
        if universe.founds_galaxy(gons):
            yield joining_belts(universe, gons, None)[1]
            return
        ship = game.ships[self.seat] or 0
        near = {ship, *universe.neighbours[ship]}
        if any(universe.gons[gon].asteroid_sides for gon in gons):
            near = near.union(*map(universe.neighbours.__getitem__, near))
        for sites in (near, universe.neighbours.keys() - near):
            ranked = []
            for site in sites:
                met = belts_joined(universe, gons, site)
                steps = 0 if site == ship else 1 if site in universe.neighbours[ship] else 2
                ranked.append((steps - MEETING_IN_STEPS * met + self._jitter(), site))
            for _, site in sorted(ranked):
                if universe.galaxy_of(site).has_room_over(site):
                    yield joining_belts(universe, gons, site)[1]

    def worth(self, game: Game, removal: Removal) -> float:
        """Points, less the harm to the means of earning more."""
        universe = game.universe
        gons = game.deck.gons
        first, second = removal.pair
        fields = universe.fields
        worth = 2 + gons[first].red + gons[second].red
        worth -= 0.2 * (fields.get(first, 0) + fields.get(second, 0))
        for source in (universe.stations, fields):
            if 0 < len(source) == (first in source) + (second in source):
                worth -= 2.5
        return worth

    def need(self, game: Game, index: int) -> float:
        """How much the universe lacks a gon like this one."""
        gon = game.deck.gons[index]
        need = 0
        if gon.asteroid_sides:
            need += 1 if any(game.universe.fields.values()) else 3
        if gon.kind == "station":
            need += 0.5 if game.universe.stations else 3
        return need + self._jitter()

    def _needs_more_gons(self, game: Game) -> bool:
        """Whether flying is of no use, as there is no way to earn or too little to spend on."""
        universe = game.universe
        energy = game.energy[self.seat]
        wealth = game.raw[self.seat] + energy
        can_earn = universe.stations and (any(universe.fields.values()) or wealth >= REMOVAL_COST)
        must_stay = 2 if game.stack else 0  # the last galaxy
        removable = len(universe.neighbours) - must_stay
        if game.rules.has_steps:
            return not can_earn
        return not can_earn or energy >= REMOVAL_COST or removable < CARGO

    def _best_gon(self, game: Game, ship: int, gons: tuple[int, ...] | list[int], sign: int) -> int:
        promises = self._promises(game, ship, gons)
        return max(gons, key=lambda gon: sign * promises[gon] + self._jitter())

    def _promises(
        self, game: Game, ship: int, gons: tuple[int, ...] | list[int]
    ) -> dict[int, float]:
        """How good it is for `ship` to come to each of `gons`."""
        universe = game.universe
        fields = universe.fields
        raw = game.raw[ship]
        wealth = raw + game.energy[ship]
        yields = {mined for mined in fields.values() if mined}
        enough = min(CARGO, len(universe.neighbours)) if yields else REMOVAL_COST
        to_station = universe.steps_from(universe.stations)
        # It needs a turn for each step to a station, and one more to remove.
        is_late = turns_left(game, ship) <= 2 + min(to_station.get(gon, 0) for gon in gons) + 1
        goes_home = raw and (wealth >= enough or is_late)
        to_yield = {
            least: universe.steps_from(tuple([gon for gon in fields if fields[gon] >= least]))
            for least in (() if goes_home else yields)
        }
        promises = {}
        for gon in gons:
            home = to_station.get(gon, FAR)
            if goes_home:
                promise = 0.3 * fields.get(gon, 0) - 2 * home
            else:
                promise = max((mined / (1 + to_yield[mined][gon]) for mined in to_yield), default=0)
                promise += 0.7 if not home and raw and wealth >= REMOVAL_COST else 0
                promise -= 0.02 * min(home, 10)
            if gon in game.ships and game.ships[ship] != gon:  # a clash yields nothing
                promise -= 2.5 if goes_home else 0.3 + fields.get(gon, 0) / 2
            promises[gon] = promise
        return promises

    def _jitter(self) -> float:
        """A little noise, to break ties."""
        return self.rng.random() / 100
