"""Entagon: the deck, the magnets' places, and simulated play."""

from .builds.build import Build
from .deck import Deck, DeckSpec, Gon, make_deck
from .play.playtests import Playtest, playtest

__all__ = ["Build", "Deck", "DeckSpec", "Gon", "Playtest", "make_deck", "playtest"]
