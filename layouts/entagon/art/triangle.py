"""The triangle that a face's art fills.

All art is drawn for the usual gon of 70 mm, inside its rim and about the origin, and then scaled.
"""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from ....generator.entagon.triangle import OUTWARD, SIDES
from ....print.page import Contour, Shape, degrees, placed
from ....print.shapes import polygon, regular

RIM_MM = 1.5  # stays plain, so that a cut that is 1 mm off spoils nothing
TO_RIM_MM = 18.7  # from the centre
TO_CORNERS = [degrees(angle) for angle in (-90, 30, 150)]


def triangle(inradius: float) -> list[complex]:
    """The corners of a gon about the origin, clockwise from the top. Side 0 is at the bottom."""
    return regular(0, 2 * inradius, 3)


def frame(outside: float, inside: float) -> tuple[Contour, Contour]:
    """The outlines of what lies between two gons with these inradii."""
    return polygon(triangle(outside)), polygon(reversed(triangle(inside)))


def turn_to_side(side: int) -> complex:
    """The factor that turns what is drawn at side 0 to `side`."""
    return OUTWARD[side] / 1j


def on_each_side(shapes: Sequence[Shape]) -> list[Shape]:
    """Three copies of `shapes`, which are drawn at side 0."""
    return [shape for side in SIDES for shape in placed(shapes, by=turn_to_side(side))]


def towards_each_corner(outline: Sequence[complex]) -> list[Contour]:
    """Three copies of an `outline` that is drawn pointing right."""
    return [polygon(point * direction for point in outline) for direction in TO_CORNERS]


def depth(point: complex) -> float:
    """How far inside the rim `point` is."""
    return TO_RIM_MM - max((point / outward).real for outward in OUTWARD)


def random_point(rng: Random, clearance: float) -> complex:
    """A point at least `clearance` inside the rim, each as likely as any other."""
    low, high = sorted((rng.random(), rng.random()))  # cut 1 into a weight for each corner
    mix = low * OUTWARD[0] + (high - low) * OUTWARD[1] + (1 - high) * OUTWARD[2]
    return -2 * (TO_RIM_MM - clearance) * mix  # a corner lies opposite a side, twice as far out
