"""What an order comes to, once read. The form and the address show this, and guess nothing."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from ....generator.entanglement import Outline
from ....layouts.entagon.kit import BACKS, Kit
from ....print import Printer
from ...options import shared
from ...products.entagon.product import EntagonKit
from ...products.product import Product

OWN_WORDS = {"names", "title", "author", "column"}  # the page has them, and must not store them


def settings_of(product: Product[Any], asked: dict[str, str]) -> dict[str, str]:
    """Each option as it takes effect. Of a kit's parts the first counts that does as `asked`."""
    settings: dict[str, str] = {}
    for part in product.each_part():
        for name, option in part.takes.declared().items():
            value = getattr(part.options, option.attribute)
            is_upload = option.names_file(value) or isinstance(value, Outline)
            if name in OWN_WORDS or option.is_argument or is_upload:
                continue
            text = "" if value is None or value is False else option.spell(value)
            if name not in settings or text == asked.get(name):
                settings[name] = text
    return settings


def ruled_out(product: Product[Any]) -> dict[str, list[str]]:
    """The choices that the other settings leave no room for."""
    choices: dict[str, list[str]] = {}
    for part in product.each_part():
        if named := [seat for seat, name in enumerate(getattr(part.options, "names", ())) if name]:
            choices["players"] = [*map(str, range(shared.FEWEST_PLAYERS, named[-1] + 1))]
        if isinstance(part, EntagonKit):
            kit = part.options.kit
            choices["backs"] = [name for name in BACKS if _printed_backs(kit, name) != name]
    return choices


def overruled(product: Product[Any]) -> dict[str, str]:
    """The options that it can't follow, each with what it does instead."""
    instead: dict[str, str] = {}
    for kit in (part.options.kit for part in product.each_part() if isinstance(part, EntagonKit)):
        if (backs := _printed_backs(kit, kit.backs)) != kit.backs:
            instead["backs"] = backs
    return instead


def _printed_backs(kit: Kit, asked: str) -> str:
    backing = replace(kit, backs=asked, printer=Printer()).backing  # an offset needs duplex backs
    return next(name for name, backs in BACKS.items() if backs == backing)
