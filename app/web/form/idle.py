"""When a field can't apply: each of its other values would be refused, or would change nothing.

The page then hides it, and leaves its value out of the order.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import NamedTuple

from ....generator.entagon.builds.build import METHODS, Build
from ....layouts.entagon.backs import BACKS
from ....layouts.entagon.cutters import CUTTERS
from ....layouts.entanglement.frame import PER_PAGE
from ...products.playtest_entagon import FOR_A_NEW_DECK
from ...products.playtest_entanglement import FOR_A_NEW_BOARD

# It holds if each of these fields has one of its values. A hidden field counts as untouched.
Condition = Mapping[str, tuple[str, ...]]

ON, OFF, ANYTHING = ("true",), ("",), ("*",)


class Idle(NamedTuple):
    """`fields` are idle `when` that holds, in every product that has them or `only_in` one."""

    fields: tuple[str, ...]
    when: Condition
    only_in: str = ""


def _having(records: Mapping[str, object], trait: str, has: bool = True) -> tuple[str, ...]:
    return tuple(name for name, each in records.items() if bool(getattr(each, trait)) is has)


BUILDS = {name: Build(name).method for name in METHODS}
POSTER = ("sheets", "tile")
SMALL_BOARDS = ("per_page", "booklet")
TWO_SIDED = ("flip", "offset")
CUTTING = ("side", "magnet_size", "pockets", "pick", "cutter", "layers", "kerf", "registration")

RULES = (
    Idle((*POSTER, "landscape"), {"booklet": ON}),
    Idle(POSTER, {"per_page": tuple(str(count) for count in PER_PAGE if count > 1)}),
    Idle(SMALL_BOARDS, {"sheets": ANYTHING}),
    Idle(SMALL_BOARDS, {"tile": ANYTHING}),
    Idle(("labels", "starts"), {"blank": ON}),
    Idle(("seed",), {"blank": ON}, only_in="board"),
    Idle(("answers", "booklet"), {"book": ON}),
    Idle(("font",), {"swiss": ON}),  # the tournament that the page keeps has no room for one
    Idle(("author",), {"book": OFF}),
    Idle(("magnet_size",), {"build": _having(BUILDS, "magnets_per_gon", False)}),
    Idle(("pockets",), {"build": _having(BUILDS, "card_discs", False)}),
    Idle(("backs", *TWO_SIDED), {"build": _having(BUILDS, "plastic")}),
    Idle(
        ("backs",), {"build": _having(BUILDS, "tab"), "cutter": _having(CUTTERS, "takes_pictures")}
    ),
    Idle(TWO_SIDED, {"backs": _having(BACKS, "on_reverse", False)}),
    Idle(TWO_SIDED, {"build": _having(BUILDS, "sunk_discs")}),
    Idle(TWO_SIDED, {"build": _having(BUILDS, "card_discs"), "pockets": ON}),
    Idle(("kerf",), {"cutter": _having(CUTTERS, "has_blade")}),
    Idle(("registration",), {"cutter": _having(CUTTERS, "needs_marks")}),
    Idle(
        (*TWO_SIDED, "scale", "registration", "bleed"),
        {"cutter": _having(CUTTERS, "takes_pictures")},
    ),
    Idle(CUTTING, {"only": ("rules", "box", "rules,box")}),
    Idle(FOR_A_NEW_BOARD, {"saved": ANYTHING}, only_in="playtest entanglement"),
    Idle(FOR_A_NEW_DECK, {"saved": ANYTHING}, only_in="playtest entagon"),
)


def idle_when(product: str, field: str, fields: Collection[str]) -> list[Condition]:
    """Any one of these makes `field` idle, in a product with those `fields`."""
    return [
        rule.when
        for rule in RULES
        if field in rule.fields
        and rule.only_in in ("", product)
        and all(name in fields for name in rule.when)
    ]
