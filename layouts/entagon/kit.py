"""How an Entagon kit is to be printed."""

from __future__ import annotations

from dataclasses import dataclass, field

from ...generator.checks import one_of, require
from ...generator.entagon import Build
from ...print import Printer, PrintError
from .art.brush import Brush

PARTS = ("tiles", "tokens", "rules", "guide")
INKS = ("full", "low")
BACKS = ("separate", "duplex", "fold", "none")
FLIPS = ("long", "short")
WIDEST_KERF_MM = 1.0


@dataclass(frozen=True)
class Kit:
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
        require(one_of("ink", self.ink, INKS))
        require(one_of("backs", self.backs, BACKS))
        require(one_of("flip", self.flip, FLIPS))
        for part in self.parts:
            require(one_of("only", part, PARTS))
        if not 0 <= self.kerf <= WIDEST_KERF_MM:
            raise PrintError(
                f"--kerf can't be {self.kerf:g} mm. Use 0 to {WIDEST_KERF_MM:g}; 0.2 is usual.",
                "kerf",
            )
        if any(self.printer.offset) and self.backs != "duplex":
            raise PrintError(
                "--offset moves the second side of a sheet. Add --backs duplex, or leave it out.",
                "offset",
            )
        if self.pockets and self.build.magnets == "none":
            raise PrintError(
                "--pockets hold magnets, and --magnets none has none. Leave one of them out.",
                "pockets",
            )

    @property
    def brush(self) -> Brush:
        return Brush(self.ink == "low")
