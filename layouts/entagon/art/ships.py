"""The players' ships. Each is a picture on a plate, centred on the origin."""

from __future__ import annotations

import math
from dataclasses import dataclass

from ....print.bleed import OUTLINE_MM
from ....print.page import Contour, Group, Shape, degrees, placed
from ....print.shapes import blend, circle, filled, marked, polygon, regular, stroked
from ...style import INK, WHITE
from .brush import CYAN, HULL, Brush

SHIP_MM = 11.0  # the radius of a plate, roughly

# The right half of each hull, nose first.
SAUCER = tuple(6.5 * degrees(angle) for angle in range(-90, 91, 15))
FREIGHTER_NOSE = (-5j, 1.6 - 3.6j, 1.8 - 1j)
FREIGHTER_POD = (3.8 - 1j, 3.8 - 5.5j, 5.6 - 4j, 5.6 + 5.5j, 3.8 + 5.5j, 3.8 + 3j)
FREIGHTER_TAIL = (1.5 + 3j, 4.6j)
FREIGHTER = (*FREIGHTER_NOSE, *FREIGHTER_POD, *FREIGHTER_TAIL)
DART = (-7.6j, 1.5 - 2.6j, 6 + 3.6j, 1.9 + 2.6j, 1.2 + 4.2j, 3.4j)
ROCKET = (-7.6j, 1.7 - 5j, 2.1 + 0.5j, 4.8 + 3.6j, 4.8 + 6.2j, 1.8 + 4.4j, 1.2 + 6j, 6j)


@dataclass(frozen=True)
class Plate:
    """The outline that a ship is cut along. Each is easy to cut, and told apart by touch."""

    corners: int  # 0 for a disc
    size: float  # to a corner, as a share of the radius that is asked for
    first_corner: float = -90  # degrees
    rim: float = 1.2  # millimetres of the radius that stay blank
    headroom: float = 1.05  # from the top of its row on a sheet to its centre, in ship radii

    @property
    def inradius(self) -> float:
        """From its centre to the nearest edge, at the usual size."""
        return SHIP_MM * self.size * (math.cos(math.pi / self.corners) if self.corners else 1)

    def outline(self, radius: float) -> Contour:
        """The plate for a ship of about this `radius`."""
        if not self.corners:
            return circle(0, radius * self.size)
        return polygon(regular(0, radius * self.size, self.corners, self.first_corner))


@dataclass(frozen=True)
class Ship:
    """What sets one seat's ship apart."""

    colour: str  # never red, which is energy's
    plate: Plate
    half_hull: tuple[complex, ...]
    cockpit_at: complex = -1.2j
    cockpit_radius: float = 0.95
    stripe_radius: float = 0  # of a ring painted on the hull; 0 for none
    hull_at: complex = 0
    hull_scale: float = 1

    def picture(self, brush: Brush) -> list[Shape]:
        """The ship on its plate, without the line to cut along."""
        plate = self.plate.outline(SHIP_MM - self.plate.rim)
        if brush.low_ink:
            ground = stroked(self.colour, 0.9, plate, fill=WHITE)
        else:
            ground = filled(self.colour, plate)
        return [ground, *placed(self._body(brush), self.hull_at, self.hull_scale)]

    def with_cut(
        self, brush: Brush, scale: float, cut_width: float, bleed: float = 0, outlined: bool = False
    ) -> list[Shape]:
        """The picture at `scale`, and the line to cut along, for a cut of that width."""
        picture = Group(tuple(placed(self.picture(brush), by=scale)), classes="ship")
        cut = self.plate.outline(SHIP_MM * scale + cut_width / 2)
        if not bleed or brush.low_ink:
            return [picture, marked("cut", cut)]
        ground = [stroked(self.colour, 2 * bleed, cut, fill=self.colour)]
        if outlined:  # the plate covers the inner half of the line
            ground += [stroked(WHITE, 2 * OUTLINE_MM, cut), filled(self.colour, cut)]
        return [*ground, picture, marked("cut", cut)]

    def _body(self, brush: Brush) -> list[Shape]:
        left_half = [-point.conjugate() for point in reversed(self.half_hull)]
        hull = polygon([*self.half_hull, *left_half])
        shapes = brush.solid(INK if brush.black else HULL, hull)
        shapes += brush.shade(blend(HULL, self.colour, 0.28), polygon(self.half_hull))
        if self.stripe_radius:
            shapes += brush.line(
                WHITE if brush.black else self.colour, 0.4, circle(0, self.stripe_radius)
            )
        shapes.append(stroked(INK, 0.3, circle(self.cockpit_at, self.cockpit_radius), fill=CYAN))
        return shapes


DISC = Plate(corners=0, size=0.92)
SQUARE = Plate(corners=4, size=1.15, first_corner=45)
TRIANGLE = Plate(corners=3, size=1.3, rim=2, headroom=1.35)
HEXAGON = Plate(corners=6, size=1)

SHIPS = (  # by seat
    Ship("#1668b3", DISC, SAUCER, cockpit_at=0, cockpit_radius=2.3, stripe_radius=4.4),
    Ship("#e07b12", SQUARE, FREIGHTER),
    Ship("#12876a", TRIANGLE, DART, hull_at=0.4j, hull_scale=0.95),
    Ship("#8e3fa8", HEXAGON, ROCKET),
)
