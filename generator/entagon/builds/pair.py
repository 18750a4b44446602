"""Two disc magnets on each side, sunk into the card."""

from __future__ import annotations

import cmath
import math

from ...errors import Problem
from ...i18n import N_
from ..triangle import OUTWARD
from .forces import Magnet, force_on
from .method import ANGLES_OF_PLAY, CARD_MM, LEAST_BOND_NEWTONS, Method
from .parts import Disc

WALL_MM = 1.0  # card between a disc and the edge
# A disc may stand this far out of the back, and still clear its neighbour in a tetrahedron.
PROUD_MM = 0.5
# Thick cards can't all touch in a concave solid. With up to 12 gons, the gap at a joint is at most
# this share of the card's thickness, tape and paper included.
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
        """Two discs on each side, at its thirds. Their poles alternate round the gon."""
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
        """The pull of a side's two discs at the worst angle, across the widest gap."""
        return min(2 * self._pull_of_one_disc(angle) for angle in ANGLES_OF_PLAY)

    def doubts(self) -> list[Problem]:
        """Warn of discs that are too small for the glue to hold."""
        if self.bond >= LEAST_BOND_NEWTONS:
            return []
        cause = N_("Glue holds a {diameter:g}x{thickness:g} mm disc against only {bond:.0f} N.")
        way_out = N_("Use {@magnet_size:5x2} or larger, so that none can work loose.")
        sizes = {"diameter": self.diameter, "thickness": self.thickness, "bond": self.bond}
        return [Problem("magnet_size", cause, way_out, code="weak-joint", **sizes)]

    def _pull_of_one_disc(self, angle: float) -> float:
        """The pull between two facing discs, where their gons meet at `angle`.

        Points are in a cross-section of the joint: its edge is at 0, and the solid's inside is
        towards +x.
        """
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
