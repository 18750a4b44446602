"""The dimensions of a 3D-printed gon, in millimetres.

It is printed face down: a thin *plate* inside a round *rim*, which together make a *tray*. The axes
of the three rims make the *core* triangle. A rod magnet lies on the middle of each axis, in a
*pocket* within a block, its *housing*. A steel washer, to which a ship clings, lies in a *well*
within a raised *boss* at the centre.
"""

from __future__ import annotations

import math
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from ..triangle import inradius_of
from .forces import magnet_grams
from .rod_pocket import (
    LAYER_MM,
    ROOF_MM,
    WALL_MM,
    RodPocket,
    whole_layers,
)

BED_MM = 180.0  # the side of a small printer's bed
LONGEST_SIDE_MM = BED_MM  # its cut corners leave a margin on the bed
ROD_DIAMETERS_MM = (3.0, 6.0)  # the least and the most
ROD_LENGTHS_MM = (5.0, 20.0)
# How much wider and longer each pocket of the fit test is than the gon's.
TRIALS_MM = (-0.2, 0.0, 0.2, 0.4)
JUST_ABOVE_MM = 0.01  # less than half of any layer, and more than a slicer's rounding

PLATE_MM = 0.8  # four layers
RIM_INSIDE_MM = 0.6  # from a rod's axis to the rim's inner wall; more would only add weight
CORNER_WALL_MM = 1.5  # at the top of a cut corner
# A rim stops so many of its radii short of the core's corner, or it would run into the other rims
# that meet there in a hollow solid.
SETBACK_PER_RADIUS = 0.5

# A large M4 washer, ISO 7093. Its ring lies under both ends of a ship's rod.
WASHER_DIAMETER_MM = 12.0
WASHER_HOLE_MM = 4.3
WASHER_THICKNESS_MM = 1.0
WASHER_PLAY_MM = 0.5  # round it and in its hole, since washers are stamped roughly
WELL_RADIUS_MM = (WASHER_DIAMETER_MM + WASHER_PLAY_MM) / 2
WELL_CEILING_MM = whole_layers(WALL_MM + WASHER_THICKNESS_MM + LAYER_MM)  # with room for a burr
PEG_RADIUS_MM = WASHER_HOLE_MM / 2 - WASHER_PLAY_MM  # the peg carries the middle of the roof
BOSS_RADIUS_MM = WELL_RADIUS_MM + WALL_MM
BOSS_HEIGHT_MM = WELL_CEILING_MM + ROOF_MM

LETTER_HEIGHTS_MM = (5.0, 4.0, 3.2)  # of N and S; a nozzle can't write them any smaller
LETTER_WIDTH_PER_HEIGHT = 0.75
LETTER_GAP_MM = 0.5  # from the walls beside a letter
RELIEF_MM = 0.6  # how far a mark stands out
# The least and greatest size of the magnet warning sign. A nozzle can't draw a smaller one.
SIGN_INRADII_MM = (3.5, 4.5)

STICKER_MARGIN_MM = 0.6  # bare plastic round a sticker, so that no rim rubs on its edge

PLA_G_PER_MM3 = 1.24e-3
STEEL_G_PER_MM3 = 7.85e-3


class Pauses(NamedTuple):
    """The printer stops before the first layer that reaches each of these heights."""

    washers: float
    rods: float


class Sign(NamedTuple):
    """The place of a warning triangle, which points at a corner of the gon."""

    distance: float  # between its centre and the gon's
    inradius: float


@dataclass(frozen=True)
class Plastic:
    """A gon whose rims would meet in a triangle with this `side`, if their ends were not cut."""

    side: float
    pocket: RodPocket

    @property
    def core_inradius(self) -> float:
        """From the gon's centre to a rod's axis."""
        return inradius_of(self.side) - self.pocket.rim_radius

    @property
    def rim_length(self) -> float:
        """The length of the straight part of each side."""
        setback = SETBACK_PER_RADIUS * self.pocket.rim_radius
        return self.core_inradius * math.sqrt(12) - 2 * setback

    @property
    def tray_inradius(self) -> float:
        """From the gon's centre to the rim's inner wall."""
        return self.core_inradius - RIM_INSIDE_MM

    @property
    def tray_to_corner(self) -> float:
        """From the gon's centre to the inner wall of a cut corner."""
        return self.to_corner(0) - CORNER_WALL_MM

    def to_corner(self, outwards: float) -> float:
        """From the gon's centre to a cut corner, where the rim is so far `outwards` of its axis."""
        return (self.core_inradius + outwards + self.rim_length / 2 * math.sqrt(3)) / 2

    @property
    def housing(self) -> complex:
        """The block round a pocket, as (its length) + (its depth inwards of the axis)j."""
        return complex(self.pocket.length + 2 * WALL_MM, self.pocket.depth + WALL_MM)

    @property
    def letter_height(self) -> float | None:
        """The height of the largest N and S that fit beside a housing, or None."""
        return next(filter(self._has_room_for_letter, LETTER_HEIGHTS_MM), None)

    def letter_centre(self, height: float) -> complex:
        """How far along the side, and how far from the gon's centre, such a letter stands."""
        inner_edge = self.tray_inradius - LETTER_GAP_MM - height
        past_boss = math.sqrt(max(0.0, BOSS_RADIUS_MM**2 - inner_edge**2))
        start = max(self.housing.real / 2 + LETTER_GAP_MM, past_boss)
        return complex(start + height * LETTER_WIDTH_PER_HEIGHT / 2, inner_edge + height / 2)

    def _has_room_for_letter(self, height: float) -> bool:
        centre = self.letter_centre(height)
        end = centre.real + height * LETTER_WIDTH_PER_HEIGHT / 2 + LETTER_GAP_MM / 2
        inner_edge = centre.imag - height / 2
        return end <= inner_edge * math.sqrt(3)  # within its own side's third of the gon

    @property
    def sign(self) -> Sign | None:
        """The warning triangle in each corner of the back, or None if there is no room for one."""
        height = self.letter_height
        assert height is not None
        centre = self.letter_centre(height)
        letter_end = centre + complex(LETTER_WIDTH_PER_HEIGHT, 1) * height / 2
        past_letters = (letter_end.real * math.sqrt(3) + letter_end.imag) / 2
        base = max(past_letters, BOSS_RADIUS_MM) + LETTER_GAP_MM
        tip = min(2 * self.tray_inradius - 2 * LETTER_GAP_MM, self.tray_to_corner - LETTER_GAP_MM)
        least, most = SIGN_INRADII_MM
        inradius = min(most, (tip - base) / 3)
        return Sign((base + tip - inradius) / 2, inradius) if inradius >= least else None

    @property
    def has_room(self) -> bool:
        """Whether the pockets, their letters and the washer all fit, with a wall between them."""
        housing_to_centre = self.core_inradius - self.housing.imag
        housings_part = self.housing.real / 2 <= housing_to_centre * math.sqrt(3)
        # The corner of the washer's well that is nearest to the slanted shaft, from the rod's axis.
        inwards = self.core_inradius - WELL_RADIUS_MM
        below = self.pocket.axis_height - WELL_CEILING_MM
        to_shaft = (inwards + below) / math.sqrt(2) - self.pocket.radius
        return housings_part and to_shaft >= WALL_MM and self.letter_height is not None

    @property
    def can_be_printed(self) -> bool:
        """Whether the rod is allowed, the gon has room for it, and the bed for the gon."""
        return self.pocket_is_allowed and self.side <= LONGEST_SIDE_MM and self.has_room

    @property
    def pocket_is_allowed(self) -> bool:
        """Whether any gon takes this rod."""
        narrowest, widest = ROD_DIAMETERS_MM
        shortest, longest = ROD_LENGTHS_MM
        pocket = self.pocket
        is_wide_enough = narrowest <= pocket.rod_diameter <= widest
        return is_wide_enough and shortest <= pocket.rod_length <= longest

    @property
    def trials(self) -> list[Plastic]:
        """This gon and those with slightly other pockets that can be printed, tightest first."""
        diameter, length = self.pocket.rod_diameter, self.pocket.rod_length
        pockets = (
            RodPocket(round(diameter + more, 6), round(length + more, 6)) if more else self.pocket
            for more in TRIALS_MM
        )
        gons = (Plastic(self.side, pocket) for pocket in pockets)
        return [gon for gon in gons if gon.can_be_printed]

    @property
    def pauses(self) -> Pauses:
        """The heights to pause at, as a slicer shows them for layers of `LAYER_MM`."""
        return self._above_ceilings(LAYER_MM)

    @property
    def pauses_for_any_layers(self) -> Pauses:
        """Heights that suit any layers. `pauses` may come after a roof has begun."""
        return self._above_ceilings(JUST_ABOVE_MM)

    def _above_ceilings(self, height: float) -> Pauses:
        return Pauses(round(WELL_CEILING_MM + height, 6), round(self.pocket.ceiling + height, 6))

    @property
    def sticker_inradius(self) -> float:
        """From a sticker's centre to its sides."""
        return self.core_inradius + self.pocket.foot - STICKER_MARGIN_MM

    @property
    def sticker_side(self) -> float:
        """The side of a sticker, before its corners are cut."""
        return self.sticker_inradius * math.sqrt(12)

    @property
    def sticker_to_corner(self) -> float:
        """From a sticker's centre to its cut corners."""
        return self.to_corner(self.pocket.foot) - STICKER_MARGIN_MM

    @property
    def filament_grams(self) -> float:
        """The PLA in one gon if it is printed solid, to within 8%, or 2% from the usual side up."""
        pocket = self.pocket
        body = sum(
            self._area_at((low.real + high.real) / 2) * (high.imag - low.imag)
            for low, high in pairwise(pocket.rim_section)
        )
        tray_height = pocket.height - PLATE_MM
        tray = _cut_triangle_area(self.tray_inradius, self.tray_to_corner) * tray_height
        housing = self.housing.real * (self.housing.imag - RIM_INSIDE_MM) * tray_height
        hollow = _polygon_area(pocket.section) * pocket.length
        boss = math.pi * BOSS_RADIUS_MM**2 * (BOSS_HEIGHT_MM - PLATE_MM)
        well = math.pi * (WELL_RADIUS_MM**2 - PEG_RADIUS_MM**2) * (WELL_CEILING_MM - WALL_MM)
        sign = 3 * math.sqrt(3) * self.sign.inradius**2 * RELIEF_MM if self.sign else 0
        return (body - tray + 3 * (housing - hollow + sign) + boss - well) * PLA_G_PER_MM3

    @property
    def grams(self) -> float:
        """The mass of a finished gon, with its rods and its washer."""
        rod = magnet_grams(self.pocket.rod_diameter, self.pocket.rod_length)
        washer = math.pi / 4 * (WASHER_DIAMETER_MM**2 - WASHER_HOLE_MM**2) * WASHER_THICKNESS_MM
        return self.filament_grams + 3 * rod + washer * STEEL_G_PER_MM3

    def _area_at(self, outwards: float) -> float:
        return _cut_triangle_area(self.core_inradius + outwards, self.to_corner(outwards))


def _cut_triangle_area(inradius: float, to_corner: float) -> float:
    tip = max(0.0, 2 * inradius - to_corner)
    return math.sqrt(3) * (3 * inradius**2 - tip**2)


def _polygon_area(points: list[complex]) -> float:
    return abs(sum((a.conjugate() * b).imag for a, b in pairwise([*points, points[0]]))) / 2
