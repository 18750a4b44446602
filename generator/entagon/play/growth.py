"""A universe as it grew in a simulated game, for a report to picture."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ...checks import any_whole, instance, one_of, require
from ..bot_names import USUAL_BOTS, bots_problem
from ..deck import Deck
from ..rules import HOUSE, RULES
from .galaxy import Galaxy
from .game import Game
from .playtests import positions

GAMES = 8  # to choose from
MOMENTS = 4


class Moment(NamedTuple):
    """The universe after a turn. Turn 0 is the set-up."""

    turn: int
    galaxies: tuple[Galaxy, ...]

    @property
    def gons(self) -> list[int]:
        """The indices of the gons in play."""
        return [gon for galaxy in self.galaxies for gon in galaxy.faces]


class Growth(NamedTuple):
    """One to four moments of a game with `deck`, from the set-up to its largest universe."""

    deck: Deck
    moments: tuple[Moment, ...]


def universe_growth(
    deck: Deck, seed: int, rules: str = HOUSE.name, bots: Sequence[str] = USUAL_BOTS
) -> Growth:
    """Of the first few games of the series `seed`, the one whose universe grew largest."""
    require(instance("deck", deck, Deck), any_whole("seed", seed), one_of("rules", rules, RULES))
    require(bots_problem(bots, deck.players))
    games = (positions(deck, int(seed), number, rules, bots) for number in range(GAMES))
    peaks = max(map(_new_peaks, games), key=len)
    last = len(peaks) - 1
    evenly_spaced = {round(step * last / (MOMENTS - 1)) for step in range(MOMENTS)}
    return Growth(deck, tuple(peaks[index] for index in sorted(evenly_spaced)))


def _new_peaks(game: Sequence[Game]) -> list[Moment]:
    """The set-up of a game, and each moment when its universe was larger than ever."""
    peaks = [Moment(0, game[0].universe.galaxies)]
    for position in game:
        if len(position.universe.neighbours) > len(peaks[-1].gons):
            peaks.append(Moment(position.turns, position.universe.galaxies))
    return peaks
