"""The pocket that a rod magnet is sealed into, and the rim that goes round it.

A section is a list of complex millimetres: outwards from the rod's axis, and up from the bed.

The rod goes in while the printer pauses, so the pocket must be open at the top. A straight shaft
would break through the round rim. This one slants inwards: the rod rolls down it and ends under a
lip, and the roof that is printed next keeps it from rolling back.
"""

from __future__ import annotations

import cmath
import math
from dataclasses import dataclass

LAYER_MM = 0.2  # the layer height that roofs and pauses are made for
WALL_MM = 0.85  # two lines of a 0.4 mm nozzle, and a margin for the facets of a curve
ROOF_MM = 1.0  # a layer thicker than a wall, because its first layer is printed over air
PLAY_MM = 0.3  # clearance: a pocket is this much wider and longer than its rod
FACET_DEGREES = 7.5  # a curve of 3 mm radius strays by less than 0.01 mm
SLANT_DEGREES = 45  # of the shaft and of the rim's foot: what any printer does without supports


def whole_layers(height: float) -> float:
    """`height`, rounded up to a whole number of layers."""
    return round(math.ceil(round(height / LAYER_MM, 6)) * LAYER_MM, 6)


@dataclass(frozen=True)
class RodPocket:
    """The pocket for a rod of these sizes in millimetres."""

    rod_diameter: float
    rod_length: float

    @property
    def radius(self) -> float:
        """The radius of the seat: the round bottom of the pocket, in which the rod lies."""
        return (self.rod_diameter + PLAY_MM) / 2

    @property
    def length(self) -> float:
        """The pocket's length, along the rod."""
        return self.rod_length + PLAY_MM

    @property
    def axis_height(self) -> float:
        """The height of the seat's axis above the printer's bed."""
        return WALL_MM + self.radius

    @property
    def ceiling(self) -> float:
        """The height that the print has reached when the rod goes in."""
        return whole_layers(self.axis_height + self.radius)

    @property
    def height(self) -> float:
        """The height of the whole part, with the roof over the pocket."""
        return self.ceiling + ROOF_MM

    @property
    def lip(self) -> float:
        """How far outwards of the axis the pocket's mouth begins."""
        return self.radius * math.sqrt(2) - (self.ceiling - self.axis_height)

    @property
    def depth(self) -> float:
        """How far inwards of the axis the pocket's mouth ends."""
        return self.radius * math.sqrt(2) + (self.ceiling - self.axis_height)

    @property
    def section(self) -> list[complex]:
        """The hollow: the seat, then the shaft up to the ceiling. It is convex."""
        seat = self._arc(self.radius, SLANT_DEGREES - 180, SLANT_DEGREES)
        return [*seat, complex(self.lip, self.ceiling), complex(-self.depth, self.ceiling)]

    @property
    def rim_radius(self) -> float:
        """The radius of the rim: enough for a wall at the lip, and for the roof."""
        to_lip = math.hypot(self.lip, self.ceiling - self.axis_height)
        return max(to_lip + WALL_MM, self.height - self.axis_height)

    @property
    def foot(self) -> float:
        """How far outwards of the axis the rim touches the bed."""
        return self.rim_radius * math.sqrt(2) - self.axis_height

    @property
    def rim_section(self) -> list[complex]:
        """The rim's outside, from the bed up: a slanted foot, then round up to the flat back."""
        rise = min(1.0, (self.height - self.axis_height) / self.rim_radius)
        to_back = math.degrees(math.asin(rise))
        *curve, top = self._arc(self.rim_radius, -SLANT_DEGREES, to_back)
        return [complex(self.foot, 0), *curve, complex(top.real, self.height)]

    def _arc(self, radius: float, start: float, end: float) -> list[complex]:
        """Points round the axis, between two angles in degrees above the outward direction."""
        steps = math.ceil((end - start) / FACET_DEGREES)
        angles = (start + (end - start) * step / steps for step in range(steps + 1))
        return [1j * self.axis_height + cmath.rect(radius, math.radians(at)) for at in angles]
