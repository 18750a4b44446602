"""Entagon: the deck, the ways to make a gon, and simulated play."""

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

# Every command that can save knows a deck, but only a few build or play one.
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
