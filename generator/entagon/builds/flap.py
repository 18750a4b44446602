"""A disc magnet on each side, folded into a hinged flap of tape."""

from __future__ import annotations

from ..triangle import OUTWARD
from .forces import Magnet, force_on
from .method import Method
from .parts import SEAL_MM, TAPE_MM, Disc, Flap, tape_round

HINGE_MM = 2.0  # bare tape between card and disc, at the least
WIDTH_MM = 20  # of a flap on the usual gon
FOLD_PLAY_MM = 0.5  # the fold doesn't hug the disc

# Offsets to try, in diameters. Two stacked discs resist sliding most at about one of these.
SLIDES = (0.35, 0.5, 0.65)


class DiscsInFlaps(Method):
    """Flaps lie on each other like roof tiles, so discs with like poles up attract."""

    name = "flap"
    summary = "discs in tape flaps"

    @property
    def flap(self) -> Flap:
        """Large enough to go over the disc, and to stick down all round it."""
        width = max(round(self.shrunk(WIDTH_MM)), self.patch)
        round_the_end = self.thickness / 2 + FOLD_PLAY_MM
        reach = self._hinge + self.diameter + round_the_end
        flap = self.flap_of(width, reach)._replace(lap=self.thickness + SEAL_MM - self._hinge)
        slope_takes = tape_round(self.thickness) - self.thickness - SEAL_MM
        to_whole_millimetre = -(flap.strip_length + slope_takes) % 1
        return flap._replace(bulge=slope_takes + to_whole_millimetre)

    @property
    def flap_discs(self) -> tuple[Disc, ...]:
        """One disc in each side's flap, just beyond the hinge, north up."""
        distance = self.inradius + self._hinge + self.diameter / 2
        return tuple(
            Disc(distance * outward, north_up=True, side=side)
            for side, outward in enumerate(OUTWARD)
        )

    @property
    def weakest_joint(self) -> float:
        """The force that slides two flaps apart. They hinge, so the angle doesn't matter."""
        below = Magnet((0, 0, 0), (0, 0, 1), self.diameter, self.thickness)
        height = self.thickness + 2 * TAPE_MM
        slid = (below._replace(centre=(share * self.diameter, 0, height)) for share in SLIDES)
        return max(abs(force_on(above, below)[0]) for above in slid)

    @property
    def _hinge(self) -> float:
        """The width of bare tape: enough to slope down from the disc's top before the card."""
        return max(HINGE_MM, self.thickness)
