"""What `kitgen entagon` can be asked for."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Self

from ....generator import GameError
from ....generator.entagon import Build, Deck, DeckSpec, make_deck
from ....generator.entagon.builds.bands import TabsAndBands
from ....generator.entagon.builds.build import METHODS
from ....generator.entagon.builds.plastic import BED_MM
from ....generator.entagon.builds.sizes import (
    DIAMETERS_MM,
    SIDE_PER_DIAMETER,
    SIDES_MM,
    THICKNESSES_MM,
)
from ....generator.entagon.deck import GONS, TUNED_GONS
from ....generator.entagon.rules import RULES
from ....generator.entagon.starter import starter_numbers
from ....generator.i18n import N_
from ....layouts import Sheet
from ....layouts.entagon.cutters import CUTTERS
from ....layouts.entagon.kit import BACKS, INKS, PARTS, WIDEST_KERF_MM, Kit
from ....layouts.entagon.mixing import mixed_numbers
from ....print import Paper, Printer
from ....print.layers import LAYERS
from ...errors import Findings, conflict, missing
from ...options import option, parsing, shared
from ...options.declaration import checked
from ...options.option import (
    Flag,
    FormField,
    Group,
    Option,
    Scope,
    Values,
    choice,
    several,
    span,
    switch,
)
from ..pieces import PiecesOptions
from .own_art import ART, own_art, pinned, read_art

if TYPE_CHECKING:
    from ...files.art_folder import ArtFolder

GON_COUNT = shared.game_size(
    "gons",
    parsing.any_whole,
    f"An even number, {span(GONS)} (12 or more for 4 players).",
    TUNED_GONS,
    FormField(
        N_("Triangles"), N_("An even number. Leave it empty to go by the length."), empty=True
    ),
)
RATIO: Option[Any] = Option(
    "ratio",
    parsing.ratio,
    "Warp gates : stations : asteroid fields : empty gons.",
    "W:S:A:E",
    default=DeckSpec.ratio,
    join=":".join,
    scope=Scope.PIECES,
    form=FormField(
        N_("Mix of triangles"), N_("Warp gates : stations : asteroid fields : empty ones.")
    ),
)
RED: Option[float] = Option(
    "red",
    parsing.share,
    "The share of the empty and asteroid gons that have red edges, such as 0.4 or 40%. "
    "One starting gon always has them.",
    "SHARE",
    default=DeckSpec.red,
    scope=Scope.PIECES,
    form=FormField(
        N_("Red edges"),
        N_("The share of empty and asteroid triangles that score double, such as 25%."),
    ),
)
RULE_SET = choice(
    "rules",
    RULES,
    "house: with four rules of ours, so that no trick wins and every game ends. "
    "original: the designers' own.",
    default=Kit.rules,
    form=FormField(
        N_("Rules"),
        choices={
            "house": (N_("With our house rules"), N_("Every game ends, and no trick wins.")),
            "original": N_("The designers' own"),
        },
    ),
)


def _unless_usual(size: tuple[float, float] | None, options: Any) -> tuple[float, float] | None:
    """The build's own size goes without saying, so that a sheet has one command."""
    return None if size == METHODS[options.build].usual_magnet else size


def _usual_parts(options: Any) -> tuple[str, ...]:
    if options.pick:
        return ("tiles",)
    return ("tiles", "guide") if options.grow else Kit.parts


BUILD = choice(
    "build",
    METHODS,
    " ".join(f"{name}: {method.summary}." for name, method in METHODS.items()),
    default=Build.magnets,
    derive=lambda options: TabsAndBands.name if options.starter or options.grow else Build.magnets,
    form=FormField(
        N_("What holds it together"),
        choices={
            "bands": (N_("Elastic bands"), N_("Thin card and scissors. The quickest.")),
            "dots": (
                N_("Hook-and-loop dots"),
                N_("No magnets, but it has small parts."),
            ),
            "flap": (N_("Magnets in tape flaps"), N_("Board, tape and disc magnets. Holds best.")),
            "pair": (N_("Magnets in the edges"), N_("Looks neatest. Needs a punch and epoxy.")),
            "printed": (N_("3D-printed"), N_("With rod magnets sealed in.")),
        },
    ),
    group=Group.MAIN,
)
MAGNET_SIZE: Option[Any] = Option(
    "magnet_size",
    parsing.magnet_size,
    f"A disc's diameter ({span(DIAMETERS_MM)} mm, and at most 1/{SIDE_PER_DIAMETER} of the side) "
    f"x thickness ({span(THICKNESSES_MM)} mm), or a printed gon's rod. "
    "Default: 5x2, or a rod of 4x10.",
    "DxT",
    adjust=_unless_usual,
    join="x".join,
    form=FormField(
        N_("Magnet size"),
        N_("Diameter x thickness in millimetres. Usually 5x2, or 4x10 if it is 3D-printed."),
    ),
)


@dataclass(frozen=True, kw_only=True)
class EntagonOptions(PiecesOptions):
    """Which deck, how its gons are made, and how they are printed."""

    players: int = shared.PLAYER_COUNT.field()
    gons: int = GON_COUNT.field()
    length: str = shared.LENGTH.field()
    starter: bool = switch(
        "starter",
        "A first game within the hour: a part of the deck, built with bands unless --build says "
        "otherwise.",
        form=FormField(N_("Starter kit"), N_("Only the triangles for a brief first game.")),
    ).field()
    grow: bool = switch(
        "grow",
        "Make just the gons that a starter lacks. It needs the starter's seed, saved file or PDF.",
        scope=Scope.PART,
        form=FormField(
            N_("Complete a starter kit"), N_("Only the triangles that it lacks for the full game.")
        ),
    ).field()
    ratio: tuple[float, float, float, float] = RATIO.field()
    red: float = RED.field()
    rules: str = RULE_SET.field()
    side: float = option.length(
        "side",
        f"A gon's side, {span(SIDES_MM)} mm. From a 3D printer, up to {BED_MM:g}.",
        default=Build.side,
        form=FormField(N_("Side of a triangle"), N_("In millimetres.")),
    ).field()
    build: str = BUILD.field()
    magnet_size: tuple[float, float] | None = MAGNET_SIZE.field()
    art: str = ART.field()
    ink: str = choice(
        "ink",
        INKS,
        "low is line art. black is only black and white, for any copier.",
        default=Kit.ink,
        form=FormField(
            N_("Ink"),
            choices={
                "full": N_("Colour"),
                "low": (N_("Little ink"), N_("Line art, in colour.")),
                "black": (N_("Black and white"), N_("Suits any copier.")),
            },
        ),
        group=Group.PRINTING,
    ).field()
    backs: str = choice(
        "backs",
        BACKS,
        "separate: sheets to glue to either side of card. duplex: on the reverse. "
        "fold: across a fold. Builds that glue nothing have duplex backs or none.",
        default=Kit.backs,
        form=FormField(
            N_("Backs of the triangles"),
            choices={
                "separate": (
                    N_("On sheets of their own"),
                    N_("To glue to the other side of the card."),
                ),
                "duplex": (N_("On the reverse"), N_("Needs two-sided printing.")),
                "fold": (N_("Across a fold"), N_("Fold the sheet, and glue it.")),
                "none": N_("No backs"),
            },
        ),
        group=Group.MACHINES,
    ).field()
    flip: str = shared.FLIP.field()
    offset: tuple[float, float] = shared.OFFSET.field()
    scale: tuple[float, float] = shared.SCALE.field()
    cutter: str = choice(
        "cutter",
        CUTTERS,
        "Make the files for this machine. Without -o, they come with the PDF: SVG and DXF for a "
        "laser or a Silhouette, and PNG for a Cricut.",
        default=Kit.cutter,
        form=FormField(
            N_("Cutting machine"),
            choices={
                "none": N_("Scissors or a knife"),
                "laser": (N_("Laser"), N_("Engraves and cuts card or wood.")),
                "silhouette": (N_("Silhouette"), N_("Print the PDF, then let it cut.")),
                "cricut": (N_("Cricut"), N_("Pictures for Print Then Cut.")),
            },
        ),
        group=Group.MACHINES,
    ).field()
    layers: tuple[str, ...] | None = several(
        "layers",
        LAYERS,
        "The only layers in an SVG or DXF, with commas. It is then at true size, and holds no "
        "rules or guide.",
        scope=Scope.RUN,
        form=FormField(
            N_("Layers of an SVG or DXF"),
            N_("Tick none to get the usual ones."),
            choices={
                "cut": N_("Cuts"),
                "holes": N_("Holes"),
                "fold": N_("Folds"),
                "magnets": N_("Places of magnets and tape"),
                "engrave": N_("Pictures and words"),
            },
            kind="several",
        ),
        group=Group.MACHINES,
    ).field()
    kerf: float = option.length(
        "kerf",
        f"The width of a laser's cut, up to {WIDEST_KERF_MM:g} mm.",
        default=Kit.kerf,
        form=FormField(N_("Width of a laser's cut"), N_("In millimetres; 0.2 is usual.")),
        group=Group.MACHINES,
    ).field()
    registration: bool = switch(
        "registration",
        "Add marks for print-then-cut, with their positions.",
        form=FormField(N_("Marks for a craft cutter"), N_("For print-then-cut.")),
        group=Group.MACHINES,
    ).field()
    pockets: bool = switch(
        "pockets",
        "Add a middle layer with holes for the magnets.",
        form=FormField(N_("Middle layer"), N_("With holes that hold the magnets.")),
        group=Group.MACHINES,
    ).field()
    only: tuple[str, ...] = several(
        "only",
        PARTS,
        "Print only this part, or several with commas. The box comes only when it is named.",
        default=Kit.parts,
        derive=_usual_parts,
        scope=Scope.RUN,  # a saved file is of the whole kit
        form=FormField(
            N_("Parts to print"),
            choices={
                "tiles": N_("Triangles"),
                "tokens": N_("Tokens and ships"),
                "rules": N_("Rules"),
                "guide": N_("Build guide"),
                "box": N_("Box"),
            },
            kind="several",
        ),
        group=Group.PRINTING,
    ).field()
    pick: tuple[int, ...] = Option(
        "pick",
        parsing.numbers,
        "Print only the gons with these numbers, to replace lost ones. It needs the deck's seed, "
        "saved file or PDF.",
        "3,17",
        default=Kit.pick,
        scope=Scope.PART,
        flag=Flag.REPEATED,
        form=FormField(
            N_("Only these triangles"), N_("Their numbers, such as 3, 17, to replace lost ones.")
        ),
        group=Group.PRINTING,
    ).field()
    seed: int = shared.SEED.field()
    lang: str = shared.LANG.field()
    paper: Paper = shared.PAPER.field()
    margin: shared.Margin = shared.MARGIN.field()
    bleed: float = shared.BLEED.field()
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
            raise missing("pick", cause, way_out)
        if values.get("grow"):
            if values.get("pick"):
                cause = N_("{@grow} and {@pick} both choose the gons to print.")
                raise conflict("grow", cause, N_("Leave one of them out."))
            if "seed" not in values and not undeclared.get("source"):
                cause = N_("{@grow} needs to know the deck, or its gons would come from a new one.")
                way_out = "Use the command in the starter kit, or print its PDF with {@grow}."
                raise missing("grow", cause, way_out)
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
        """The paper and the user's words. The ink is the `kit`'s."""
        return shared.sheet_of(self, ink=Sheet.ink)

    @checked
    def art_folder(self) -> ArtFolder | None:
        """The user's own pictures, if any."""
        return read_art(self.art) if self.art else None

    def files_read(self) -> list[str]:
        """The pictures too."""
        pictures = self.art_folder.paths.values() if self.art_folder else ()
        return [*super().files_read(), *map(str, pictures)]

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
                pick=self._lacking() if self.grow else self.pick,
                starter=self.starter and not self.grow,
                rules=self.rules,
                cutter=self.cutter,
                layers=self.layers or (),
                art=own_art(self.art_folder),
                bleed=self.bleed,
            )
        findings.raise_any()
        return kit

    def _lacking(self) -> tuple[int, ...]:
        """The gons that the deck's starter lacks."""
        in_starter = starter_numbers(self.deck)
        if len(in_starter) == len(self.deck.gons):
            cause = N_("This deck is so small that its starter kit has all of its gons.")
            raise conflict("grow", cause, N_("Leave out {@grow}."))
        return tuple(number for number in mixed_numbers(self.deck) if number not in in_starter)

    @checked
    def _fits(self) -> None:
        from ....layouts.entagon.assembly import check_fit

        check_fit(self.deck, self.sheet, self.kit)

    def texts(self, **changes: Any) -> dict[str, str]:
        """A default is spelled out where another option would displace it."""
        texts = super().texts(**changes)
        if self.art_folder:
            texts["art"] = pinned(self.art, self.art_folder)
        if "starter" in texts or "grow" in texts:
            texts.setdefault("build", Build.magnets)
        if ("pick" in texts or "grow" in texts) and "only" not in texts:
            texts["only"] = self.declared()["only"].spell(Kit.parts)
        return {name: texts[name] for name in self.declared() if name in texts}

    @property
    def remakes_source(self) -> bool:
        """Dealing is quick, so the deck is dealt again and compared."""
        try:
            return make_deck(self.spec, self.seed) == self.deck
        except GameError:
            return False
