"""Simulated players: one that acts at random, and one that tries to win."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import combinations
from random import Random

from .rules import REMOVAL_COST, Action, Draw, Flight, Game
from .universe import Placing, Removal, Universe

FAR = 99  # steps to what can't be reached


class RandomPlayer:
    """Picks a kind of action, then one of that kind."""

    def __init__(self, seat: int, rng: Random) -> None:
        self.seat = seat
        self.rng = rng

    def act(self, game: Game) -> Action:
        """Any legal action."""
        kind = "place" if game.must_place else self.rng.choice(self._kinds_of_action(game))
        if kind == "place":
            first, second = self.rng.sample(game.hands[self.seat], 2)
            in_play = list(game.universe.galaxy_of)
            return self.placing(game, (first, second), self.rng.sample(in_play, len(in_play)))
        if kind == "remove":
            return self.rng.choice(game.removals())
        if kind == "draw":
            return Draw()
        return Flight(self.rng.choice(game.flights()))

    def remove_more(self, game: Game) -> Removal | None:
        """Any removal, or none."""
        return self.rng.choice([*game.removals(), None])

    def put_ship(self, game: Game, ship: int, choices: list[int]) -> int:
        """Any of `choices`."""
        return self.rng.choice(choices)

    def placing(self, game: Game, gons: tuple[int, int], sites: Iterable[int]) -> Placing:
        """`gons` on the first of `sites` that has room, or as a new galaxy."""
        hinge = self.rng.randrange(3)
        turns = self.rng.randrange(3), self.rng.randrange(3)
        options = (Placing(gons, site, hinge, turns) for site in (None, *sites))
        return next(filter(game.universe.allows, options))

    def _kinds_of_action(self, game: Game) -> list[str]:
        kinds = ["move"]
        if game.stack:
            kinds.append("draw")
        if len(game.hands[self.seat]) >= 2:
            kinds.append("place")
        if game.energy[self.seat] >= REMOVAL_COST and game.removals():
            kinds.append("remove")
        return kinds


class KeenPlayer(RandomPlayer):
    """Mines, converts and removes, red edges first.

    It builds near its own ship when there is too little to take.
    """

    CARGO = 6  # raw material worth a trip to a station
    # Rivals can block a route for ever. After so many turns without a removal, it tries something
    # else in a share of its turns.
    PATIENCE = 8
    RESTLESS_SHARE = 0.3

    def __init__(self, seat: int, rng: Random) -> None:
        super().__init__(seat, rng)
        self._idle_turns = 0
        self._mapped_neighbours: object = None  # those that `_steps` was worked out for
        self._steps: dict[tuple[int, ...], dict[int, int]] = {}

    def act(self, game: Game) -> Action:
        """Remove if it pays, build if the universe is too poor, and else fly to earn."""
        if game.must_place:
            return self._best_placing(game)
        self._idle_turns += 1
        if game.energy[self.seat] >= REMOVAL_COST and (removal := self.remove_more(game)):
            self._idle_turns = 0
            return removal
        restless = self._idle_turns > self.PATIENCE and self.rng.random() < self.RESTLESS_SHARE
        if restless or self._needs_more_gons(game):
            if len(game.hands[self.seat]) == 2:
                return self._best_placing(game)
            if game.stack:
                return Draw()
        if restless:
            return Flight(self.rng.choice(game.flights()))
        return Flight(self.put_ship(game, self.seat, game.flights()))

    def remove_more(self, game: Game) -> Removal | None:
        """The removal worth most. While gons are still to come, only one that does no harm."""
        worth = {
            removal: self._worth(game, removal) + self._jitter() for removal in game.removals()
        }
        best = max(worth, key=worth.__getitem__, default=None)
        return best if best and (worth[best] > 0 or not game.stack) else None

    def put_ship(self, game: Game, ship: int, choices: list[int]) -> int:
        """The best gon for its own ship, and the worst for a rival's."""
        sign = 1 if ship == self.seat else -1
        return max(choices, key=lambda gon: sign * self._promise(game, ship, gon) + self._jitter())

    def _needs_more_gons(self, game: Game) -> bool:
        """Whether flying is of no use, as there is no way to earn or too little to spend on."""
        universe = game.universe
        energy = game.energy[self.seat]
        wealth = game.raw[self.seat] + energy
        can_earn = universe.stations and (universe.fields or wealth >= REMOVAL_COST)
        must_stay = 2 if game.stack else 0  # the last galaxy
        removable = len(universe.galaxy_of) - must_stay
        return not can_earn or energy >= REMOVAL_COST or removable < self.CARGO

    def _jitter(self) -> float:
        """A little noise, to break ties."""
        return self.rng.random() / 100

    def _worth(self, game: Game, removal: Removal) -> float:
        """Points, less the harm to the means of earning more."""
        universe = game.universe
        gons = game.deck.gons
        worth = sum(1 + gons[gon].red - 0.2 * universe.fields.get(gon, 0) for gon in removal.pair)
        for source in (universe.stations, universe.fields):
            if source and set(source).issubset(removal.pair):
                worth -= 2.5
        return worth

    def _promise(self, game: Game, ship: int, gon: int) -> float:
        """How good it is for `ship` to come to `gon`."""
        universe = game.universe
        raw = game.raw[ship]
        wealth = raw + game.energy[ship]
        enough = min(self.CARGO, len(universe.galaxy_of)) if universe.fields else REMOVAL_COST
        meets_rival = gon in game.ships and game.ships[ship] != gon
        clash = 0.3 if meets_rival else 0
        to_station = self._distances(universe, tuple(universe.stations)).get(gon, FAR)
        if raw and wealth >= enough:
            return 0.3 * universe.fields.get(gon, 0) - 2 * to_station - clash
        richest = 0
        for field, mined in universe.fields.items():
            nearby_yield = mined / (1 + self._distances(universe, (field,))[gon])
            if nearby_yield > richest:
                richest = nearby_yield
        converts = to_station == 0 and raw and wealth >= REMOVAL_COST
        conversion = 0.7 if converts else 0
        return richest + conversion - 0.02 * min(to_station, 10) - clash

    def _distances(self, universe: Universe, sources: tuple[int, ...]) -> dict[int, int]:
        """The steps to each gon from the nearest of `sources`, kept until the universe changes."""
        if self._mapped_neighbours is not universe.neighbours:
            self._mapped_neighbours = universe.neighbours
            self._steps = {}
        if sources not in self._steps:
            steps = dict.fromkeys(sources, 0)
            queue = list(sources)
            for gon in queue:
                for other in universe.neighbours[gon]:
                    if other not in steps:
                        steps[other] = steps[gon] + 1
                        queue.append(other)
            self._steps[sources] = steps
        return self._steps[sources]

    def _need(self, game: Game, index: int) -> float:
        """How much the universe lacks a gon like this one."""
        gon = game.deck.gons[index]
        need = 0
        if gon.asteroid_sides:
            need += 1 if game.universe.fields else 3
        if gon.kind == "station":
            need += 0.5 if game.universe.stations else 3
        return need + self._jitter()

    def _best_placing(self, game: Game) -> Placing:
        """What the universe lacks most, as near the ship as there is room, with belts that meet."""
        pairs = combinations(game.hands[self.seat], 2)
        best = max(pairs, key=lambda pair: self._need(game, pair[0]) + self._need(game, pair[1]))
        steps = self._distances(game.universe, (game.ships[self.seat] or 0,))
        nearest_first = sorted(steps, key=lambda gon: steps[gon] + self._jitter())
        placing = self.placing(game, best, nearest_first)
        first_belt, second_belt = (game.deck.gons[gon].asteroid_sides or (0,) for gon in best)
        if placing.lifted is None:
            return placing._replace(turns=(0, (first_belt[0] + second_belt[0]) % 3))
        # The new gons meet along the side after the first's turn, and the side before the second's.
        return placing._replace(turns=((first_belt[0] - 1) % 3, (second_belt[0] + 1) % 3))
