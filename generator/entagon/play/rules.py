"""A game of Entagon, from the set-up to the score.

Each ruling of ours is named in `RULINGS`, as in the rulebook.
"""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import NamedTuple, Protocol

from ...errors import GameError, Problem
from ..deck import FIRST_HAND, Deck
from ..gon import STARTING
from .universe import Placing, Removal, Universe

REMOVAL_COST = 2  # energy for a pair
FULL_HAND = 3  # must be placed from
# Estimates of how long an action takes. A removal's is for each pair.
SECONDS = {"draw": 8, "move": 12, "place": 30, "remove": 25}

# Rulings that cure a stall. They can be left out, to measure what each is needed for.
CURES = frozenset({"stuck galaxy", "last gons", "blockade", "no station"})
RULINGS = (
    "deck",
    "pairs",
    "tips",
    "collisions",
    "belts",
    "stations",
    "last ordinary",
    "clash",
    "crowd",
    "gates",
    "last galaxy",
    "stuck galaxy",
    "last gons",
    "blockade",
    "paying",
    "no station",
    "ties",
)


class Draw(NamedTuple):
    """Taking the top gon of the stack."""


class Flight(NamedTuple):
    """Moving one's ship to a neighbouring gon."""

    to: int


Action = Draw | Flight | Placing | Removal


class Player(Protocol):
    """Decides for one seat. It may look at no hand but its own, and only at the stack's size."""

    def act(self, game: Game) -> Action:
        """The action for this turn."""
        ...

    def remove_more(self, game: Game) -> Removal | None:
        """A further removal in the same turn, or None to stop."""
        ...

    def put_ship(self, game: Game, ship: int, choices: list[int]) -> int:
        """The gon among `choices` where `ship` goes, which may be a rival's."""
        ...


class Game:
    """A game in progress, set up when it is made. Lists hold an item for each seat."""

    def __init__(
        self, deck: Deck, players: Sequence[Player], rng: Random, cures: frozenset[str] = CURES
    ) -> None:
        self.deck = deck
        self.players = players
        self.cures = cures
        self.universe = Universe(deck.gons, frees_stations="stuck galaxy" in cures)
        self.stack: list[int] = []
        self.raw = [0 for _ in players]
        self.energy = [0 for _ in players]
        self.taken: list[list[int]] = [[] for _ in players]
        self.ships: list[int | None] = [None for _ in players]
        self.hands: list[list[int]] = [[] for _ in players]
        self.seat = 0  # whose turn it is
        self.turns = 0
        self.seconds = 0
        self.mined = 0  # by all ships so far
        self.most_raw = 0  # tokens in use at once
        self.most_energy = 0
        self._set_up(rng)

    @property
    def is_over(self) -> bool:
        """Whether the universe is gone, or nothing more can be placed, earned or paid for."""
        universe = self.universe
        if not universe.galaxies:
            return True
        if self.stack:
            return False
        if "last gons" in self.cures and any(len(hand) >= 2 for hand in self.hands):
            return False
        cannot_convert = not universe.stations and "no station" in self.cures
        cannot_earn = not universe.fields or cannot_convert
        return cannot_earn and max(self.energy) < REMOVAL_COST

    @property
    def must_place(self) -> bool:
        """Whether the seat whose turn it is may only place."""
        last_gons = not self.stack and "last gons" in self.cures
        return len(self.hands[self.seat]) >= (2 if last_gons else FULL_HAND)

    def scores(self) -> list[int]:
        """Each seat's points: 1 for each gon that it took, and 2 for a red one."""
        return [sum(1 + self.deck.gons[gon].red for gon in taken) for taken in self.taken]

    def winners(self) -> list[int]:
        """The seats with the highest score, and among those with the most tokens left."""
        standing = [
            (score, self.raw[seat] + self.energy[seat]) for seat, score in enumerate(self.scores())
        ]
        return [seat for seat, own in enumerate(standing) if own == max(standing)]

    def flights(self) -> list[int]:
        """The gons that the seat whose turn it is can move to."""
        gon = self.ships[self.seat]
        return [] if gon is None else sorted(self.universe.neighbours.get(gon, ()))

    def removals(self) -> list[Removal]:
        """Those allowed now, whoever pays. The last galaxy stays until the stack is empty."""
        galaxies = self.universe.galaxies
        if self.stack and len(galaxies) == 1 and galaxies[0].is_flat:
            return []
        return self.universe.removals()

    def take_turn(self) -> Action:
        """Ask the seat whose turn it is for its action, and carry that out.

        An action against the rules raises `GameError`.
        """
        action = self.players[self.seat].act(self)
        if isinstance(action, Placing):
            self._place(action)
        elif self.must_place:
            raise _foul("This player must place two gons.", "Place them.")
        elif isinstance(action, Draw):
            self._draw()
        elif isinstance(action, Flight):
            self._fly(action)
        else:
            self._remove_all(action)
        self.turns += 1
        self.seat = (self.seat + 1) % len(self.players)
        return action

    def _set_up(self, rng: Random) -> None:
        first, second, third, fourth = rng.sample(range(len(STARTING)), len(STARTING))
        self.universe.place(Placing((first, second), lifted=None))
        self.universe.place(Placing((third, fourth), lifted=first))
        others = range(len(STARTING), len(self.deck.gons))
        self.stack = rng.sample(others, len(others))
        for ship in range(len(self.players)):
            to_the_left = (ship + 1) % len(self.players)
            free = [gon for gon in self.universe.galaxy_of if gon not in self.ships]
            self.ships[ship] = self._choice(to_the_left, ship, free)
        for hand in self.hands:
            hand += [self.stack.pop() for _ in range(FIRST_HAND)]

    def _draw(self) -> None:
        if not self.stack:
            raise _foul("The stack is empty.", "Move, place or remove instead.")
        self.hands[self.seat].append(self.stack.pop())
        self.seconds += SECONDS["draw"]

    def _fly(self, flight: Flight) -> None:
        if flight.to not in self.flights():
            raise _foul("A ship moves to a neighbouring gon.", "Choose one of the flights.")
        self._arrive(self.seat, flight.to)
        self.seconds += SECONDS["move"]

    def _place(self, placing: Placing) -> None:
        hand = self.hands[self.seat]
        if len(set(placing.gons) & set(hand)) != 2:
            raise _foul("A placing takes two gons from the hand.", "Choose two that it holds.")
        if not self.universe.allows(placing):
            raise _foul("These gons can't go there.", "Choose another place.")
        hand[:] = [gon for gon in hand if gon not in placing.gons]
        self.universe.place(placing)
        self.seconds += SECONDS["place"]

    def _remove_all(self, first: Removal) -> None:
        """Carry out `first`, and as many more as the player wants and can pay for."""
        removal: Removal | None = first
        while removal:
            self._remove(removal)
            can_go_on = self.energy[self.seat] >= REMOVAL_COST and self.removals()
            removal = self.players[self.seat].remove_more(self) if can_go_on else None

    def _remove(self, removal: Removal) -> None:
        if self.energy[self.seat] < REMOVAL_COST:
            raise _foul("A removal costs two energy.", "Earn it first.")
        if removal not in self.removals():
            raise _foul("This pair can't be removed.", "Choose one of the removals.")
        neighbours_before = self.universe.neighbours
        self.universe.remove(removal)
        self.energy[self.seat] -= REMOVAL_COST
        self.taken[self.seat] += removal.pair
        self.seconds += SECONDS["remove"]
        for ship in self._seats_from(self.seat):
            gon = self.ships[ship]
            if gon is not None and gon in removal.pair:
                self.ships[ship] = None
                left_beside = sorted(neighbours_before[gon].difference(removal.pair))
                if refuges := left_beside or self.universe.gates:
                    self._arrive(ship, self._choice(ship, ship, refuges))

    def _arrive(self, ship: int, gon: int) -> None:
        """Mine, convert and clash, in that order."""
        self.ships[ship] = gon
        mined = self.universe.fields.get(gon, 0)
        self.raw[ship] += mined
        self.mined += mined
        self.most_raw = max(self.most_raw, sum(self.raw))
        kind = self.deck.gons[gon].kind
        if kind == "station":
            self.energy[ship] += self.raw[ship]
            self.raw[ship] = 0
            self.most_energy = max(self.most_energy, sum(self.energy))
        rivals = [other for other in self._seats_from(ship)[1:] if self.ships[other] == gon]
        truce = not self.stack and kind == "warp" and "blockade" in self.cures
        if rivals and not truce:
            self._clash(ship, rivals[0], gon)

    def _clash(self, ship: int, rival: int, gon: int) -> None:
        """Each owner puts the other's ship one or two steps from `gon`, if there is room."""
        neighbours = self.universe.neighbours
        near = neighbours[gon].union(*(neighbours[step] for step in neighbours[gon]))
        free = sorted(near.difference(self.ships))
        if len(free) >= 2:
            landing = self._choice(rival, ship, free)
            self.ships[ship] = landing
            still_free = [other for other in free if other != landing]
            self.ships[rival] = self._choice(ship, rival, still_free)

    def _choice(self, chooser: int, ship: int, choices: list[int]) -> int:
        gon = self.players[chooser].put_ship(self, ship, choices)
        if gon not in choices:
            raise _foul("The ship can't go there.", "Choose one of the gons on offer.")
        return gon

    def _seats_from(self, seat: int) -> list[int]:
        """All seats in the order of play, beginning with `seat`."""
        return [*range(seat, len(self.players)), *range(seat)]


def _foul(rule: str, way_out: str) -> GameError:
    return GameError.of(Problem(None, rule, way_out))
