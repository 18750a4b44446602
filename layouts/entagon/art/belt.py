"""An asteroid belt: a band of dust and rocks from the centre to some of the sides."""

from __future__ import annotations

import math
from collections.abc import Sequence
from random import Random

from ....generator.entagon.triangle import OUTWARD
from ....print.page import Contour, Shape, degrees
from ....print.shapes import blend, polygon
from .brush import DUST, SPACE, Brush
from .rocks import Rock, rocks
from .triangle import TO_RIM_MM

BELT_MM = 13.0  # wide; the same at the middle of every side, so that any two belts line up
EDGE_DUST = 0.3  # how far the belt's edge is tinted from space to dust
INNER_BANDS = ((0.78, 0.42), (0.5, 0.54))  # each one's share of the width, and its tint

CENTRE_ROCK_MM = (3.7, 4.5)  # radius
# Largest first, so that the small ones fill the gaps.
ROCK_RADII_MM = [2.9 - 2.45 * (step / 50) ** 0.55 for step in range(50)]
LINE_ART_ROCKS_ABOVE_MM = 0.8  # smaller outlines would be blots
TRIES_PER_ROCK = 6
BETWEEN_ROCKS_MM = 0.35
CLEAR_OF_EDGE_MM = 0.3
CLEAR_OF_RIM_MM = 0.25
BEHIND_CENTRE_MM = 4  # an arm's rocks begin here, to fill the bend


def belt(
    brush: Brush, rng: Random, sides: Sequence[int], hub: float, reach: float = TO_RIM_MM
) -> list[Shape]:
    """Arms from the centre to the middle of `sides`. Rocks keep out of the radius `hub`."""
    shapes = brush.ground(blend(SPACE, DUST, EDGE_DUST), arms(sides, BELT_MM / 2, reach))
    for share, tint in INNER_BANDS:
        shapes += brush.shade(blend(SPACE, DUST, tint), arms(sides, share * BELT_MM / 2, reach))
    places = _scatter(rng, sides, hub)
    if brush.low_ink:
        places = [rock for rock in places if rock.radius > LINE_ART_ROCKS_ABOVE_MM]
    return shapes + rocks(brush, rng, places)


def arms(sides: Sequence[int], half_width: float, reach: float) -> Contour:
    """The outline of a belt that ends `reach` from the centre."""
    points = []
    for side in sorted(sides):
        outward = OUTWARD[side]
        points.append(complex(reach, -half_width) * outward)
        points.append(complex(reach, half_width) * outward)
        sides_to_next_arm = next(step for step in (1, 2, 3) if (side + step) % 3 in sides)
        if sides_to_next_arm == 1:
            crook = half_width / math.sin(math.pi / 3) * outward * degrees(60)
            points.append(crook)
        else:
            round_the_centre = range(90, 120 * sides_to_next_arm - 89, 10)
            points += [half_width * outward * degrees(angle) for angle in round_the_centre]
    return polygon(points)


def _scatter(rng: Random, sides: Sequence[int], hub: float) -> list[Rock]:
    """Places for rocks that don't touch. Without a `hub`, a large one lies at the centre."""
    places = []
    if not hub:
        near_centre = complex(rng.uniform(-1, 1), rng.uniform(-1, 1))
        places.append(Rock(near_centre, rng.uniform(*CENTRE_ROCK_MM)))
    for radius in ROCK_RADII_MM:
        for side in sides:
            if rock := _find_room(rng, radius, OUTWARD[side], hub, places):
                places.append(rock)
    return places


def _find_room(
    rng: Random, radius: float, outward: complex, hub: float, others: list[Rock]
) -> Rock | None:
    """A free place in the arm that runs `outward`, unless a few tries find none."""
    for _ in range(TRIES_PER_ROCK):
        across = rng.uniform(-1, 1) * (BELT_MM / 2 - radius - CLEAR_OF_EDGE_MM)
        along = rng.uniform(-BEHIND_CENTRE_MM, TO_RIM_MM - radius - CLEAR_OF_RIM_MM)
        at = complex(along, across) * outward
        in_belt = along > 0 or abs(at) < BELT_MM / 2 - radius
        if not in_belt or abs(at) <= hub:
            continue
        if all(abs(at - other) > radius + size + BETWEEN_ROCKS_MM for other, size in others):
            return Rock(at, radius)
    return None
