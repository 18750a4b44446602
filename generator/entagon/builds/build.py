"""Where the magnets of one gon go.

Points are complex millimetres from the gon's centre, as seen on its back with y down. Side 0 is at the bottom, and
the others follow clockwise.
"""

from __future__ import annotations

import cmath
import math
from dataclasses import dataclass
from typing import NamedTuple

from ...checks import one_of, require
from ...errors import GameError

BUILDS = ("flap", "pair", "none")
SIDES_MM = (40.0, 250.0)
DIAMETERS_MM = (3.0, 20.0)
THICKNESSES_MM = (1.0, 4.0)
SIDE_PER_DIAMETER = 7  # wider discs would meet in the gon's corners
FLAP_GAP_MM = 2.0  # bare tape between card and disc: the hinge
PAIR_WALL_MM = 1.0  # card between a sunken disc and the edge
CARD_MM = 1.5
PROUD_MM = 0.5  # a sunken disc may stand this far out of the back, and still clear its neighbour in a tetrahedron

OUTWARD = tuple(
    cmath.rect(1, math.pi / 2 + side * math.tau / 3) for side in range(3)
)  # from the centre to each side


class Disc(NamedTuple):
    at: complex
    north_up: bool  # its north pole faces whoever looks at the back
    side: int | None  # None for the centre magnet


@dataclass(frozen=True)
class Build:
    """The size of a gon and how it is joined, in millimetres."""

    magnets: str = "flap"
    side: float = 70.0
    diameter: float = 5.0
    thickness: float = 2.0

    def __post_init__(self) -> None:
        require(one_of("magnets", self.magnets, BUILDS))
        if not SIDES_MM[0] <= self.side <= SIDES_MM[1]:
            raise GameError(
                f"--side can't be {self.side:g} mm: it goes from {SIDES_MM[0]:g} to {SIDES_MM[1]:g}. "
                f"The nearest that works is --side {_within(self.side, *SIDES_MM):g}.",
                "side",
            )
        widest = min(DIAMETERS_MM[1], self.side // SIDE_PER_DIAMETER)
        nearest = (
            _within(self.diameter, DIAMETERS_MM[0], widest),
            _within(self.thickness, *THICKNESSES_MM),
        )
        if nearest != (self.diameter, self.thickness):
            raise GameError(
                f"A {self.diameter:g}x{self.thickness:g} mm magnet doesn't suit a {self.side:g} mm gon, which takes "
                f"discs {DIAMETERS_MM[0]:g} to {widest:g} mm across and {THICKNESSES_MM[0]:g} to "
                f"{THICKNESSES_MM[1]:g} mm thick. The nearest that works is --magnet-size "
                f"{nearest[0]:g}x{nearest[1]:g}.",
                "magnet_size",
            )

    @property
    def inradius(self) -> float:
        return self.side / math.sqrt(12)

    @property
    def card(self) -> float:
        """The thickness of card to buy."""
        return max(CARD_MM, self.thickness - PROUD_MM) if self.magnets == "pair" else CARD_MM

    @property
    def discs(self) -> tuple[Disc, ...]:
        """Flaps lie on each other like roof tiles, so like poles up attract. Fixed discs need north beside south."""
        radius, centre = self.diameter / 2, Disc(0j, True, None)
        if self.magnets == "flap":
            reach = self.inradius + FLAP_GAP_MM + radius
            return (centre, *(Disc(reach * out, True, side) for side, out in enumerate(OUTWARD)))
        if self.magnets == "pair":
            north = complex(self.inradius - PAIR_WALL_MM - radius, -self.side / 6)
            poles = ((north, True), (north.conjugate(), False))
            return (
                centre,
                *(Disc(at * out, up, side) for side, out in enumerate(OUTWARD) for at, up in poles),
            )
        return ()

    def magnets_needed(self, gons: int, ships: int) -> int:
        return len(self.discs) * gons + ships if self.discs else 0


def _within(value: float, low: float, high: float) -> float:
    return min(high, max(low, value))
