"""The ways to get the backs of gons behind their faces."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from ..words import translatable


@dataclass(frozen=True)
class Backs:
    """Where the backs are printed, if at all, and what the guide says about mounting them."""

    mounting: str
    mounting_with_holes: str  # for a build whose magnets are sunk into the card
    on_own_sheet: bool = False
    on_reverse: bool = False  # of the faces, which are then printed straight on card
    across_fold: bool = False  # from the faces, on the same side of the sheet


@dataclass(frozen=True)
class Flip:
    """The edge that an upright two-sided sheet turns over on."""

    edge: Literal["long", "short"]
    swaps_left_and_right: bool  # else top and bottom
    advice: str  # printed on the reverse


BACKS = {
    "separate": Backs(
        on_own_sheet=True,
        mounting=translatable(
            "*Mount.* Glue each sheet of *backs* to card, and cut round the outside of its block "
            "of triangles. Cut out the block of *faces* with the same sheet number, and glue it "
            "to the other side, corner on corner. Let it dry under a book."
        ),
        mounting_with_holes=translatable(
            "*Mount.* Glue each sheet of *backs* to card, and cut round the outside of its block "
            "of triangles. Punch a hole through every circle. Cut out the block of *faces* with "
            "the same sheet number, and glue it to the other side, corner on corner. Let it dry "
            "under a book."
        ),
    ),
    "duplex": Backs(
        on_reverse=True,
        mounting=translatable(
            "*Mount.* Faces and backs are already on one sheet. Hold it against a light: if they "
            "are more than 1 mm apart, run *kitgen calibrate* and print again."
        ),
        mounting_with_holes=translatable(
            "*Mount.* Faces and backs are already on one sheet. Hold it against a light: if they "
            "are more than 1 mm apart, run *kitgen calibrate* and print again. Punch a hole "
            "through every circle."
        ),
    ),
    "fold": Backs(
        across_fold=True,
        mounting=translatable(
            "*Mount.* Crease each sheet on its dashed line, print outwards. Push a piece of card "
            "into the fold, glue the backs to it, then glue the faces. Let it dry under a book."
        ),
        mounting_with_holes=translatable(
            "*Mount.* Crease each sheet on its dashed line, print outwards. Push a piece of card "
            "into the fold, glue the backs to it, punch a hole through every circle, then glue "
            "the faces. Let it dry under a book."
        ),
    ),
    "none": Backs(
        mounting=translatable(
            "*Mount.* Glue each sheet of faces to card, and let it dry under a book. This kit has "
            "no printed backs, so copy the places from the picture further on, or print backs "
            "with *--backs separate.*"
        ),
        mounting_with_holes=translatable(
            "*Mount.* Glue each sheet of faces to card, and let it dry under a book. This kit has "
            "no printed backs, so copy the places from the picture further on, or print backs "
            "with *--backs separate.* Punch a hole through every circle."
        ),
    ),
}

FLIPS = {
    "long": Flip(
        "long",
        swaps_left_and_right=True,
        advice=translatable("Flip on the long edge, and cut from the other side."),
    ),
    "short": Flip(
        "short",
        swaps_left_and_right=False,
        advice=translatable("Flip on the short edge, and cut from the other side."),
    ),
}
