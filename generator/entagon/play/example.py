"""The first turns of a game, for the rulebook to picture."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from ..deck import Deck
from ..gon import STARTING, Gon
from ..rules import RULES
from .game import Game
from .moves import Flight, Landing, Move, Placing
from .universe import Universe

_DEALT = (Gon("asteroids", (0, 1)), Gon("asteroids", (0, 1, 2)), Gon("warp"), Gon("empty"))
DECK = Deck((*STARTING, *_DEALT, *[Gon("empty")] * 6), players=2, seed=3)
GATE, STATION, EMPTY, RED_EDGED, NEAR_FIELD, FAR_FIELD, NEW_GATE, SPARE, *_STACK = range(14)

SHOWN = (
    STATION,
    RED_EDGED,
    NEAR_FIELD,
    FAR_FIELD,
)  # all that happens is on these, round one corner


class Turn(NamedTuple):
    """One turn, with the decisions in it."""

    before: Game
    moves: tuple[Move, ...]
    after: Game


def first_turns(rules: str) -> list[Turn]:
    """Six turns: a placing, two that mine, a new galaxy, a clash and a conversion."""
    game = _set_up(rules)
    hinge = next(
        side
        for side, (neighbour, _) in enumerate(game.universe.galaxy_of(GATE).across(GATE))
        if neighbour == EMPTY
    )
    turns = []
    for moves in (
        (Placing((NEAR_FIELD, FAR_FIELD), GATE, hinge, turns=(0, 0)),),
        (Flight(NEAR_FIELD),),
        (Flight(FAR_FIELD),),
        (Placing((NEW_GATE, SPARE), None),),
        (Flight(NEAR_FIELD), Landing(FAR_FIELD), Landing(RED_EDGED)),
        (Flight(STATION),),
    ):
        before = game
        for move in moves:
            game = game.play(move)
        turns.append(Turn(before, moves, game))
    return turns


def _set_up(rules: str) -> Game:
    universe = Universe(DECK.gons, RULES[rules]).placed(Placing((GATE, EMPTY), None))
    universe = universe.placed(Placing((STATION, RED_EDGED), GATE))
    hands = (NEAR_FIELD, FAR_FIELD), (NEW_GATE, SPARE)
    game = replace(Game.begin(DECK, 0, rules), universe=universe, hands=hands, stack=tuple(_STACK))
    return game.play(Landing(RED_EDGED)).play(Landing(STATION))
