"""The shape of a gon.

Points are complex millimetres from the gon's centre, with y down. Side 0 is at the bottom, and the
others follow clockwise.
"""

import cmath
import math

SIDES = (0, 1, 2)
USUAL_SIDE_MM = 70.0  # other gons are scaled from this one

# The direction from the centre to the middle of each side.
OUTWARD = tuple(cmath.rect(1, math.pi / 2 + side * math.tau / 3) for side in SIDES)


def inradius_of(side: float) -> float:
    """The distance from the centre of a gon to a side of this length."""
    return side / math.sqrt(12)
