"""The order for an Entagon kit."""

from __future__ import annotations

from functools import cache
from typing import Any

from ..generator.entagon import Build, Deck, DeckSpec, make_deck
from ..generator.entagon.deck import TUNED_GONS
from ..generator.entagon.play.advice import objections
from ..generator.entagon.record import gon_records
from ..generator.entagon.tokens import CAPACITY
from ..layouts.entagon import Kit, kit_pages, shopping_list
from ..layouts.entagon.sheets.gons import batches
from ..layouts.entagon.sheets.packing import pack
from .options import Values
from .orders import Order
from .product import Product
from .saved import saved_record
from .workers import Runner, in_turn


class EntagonOrder(Order):
    words = ("entagon",)
    options = (
        "players",
        "gons",
        "length",
        "ratio",
        "side",
        "magnets",
        "magnet_size",
        "ink",
        "backs",
        "flip",
        "offset",
        "scale",
        "kerf",
        "registration",
        "pockets",
        "only",
        "pick",
        "seed",
        "paper",
        "margin",
        "title",
        "names",
        "font",
    )

    def __init__(self, given: Values) -> None:
        super().__init__({"only": ("tiles",)} | given if given.get("pick") else given)
        values = self.values
        self.spec = DeckSpec(
            values["players"], self._settle_size("gons", TUNED_GONS), values["ratio"]
        )
        self.deck = make_deck(self.spec, values["seed"])
        self.kit = Kit(
            Build(values["magnets"], values["side"], *values["magnet_size"]),
            printer=self.printer(),
            parts=values["only"],
            **{
                name: values[name]
                for name in ("ink", "backs", "flip", "kerf", "registration", "pockets", "pick")
            },
        )
        batches(self.deck, pack(self.sheet(""), self.kit))  # refuses what doesn't fit

    def make(self, run: Runner = in_turn) -> Product:
        product = self.product(self.deck, self.command())
        product.warnings = cache(lambda: objections(self.spec, self.deck))
        return product

    def product(self, deck: Deck, command: str) -> Product:
        kit, sheet, gons = self.kit, self.sheet(command), len(deck.gons)
        magnets = kit.build.magnets_needed(gons, deck.players)
        pieces = {"players": deck.players, "seed": deck.seed, "deck": gon_records(deck)}

        def facts() -> dict[str, Any]:
            shopping = [
                {"amount": amount, "item": item} for amount, item in shopping_list(deck, sheet, kit)
            ]
            tokens = {"energy": CAPACITY, "raw": CAPACITY}
            return pieces | {"magnets": magnets, "tokens": tokens, "shopping_list": shopping}

        options = self.texts(only=None, pick=None)  # a saved deck is the whole deck
        return Product(
            stem=f"entagon-{deck.players}p-{gons}-seed{deck.seed}",
            title=self.values["title"] or "Entagon",
            command=command,
            pages=cache(lambda: kit_pages(deck, sheet, kit)),
            summary=(
                f"Entagon for {deck.players} players on {self.paper.name}, {gons} gons and {magnets or 'no'} "
                "magnets, seed "
                f"{deck.seed}"
            ),
            facts=facts,
            records=lambda: [saved_record("deck", options, pieces)],
            duplex=None if kit.backs != "duplex" else "long" if kit.flip == "long" else "short",
        )
