"""A first game that teaches one thing at a time, against a rival who keeps out of the way."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from ...i18n import Phrase, phrase
from ..deck import Deck
from ..gon import STARTING, Gon
from ..rules import HOUSE
from .bots.belts import joining_belts
from .codes import Shuffle
from .effects import ACTIONS
from .game import Game
from .history import History, forbidden
from .moves import Flight, Landing, Move, Placing, Removal, Stop

LEARNER, RIVAL = range(2)
SEED = 1
RULES = HOUSE.name
GATE, STATION, EMPTY, RED_EDGED = range(len(STARTING))
OPENING = (Landing(EMPTY), Landing(RED_EDGED))

_PLAIN, _RED = Gon("empty"), Gon("empty", red=True)
_BEND, _FORK = Gon("asteroids", (0, 1)), Gon("asteroids", (0, 1, 2))
# The gons that each seat gets, in order: its hand, and then its draws.
_DEALT = (
    (_BEND, _BEND, _PLAIN, _RED, Gon("warp"), _FORK, _RED, _BEND),
    (_PLAIN, _RED, _FORK, _BEND, Gon("station"), _PLAIN, _PLAIN, _PLAIN),
)


def _stacked_deck() -> Deck:
    """A deal goes by the seed and the deck's size alone, so any deck shows where each gon goes."""
    gons = [*STARTING, *_DEALT[LEARNER], *_DEALT[RIVAL]]
    deal = Game.begin(Deck(tuple(gons), players=2, seed=3), SEED, RULES)
    draws = deal.stack[::-1]
    for seat, dealt in enumerate(_DEALT):
        for index, gon in zip((*deal.hands[seat], *draws[seat::2]), dealt, strict=True):
            gons[index] = gon
    return Deck(tuple(gons), players=2, seed=3)


DECK = _stacked_deck()
FIELDS = Game.begin(DECK, SEED, RULES).hands[LEARNER]
ROUTE = frozenset((GATE, STATION, *FIELDS))  # the learner's ship needs these to stay as they are


class Lesson(NamedTuple):
    """One decision of the learner."""

    action: str  # one of `ACTIONS`
    title: Phrase
    text: Phrase
    nudge: Phrase  # for a legal move that doesn't do it
    does_it: Callable[..., bool]  # takes the position, and a legal move of that action

    def accepts(self, game: Game, move: Move | Shuffle) -> bool:
        """Whether the legal `move` is one that the lesson asks for."""
        return ACTIONS.get(type(move)) == self.action and self.does_it(game, move)


def _joins_belts(game: Game, placing: Placing) -> bool:
    if set(placing.gons) != set(FIELDS) or placing.lifted != STATION:
        return False
    universe = game.universe.placed(placing)
    return all(universe.fields.values()) and GATE in universe.neighbours[STATION]


def _spares_route(game: Game, removal: Removal) -> bool:
    return not ROUTE.union(game.ships).intersection(removal.pair)


_TO_A_LIT_GON = phrase("Not yet. For this step, move your ship to a gon that is lit.")
LESSONS = (
    Lesson(
        "move",
        phrase("Move"),
        phrase(
            "This solid is a galaxy, and its triangles are gons. Turn it to look around. Then "
            "move your ship one step, to the station."
        ),
        _TO_A_LIT_GON,
        lambda _, flight: flight.to == STATION,
    ),
    Lesson(
        "place",
        phrase("Place two gons"),
        phrase(
            "Every turn ends with drawing a gon. With three in hand, you must place two. Choose "
            "your two asteroid fields, and lift the station to fold them in."
        ),
        phrase(
            "Put both fields under the station, with its hinge at the warp gate. Turn them so "
            "that their belts meet."
        ),
        _joins_belts,
    ),
    Lesson(
        "move",
        phrase("Mine"),
        phrase(
            "After placing, you still move. Go to one of your fields. It yields 1 raw material "
            "for each side where its belt meets another."
        ),
        _TO_A_LIT_GON,
        lambda _, flight: flight.to in FIELDS,
    ),
    Lesson(
        "move",
        phrase("Mine again"),
        phrase("A ship mines as it arrives, and a field never runs out. Move to the other field."),
        _TO_A_LIT_GON,
        lambda _, flight: flight.to in FIELDS,
    ),
    Lesson(
        "place",
        phrase("Grow the galaxy"),
        phrase(
            "You hold three gons again. Keep the warp gate for later, and place the two empty "
            "ones. This time, you choose where."
        ),
        phrase("Choose the two empty gons, and lift one of the gons that are lit."),
        lambda _, placing: placing.lifted is not None and placing.lifted not in ROUTE,
    ),
    Lesson(
        "move",
        phrase("Convert"),
        phrase("Move to the station. It turns all your raw material into energy."),
        _TO_A_LIT_GON,
        lambda _, flight: flight.to == STATION,
    ),
    Lesson(
        "remove",
        phrase("Remove a pair, and score"),
        phrase(
            "For 2 energy, take two gons from a tip, where just three meet. Each is a point, and "
            "one with toothed edges is two. The most points win."
        ),
        phrase("Not yet. For this step, remove two of the gons that are lit."),
        _spares_route,
    ),
    Lesson(
        "move",
        phrase("Go to the warp gate"),
        phrase("Those were your first points! Now move to the warp gate, to get ready for a trip."),
        _TO_A_LIT_GON,
        lambda _, flight: flight.to == GATE,
    ),
    Lesson(
        "place",
        phrase("Start a second galaxy"),
        phrase(
            "Place the warp gate from your hand, with any other gon. Back to back, the two make "
            "a new, flat galaxy."
        ),
        phrase("Not yet. For this step, one of your two gons must be the warp gate."),
        lambda _, placing: placing.lifted is None,
    ),
    Lesson(
        "move",
        phrase("Jump"),
        phrase("All warp gates are neighbours. Jump to the gate of your new galaxy."),
        _TO_A_LIT_GON,
        lambda game, flight: flight.to in game.universe.gates,
    ),
)
PLAY_ON = (
    phrase("Now play to win"),
    phrase(
        "Mine, convert and remove. Your rival removes too, even from under your ship. If the ships "
        "meet, each of you shifts the other's. Once the stack is empty, the game ends after that "
        "round and {rounds} more. Ask for a hint whenever you like.",
        rounds=HOUSE.last_rounds,
    ),
)


class Progress(NamedTuple):
    """How far the learner has come."""

    done: int  # lessons
    steps: int  # of the history, that belong to the script

    @property
    def lesson(self) -> Lesson | None:
        """The next one. After the last, the game is free."""
        return LESSONS[self.done] if self.done < len(LESSONS) else None


def progress(history: History) -> Progress:
    """For a history that begins with the `OPENING`. One that strays raises `GameError`."""
    done, steps = 0, len(OPENING)
    for before, move, _ in history.steps[steps:]:
        if done == len(LESSONS):
            break
        lesson, is_learner = LESSONS[done], before.to_move == LEARNER
        if not (lesson.accepts(before, move) if is_learner else move == rival_move(before)):
            raise forbidden(lesson.nudge, code="nudge")
        done, steps = done + is_learner, steps + 1
    return Progress(done, steps)


def rival_move(game: Game) -> Move:
    """During the lessons, it places only when it must, and keeps off the learner's route."""
    universe = game.universe
    if game.may_stop:
        return Stop()
    if game.must_place:
        first, second, _ = game.hands[RIVAL]
        sites = sorted(universe.neighbours.keys() - ROUTE)
        site = next(site for site in sites if universe.galaxy_of(site).has_room_over(site))
        return joining_belts(universe, (first, second), site)[1]
    aside = [gon for gon in game.flights() if gon not in ROUTE]
    return Flight(max(aside, key=lambda gon: universe.fields.get(gon, 0)))
