"""The page's form: which options it offers, under which labels, and how their values are read."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ...print.paper import SIZES
from ..entagon import EntagonOrder
from ..entanglement import BoardOrder
from ..errors import InputError
from ..local_paper import local_paper
from ..options import OPTIONS, Values, read_all

GAMES = {"board": BoardOrder, "entagon": EntagonOrder}
LIMITS = {
    "crossings": 120,
    "count": 30,
}  # lower than the command line's, so that the page stays quick

# No option that names a file belongs here.
MAIN = {
    "players": "Players",
    "length": "Length",
    "variant": "Variant",
    "magnets": "Magnets",
    "ink": "Ink",
    "paper": "Paper",
    "names": "Names",
}
MORE = {
    "title": "Title",
    "crossings": "Crossings",
    "count": "Number of boards",
    "labels": "Number the segments",
    "landscape": "Landscape",
    "gons": "Gons",
    "side": "Side of a gon",
    "magnet_size": "Magnet size",
    "backs": "Backs",
    "flip": "Flip edge",
    "seed": "Seed",
}
# In place of help that speaks of flags or of the command line's limits.
HINTS = {
    "players": "",
    "length": "",
    "paper": "",
    "variant": "splits: jump back twice. open: grow from anywhere. fork: two heads.",
    "names": "With commas between them, such as Ada, Ben.",
    "crossings": f"Up to {LIMITS['crossings']}. Leave it empty to go by the length.",
    "count": f"Up to {LIMITS['count']}. With several, the PDF ends with a rules page.",
    "gons": "An even number. Leave it empty to go by the length.",
    "seed": "The same seed gives the same kit.",
}


def fields() -> list[dict[str, Any]]:
    defaults = {"players": "2", "length": "normal", "paper": local_paper().name}
    described = []
    for name, text in (MAIN | MORE).items():
        option = OPTIONS[name]
        described.append(
            {
                "name": name,
                "label": text,
                "hint": HINTS.get(name, option.help).replace("`", ""),
                "choices": list(SIZES if name == "paper" else option.choices),
                "switch": not option.metavar,
                "default": defaults.get(name)
                or (option.spell(option.default) if option.default else ""),
                "games": [game for game, order in GAMES.items() if name in order.options],
                "more": name in MORE,
            }
        )
    return described


def read_form(texts: Mapping[str, str]) -> Values:
    if unknown := texts.keys() - MAIN.keys() - MORE.keys():
        raise InputError(
            f"The page has no option {min(unknown)[:40]!r}. Use the command line for that."
        )
    values = read_all({name: text for name, text in texts.items() if text.strip()})
    for name, limit in LIMITS.items():
        if values.get(name, 0) > limit:
            raise InputError(f"The page takes up to {limit}. For more, use the command line.", name)
    return values
