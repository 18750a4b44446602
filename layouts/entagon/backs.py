"""The ways to get the backs of gons behind their faces."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from ..i18n import translatable


@dataclass(frozen=True)
class Backs:
    """Where the backs are printed, if at all."""

    on_own_sheet: bool = False
    on_reverse: bool = False  # of the faces, which are then printed straight on card
    across_fold: bool = False  # from the faces, on the same side of the sheet

    @property
    def are_printed(self) -> bool:
        """Whether there are any."""
        return self.on_own_sheet or self.on_reverse or self.across_fold


@dataclass(frozen=True)
class Flip:
    """The edge that an upright two-sided sheet turns over on."""

    edge: Literal["long", "short"]
    swaps_left_and_right: bool  # else top and bottom
    advice: str  # printed on the reverse
    setting: str  # what the guide says of the print dialog


SEPARATE = Backs(on_own_sheet=True)
NO_BACKS = Backs()
BACKS = {
    "separate": SEPARATE,
    "duplex": Backs(on_reverse=True),
    "fold": Backs(across_fold=True),
    "none": NO_BACKS,
}

FLIPS = {
    "long": Flip(
        "long",
        swaps_left_and_right=True,
        advice=translatable("Flip on the long edge, and cut from the other side."),
        setting=translatable("Print *two-sided,* flipped on the *long edge.*"),
    ),
    "short": Flip(
        "short",
        swaps_left_and_right=False,
        advice=translatable("Flip on the short edge, and cut from the other side."),
        setting=translatable("Print *two-sided,* flipped on the *short edge.*"),
    ),
}
