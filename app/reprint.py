"""A saved board or deck, on paper again."""

from __future__ import annotations

from pathlib import Path

from ..generator.entanglement import Board
from ..layouts.entanglement.frame import fitted
from .entagon import EntagonOrder
from .entanglement import BoardOrder
from .errors import InputError
from .normal_form import command_text
from .options import OPTIONS, Values
from .orders import Order
from .product import Product
from .saved import load

FIXED = (
    "players",
    "crossings",
    "length",
    "count",
    "variant",
    "starts",
    "gons",
    "ratio",
    "seed",
)  # by the pieces
REPRINT_OPTIONS = tuple(
    name
    for name in OPTIONS
    if name in BoardOrder.options + EntagonOrder.options and name not in FIXED
)


def reprint(path: Path, flags: Values) -> Product:
    pieces, saved, is_current = load(path)
    kind, allowed = (
        ("board", BoardOrder.options)
        if isinstance(pieces, Board)
        else ("deck", EntagonOrder.options)
    )
    if stray := [name for name in flags if name not in allowed]:
        raise InputError(
            f"{OPTIONS[stray[0]].flag} doesn't apply to {path}, which is a {kind}. Leave it out."
        )
    if "paper" in flags:
        saved.pop("tile", None)
    if flags.get("backs", "duplex") != "duplex":
        saved.pop("offset", None)

    def by_file(order: Order) -> str:
        return command_text(
            ("print", path.name),
            {name: text for name, text in order.texts().items() if name not in FIXED},
        )

    if not isinstance(pieces, Board):
        kit = EntagonOrder(saved | flags)
        return kit.product(pieces, kit.command() if kit.deck == pieces else by_file(kit))
    order, original = (
        BoardOrder(saved | flags, reprint=True),
        BoardOrder(saved | {"title": "", "names": (), "font": ""}, reprint=True),
    )
    fitted(pieces, order.paper)  # refuses paper that is too small
    if is_current and order.paper == original.paper:
        return order.product([pieces], [saved["seed"]], order.command)
    product = order.product([pieces], [saved["seed"]], lambda **_: by_file(order))
    # Saved again, it must not claim that its options would make it.
    product.records = lambda records=product.records: [
        record | {"made_by": "kitgen print"} for record in records()
    ]
    return product
