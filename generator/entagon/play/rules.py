"""A game of Entagon, from the set-up to the score. Each ruling of ours is named in RULINGS, as in the rulebook."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import NamedTuple, Protocol

from ...errors import GameError
from ..deck import STARTING, Deck
from .universe import Placing, Removal, Universe

REMOVAL_COST = 2  # energy for a pair
FULL_HAND = 3  # must be placed from
SECONDS = {
    "draw": 8,
    "move": 12,
    "place": 30,
    "remove": 25,
}  # estimates; a removal's is for each pair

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
    pass


class Flight(NamedTuple):
    to: int


Action = Draw | Flight | Placing | Removal


class Player(Protocol):
    """Decides for one seat. Of the hands it may look at its own alone, and of the stack only at its size."""

    def act(self, game: Game) -> Action: ...

    def remove_more(self, game: Game) -> Removal | None: ...

    def put_ship(self, game: Game, ship: int, choices: list[int]) -> int: ...


class Game:
    def __init__(
        self, deck: Deck, players: Sequence[Player], rng: Random, cures: frozenset[str] = CURES
    ) -> None:
        self.deck, self.players, self.cures = deck, players, cures
        seats = range(len(players))
        self.universe = Universe(deck.gons, "stuck galaxy" in cures)
        first = rng.sample(range(len(STARTING)), len(STARTING))
        self.universe.place(Placing((first[0], first[1]), None))
        self.universe.place(Placing((first[2], first[3]), first[0]))
        self.stack = rng.sample(
            range(len(STARTING), len(deck.gons)), len(deck.gons) - len(STARTING)
        )
        self.raw, self.energy = [0 for _ in seats], [0 for _ in seats]
        self.taken: list[list[int]] = [[] for _ in seats]
        self.ships: list[int | None] = [None for _ in seats]
        self.hands: list[list[int]] = [[] for _ in seats]
        self.seat = self.turns = self.seconds = self.mined = self.most_raw = self.most_energy = 0
        for ship in seats:  # each is put down by the player to its owner's left
            free = [gon for gon in self.universe.galaxy_of if gon not in self.ships]
            self.ships[ship] = self._choice((ship + 1) % len(players), ship, free)
        for hand in self.hands:
            hand += [self.stack.pop(), self.stack.pop()]

    @property
    def is_over(self) -> bool:
        universe = self.universe
        if not universe.galaxies:
            return True
        dry = not universe.fields or (not universe.stations and "no station" in self.cures)
        to_come = self.stack or (
            "last gons" in self.cures and any(len(hand) >= 2 for hand in self.hands)
        )
        return not to_come and dry and max(self.energy) < REMOVAL_COST

    @property
    def must_place(self) -> bool:
        last_gons = not self.stack and "last gons" in self.cures
        return len(self.hands[self.seat]) >= (2 if last_gons else FULL_HAND)

    def scores(self) -> list[int]:
        return [sum(1 + self.deck.gons[gon].red for gon in taken) for taken in self.taken]

    def winners(self) -> list[int]:
        """The highest score; among equals the most tokens left; and if that is equal too, a shared win."""
        standing = [
            (score, self.raw[seat] + self.energy[seat]) for seat, score in enumerate(self.scores())
        ]
        return [seat for seat, own in enumerate(standing) if own == max(standing)]

    def flights(self) -> list[int]:
        return sorted(self.universe.neighbours.get(self.ships[self.seat], ()))  # pyright: ignore

    def removals(self) -> list[Removal]:
        """Those allowed now, whoever pays. The last galaxy stays until the stack is empty."""
        galaxies = self.universe.galaxies
        return (
            []
            if self.stack and len(galaxies) == 1 and galaxies[0].is_flat
            else self.universe.removals()
        )

    def take_turn(self) -> Action:
        """Ask the seat whose turn it is for its action, and carry that out."""
        player, hand = self.players[self.seat], self.hands[self.seat]
        action = player.act(self)
        _require(
            isinstance(action, Placing) or not self.must_place, "This player must place two gons."
        )
        if isinstance(action, Draw):
            _require(self.stack, "The stack is empty.")
            hand.append(self.stack.pop())
            self.seconds += SECONDS["draw"]
        elif isinstance(action, Flight):
            _require(action.to in self.flights(), "A ship moves to a neighbouring gon.")
            self._arrive(self.seat, action.to)
            self.seconds += SECONDS["move"]
        elif isinstance(action, Placing):
            _require(
                len(set(action.gons) & set(hand)) == 2, "A placing takes two gons from the hand."
            )
            _require(self.universe.allows(action), "These gons can't go there.")
            hand[:] = [gon for gon in hand if gon not in action.gons]
            self.universe.place(action)
            self.seconds += SECONDS["place"]
        else:
            removal: Removal | None = action
            while removal:
                self._remove(removal)
                can_go_on = self.energy[self.seat] >= REMOVAL_COST and self.removals()
                removal = player.remove_more(self) if can_go_on else None
        self.turns += 1
        self.seat = (self.seat + 1) % len(self.players)
        return action

    def _remove(self, removal: Removal) -> None:
        _require(self.energy[self.seat] >= REMOVAL_COST, "A removal costs two energy.")
        _require(removal in self.removals(), "This pair can't be removed.")
        beside = self.universe.neighbours
        self.universe.remove(removal)
        self.energy[self.seat] -= REMOVAL_COST
        self.taken[self.seat] += removal.pair
        self.seconds += SECONDS["remove"]
        for ship in self._from(self.seat):
            if (gon := self.ships[ship]) in removal.pair and gon is not None:
                self.ships[ship] = None
                refuges = sorted(beside[gon].difference(removal.pair)) or self.universe.gates
                if refuges:
                    self._arrive(ship, self._choice(ship, ship, refuges))

    def _arrive(self, ship: int, gon: int) -> None:
        self.ships[ship] = gon
        mined = self.universe.fields.get(gon, 0)
        self.raw[ship] += mined
        self.mined += mined
        self.most_raw = max(self.most_raw, sum(self.raw))
        if self.deck.gons[gon].kind == "station":
            self.energy[ship], self.raw[ship] = self.energy[ship] + self.raw[ship], 0
            self.most_energy = max(self.most_energy, sum(self.energy))
        rival = next((other for other in self._from(ship)[1:] if self.ships[other] == gon), None)
        truce = not self.stack and self.deck.gons[gon].kind == "warp" and "blockade" in self.cures
        if rival is not None and not truce:
            neighbours = self.universe.neighbours
            near = neighbours[gon].union(*(neighbours[step] for step in neighbours[gon]))
            free = sorted(near.difference(self.ships))
            if len(free) >= 2:
                self.ships[ship] = landing = self._choice(rival, ship, free)
                self.ships[rival] = self._choice(
                    ship, rival, [other for other in free if other != landing]
                )

    def _choice(self, chooser: int, ship: int, choices: list[int]) -> int:
        gon = self.players[chooser].put_ship(self, ship, choices)
        _require(gon in choices, "The ship can't go there.")
        return gon

    def _from(self, seat: int) -> list[int]:
        return [*range(seat, len(self.players)), *range(seat)]


def _require(holds: object, rule: str) -> None:
    if not holds:
        raise GameError(rule)
