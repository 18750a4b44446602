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
        self.seat, self.rng = seat, rng

    def act(self, game: Game) -> Action:
        hand = game.hands[self.seat]
        kinds = ["move"] + ["draw"] * bool(game.stack) + ["place"] * (len(hand) >= 2)
        kinds += ["remove"] * (game.energy[self.seat] >= REMOVAL_COST and bool(game.removals()))
        kind = "place" if game.must_place else self.rng.choice(kinds)
        if kind == "place":
            first, second = self.rng.sample(hand, 2)
            return self.placing(game, (first, second), self.rng.sample(*_all_of(game.universe)))
        if kind == "remove":
            return self.rng.choice(game.removals())
        return Draw() if kind == "draw" else Flight(self.rng.choice(game.flights()))

    def remove_more(self, game: Game) -> Removal | None:
        return self.rng.choice([*game.removals(), None])

    def put_ship(self, game: Game, ship: int, choices: list[int]) -> int:
        return self.rng.choice(choices)

    def placing(self, game: Game, gons: tuple[int, int], sites: Iterable[int]) -> Placing:
        """`gons` on the first of `sites` that has room, or as a new galaxy."""
        hinge, turns = self.rng.randrange(3), (self.rng.randrange(3), self.rng.randrange(3))
        options = (Placing(gons, site, hinge, turns) for site in (None, *sites))
        return next(filter(game.universe.allows, options))


def _all_of(universe: Universe) -> tuple[list[int], int]:
    return list(universe.galaxy_of), len(universe.galaxy_of)


class KeenPlayer(RandomPlayer):
    """Mines, converts and removes, red edges first. It builds near its own ship when there is too little to take."""

    CARGO = 6  # raw material worth a trip to a station
    PATIENCE = 8  # turns without a removal before it tries something else: rivals can block a route for ever

    def __init__(self, seat: int, rng: Random) -> None:
        super().__init__(seat, rng)
        self._idle = 0
        self._known: object = None
        self._steps: dict[tuple[int, ...], dict[int, int]] = {}

    def act(self, game: Game) -> Action:
        universe, hand = game.universe, game.hands[self.seat]
        raw, energy = game.raw[self.seat], game.energy[self.seat]
        if game.must_place:
            return self._best_placing(game)
        self._idle += 1
        if energy >= REMOVAL_COST and (removal := self.remove_more(game)):
            self._idle = 0
            return removal
        supply = len(universe.galaxy_of) - 2 * bool(game.stack)
        can_earn = universe.stations and (universe.fields or raw + energy >= REMOVAL_COST)
        restless = self._idle > self.PATIENCE and self.rng.random() < 0.3
        if restless or not can_earn or energy >= REMOVAL_COST or supply < self.CARGO:
            if len(hand) == 2:
                return self._best_placing(game)
            if game.stack:
                return Draw()
        if restless:
            return Flight(self.rng.choice(game.flights()))
        return Flight(
            max(
                game.flights(), key=lambda gon: self._promise(game, self.seat, gon) + self._jitter()
            )
        )

    def remove_more(self, game: Game) -> Removal | None:
        worth = {
            removal: self._worth(game, removal) + self._jitter() for removal in game.removals()
        }
        best = max(worth, key=worth.__getitem__, default=None)
        return best if best and (worth[best] > 0 or not game.stack) else None

    def put_ship(self, game: Game, ship: int, choices: list[int]) -> int:
        sign = 1 if ship == self.seat else -1
        return max(choices, key=lambda gon: sign * self._promise(game, ship, gon) + self._jitter())

    def _jitter(self) -> float:
        return self.rng.random() / 100

    def _worth(self, game: Game, removal: Removal) -> float:
        """Points, less the harm to the means of earning more."""
        universe, gons = game.universe, game.deck.gons
        worth = sum(1 + gons[gon].red - 0.2 * universe.fields.get(gon, 0) for gon in removal.pair)
        for source in (universe.stations, universe.fields):
            if source and set(source).issubset(removal.pair):
                worth -= 2.5
        return worth

    def _promise(self, game: Game, ship: int, gon: int) -> float:
        """How good it is for `ship` to come to `gon`."""
        universe, raw = game.universe, game.raw[ship]
        wealth = raw + game.energy[ship]
        enough = min(self.CARGO, len(universe.galaxy_of)) if universe.fields else REMOVAL_COST
        clash = 0.3 * (gon in game.ships and game.ships[ship] != gon)
        to_station = self._distances(universe, tuple(universe.stations)).get(gon, FAR)
        if raw and wealth >= enough:
            return 0.3 * universe.fields.get(gon, 0) - 2 * to_station - clash
        richest = max(
            (
                mined / (1 + self._distances(universe, (field,))[gon])
                for field, mined in universe.fields.items()
            ),
            default=0,
        )
        converts = to_station == 0 and raw and wealth >= REMOVAL_COST
        return richest + 0.7 * converts - 0.02 * min(to_station, 10) - clash

    def _distances(self, universe: Universe, sources: tuple[int, ...]) -> dict[int, int]:
        if self._known is not universe.neighbours:
            self._known, self._steps = universe.neighbours, {}
        if sources not in self._steps:
            steps, queue = dict.fromkeys(sources, 0), list(sources)
            for gon in queue:
                for other in universe.neighbours[gon]:
                    if other not in steps:
                        steps[other] = steps[gon] + 1
                        queue.append(other)
            self._steps[sources] = steps
        return self._steps[sources]

    def _best_placing(self, game: Game) -> Placing:
        """What the universe lacks most, as near the ship as there is room, with the belts turned to meet."""
        universe, gons = game.universe, game.deck.gons

        def need(gon: int) -> float:
            field = bool(gons[gon].asteroid_sides) * (1 if universe.fields else 3)
            return (
                field
                + (gons[gon].kind == "station") * (0.5 if universe.stations else 3)
                + self._jitter()
            )

        first, second = max(
            combinations(game.hands[self.seat], 2), key=lambda pair: need(pair[0]) + need(pair[1])
        )
        steps = self._distances(universe, (game.ships[self.seat] or 0,))
        placing = self.placing(
            game, (first, second), sorted(steps, key=lambda gon: steps[gon] + self._jitter())
        )
        # The two new gons meet along the side after the first one's turn, and the side before the second one's.
        sides = [gons[gon].asteroid_sides or (0,) for gon in placing.gons]
        if placing.lifted is None:
            return placing._replace(turns=(0, (sides[1][0] + sides[0][0]) % 3))
        return placing._replace(turns=((sides[0][0] - 1) % 3, (sides[1][0] + 1) % 3))
