"""Regular tetrahedra with sides of 1, which every galaxy is a heap of."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from itertools import combinations, product

Vector = tuple[float, float, float]

HEIGHT = math.sqrt(2 / 3)
ALWAYS_OVERLAP = HEIGHT / 2  # centres closer than two inradii
NEVER_OVERLAP = HEIGHT * 3 / 2  # centres further than two circumradii
TOUCHING = 1e-7


def minus(a: Vector, b: Vector) -> Vector:
    return a[0] - b[0], a[1] - b[1], a[2] - b[2]


def cross(a: Vector, b: Vector) -> Vector:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


def centre(points: Sequence[Vector]) -> Vector:
    x, y, z = (sum(axis) / len(points) for axis in zip(*points, strict=True))
    return x, y, z


def apex(a: Vector, b: Vector, c: Vector) -> Vector:
    """The fourth corner of the tetrahedron on the outer side of the face a, b, c."""
    normal, middle = cross(minus(b, a), minus(c, a)), centre((a, b, c))
    rise = HEIGHT / math.hypot(*normal)
    return middle[0] + rise * normal[0], middle[1] + rise * normal[1], middle[2] + rise * normal[2]


def overlap(first: Sequence[Vector], second: Sequence[Vector]) -> bool:
    """Whether two tetrahedra share more than surface: they do unless some plane parts them."""
    for x, y, z in _parting_directions(first, second):
        ours = [x * p[0] + y * p[1] + z * p[2] for p in first]
        theirs = [x * p[0] + y * p[1] + z * p[2] for p in second]
        if (
            max(ours) < min(theirs) + TOUCHING or max(theirs) < min(ours) + TOUCHING
        ) and math.hypot(x, y, z) > 1e-4:
            return False
    return True


def _parting_directions(first: Sequence[Vector], second: Sequence[Vector]) -> Iterator[Vector]:
    middles = centre(first), centre(second)
    yield minus(*middles)  # not needed, but it settles most cases at once
    for corners, middle in zip((first, second), middles, strict=True):
        yield from (minus(corner, middle) for corner in corners)  # the normal of the opposite face
    for ours, theirs in product(combinations(first, 2), combinations(second, 2)):
        yield cross(minus(*ours), minus(*theirs))
