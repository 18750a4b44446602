"""A disc magnet on each side, folded into a hinged flap of tape."""

from __future__ import annotations

from ..triangle import OUTWARD
from .method import Disc, Flap, Method

HINGE_MM = 2.0  # bare tape between card and disc
WIDTH_MM = 20  # of a flap on the usual gon
BESIDE_DISC_MM = 4  # the least tape to each side of the disc
BEYOND_DISC_MM = 1


class DiscsInFlaps(Method):
    """Flaps lie on each other like roof tiles, so discs with like poles up attract."""

    name = "flap"
    summary = "discs in tape flaps"

    @property
    def flap(self) -> Flap:
        """Large enough to wrap round the disc."""
        width = max(self.shrunk(WIDTH_MM), self.diameter + 2 * BESIDE_DISC_MM)
        reach = HINGE_MM + self.diameter + self.thickness / 2 + BEYOND_DISC_MM
        return self.flap_of(width, reach)

    @property
    def flap_discs(self) -> tuple[Disc, ...]:
        """One beyond each hinge, north up."""
        distance = self.inradius + HINGE_MM + self.diameter / 2
        return tuple(
            Disc(distance * outward, north_up=True, side=side)
            for side, outward in enumerate(OUTWARD)
        )
