"""The computer as a player on the screen, at three strengths."""

from __future__ import annotations

from random import Random

from .bots import Bot, Keen, LookAhead
from .bots.keen import PATIENCE, RESTLESS_SHARE
from .game import Game
from .moves import Flight, Move, Removal

STROLLING_SHARE = 0.5  # of the easy player's moves


class Easy(Keen):
    """Mines, converts and scores, but often strolls, overlooks red edges, and is never spiteful."""

    name = "easy"

    def flight(self, game: Game) -> Flight:
        """Often to any free neighbour."""
        free = [gon for gon in game.flights() if gon not in game.ships]
        if free and self.rng.random() < STROLLING_SHARE:
            return Flight(self.rng.choice(free))
        return super().flight(game)

    def worth(self, game: Game, removal: Removal) -> float:
        """As if no gon had red edges."""
        return super().worth(game, removal) - sum(game.deck.gons[gon].red for gon in removal.pair)

    def landing(self, game: Game) -> int:
        """A rival's ship goes anywhere."""
        if game.waiting[0].ship == self.seat:
            return super().landing(game)
        return self.rng.choice(game.landings())


STRENGTHS: dict[str, type[Bot]] = {"easy": Easy, "medium": Keen, "hard": LookAhead}
EASIEST, *_, STRONGEST = STRENGTHS


def computer_move(game: Game, strength: str, idle_turns: int = 0) -> Move:
    """The move of the seat `to_move`, which follows from what that seat can see and no more.

    `idle_turns` is that of `History`. The game must not be over.
    """
    seat = game.to_move
    in_sight = game.turns, game.ships, game.raw, game.energy, game.scores, game.hands[seat]
    rng = Random(repr(in_sight))
    seen = game.as_seen_by(seat, rng)
    # By the designers' rules, players who all wait for another to draw would wait for ever.
    is_stuck = game.last_turn is None and idle_turns > PATIENCE * len(game.hands)
    is_free = not (game.waiting or game.may_stop or game.must_place)
    if is_stuck and is_free and rng.random() < RESTLESS_SHARE:
        keen = Keen(seat, rng)
        stirring = keen.building(seen) or keen.further_removal(seen)
        return stirring or Flight(rng.choice(seen.flights()))
    return STRENGTHS[strength](seat, rng).choose(seen)
