"""Entagon: the deck, the ways to make a gon, and simulated play."""

from importlib import import_module
from typing import TYPE_CHECKING

from .builds.build import Build
from .deck import Deck, DeckSpec
from .gon import Gon
from .make import make_deck

if TYPE_CHECKING:
    from .play.playtests import Playtest, playtest

__all__ = ["Build", "Deck", "DeckSpec", "Gon", "Playtest", "make_deck", "playtest"]


def __getattr__(name: str) -> object:
    """The rules and players load only for the commands that play."""
    if name not in ("Playtest", "playtest"):
        raise AttributeError(name)
    return getattr(import_module(".play.playtests", __name__), name)
