"""What every simulated player is, and the one that plays at random."""

from __future__ import annotations

from collections.abc import Iterable
from random import Random
from typing import ClassVar

from ..game import Game
from ..moves import Draw, Flight, Landing, Move, Placing, Removal, Stop


class Bot:
    """Decides for one seat. It may look at no hand but its own, and only at the stack's size."""

    name: ClassVar[str]  # its value of the option `bots`

    def __init__(self, seat: int, rng: Random) -> None:
        self.seat = seat
        self.rng = rng

    def choose(self, game: Game) -> Move:
        """One of `game.moves()`, when its seat is to move."""
        if game.waiting:
            return Landing(self.landing(game))
        if game.may_stop:
            return self.further_removal(game) or Stop()
        return self.placing(game) if game.must_place else self.action(game)

    def action(self, game: Game) -> Move:
        """What it does when it needn't place."""
        raise NotImplementedError

    def placing(self, game: Game) -> Placing:
        """Where two of its gons go."""
        raise NotImplementedError

    def further_removal(self, game: Game) -> Removal | None:
        """A removal after a move or another removal, or None to stop."""
        raise NotImplementedError

    def landing(self, game: Game) -> int:
        """The gon for the ship that waits, which may be a rival's."""
        raise NotImplementedError


class RandomBot(Bot):
    """Picks a kind of action, then one of that kind."""

    name = "random"

    def action(self, game: Game) -> Move:
        kinds: list[type] = [Flight]
        kinds += [Draw] * game.may_draw
        kinds += [Placing] * (len(game.hands[self.seat]) >= 2)
        kinds += [Removal] * bool(game.removals())
        kind = self.rng.choice(kinds)
        if kind is Placing:
            return self.placing(game)
        if kind is Removal:
            return self.rng.choice(game.removals())
        return Draw() if kind is Draw else Flight(self.rng.choice(game.flights()))

    def placing(self, game: Game) -> Placing:
        first, second = self.rng.sample(game.hands[self.seat], 2)
        hinge, *turns = (self.rng.randrange(3) for _ in range(3))
        if game.universe.founds_galaxy((first, second)):
            return Placing((first, second), None, 0, (0, turns[1]))
        sites: Iterable[int] = sorted(game.universe.neighbours, key=lambda _: self.rng.random())
        options = (Placing((first, second), site, hinge, (turns[0], turns[1])) for site in sites)
        return next(filter(game.universe.allows, options))

    def further_removal(self, game: Game) -> Removal | None:
        return self.rng.choice([*game.removals(), None])

    def landing(self, game: Game) -> int:
        return self.rng.choice(game.landings())
