"""A position in a game of Entagon, and the moves that lead on from it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations, product
from random import Random
from typing import NamedTuple, TypeVar

from ...checks import any_whole, instance, one_of, refusal, require, whole
from ...errors import GameError, Problem
from ..deck import FIRST_HAND, Deck
from ..gon import STARTING
from ..rules import FULL_HAND, HOUSE, REMOVAL_COST, RULES, Rules
from ..triangle import SIDES
from .moves import Draw, Flight, Landing, Move, Placing, Removal, Stop
from .universe import Universe

T = TypeVar("T")

# Estimates of how long an action takes. A removal's is for each pair.
SECONDS = {"draw": 8, "move": 12, "place": 30, "remove": 25}

# The hinge and the turns of a placing.
WAYS = [(hinge, (first, second)) for hinge, first, second in product(SIDES, repeat=3)]
FLAT_WAYS = [(0, (0, turn)) for turn in SIDES]


class Waiting(NamedTuple):
    """A ship that is to be put down."""

    ship: int
    chooser: int  # the seat that says where
    within: tuple[int, ...]  # the gons in reach
    is_displaced: bool = False  # it may land on a ship, and has the effects of a move


class Price(NamedTuple):
    """The tokens that are paid for a pair."""

    energy: int = 0
    raw: int = 0


@dataclass(frozen=True)
class Game:
    """A position. `Game.begin(deck)` gives the first, and `play` each next one.

    Seats count from 0, gons are indices in the deck, and tuples hold an item for each seat. In a
    clash or a removal, `to_move` may be another seat than the one whose turn it is.
    """

    deck: Deck
    universe: Universe
    stack: tuple[int, ...]  # its top is the last
    hands: tuple[tuple[int, ...], ...]
    ships: tuple[int | None, ...]  # None while one waits to be put down
    raw: tuple[int, ...]
    energy: tuple[int, ...]
    scores: tuple[int, ...]
    turns: int = 0  # that have ended
    seat: int = 0  # whose turn it is
    waiting: tuple[Waiting, ...] = ()
    action: type | None = None  # the latest of this turn, once it has begun
    last_turn: int | None = None  # the count of turns that ends the game, once it is known
    is_over: bool = False
    seconds: int = 0  # an estimate of the time played
    has_moved: bool = False  # in this turn

    def __post_init__(self) -> None:
        require(instance("deck", self.deck, Deck), instance("universe", self.universe, Universe))
        require(self._seats_problem())
        require(self._places_problem())

    @classmethod
    def begin(cls, deck: Deck, seed: int = 0, rules: str = HOUSE.name) -> Game:
        """The starting gons folded up and the others dealt, by `seed`. The ships are to land."""
        require(
            instance("deck", deck, Deck), any_whole("seed", seed), one_of("rules", rules, RULES)
        )
        rng = Random(int(seed))
        first, second, third, fourth = rng.sample(range(len(STARTING)), len(STARTING))
        universe = Universe(deck.gons, RULES[rules])
        universe = universe.placed(Placing((first, second), lifted=None))
        universe = universe.placed(Placing((third, fourth), lifted=first))
        others = range(len(STARTING), len(deck.gons))
        shuffled = tuple(rng.sample(others, len(others)))
        seats = range(deck.players)
        starting = tuple(range(len(STARTING)))
        nothing = (0,) * deck.players
        game = cls(
            deck,
            universe,
            stack=shuffled[FIRST_HAND * deck.players :],
            hands=tuple(shuffled[FIRST_HAND * seat : FIRST_HAND * (seat + 1)] for seat in seats),
            ships=(None,) * deck.players,
            raw=nothing,
            energy=nothing,
            scores=nothing,
            waiting=tuple(Waiting(seat, (seat + 1) % deck.players, starting) for seat in seats),
        )
        return game._changed(last_turn=game._countdown())

    @property
    def rules(self) -> Rules:
        """Those that it is played by."""
        return self.universe.rules

    @property
    def to_move(self) -> int:
        """Who decides now."""
        return self.waiting[0].chooser if self.waiting else self.seat

    @property
    def must_place(self) -> bool:
        """Whether the seat whose turn it is holds three gons."""
        return len(self.hands[self.seat]) >= FULL_HAND

    @property
    def may_draw(self) -> bool:
        """Whether drawing is an action to choose. A turn of steps ends with a draw by itself."""
        return bool(self.stack) and not self.rules.has_steps

    @property
    def may_stop(self) -> bool:
        """Whether all that is left of the turn is a removal, which the player can do without."""
        return self.action in (Flight, Removal)

    def points(self, gon: int) -> int:
        """What a gon scores for whoever removes it."""
        return 1 + self.deck.gons[gon].red

    def winners(self) -> list[int]:
        """The one seat with the highest score. Ties go to most tokens, then to the later seat."""
        tokens = map(sum, zip(self.raw, self.energy, strict=True))
        *_, seat = max(zip(self.scores, tokens, range(len(self.scores)), strict=True))
        return [seat]

    def moves(self) -> list[Move]:
        """Every legal move of the seat `to_move`; none once the game is over."""
        if self.is_over:
            return []
        if self.waiting:
            return [Landing(gon) for gon in self.landings()]
        if self.may_stop:
            return [*self.removals(), Stop()]
        placings: list[Move] = list(self._placings())
        if self.must_place:
            return placings
        draws = [Draw()] if self.may_draw else []
        return [*draws, *map(Flight, self.flights()), *placings, *self.removals()]

    def flights(self) -> tuple[int, ...]:
        """The neighbours of the ship of the seat whose turn it is."""
        gon = self.ships[self.seat]
        return () if gon is None else self.universe.neighbours[gon]

    def landings(self) -> list[int]:
        """The gons where the first ship that is `waiting` may be put."""
        ship = self.waiting[0]
        return [gon for gon in ship.within if ship.is_displaced or gon not in self.ships]

    def removals(self) -> list[Removal]:
        """Those that the seat whose turn it is can pay for."""
        is_spent = self.has_moved and (self.action is Removal or self.rules.raw_cost is None)
        return self._free_pairs() if self.price() and not is_spent else []

    def price(self) -> Price | None:
        """What a pair costs the seat whose turn it is, or None if it can't pay."""
        if self.energy[self.seat] >= REMOVAL_COST:
            return Price(energy=REMOVAL_COST)
        raw_cost = self.rules.raw_cost
        if self.has_moved and raw_cost and self.raw[self.seat] >= raw_cost:
            return Price(raw=raw_cost)
        return None

    def play(self, move: Move) -> Game:
        """The position after `move`. One that isn't among `moves()` raises `GameError`."""
        if not self._allows(move):
            cause = "{move} is no legal move here."
            way_out = "The game is over." if self.is_over else "Choose one from moves()."
            raise GameError.of(
                Problem("move", cause, way_out, code="illegal-move", move=repr(move)[:80])
            )
        match move:
            case Flight():
                seconds = self.seconds + SECONDS["move"]
                game = self._changed(action=Flight, has_moved=True, seconds=seconds)
                game = game._arrived(self.seat, move.to)
            case Landing():
                game = self._landed(move.on)
            case Removal():
                game = self._removed(move)
            case Placing():
                game = self._placed(move)
            case Draw():
                game = self._changed(action=Draw)._drawn()
            case Stop():
                return self._next_turn()
        if game.waiting or (game.may_stop and game.removals()):
            return game
        if game.action is Placing and game.rules.has_steps:
            return game
        is_set_up = game.action is None
        return game._changed(is_over=game._has_ended()) if is_set_up else game._next_turn()

    def as_seen_by(self, seat: int, rng: Random) -> Game:
        """A position that `seat` can't tell from this one: all that it hasn't seen, dealt anew."""
        others = (hand for holder, hand in enumerate(self.hands) if holder != seat)
        unseen = sorted(gon for place in (self.stack, *others) for gon in place)
        rng.shuffle(unseen)
        hands = tuple(
            hand if holder == seat else tuple(unseen.pop() for _ in hand)
            for holder, hand in enumerate(self.hands)
        )
        return self._changed(hands=hands, stack=tuple(unseen))

    def _seats_problem(self) -> Problem | None:
        for name in ("hands", "ships", "raw", "energy", "scores"):
            values = getattr(self, name)
            if not (isinstance(values, tuple) and len(values) == self.deck.players):
                return refusal(name, values, "Use a tuple with an item for each seat.")
        return whole("seat", self.seat, 0, self.deck.players - 1)

    def _places_problem(self) -> Problem | None:
        in_play = self.universe.neighbours
        places = (self.stack, *self.hands)
        if all(isinstance(place, tuple) for place in places):
            gons = [*in_play, *(gon for place in places for gon in place)]
            are_gons = all(type(gon) is int and 0 <= gon < len(self.deck.gons) for gon in gons)
            are_ships = all(ship in (None, *in_play) for ship in self.ships)
            if are_gons and are_ships and len(set(gons)) == len(gons):
                return None
        cause = "A gon of this game is in two places or in no deck, or a ship is on no gon in play."
        return Problem("stack", cause, "Take positions from begin and play.", code="bad-position")

    def _placings(self) -> Iterator[Placing]:
        universe = self.universe
        for gons in permutations(self.hands[self.seat], 2):
            if universe.founds_galaxy(gons):
                yield from (Placing(gons, None, *way) for way in FLAT_WAYS)
                continue
            for site in sorted(universe.neighbours):
                if universe.galaxy_of(site).has_room_over(site):
                    yield from (Placing(gons, site, *way) for way in WAYS)

    def _free_pairs(self) -> list[Removal]:
        """The pairs that may be removed. The last galaxy stays until the stack is empty."""
        if self.stack and len(self.universe.neighbours) == 2:
            return []
        return self.universe.removals

    def _allows(self, move: object) -> bool:
        """As `move in self.moves()`, without listing every placing."""
        if self.is_over:
            return False
        if self.waiting:
            return isinstance(move, Landing) and move.on in self.landings()
        if self.may_stop:
            return isinstance(move, Stop) or move in self.removals()
        if isinstance(move, Placing):
            return self._allows_placing(move)
        if self.must_place:
            return False
        if isinstance(move, Flight):
            return move.to in self.flights()
        return self.may_draw if isinstance(move, Draw) else move in self.removals()

    def _allows_placing(self, placing: Placing) -> bool:
        if placing.gons not in permutations(self.hands[self.seat], 2):
            return False
        if {type(placing.gons[0]), type(placing.gons[1]), type(placing.hinge)} != {int}:
            return False
        if placing.lifted is None:
            is_a_way = (placing.hinge, placing.turns) in FLAT_WAYS
        else:
            is_a_way = isinstance(placing.lifted, int) and (placing.hinge, placing.turns) in WAYS
        return is_a_way and self.universe.allows(placing)

    def _drawn(self) -> Game:
        seat = self.seat
        hands = _with(self.hands, seat, (*self.hands[seat], self.stack[-1]))
        seconds = self.seconds + SECONDS["draw"]
        return self._changed(stack=self.stack[:-1], hands=hands, seconds=seconds)

    def _placed(self, placing: Placing) -> Game:
        kept = tuple(gon for gon in self.hands[self.seat] if gon not in placing.gons)
        return self._changed(
            universe=self.universe.placed(placing),
            hands=_with(self.hands, self.seat, kept),
            action=Placing,
            seconds=self.seconds + SECONDS["place"],
        )

    def _removed(self, removal: Removal) -> Game:
        seat = self.seat
        universe = self.universe.removed(removal)
        ships = list(self.ships)
        waiting = []
        for ship in self._seats_from(seat):
            gon = ships[ship]
            if gon is not None and gon in removal.pair:
                ships[ship] = None
                beside = (
                    near for near in self.universe.neighbours[gon] if near not in removal.pair
                )
                if refuges := tuple(beside) or universe.gates:
                    waiting.append(Waiting(ship, ship, refuges, is_displaced=True))
        points = sum(map(self.points, removal.pair))
        price = self.price()
        assert price
        return self._changed(
            universe=universe,
            ships=tuple(ships),
            raw=_with(self.raw, seat, self.raw[seat] - price.raw),
            energy=_with(self.energy, seat, self.energy[seat] - price.energy),
            scores=_with(self.scores, seat, self.scores[seat] + points),
            waiting=tuple(waiting),
            action=Removal,
            seconds=self.seconds + SECONDS["remove"],
        )

    def _landed(self, gon: int) -> Game:
        first = self.waiting[0]
        game = self._changed(waiting=self.waiting[1:])
        if first.is_displaced:
            return game._arrived(first.ship, gon)
        return game._changed(ships=_with(self.ships, first.ship, gon))

    def _arrived(self, ship: int, gon: int) -> Game:
        """The position after a ship comes to a gon: a clash, or else mining and then converting."""
        ships = _with(self.ships, ship, gon)
        if ships.count(gon) > 1:
            neighbours = self.universe.neighbours
            reach = {far for near in neighbours[gon] for far in (near, *neighbours[near])}
            if len(reach.difference(ships)) >= 2:
                rival = next(other for other in self._seats_from(ship)[1:] if ships[other] == gon)
                within = tuple(sorted(reach - {gon}))
                clash = Waiting(ship, rival, within), Waiting(rival, ship, within)
                return self._changed(ships=ships, waiting=clash + self.waiting)
        raw = self.raw[ship] + self.universe.fields.get(gon, 0)
        if gon in self.universe.stations:
            energy = _with(self.energy, ship, self.energy[ship] + raw)
            return self._changed(ships=ships, raw=_with(self.raw, ship, 0), energy=energy)
        return self._changed(ships=ships, raw=_with(self.raw, ship, raw))

    def _next_turn(self) -> Game:
        game = self._drawn() if self.stack and self.rules.has_steps else self
        seat = (self.seat + 1) % len(self.hands)
        game = game._changed(turns=self.turns + 1, seat=seat, action=None, has_moved=False)
        if game.stack:
            return game
        if game.last_turn is None:
            game = game._changed(last_turn=game._countdown())
        return game._changed(is_over=True) if game._has_ended() else game

    def _countdown(self) -> int | None:
        """Once the stack is empty: the rest of this round, and then the last rounds."""
        players = len(self.hands)
        if self.stack or self.rules.last_rounds is None:
            return None
        return self.turns + -self.turns % players + self.rules.last_rounds * players

    def _has_ended(self) -> bool:
        """Once the stack is empty: the last round is over, or nothing more can be removed."""
        if self.stack:
            return False
        if not self.universe.galaxies:
            return True
        if self.last_turn is not None:
            return self.turns >= self.last_turn
        return not (self.universe.removals and self._can_anyone_pay())

    def _can_anyone_pay(self) -> bool:
        """Whether any seat can pay for a removal, now or after some more moves."""
        universe = self.universe
        if not universe.fields or not universe.stations:
            return max(self.energy) >= REMOVAL_COST
        wealth = max(map(sum, zip(self.raw, self.energy, strict=True)))
        return wealth >= REMOVAL_COST or any(universe.fields.values())

    def _seats_from(self, seat: int) -> list[int]:
        """All seats in the order of play, beginning with `seat`."""
        return [*range(seat, len(self.hands)), *range(seat)]

    def _changed(self, **fields: object) -> Game:
        """As `dataclasses.replace`, without the checks: what the rules make needs none."""
        game = object.__new__(Game)
        object.__setattr__(game, "__dict__", self.__dict__ | fields)
        return game


def _with(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    return (*values[:index], value, *values[index + 1 :])
