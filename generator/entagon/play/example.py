"""A game from its set-up to the first points, for the rulebook to picture."""

from __future__ import annotations

from typing import NamedTuple

from ..deck import Deck
from ..gon import STARTING, Gon
from ..rules import HOUSE, ORIGINAL
from .game import Game
from .moves import Draw, Flight, Landing, Move, Placing, Removal

_DEALT = (Gon("asteroids", (0, 1)), Gon("asteroids", (0, 1, 2)), Gon("warp"), Gon("empty"))
DECK = Deck((*STARTING, *_DEALT, *[Gon("empty")] * 6), players=2, seed=3)
GATE, STATION, EMPTY, RED_EDGED, NEAR_FIELD, FAR_FIELD, NEW_GATE, SPARE = range(8)
SEED = 9659  # deals both fields to the first player, and the gate to the second

# The ships keep to these, which lie round one corner.
SHOWN = (STATION, NEAR_FIELD, FAR_FIELD, RED_EDGED)

_FIELDS = Placing((NEAR_FIELD, FAR_FIELD), GATE, hinge=0)
_FIRST_POINTS = Removal((EMPTY, RED_EDGED), STATION)

# By rules: where the ships land, and the moves from there.
_GAMES: dict[str, tuple[tuple[int, int], tuple[Move, ...]]] = {
    HOUSE.name: (
        (RED_EDGED, STATION),
        (
            _FIELDS,
            Flight(FAR_FIELD),
            Flight(RED_EDGED),
            Flight(NEAR_FIELD),
            Placing((NEW_GATE, SPARE), None),
            Flight(FAR_FIELD),
            Flight(STATION),
            _FIRST_POINTS,
        ),
    ),
    ORIGINAL.name: (
        (STATION, RED_EDGED),
        (
            _FIELDS,
            Flight(FAR_FIELD),
            Draw(),
            Flight(NEAR_FIELD),
            Flight(RED_EDGED),
            Flight(STATION),
            Flight(FAR_FIELD),
            _FIRST_POINTS,
        ),
    ),
}


class Step(NamedTuple):
    """One move, between its two positions."""

    before: Game
    move: Move
    after: Game


def example_steps(rules: str) -> list[Step]:
    """Every move after the set-up: placing, mining, a station, and at last a removal."""
    landings, moves = _GAMES[rules]
    game = Game.begin(DECK, SEED, rules)
    for gon in landings:
        game = game.play(Landing(gon))
    steps = []
    for move in moves:
        steps.append(Step(game, move, game.play(move)))
        game = steps[-1].after
    return steps
