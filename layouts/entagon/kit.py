"""How an Entagon kit is to be printed."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, Literal

from ...generator import GameError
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
from ...generator.entagon import Build
from ...generator.errors import Problem as GameProblem
from ...print import Printer
from ...print.checks import require
from ...print.errors import Problem
from .art.brush import Brush
from .backs import BACKS, FLIPS, Backs

PARTS = ("tiles", "tokens", "rules", "guide")  # "tiles" are the gons
INKS = {"full": Brush(), "low": Brush(low_ink=True)}
WIDEST_KERF_MM = 1.0


@dataclass(frozen=True)
class Kit:
    """What to print of a deck, and how.

    An unknown choice or a wrong type raises `GameError`. A bad kerf or pick, or options that don't
    go together, raise `PrintError`. Either lists all that is wrong.
    """

    build: Build = field(default_factory=Build)
    ink: str = "full"
    backs: str = "separate"
    flip: str = "long"
    printer: Printer = field(default_factory=Printer)
    kerf: float = 0.0  # the width that a cut burns away
    registration: bool = False  # marks for a cutter's camera
    pockets: bool = False  # a middle layer of card, with holes for the magnets
    parts: tuple[str, ...] = PARTS
    pick: tuple[int, ...] = ()  # the numbers of the only gons to print

    def __post_init__(self) -> None:
        pick = () if self.pick is None else self.pick
        bad_choices = self._choice_problems()
        at_fault = {problem.option for problem in bad_choices}
        bad_settings = [_kerf_problem(self.kerf), _pick_problem(pick)]
        if at_fault.isdisjoint(("printer", "backs")):
            bad_settings.append(self._offset_problem())
        if at_fault.isdisjoint(("pockets", "build")):
            bad_settings.append(self._pockets_problem())
        if bad_choices:
            raise GameError.of(*bad_choices, *filter(None, bad_settings))
        require(*bad_settings)
        store(
            self,
            kerf=float(self.kerf),
            registration=bool(self.registration),
            pockets=bool(self.pockets),
            parts=tuple(self.parts),
            pick=tuple(map(int, pick)),
        )

    @property
    def brush(self) -> Brush:
        """The brush that `ink` names."""
        return INKS[self.ink]

    @property
    def backing(self) -> Backs:
        """The way of printing backs that `backs` names."""
        return BACKS[self.backs]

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
            instance("printer", self.printer, Printer),
            true_or_false("registration", self.registration),
            true_or_false("pockets", self.pockets),
        ]
        if is_collection(self.parts):
            findings += [one_of("only", part, PARTS) for part in self.parts]
        else:
            way_out = "Use a tuple with some of: {parts}."
            findings.append(refusal("only", self.parts, way_out, parts=", ".join(PARTS)))
        return [finding for finding in findings if finding]

    def _offset_problem(self) -> Problem | None:
        if self.duplex or not any(self.printer.offset):
            return None
        cause = "{@offset} moves the second side of a sheet."
        return Problem("offset", cause, "Add {@backs:duplex}, or leave it out.")

    def _pockets_problem(self) -> Problem | None:
        if not self.pockets or self.build.method.card_discs:
            return None
        cause = "{@pockets} hold magnets, and {@magnets:{method}} has none."
        return Problem("pockets", cause, "Leave one of them out.", method=self.build.magnets)


def _kerf_problem(kerf: Any) -> Problem | None:
    if not is_number(kerf):
        cause = "{@kerf} must be a number of millimetres."
    elif not 0 <= kerf <= WIDEST_KERF_MM:
        cause = "{@kerf} can't be {given:g} mm."
        kerf = float(kerf)
    else:
        return None
    way_out = "Use 0 to {widest:g}; 0.2 is usual."
    return Problem("kerf", cause, way_out, given=kerf, widest=WIDEST_KERF_MM)


def _pick_problem(pick: Any) -> Problem | None:
    are_whole = is_collection(pick) and all(is_whole(gon) and is_number(gon) for gon in pick)
    if are_whole and all(gon >= 1 for gon in pick):
        return None
    cause = "{@pick} takes the numbers of gons."
    return Problem("pick", cause, "Use whole numbers from 1 up.")
