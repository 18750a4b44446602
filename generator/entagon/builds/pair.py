"""Two disc magnets on each side, sunk into the card."""

from __future__ import annotations

import cmath
import math
from typing import Any

from ...errors import Problem
from ...i18n import N_
from ..triangle import OUTWARD
from .forces import Magnet, force_on
from .method import ANGLES_OF_PLAY, CARD_MM, LEAST_BOND_NEWTONS, Method
from .parts import Disc

WALL_MM = 1.0  # card between a disc and the edge
# A disc may stand this far out of the back, and still clear its neighbour in a tetrahedron.
PROUD_MM = 0.5
# Thick cards can't all touch in a solid with hollows. Up to 12 gons, its joints stand open by at
# most this share of the card's thickness, with tape and paper.
GAP_SHARE = 0.6


class SunkPairs(Method):
    """Fixed discs can't turn to meet, so each side has a north beside a south."""

    name = "pair"
    summary = "two discs sunk into each side"
    seconds_per_joint = 110  # two holes, two discs and their tape

    @property
    def card(self) -> float:
        """Thick enough to take the discs."""
        return max(CARD_MM, self.thickness - PROUD_MM)

    @property
    def sunk_discs(self) -> tuple[Disc, ...]:
        """At the thirds of each side. Going round, north and south take turns."""
        from_centre = self.inradius - WALL_MM - self.diameter / 2
        north = complex(from_centre, -self.side / 6)
        south = north.conjugate()
        discs: list[Disc] = []
        for side, outward in enumerate(OUTWARD):
            discs.append(Disc(north * outward, north_up=True, side=side))
            discs.append(Disc(south * outward, north_up=False, side=side))
        return tuple(discs)

    @property
    def weakest_joint(self) -> float:
        """With the gap that a solid with hollows leaves."""
        return min(2 * self._pull_of_one_disc(angle) for angle in ANGLES_OF_PLAY)

    def doubts(self) -> list[Problem]:
        """Small discs leave the glue little to hold."""
        if self.bond >= LEAST_BOND_NEWTONS:
            return []
        cause = N_("Glue holds a {diameter:g}x{thickness:g} mm disc against only {bond:.0f} N.")
        way_out = N_("Use {@magnet_size:5x2} or larger, so that none can work loose.")
        sizes: dict[str, Any] = {
            "diameter": self.diameter,
            "thickness": self.thickness,
            "bond": self.bond,
        }
        return [Problem("magnet_size", cause, way_out, code="weak-joint", **sizes)]

    def _pull_of_one_disc(self, angle: float) -> float:
        """Seen along the joint: its edge at 0, and the solid's inside towards +x."""
        along_gon = cmath.rect(1, angle / 2)
        to_back = along_gon * -1j
        # A disc is flush with the face. On a ridge the backs' edges meet, in a hollow the faces'.
        from_face = self.thickness / 2
        towards_back = from_face - self.card if angle < math.pi else from_face
        edge = 0.5j * GAP_SHARE * self.card
        at = edge + (WALL_MM + self.diameter / 2) * along_gon + towards_back * to_back
        size = self.diameter, self.thickness
        ours = Magnet((at.real, at.imag, 0), (to_back.real, to_back.imag, 0), *size)
        theirs = Magnet((at.real, -at.imag, 0), (-to_back.real, to_back.imag, 0), *size)
        return -force_on(ours, theirs)[1]
