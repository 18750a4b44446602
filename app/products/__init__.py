"""All that kitgen makes. The command line, kit files, the browser and `make` go by this list."""

from __future__ import annotations

from importlib import import_module
from typing import Any

# Each has a module of its name here, which loads only when it is used: that keeps --help quick.
PRODUCTS = {
    "board": "Entanglement sheets.",
    "entagon": "The Entagon kit: gons, tokens, rules and a build guide.",
    "kit": "Both games in one folder, from flags or a kit file.",
    "puzzles": "Entanglement puzzles with their answers.",
    "rules": "The rules of Entanglement, with pictures.",
    "tournament": "A plan, named boards and scores for a class list.",
    "next-round": "The next round of a Swiss tournament, from who won.",
    "solve": "Who wins a two-player position, and how.",
    "print": "A saved board or deck again, on any paper.",
    "playtest entanglement": "A report on simulated games of Entanglement.",
    "playtest entagon": "A report on simulated games of Entagon.",
    "calibrate": "A sheet that measures a printer.",
    "translation": "The sheets' words, in a file to translate or correct.",
}


def product_named(name: str) -> type[Any]:
    """The `Product` class of `name`, which is one of `PRODUCTS`."""
    module = name.replace(" ", "_").replace("-", "_")
    return import_module(f".{module}", __name__).PRODUCT


def all_products(but: str = "") -> list[type[Any]]:
    """The class of every product. One that is made of the others leaves itself out with `but`."""
    return [product_named(name) for name in PRODUCTS if name != but]
