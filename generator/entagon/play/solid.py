"""Regular tetrahedra with sides of 1, which every galaxy is a heap of."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from itertools import combinations, product

Vector = tuple[float, float, float]

HEIGHT = math.sqrt(2 / 3)
ALWAYS_OVERLAP = HEIGHT / 2  # centres closer than two inradii
NEVER_OVERLAP = HEIGHT * 3 / 2  # centres further than two circumradii
TOUCHING = 1e-7  # solids that overlap by less only touch
NO_DIRECTION = 1e-4  # a shorter vector comes from parallel sides, and parts nothing


def minus(a: Vector, b: Vector) -> Vector:
    """The vector from `b` to `a`."""
    return a[0] - b[0], a[1] - b[1], a[2] - b[2]


def cross(a: Vector, b: Vector) -> Vector:
    """The cross product."""
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


def centre(points: Sequence[Vector]) -> Vector:
    """The mean of `points`."""
    x = y = z = 0
    for point in points:
        x += point[0]
        y += point[1]
        z += point[2]
    count = len(points)
    return x / count, y / count, z / count


def apex(a: Vector, b: Vector, c: Vector) -> Vector:
    """The fourth corner of the tetrahedron on the outer side of the face a, b, c."""
    normal = cross(minus(b, a), minus(c, a))
    middle = centre((a, b, c))
    rise = HEIGHT / math.hypot(*normal)
    return middle[0] + rise * normal[0], middle[1] + rise * normal[1], middle[2] + rise * normal[2]


def overlap(first: Sequence[Vector], second: Sequence[Vector]) -> bool:
    """Whether two tetrahedra share more than surface: they do unless some plane parts them."""
    for x, y, z in _parting_directions(first, second):
        ours = [x * p[0] + y * p[1] + z * p[2] for p in first]
        theirs = [x * p[0] + y * p[1] + z * p[2] for p in second]
        parted = max(ours) < min(theirs) + TOUCHING or max(theirs) < min(ours) + TOUCHING
        if parted and math.hypot(x, y, z) > NO_DIRECTION:
            return False
    return True


def _parting_directions(first: Sequence[Vector], second: Sequence[Vector]) -> Iterator[Vector]:
    middles = centre(first), centre(second)
    yield minus(*middles)  # not needed, but it settles most cases at once
    for corners, middle in zip((first, second), middles, strict=True):
        yield from (minus(corner, middle) for corner in corners)  # the normal of the opposite face
    for ours, theirs in product(combinations(first, 2), combinations(second, 2)):
        yield cross(minus(*ours), minus(*theirs))
