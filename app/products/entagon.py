"""`kitgen entagon`: the gons, tokens, rules and build guide."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from ...generator import GameError
from ...generator.entagon import Build, Deck, DeckSpec, make_deck
from ...generator.entagon.builds.plastic import BED_MM
from ...generator.entagon.builds.sizes import SIDES_MM
from ...generator.entagon.deck import GONS, TUNED_GONS
from ...generator.entagon.rules import RULES
from ...generator.entagon.tokens import CAPACITY
from ...generator.errors import Problem
from ...generator.i18n import N_
from ...layouts import Sheet
from ...layouts import entagon as layouts
from ...layouts.entagon.cutters import CUTTERS
from ...layouts.entagon.kit import BACKS, INKS, PARTS, WIDEST_KERF_MM, Kit
from ...layouts.i18n import translated
from ...print import Page, Paper, Printer
from ...print.layers import LAYERS
from ...print.page import Duplex
from ..errors import Findings, refused
from ..files.formats import PDF, SAVED
from ..files.meshes import MESH_FORMATS, THREE_MF, printing_advice
from ..files.saved import deck_to_record
from ..options import builds, option, parsing, shared
from ..options.declaration import checked
from ..options.option import FormField, Option, Values, choice, several, span, switch
from .entagon_cutting import (
    CUTTING_FORMATS,
    cutter_suffixes,
    cutting_advice,
    holds_booklets,
    lacks_print,
    layer_doubts,
)
from .entagon_suggestions import for_tonight, suggestions
from .pieces import Pieces, PiecesOptions
from .product import Card

TOKENS_IN_BOX = {"energy": CAPACITY, "raw": CAPACITY}

GON_COUNT = shared.game_size(
    "gons",
    parsing.any_whole,
    f"An even number, {span(GONS)} (12 or more for 4 players).",
    TUNED_GONS,
    FormField("Gons", "An even number. Leave it empty to go by the length.", empty=True),
)
RATIO: Option[Any] = Option(
    "ratio",
    parsing.ratio,
    "Warp gates : stations : asteroid fields : empty gons.",
    "W:S:A:E",
    default=DeckSpec.ratio,
    joint=":",
    shapes_pieces=True,
)
RED: Option[float] = Option(
    "red",
    parsing.share,
    "The share of the empty and asteroid gons that have red edges, such as 0.4 or 40%. "
    "One starting gon always has them.",
    "SHARE",
    default=DeckSpec.red,
    shapes_pieces=True,
    form=FormField("Red edges"),
)
RULE_SET = choice(
    "rules",
    RULES,
    "house: with four rules of ours, so that no trick wins and every game ends. "
    "original: the designers' own.",
    default=Kit.rules,
    form=FormField("Rules"),
)


@dataclass(frozen=True, kw_only=True)
class EntagonOptions(PiecesOptions):
    """Which deck, how its gons are made, and how they are printed."""

    players: int = shared.PLAYER_COUNT.field()
    gons: int = GON_COUNT.field()
    length: str = shared.LENGTH.field()
    ratio: tuple[float, float, float, float] = RATIO.field()
    red: float = RED.field()
    rules: str = RULE_SET.field()
    side: float = option.length(
        "side",
        f"A gon's side, {span(SIDES_MM)} mm. From a 3D printer, up to {BED_MM:g}.",
        default=Build.side,
        form=FormField("Side of a gon"),
    ).field()
    build: str = builds.BUILD.field()
    magnets: None = builds.MAGNETS.field()
    magnet_size: tuple[float, float] | None = builds.MAGNET_SIZE.field()
    ink: str = choice(
        "ink",
        INKS,
        "low is line art. black is only black and white, for any copier.",
        default=Kit.ink,
        form=FormField("Ink", folded=False),
    ).field()
    backs: str = choice(
        "backs",
        BACKS,
        "separate: sheets to glue to either side of card. duplex: on the reverse. "
        "fold: across a fold. Builds that glue nothing have duplex backs or none.",
        default=Kit.backs,
        form=FormField("Backs"),
    ).field()
    flip: str = shared.FLIP.field()
    offset: tuple[float, float] = shared.OFFSET.field(
        outdated_by=lambda flags, _: "backs" in flags and not Kit(backs=flags["backs"]).duplex
    )
    scale: tuple[float, float] = shared.SCALE.field()
    cutter: str = choice(
        "cutter",
        CUTTERS,
        "Make the files for this machine. Without -o, they come with the PDF: SVG and DXF for a "
        "laser or a Silhouette, and PNG for a Cricut.",
        default=Kit.cutter,
        form=FormField("Cutter"),
    ).field()
    layers: tuple[str, ...] | None = several(
        "layers",
        LAYERS,
        "The only layers in an SVG or DXF, with commas. It is then at true size, and holds no "
        "rules or guide.",
        is_saved=False,
    ).field()
    kerf: float = option.length(
        "kerf", f"The width of a laser's cut, up to {WIDEST_KERF_MM:g} mm.", default=Kit.kerf
    ).field()
    registration: bool = switch(
        "registration", "Add marks for print-then-cut, with their positions."
    ).field()
    pockets: bool = switch("pockets", "Add a middle layer with holes for the magnets.").field()
    # A saved deck is the whole deck.
    only: tuple[str, ...] = several(
        "only",
        PARTS,
        "Print only this part, or several with commas.",
        default=Kit.parts,
        derive=lambda options: ("tiles",) if options.pick else Kit.parts,
        is_saved=False,
    ).field()
    pick: tuple[int, ...] = Option(
        "pick",
        parsing.numbers,
        "Print only the gons with these numbers, to replace lost ones. It needs the deck's seed, "
        "saved file or PDF.",
        "3,17",
        default=Kit.pick,
        repeats=True,
        is_saved=False,
        is_kit_wide=False,
    ).field()
    seed: int = shared.SEED.field()
    lang: str = shared.LANG.field()
    paper: Paper = shared.PAPER.field()
    margin: shared.Margin = shared.MARGIN.field()
    title: str = shared.TITLE.field()
    names: tuple[str, ...] = shared.NAMES.field()
    font: str = shared.FONT.field()

    @classmethod
    def _built(cls, values: Values, **undeclared: Any) -> Self:
        if values.get("pick") and "seed" not in values and not undeclared.get("source"):
            cause = N_("{@pick} needs to know the deck, or its gons would come from a new one.")
            way_out = N_(
                "Print the deck's PDF or saved file again with {@pick}, or give the {@seed} and "
                "the other options that it was made with."
            )
            raise refused("pick", cause, way_out)
        return super()._built(values, **undeclared)

    @property
    def spec(self) -> DeckSpec:
        """What a new deck is to be."""
        return DeckSpec(self.players, self.gons, self.ratio, self.red)

    @checked
    def deck(self) -> Deck:
        """The saved deck, or a new one."""
        if self.source:
            assert isinstance(self.source.pieces, Deck)
            return self.source.pieces
        return make_deck(self.spec, self.seed)

    @checked
    def sheet(self) -> Sheet:
        """The paper and the user's words."""
        words = self.title, self.names, self.font
        return shared.sheet_for(self.paper, self.margin, False, *words)

    @checked
    def kit(self) -> Kit:
        """How the gons are made and printed."""
        findings = Findings()
        # Stand-ins, so that the rest is still checked.
        build, printer, kit = Build(self.build), Printer(), Kit()
        with findings.noting():
            build = Build(self.build, self.side, *(self.magnet_size or ()))
        with findings.noting():
            printer = Printer(self.offset, self.scale)
        with findings.noting():
            kit = Kit(
                build=build,
                ink=self.ink,
                backs=self.backs,
                flip=self.flip,
                printer=printer,
                kerf=self.kerf,
                registration=self.registration,
                pockets=self.pockets,
                parts=self.only,
                pick=self.pick,
                rules=self.rules,
                cutter=self.cutter,
                layers=self.layers or (),
            )
        findings.raise_any()
        return kit

    @checked
    def _fits(self) -> None:
        from ...layouts.entagon.assembly import check_fit

        check_fit(self.deck, self.sheet, self.kit)

    def texts(self, **changes: Any) -> dict[str, str]:
        """Picked gons come alone unless all parts are named, so then those are spelled out."""
        texts = super().texts(**changes)
        if "pick" in texts and "only" not in texts:
            texts["only"] = self.declared()["only"].spell(Kit.parts)
        return {name: texts[name] for name in self.declared() if name in texts}

    @property
    def remakes_source(self) -> bool:
        """A deck is quickly dealt again, to see."""
        try:
            return make_deck(self.spec, self.seed) == self.deck
        except GameError:
            return False


class EntagonKit(Pieces[EntagonOptions]):
    """Print the Entagon kit: gons, tokens, ships, reference cards, the rules and a build guide."""

    formats = (PDF, *CUTTING_FORMATS, SAVED, *MESH_FORMATS)
    file_in_kit = "entagon"
    card = Card("Entagon", "Magnetic triangles")

    def each(self) -> Iterator[tuple[Deck, dict[str, Any]]]:
        yield self.options.deck, {}

    @property
    def magnets(self) -> int:
        """How many it takes to make the game, or the picked gons."""
        kit, deck = self.options.kit, self.options.deck
        return kit.build.magnets_needed(kit.gons_to_make(deck), kit.ships_to_make(deck))

    @property
    def stem(self) -> str:
        options = self.options
        words = [f"entagon-{options.players}p-{options.gons}-seed{options.seed}"]
        if options.kit.machine.is_machine:
            words.append(options.cutter)
        if options.kit.build.method.plastic:  # or the plates of two runs would be mixed up
            if options.pick:
                words.append("spares")
            if options.magnet_size:
                words.append("{:g}x{:g}".format(*options.magnet_size))
        return "-".join(words)

    @property
    def companions(self) -> tuple[str, ...]:
        kit = self.options.kit
        has_models = kit.build.method.plastic and "tiles" in kit.parts
        return (*cutter_suffixes(kit), *([THREE_MF.suffix] if has_models else []))

    @property
    def title(self) -> str:
        return self.options.title or "Entagon"

    @property
    def summary(self) -> str:
        options = self.options
        contents = f"{options.gons} gons and {self.magnets or 'no'} magnets"
        if options.pick or options.only != Kit.parts:
            picked = f"{len(set(options.pick))} of its {options.gons} gons"
            parts = (picked if part == "tiles" and options.pick else part for part in options.only)
            contents = f"only {' and the '.join(parts)}"
        return (
            f"Entagon for {options.players} players on {options.paper.name}, {contents}, "
            f"seed {options.seed}"
        )

    @property
    def duplex(self) -> Duplex | None:
        return self.options.kit.duplex

    @cached_property
    def _pages(self) -> list[Page]:
        from ...layouts.entagon.assembly import pages_of

        options = self.options
        sheet, kit = self.signed(options.sheet), options.kit
        booklets = tuple(part for part in kit.parts if part not in kit.cut_parts)
        offered = suggestions(self) if "guide" in options.only else layouts.Suggestions()
        if kit.machine.takes_pictures and booklets:  # it can't cut what it hasn't printed itself
            return pages_of(booklets, options.deck, sheet, kit, offered)
        return layouts.kit_pages(options.deck, sheet, kit, offered)

    @cached_property
    def cut_sheets(self) -> list[Page]:
        """The sheets with pieces, as its cutter needs them."""
        options = self.options
        with translated(self.catalogue):
            return layouts.cutter_pages(options.deck, self.signed(options.sheet), options.kit)

    def pages(self) -> list[Page]:
        return self._pages

    def next_steps(self, written: Sequence[Path], advice: list[str]) -> list[str]:
        if advice and not holds_booklets(self, written):
            advice = [] if lacks_print(self, written) else ["For the guide, add -o gons.pdf."]
        advice = printing_advice(self.options.kit.build, written, advice)
        if self.options.pick and "guide" not in self.options.only:
            both = self.way_in.naming("only", "tiles,guide")
            advice.append(
                f"For a shopping list and a guide to making these gons match, add {both}."
            )
        return [*cutting_advice(self, written), *advice]

    def facts(self) -> dict[str, Any]:
        options = self.options
        shopping = layouts.shopping_list(options.deck, options.sheet, options.kit)
        has_tokens = options.kit.makes_tokens
        return {
            **deck_to_record(options.deck),
            "magnets": self.magnets,
            "tokens": {kind: count * has_tokens for kind, count in TOKENS_IN_BOX.items()},
            "shopping_list": [{"amount": amount, "item": item} for amount, item in shopping],
            **super().facts(),
        }

    def add_to_kit_facts(self, facts: dict[str, Any]) -> None:
        facts["deck"] = deck_to_record(self.options.deck)["deck"]
        facts["magnets"] = self.magnets

    @cached_property
    def _objections(self) -> list[Problem]:
        from ...generator.entagon.play.advice import objections

        if self.options.pick:  # the deck is in use already
            return []
        return objections(self.options.deck, self.options.rules, self.way_in.run)

    def doubts(self) -> list[Problem]:
        kit = self.options.kit
        own = [*self._objections, *self._doubts_of_build, *kit.unused(), *layer_doubts(self)]
        return [*self.options.source_doubts, *own]

    @cached_property
    def _doubts_of_build(self) -> list[Problem]:
        return self.options.kit.build.doubts()

    def advice(self) -> list[str]:
        if "guide" not in self.options.only:
            return []
        if self.options.kit.machine.is_machine:
            return ["Begin with the build guide, at the end of the PDF. It has the whole recipe."]
        lines = ["Print at actual size. Begin with the build guide, at the end."]
        if command := for_tonight(self):
            lines.append(f"To play tonight, with scissors and elastic bands: {command}")
        return lines


PRODUCT = EntagonKit
