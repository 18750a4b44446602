"""Entagon: the deck, the ways to make a gon, and simulated play."""

from .builds.build import Build
from .deck import Deck, DeckSpec
from .gon import Gon
from .make import make_deck
from .play.playtests import Playtest, playtest

__all__ = ["Build", "Deck", "DeckSpec", "Gon", "Playtest", "make_deck", "playtest"]
