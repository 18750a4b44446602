"""Gons from a 3D printer, with a rod magnet sealed into each side of a round rim."""

from __future__ import annotations

from ...errors import Problem
from ..triangle import SIDES
from .forces import NEWTONS_PER_GRAM, Magnet, force_on
from .method import TOKENS_S, Method
from .parts import Effort
from .plastic import Plastic
from .plastic_sizes import plastic_problems
from .rod_pocket import PLAY_MM, RodPocket

# Thick gons can't all line up in a concave solid. At worst, where four tetrahedra share an edge,
# two rims are shifted lengthwise by nearly this many rim radii.
SLIP_PER_RADIUS = 0.72

# Estimates of the work by hand, in seconds.
PREPARING_S = 1200  # to slice, and to try the fit
TENDING_S = 60  # for each gon: its share of the pauses and of clearing the bed, and its washer
STICKER_S = 60  # to cut one out and stick it on


class RodsInRims(Method):
    """Every north pole points clockwise. Joined sides run opposite ways, so they always attract."""

    name = "printed"
    summary = "3D-printed, with rod magnets sealed in"
    usual_magnet = (4.0, 10.0)
    seconds_per_joint = 20  # to mark a rod and put it in

    def size_problems(self) -> list[Problem]:
        """The gon must fit the bed, and have room for its rods."""
        return plastic_problems(self.plastic)

    @property
    def plastic(self) -> Plastic:
        """The sizes of the gon."""
        return Plastic(self.side, RodPocket(self.diameter, self.thickness))

    @property
    def magnets_per_gon(self) -> int:
        """A rod on each side. The centre has a steel washer."""
        return len(SIDES)

    @property
    def piece_side(self) -> float:
        """The side of a sticker."""
        return self.plastic.sticker_side

    @property
    def weight(self) -> float:
        """The weight of one gon, printed solid, in newtons."""
        return self.plastic.grams * NEWTONS_PER_GRAM

    @property
    def weakest_joint(self) -> float:
        """The pull between the rods of two touching rims. Round rims make all angles alike."""
        radius = self.plastic.pocket.rim_radius
        slip = SLIP_PER_RADIUS * radius - PLAY_MM
        ours = Magnet((0, 0, 0), (1, 0, 0), self.diameter, self.thickness)
        theirs = ours._replace(centre=(slip, 2 * radius - PLAY_MM, 0), north=(-1, 0, 0))
        _, pull, _ = force_on(ours, theirs)
        return pull

    def effort(self, gons: int) -> Effort:
        """The work by hand. The printer's own hours come on top."""
        joints = len(SIDES) * gons
        seconds = gons * (TENDING_S + STICKER_S) + joints * self.seconds_per_joint
        return Effort((PREPARING_S + seconds + TOKENS_S) / 60, joints)
