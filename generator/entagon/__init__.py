"""Entagon: the deck, the ways to make a gon, and simulated play.

The game's own words:

- A *gon* is a triangular tile: a warp gate, a station, an asteroid field or empty space.
- A *belt* of asteroids runs from a gon's centre to some of its sides.
- A *galaxy* is a closed solid of gons. The smallest is *flat*: two gons back to back.
- The *universe* is all the galaxies on the table.
- A *seat* is a player's place in the order of play, counted from 0.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from .deck import Deck, DeckSpec
from .gon import Gon
from .make import make_deck

if TYPE_CHECKING:
    from .builds.build import Build
    from .play.game import Game
    from .play.moves import Draw, Flight, Landing, Placing, Removal, Stop
    from .play.playtests import Playtest, playtest

__all__ = [
    "Build",
    "Deck",
    "DeckSpec",
    "Draw",
    "Flight",
    "Game",
    "Gon",
    "Landing",
    "Placing",
    "Playtest",
    "Removal",
    "Stop",
    "make_deck",
    "playtest",
]

# Loaded on first use: many commands need `Deck`, but only a few build gons or play.
_LAZY_MODULES = {
    "Build": ".builds.build",
    "Game": ".play.game",
    **dict.fromkeys(("Draw", "Flight", "Landing", "Placing", "Removal", "Stop"), ".play.moves"),
    "Playtest": ".play.playtests",
    "playtest": ".play.playtests",
}


def __getattr__(name: str) -> object:
    if name not in _LAZY_MODULES:
        raise AttributeError(name)
    return getattr(import_module(_LAZY_MODULES[name], __name__), name)
