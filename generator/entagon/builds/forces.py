"""The calculated force between cylinder magnets, light enough to run for every kit.

Each pole of a magnet is modelled as a disc of magnetic point charges, and their forces are summed.
Lengths are millimetres and forces newtons.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

Vector = tuple[float, float, float]

POLARISATION_T = 1.2  # of N35, the weakest neodymium that is commonly sold
VACUUM_PERMEABILITY = 4e-7 * math.pi
NEWTONS_PER_MM2 = POLARISATION_T**2 / (4 * math.pi * VACUUM_PERMEABILITY) / 1e6
NEWTONS_PER_GRAM = 0.00981
MAGNET_GRAMS_PER_MM3 = 0.0075

CHARGES_PER_POLE = 40
GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))  # spreads the charges evenly, like sunflower seeds
# A point charge stands for a patch of the pole, so its force must stay finite up close. This share
# of the patch's area is added to each squared distance.
SOFTENING = 0.1


class Magnet(NamedTuple):
    """A disc or rod that is magnetised along its axis."""

    centre: Vector
    north: Vector  # the direction of its axis, of length 1
    diameter: float
    length: float

    @property
    def pole_area(self) -> float:
        """The area of one end."""
        return math.pi * self.diameter**2 / 4


def magnet_grams(diameter: float, length: float) -> float:
    """The mass of one magnet."""
    return MAGNET_GRAMS_PER_MM3 * math.pi * diameter**2 / 4 * length


@lru_cache(maxsize=64)  # the guide and the warnings ask for the same joint
def force_on(target: Magnet, source: Magnet) -> Vector:
    """The force that `source` exerts on `target`."""
    softening = SOFTENING * max(target.pole_area, source.pole_area) / CHARGES_PER_POLE
    theirs = list(_charges(source))
    total_x = total_y = total_z = 0.0
    for x, y, z, charge in _charges(target):
        for other_x, other_y, other_z, other_charge in theirs:
            dx, dy, dz = x - other_x, y - other_y, z - other_z
            push = charge * other_charge * (dx * dx + dy * dy + dz * dz + softening) ** -1.5
            total_x += push * dx
            total_y += push * dy
            total_z += push * dz
    return NEWTONS_PER_MM2 * total_x, NEWTONS_PER_MM2 * total_y, NEWTONS_PER_MM2 * total_z


def _charges(magnet: Magnet) -> Iterator[tuple[float, float, float, float]]:
    """Points on both poles, each with the area that it stands for; negative on the south."""
    first, second = _across(magnet.north)
    for index in range(CHARGES_PER_POLE):
        radius = magnet.diameter / 2 * math.sqrt((index + 0.5) / CHARGES_PER_POLE)
        along_first = radius * math.cos(index * GOLDEN_ANGLE)
        along_second = radius * math.sin(index * GOLDEN_ANGLE)
        for sign in (1, -1):
            x, y, z = (
                middle + sign * magnet.length / 2 * north + along_first * a + along_second * b
                for middle, north, a, b in zip(
                    magnet.centre, magnet.north, first, second, strict=True
                )
            )
            yield x, y, z, sign * magnet.pole_area / CHARGES_PER_POLE


def _across(axis: Vector) -> tuple[Vector, Vector]:
    """Two directions at right angles to `axis` and to each other."""
    x, y, z = axis
    bearing = math.atan2(y, x)
    level = (-math.sin(bearing), math.cos(bearing), 0.0)
    rising = (-z * math.cos(bearing), -z * math.sin(bearing), math.hypot(x, y))
    return level, rising
