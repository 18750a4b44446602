"""The Entagon kit's pages, names and facts."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from ....generator.entagon import Deck
from ....generator.entagon.starter import starter_numbers
from ....generator.entagon.tokens import CAPACITY
from ....generator.errors import Problem
from ....layouts import entagon as layouts
from ....layouts.entagon.kit import Kit
from ....print import Page
from ..pieces import Pieces
from ..product import About
from ..saved import deck_to_record
from .advice import closing_lines
from .cutting import CUTTING_FORMATS, CutSheets, cutter_suffixes, layer_doubts
from .meshes import MESH_FORMATS
from .own_art import art_doubts
from .suggestions import suggestions

TOKENS_IN_BOX = {"energy": CAPACITY, "raw": CAPACITY}


class EntagonKit(CutSheets):
    """Print the Entagon kit: gons, tokens, ships, reference cards, the rules and a build guide.

    kitgen entagon --starter --players 3
    kitgen entagon --players 4 --length short
    kitgen entagon --build printed
    """

    name = "entagon"
    formats = Pieces.formats | CUTTING_FORMATS | MESH_FORMATS
    file_in_kit = "entagon"

    def each(self) -> Iterator[tuple[Deck, dict[str, Any]]]:
        yield self.options.deck, {}

    @property
    def magnets(self) -> int:
        """How many it takes to make the game, or the picked gons."""
        kit, deck = self.kit, self.options.deck
        return kit.build.magnets_needed(kit.gons_to_make(deck), kit.ships_to_make(deck))

    def describe(self) -> About:
        options = self.options
        return About(
            stem=self._stem(),
            title=options.title or "Entagon",
            summary=self._summary(),
            duplex=options.kit.duplex,
            companions=self._companions(),
            bleed=options.kit.bleed_width,
        )

    def _stem(self) -> str:
        options = self.options
        gons = options.gons
        if options.grow:
            gons = len(options.kit.pick)
        elif options.starter:
            gons = len(starter_numbers(options.deck))
        words = [f"entagon-{options.players}p-{gons}-seed{options.seed}"]
        if options.starter or options.grow:
            words.append("rest" if options.grow else "starter")
        if options.kit.machine.is_machine:
            words.append(options.cutter)
        if options.kit.build.method.plastic:  # or the plates of two runs would be mixed up
            if options.pick:
                words.append("spares")
            if options.magnet_size:
                words.append("{:g}x{:g}".format(*options.magnet_size))
        return "-".join(words)

    def _companions(self) -> tuple[str, ...]:
        kit = self.kit
        has_models = kit.build.method.plastic and "tiles" in kit.parts
        return (*cutter_suffixes(kit), *(["3mf"] if has_models else []))

    def _summary(self) -> str:
        options = self.options
        pick, gons = self.kit.pick, self.kit.gons_to_make(options.deck)
        contents = f"{gons} gons and {self.magnets or 'no'} magnets"
        if pick or options.only != Kit.parts:
            picked = f"{len(set(pick))} of its {options.gons} gons"
            parts = (picked if part == "tiles" and pick else part for part in options.only)
            contents = f"only {' and the '.join(parts)}"
        return (
            f"Entagon for {options.players} players on {options.paper.name}, {contents}, "
            f"seed {options.seed}"
        )

    @cached_property
    def _pages(self) -> list[Page]:
        from ....layouts.entagon.assembly import pages_of

        options = self.options
        sheet, kit = self.signed(options.sheet), options.kit
        booklets = tuple(part for part in kit.parts if part not in kit.cut_parts)
        offered = suggestions(self) if "guide" in options.only else layouts.Suggestions()
        if kit.machine.takes_pictures and booklets:  # it can't cut what it hasn't printed itself
            return pages_of(booklets, options.deck, sheet, kit, offered)
        return layouts.kit_pages(options.deck, sheet, kit, offered)

    def pages(self) -> list[Page]:
        return self._pages

    def next_steps(self, written: Sequence[Path]) -> list[str]:
        return closing_lines(self, written)

    def facts(self) -> dict[str, Any]:
        options = self.options
        shopping = layouts.shopping_list(options.deck, options.sheet, options.kit)
        has_tokens = options.kit.makes_tokens
        return {
            **deck_to_record(self.kit.in_play(options.deck)),
            "printed_gons": sorted(self.kit.numbers(options.deck)),
            "magnets": self.magnets,
            "tokens": {kind: count * has_tokens for kind, count in TOKENS_IN_BOX.items()},
            "shopping_list": [{"amount": amount, "item": item} for amount, item in shopping],
            **super().facts(),
        }

    def doubts(self) -> list[Problem]:
        kit = self.kit
        on_print = [*kit.unused(), *layer_doubts(kit), *art_doubts(self.options.art_folder, kit)]
        return [*self.options.source_doubts, *self._slow_doubts, *on_print]

    @cached_property
    def _slow_doubts(self) -> list[Problem]:
        """Those that take simulated games or calculated forces."""
        from ....generator.entagon.play.advice import objections

        options = self.options
        if self.kit.pick:  # the deck is in use already
            return self.kit.build.doubts()
        about_deck = objections(options.deck, options.rules, self.frontend.run)
        return [*about_deck, *self.kit.build.doubts()]
