"""Entagon: the deck, the magnets' places, and simulated play."""

from .deck import Deck, DeckSpec, Gon, make_deck
from .magnets import Build
from .trials import Playtest, playtest

__all__ = ["Build", "Deck", "DeckSpec", "Gon", "Playtest", "make_deck", "playtest"]
