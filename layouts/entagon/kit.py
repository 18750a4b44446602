"""How an Entagon kit is to be printed."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any, Literal

from ...generator import GameError
from ...generator import checks as game_checks
from ...generator.checks import (
    instance,
    is_collection,
    is_number,
    is_whole,
    one_of,
    refusal,
    store,
    true_or_false,
)
from ...generator.entagon import Build, Deck
from ...generator.entagon.rules import HOUSE, RULES, Rules
from ...generator.entagon.starter import starter_deck, starter_numbers
from ...generator.errors import Problem as GameProblem
from ...generator.i18n import N_
from ...print import Printer
from ...print.bleed import bleed_problem
from ...print.checks import require
from ...print.errors import Problem
from ...print.layers import LAYERS, USUAL_LAYERS
from ..style import Sheet
from .art.brush import NO_OWN_ART, Brush, OwnArt
from .backs import BACKS, FLIPS, NO_BACKS, SEPARATE, Backs
from .cutters import BETWEEN_PIECES_MM, BY_HAND, CUTTERS, Cutter
from .mixing import mixed_numbers

PARTS = ("tiles", "tokens", "rules", "guide", "box")  # "tiles" are the gons
USUAL_PARTS = PARTS[:4]
CUT_PARTS = PARTS[:2]
INKS = {"full": Brush(), "low": Brush(low_ink=True), "black": Brush(low_ink=True, black=True)}
WIDEST_KERF_MM = 1.0
AGE = 8  # our advice: the game has small parts, and takes some planning
AGE_WITH_MAGNETS = 14  # small strong magnets don't belong in a younger child's toy


@dataclass(frozen=True)
class Kit:
    """What to print of a deck, and how.

    An unknown choice or a wrong type raises `GameError`. A bad kerf or pick, or an offset without
    a second side, raises `PrintError`. Either lists all that is wrong. What the build or the cutter
    has no use for is left out, and `unused` says so.
    """

    build: Build = field(default_factory=Build)
    ink: str = "full"
    backs: str = "separate"
    flip: str = "long"
    printer: Printer = field(default_factory=Printer)
    kerf: float = 0.0  # the width that a cut burns away
    registration: bool = False  # marks for a cutter's camera
    pockets: bool = False  # a middle layer of card, with holes for the magnets
    parts: tuple[str, ...] = USUAL_PARTS
    pick: tuple[int, ...] = ()  # the numbers of the only gons to print
    rules: str = HOUSE.name  # those in the rulebook and on the cards
    cutter: str = BY_HAND.name  # the machine that the sheets are laid out for
    layers: tuple[str, ...] = ()  # those in the cutter's files, if not the usual ones
    starter: bool = False  # only the gons for a brief first game
    art: OwnArt = NO_OWN_ART  # the user's pictures
    bleed: float = 0.0  # how far art runs past every cut, for a print shop

    def __post_init__(self) -> None:
        pick = () if self.pick is None else self.pick
        bad_choices = self._choice_problems()
        at_fault = {problem.option for problem in bad_choices}
        bad_settings = [_kerf_problem(self.kerf), _pick_problem(pick), bleed_problem(self.bleed)]
        if at_fault.isdisjoint(("printer", "backs", "build")):
            bad_settings.append(self._offset_problem())
        if bad_choices:
            raise GameError.of(*bad_choices, *filter(None, bad_settings))
        require(*bad_settings)
        store(
            self,
            kerf=float(self.kerf),
            bleed=float(self.bleed),
            registration=bool(self.registration),
            pockets=bool(self.pockets),
            starter=bool(self.starter),
            parts=tuple(self.parts),
            layers=tuple(self.layers),
            pick=tuple(map(int, pick)),
        )

    @property
    def brush(self) -> Brush:
        """The brush that `ink` names, with the user's pictures."""
        return replace(INKS[self.ink], own=self.art)

    @property
    def rule_set(self) -> Rules:
        """The rules that `rules` names."""
        return RULES[self.rules]

    @property
    def machine(self) -> Cutter:
        """The cutter that `cutter` names."""
        return CUTTERS[self.cutter]

    @property
    def cut_parts(self) -> tuple[str, ...]:
        """Those of its `parts` that have pieces to cut out."""
        return tuple(part for part in self.parts if part in CUT_PARTS)

    @property
    def has_cover(self) -> bool:
        """Whether it is a whole game, and so opens with a cover and its contents."""
        return not self.pick and {*CUT_PARTS, "rules", "guide"} <= set(self.parts)

    @property
    def makes_tokens(self) -> bool:
        """Whether tokens, ships and cards are to be made. Picked gons are spares for a game."""
        return not self.pick or "tokens" in self.parts

    def in_play(self, deck: Deck) -> Deck:
        """The gons of `deck` that the finished game has."""
        return starter_deck(deck) if self.starter else deck

    def numbers(self, deck: Deck) -> tuple[int, ...]:
        """Those of the gons to make, in their order on the sheets."""
        if self.pick or not self.starter:
            return self.pick or mixed_numbers(deck)
        return tuple(filter(set(starter_numbers(deck)).__contains__, mixed_numbers(deck)))

    def gons_to_make(self, deck: Deck) -> int:
        """How many gons: the picked ones, the starter's, or else the whole deck."""
        return len(self.numbers(deck))

    def ships_to_make(self, deck: Deck) -> int:
        """How many ships: one for each player, or none if the kit is only spare gons."""
        is_spares = self.pick and (self.build.method.plastic or not self.makes_tokens)
        return 0 if is_spares else deck.players

    @property
    def has_magnets(self) -> bool:
        """Whether the game that it makes has any."""
        return bool(self.build.method.magnets_per_gon)

    @property
    def least_age(self) -> int:
        """The youngest player that the finished game suits."""
        return AGE_WITH_MAGNETS if self.has_magnets else AGE

    @property
    def has_marks(self) -> bool:
        """Whether the cut sheets have registration marks, by which a cutter finds the print."""
        return self.machine.needs_marks or (self.registration and not self.machine.takes_pictures)

    @property
    def is_engraved(self) -> bool:
        """Whether a laser engraves the art, as opposed to cutting out a printed sheet."""
        cuts_by_marks = self.has_marks and self.has_layer("cut")
        return self.machine.engraves and self.has_layer("engrave") and not cuts_by_marks

    def has_layer(self, name: str) -> bool:
        """Whether the cutter's files include the layer `name`, provided that it isn't empty."""
        return name in (self.layers or USUAL_LAYERS.get(self.cutter, ()))

    @property
    def cut_width(self) -> float:
        """The width that a cut takes away: the kerf, unless a blade makes it."""
        return 0.0 if self.machine.has_blade else self.kerf

    @property
    def spacing(self) -> float:
        """The room between two pieces."""
        if self.machine.takes_pictures:
            return BETWEEN_PIECES_MM
        return self.cut_width + 2 * self.bleed

    @property
    def bleed_width(self) -> float:
        """How far art runs past the cuts: the bleed, unless the cutter's program adds its own."""
        return 0.0 if self.machine.takes_pictures else self.bleed

    @property
    def gon_bleed(self) -> float | None:
        """How far a gon's picture runs past its sides, or None for a white rim. Tabs are no cut."""
        if not self.bleed_width:
            return None
        return 0.0 if self.build.method.tab else self.bleed

    @property
    def shares_cuts(self) -> bool:
        """Whether neighbours are parted by one cut, as opposed to each having its own."""
        return not (self.machine.takes_pictures or self.bleed)

    @property
    def backing(self) -> Backs:
        """The way of printing backs that `backs` names, or the nearest that suits the kit."""
        wanted = SEPARATE if self._backs_defeat_cutter else BACKS[self.backs]
        method = self.build.method
        if method.plastic:
            return NO_BACKS
        if method.tab:  # nothing is glued
            return wanted if wanted.on_reverse else NO_BACKS
        if self.has_holes and wanted.are_printed:  # the faces go on last, over the discs
            return SEPARATE
        return wanted

    @property
    def has_middle_layer(self) -> bool:
        """Whether pockets are asked for, and the build has discs to put in them."""
        return self.pockets and bool(self.build.method.card_discs)

    @property
    def has_holes(self) -> bool:
        """Whether any magnet sits in a hole in the card."""
        return self.has_middle_layer or bool(self.build.method.sunk_discs)

    def unused(self) -> list[GameProblem]:
        """The settings that this build or cutter can't follow, each with what it does instead."""
        problems = self._unused_by_cutter()
        if self.pockets and not self.has_middle_layer:
            cause = N_("{@build:{name}} has no discs to sink, so {@pockets} adds nothing.")
            problems.append(GameProblem("pockets", cause, code="unused", name=self.build.name))
        if BACKS[self.backs] not in (self.backing, SEPARATE):
            if self._backs_defeat_cutter:
                cause = N_(
                    "{@cutter:{cutter}} can't use {@backs:{backs}}, so no backs are printed."
                )
                if self.backing.are_printed:
                    cause = N_(
                        "{@cutter:{cutter}} can't use {@backs:{backs}}, so the backs are on sheets "
                        "of their own."
                    )
            elif self.backing.are_printed:
                cause = N_(
                    "Magnets in holes need thick card between faces and backs, so these are on "
                    "sheets of their own, and not as {@backs:{backs}} asks. Print one-sided."
                )
            else:
                cause = N_("{@build:{name}} can't use {@backs:{backs}}, so no backs are printed.")
            facts = {"name": self.build.name, "backs": self.backs, "cutter": self.cutter}
            problems.append(GameProblem("backs", cause, code="unused", **facts))
        return problems

    @property
    def _backs_defeat_cutter(self) -> bool:
        """Whether the cutter can't work with the `backs` that were asked for.

        A machine cuts before a sheet could be folded, and Cricut's Design Space prints only one
        side.
        """
        wanted, machine = BACKS[self.backs], self.machine
        if wanted.across_fold:
            return machine.is_machine
        return wanted.on_reverse and machine.takes_pictures

    def _unused_by_cutter(self) -> list[GameProblem]:
        problems = []
        if self.kerf != self.cut_width:
            cause = N_(
                "{@cutter:{cutter}} has a blade, which burns nothing away, so {@kerf} is unused."
            )
            problems.append(GameProblem("kerf", cause, code="unused", cutter=self.cutter))
        if not self.machine.takes_pictures:
            return problems
        if self.registration:
            cause = N_("Design Space prints marks of its own, so {@registration} is unused.")
            problems.append(GameProblem("registration", cause, code="unused"))
        if self.bleed:
            cause = N_("Design Space adds a bleed of its own, so {@bleed} is unused.")
            problems.append(GameProblem("bleed", cause, code="unused"))
        if self.printer.scale != Printer().scale:
            cause = N_("Design Space prints the sheets itself, so {@scale} is unused.")
            problems.append(GameProblem("scale", cause, code="unused"))
        return problems

    @property
    def duplex(self) -> Literal["long", "short"] | None:
        """The edge that a two-sided print turns over on, or None for a one-sided print."""
        return FLIPS[self.flip].edge if self.backing.on_reverse else None

    def _choice_problems(self) -> list[GameProblem]:
        findings = [
            instance("build", self.build, Build),
            one_of("ink", self.ink, INKS),
            one_of("backs", self.backs, BACKS),
            one_of("flip", self.flip, FLIPS),
            one_of("rules", self.rules, RULES),
            one_of("cutter", self.cutter, CUTTERS),
            instance("printer", self.printer, Printer),
            instance("art", self.art, OwnArt),
            true_or_false("registration", self.registration),
            true_or_false("pockets", self.pockets),
            true_or_false("starter", self.starter),
        ]
        for name, choices in (("parts", PARTS), ("layers", LAYERS)):
            if is_collection(chosen := getattr(self, name)):
                findings += [one_of(name, each, choices) for each in chosen]
            else:
                way_out = "Use a tuple with some of: {parts}."
                findings.append(refusal(name, chosen, way_out, parts=", ".join(choices)))
        return [finding for finding in findings if finding]

    def _offset_problem(self) -> Problem | None:
        is_asked_for = BACKS[self.backs].on_reverse
        if is_asked_for or self.build.method.plastic or not any(self.printer.offset):
            return None
        cause = N_("{@offset} moves the second side of a sheet.")
        return Problem(
            "offset", cause, N_("Add {@backs:duplex}, or leave it out."), code="conflict"
        )


def check_types(deck: Deck, sheet: Sheet, kit: Kit) -> None:
    """Raise `GameError` unless each argument is of its type, and so has checked itself."""
    game_checks.require(
        instance("deck", deck, Deck),
        instance("sheet", sheet, Sheet),
        instance("kit", kit, Kit),
    )


def _kerf_problem(kerf: Any) -> Problem | None:
    if not is_number(kerf):
        cause = "{@kerf} must be a number of millimetres."
    elif not 0 <= kerf <= WIDEST_KERF_MM:
        cause = N_("{@kerf} can't be {given:g} mm.")
        kerf = float(kerf)
    else:
        return None
    way_out = N_("Use 0 to {widest:g}; 0.2 is usual.")
    return Problem("kerf", cause, way_out, code="bad-value", given=kerf, widest=WIDEST_KERF_MM)


def _pick_problem(pick: Any) -> Problem | None:
    are_whole = is_collection(pick) and all(is_whole(gon) and is_number(gon) for gon in pick)
    if are_whole and all(gon >= 1 for gon in pick):
        return None
    cause = N_("{@pick} takes the numbers of gons.")
    return Problem("pick", cause, N_("Use whole numbers from 1 up."), code="bad-value")
