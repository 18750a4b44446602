"""What an order comes to, once read. The form and the address show this, and guess nothing."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from ...layouts.entagon.kit import BACKS
from ...print import Printer
from ..options import shared
from ..products.entagon import EntagonKit
from ..products.kit import WholeKit
from ..products.product import Product
from .description import UPLOADS

OWN_WORDS = {"names", "title", "column", *UPLOADS}  # the page has them, and must not store them


def parts_of(product: Product[Any]) -> list[Product[Any]]:
    """A kit's parts, or else the product itself."""
    return list(product.parts.values()) if isinstance(product, WholeKit) else [product]


def settings_of(product: Product[Any], asked: dict[str, str]) -> dict[str, str]:
    """Each option as it takes effect. Of a kit's parts the first counts that does as `asked`."""
    settings: dict[str, str] = {}
    for part in parts_of(product):
        for name, option in part.takes.declared().items():
            value = getattr(part.options, option.attribute)
            if name in OWN_WORDS or option.names_file(value):
                continue
            text = "" if value is None or value is False else option.spell(value)
            if name not in settings or text == asked.get(name):
                settings[name] = text
    return settings


def ruled_out(product: Product[Any]) -> dict[str, list[str]]:
    """The choices that the other settings leave no room for."""
    choices: dict[str, list[str]] = {}
    for part in parts_of(product):
        if named := [seat for seat, name in enumerate(getattr(part.options, "names", ())) if name]:
            choices["players"] = [*map(str, range(shared.FEWEST_PLAYERS, named[-1] + 1))]
        if isinstance(part, EntagonKit):
            choices["backs"] = [name for name in BACKS if _printed_backs(part, name) != name]
    return choices


def overruled(product: Product[Any]) -> dict[str, str]:
    """The options that it can't follow, each with what it does instead."""
    for part in parts_of(product):
        asked = getattr(part.options, "backs", "")
        if isinstance(part, EntagonKit) and (backs := _printed_backs(part, asked)) != asked:
            return {"backs": backs}
    return {}


def _printed_backs(entagon: EntagonKit, asked: str) -> str:
    backing = replace(entagon.options.kit, backs=asked, printer=Printer()).backing
    return next(name for name, backs in BACKS.items() if backs == backing)
