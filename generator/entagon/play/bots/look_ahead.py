"""A player that tries its moves, and judges each position by the best routes in it."""

from __future__ import annotations

from itertools import combinations, islice
from random import Random

from ..game import Game
from ..moves import Draw, Flight, Landing, Move, Placing, Removal, Stop
from ..universe import Universe
from .keen import Keen, turns_left
from .routes import ENERGY_POINTS, Routes

DEPTH = 3  # moves of its ship that it looks ahead, after the one that it tries
RIVALS_DEPTH = 2
PAIRS = 2  # tried for a removal
SITES = 2  # tried for each pair of gons in its hand

# By players, how much a rival's points count against its own. Harming one of many helps the rest.
RIVAL_SHARE = {2: 0.7, 3: 0.25, 4: 0.13}
DRAW_POINTS = 0.02  # when nothing else gains, it lets the universe grow


class LookAhead(Keen):
    """Plays each promising move on a copy in which the hidden gons are dealt anew.

    It then searches every route of a few moves for each ship, and takes the move that leaves it
    furthest ahead in points, energy and what those routes earn.
    """

    name = "look-ahead"

    def __init__(self, seat: int, rng: Random) -> None:
        super().__init__(seat, rng)
        self._routes: dict[Universe, Routes] = {}

    def choose(self, game: Game) -> Move:
        self._routes = {game.universe: self._routes_in(game)}
        seen = game.as_seen_by(self.seat, self.rng)
        options = self._options(seen)
        if len(options) == 1:
            return options[0]
        return max(options, key=lambda move: self._outcome(seen, move) + self._jitter())

    def _options(self, game: Game) -> list[Move]:
        if game.waiting:
            return [Landing(gon) for gon in game.landings()]
        removals: list[Move] = list(self._distinct_removals(game))
        if game.may_stop:
            return [*removals, Stop()]
        placings: list[Move] = []
        if game.must_place or not game.stack or not game.rules.has_steps:  # waiting widens choice
            for gons in combinations(game.hands[self.seat], 2):
                placings += islice(self.placings(game, gons), SITES)
        if game.must_place:
            return placings
        draws = [Draw()] if game.may_draw else []
        return [*map(Flight, game.flights()), *removals, *placings, *draws]

    def _distinct_removals(self, game: Game) -> list[Removal]:
        """The few that are worth most, and any that would set its own ship moving."""
        ranked = sorted(game.removals(), key=lambda removal: -self.worth(game, removal))
        own = [removal for removal in ranked[PAIRS:] if game.ships[self.seat] in removal.pair]
        return ranked[:PAIRS] + own[:1]

    def _outcome(self, game: Game, move: Move) -> float:
        """Its lead after the turn. Landings and further removals go by rules of thumb."""
        after = game.play(move)
        if after.action is Placing:  # its move is still to come
            flights = (self._outcome(after, Flight(gon)) for gon in after.flights())
            return max(flights) + DRAW_POINTS
        if after.action is Flight and not after.waiting:  # it may end with a pair
            endings = (Stop(), *self._distinct_removals(after)[:1])
            return max(self._outcome(after, ending) for ending in endings)
        while not after.is_over and (after.waiting or after.action):
            after = after.play(Keen(after.to_move, self.rng).choose(after))
        builds = not isinstance(move, Flight | Removal | Landing | Stop)
        return self._lead(after) + DRAW_POINTS * builds

    def _lead(self, game: Game) -> float:
        players = len(game.hands)
        if game.is_over:
            others = (score for seat, score in enumerate(game.scores) if seat != self.seat)
            return game.scores[self.seat] - max(others)
        # Whoever moves first gets to spend first.
        supply = len(game.universe.neighbours) + (len(game.stack) + sum(map(len, game.hands))) / 2
        lead = 0.0
        for seat in (*range(game.seat, players), *range(game.seat)):
            prospects = min(self._prospects(game, seat), supply * ENERGY_POINTS)
            points = game.scores[seat] + prospects
            supply = max(0, supply - game.energy[seat])
            lead += points if seat == self.seat else -RIVAL_SHARE[players] * points
        return lead

    def _prospects(self, game: Game, seat: int) -> float:
        """The points in a seat's energy, and in the best route of its ship."""
        turns = turns_left(game, seat)
        ship = game.ships[seat]
        if turns <= 0 or ship is None:
            return 0
        depth = DEPTH if seat == self.seat else RIVALS_DEPTH
        moves = turns if game.rules.raw_cost else turns - 1  # or else the last is for removing
        taken = frozenset(game.ships) - {ship}
        route = self._routes_in(game).best(ship, game.raw[seat], depth, moves, taken)
        return ENERGY_POINTS * game.energy[seat] + route

    def _routes_in(self, game: Game) -> Routes:
        if game.universe not in self._routes:
            self._routes[game.universe] = Routes(game.universe)
        return self._routes[game.universe]
