"""Two disc magnets on each side, sunk into the card."""

from __future__ import annotations

from ..triangle import OUTWARD
from .method import CARD_MM, Disc, Method

WALL_MM = 1.0  # card between a disc and the edge
# A disc may stand this far out of the back, and still clear its neighbour in a tetrahedron.
PROUD_MM = 0.5


class SunkPairs(Method):
    """Fixed discs can't turn to meet, so each side has a north beside a south."""

    name = "pair"
    summary = "two discs sunk into each side"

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
