"""A universe as it grew in a simulated game, for a report to picture."""

from __future__ import annotations

import copy
from typing import NamedTuple

from ...checks import any_whole, instance, require
from ..deck import Deck
from .galaxy import Galaxy
from .playtests import is_running, new_game
from .rules import Game

GAMES = 8  # to choose from
MOMENTS = 4


class Moment(NamedTuple):
    """The universe after a turn. Turn 0 is the set-up."""

    turn: int
    galaxies: list[Galaxy]

    @property
    def gons(self) -> list[int]:
        """The indices of the gons in play."""
        return [gon for galaxy in self.galaxies for gon in galaxy.faces]


class Growth(NamedTuple):
    """One to four moments of a game with `deck`, from the set-up to its largest universe."""

    deck: Deck
    moments: tuple[Moment, ...]


def universe_growth(deck: Deck, seed: int) -> Growth:
    """Of the first few games of the series `seed`, the one whose universe grew largest."""
    require(instance("deck", deck, Deck), any_whole("seed", seed))
    games = (new_game(deck, int(seed), number) for number in range(GAMES))
    peaks = max(map(_new_peaks, games), key=len)
    last = len(peaks) - 1
    evenly_spaced = {round(step * last / (MOMENTS - 1)) for step in range(MOMENTS)}
    return Growth(deck, tuple(peaks[index] for index in sorted(evenly_spaced)))


def _new_peaks(game: Game) -> list[Moment]:
    """Play `game`, and keep its set-up and each moment when its universe was larger than ever."""
    universe = game.universe
    peaks = [Moment(0, copy.deepcopy(universe.galaxies))]
    largest = len(universe.galaxy_of)
    while is_running(game):
        game.take_turn()
        if len(universe.galaxy_of) > largest:
            largest = len(universe.galaxy_of)
            peaks.append(Moment(game.turns, copy.deepcopy(universe.galaxies)))
    return peaks
