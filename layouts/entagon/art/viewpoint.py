"""From where a galaxy is seen, and where its corners then fall on the page."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from ....generator.entagon.play.solid import Vector, centre, cross, minus

EYE_DISTANCE = 5.5  # in radii of the solid: near enough for depth, too far to distort


def dot(a: Vector, b: Vector) -> float:
    """The scalar product."""
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def stepped(start: Vector, direction: Vector, times: float = 1) -> Vector:
    """The point so many `times` `direction` from `start`."""
    x, y, z = direction
    return start[0] + times * x, start[1] + times * y, start[2] + times * z


def unit(vector: Vector) -> Vector:
    """`vector` at a length of 1."""
    return stepped((0, 0, 0), vector, 1 / math.hypot(*vector))


def normal(corners: Sequence[Vector]) -> Vector:
    """The direction in which a gon with these corners of the engine shows its face."""
    a, b, c = corners
    return unit(cross(minus(b, a), minus(c, a)))


def turned(vector: Vector, axis: Vector, angle: float) -> Vector:
    """`vector` turned by `angle` degrees about the unit vector `axis`."""
    along = stepped((0, 0, 0), axis, dot(vector, axis))
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    return stepped(stepped(along, minus(vector, along), cos), cross(axis, vector), sin)


class Viewpoint(NamedTuple):
    """How a galaxy stands on the table, and how steeply the reader looks down on it."""

    up: Vector
    front: Vector  # level, towards the reader
    tilt: float  # degrees

    @property
    def right(self) -> Vector:
        """Left-handed: the engine counts a gon's sides anticlockwise, and the print clockwise."""
        return cross(self.front, self.up)

    @property
    def to_eye(self) -> Vector:
        """The direction from the galaxy to the reader."""
        return turned(self.front, self.right, self.tilt)


class Corner(NamedTuple):
    """A point in perspective. Across a flat gon, `nearness` changes evenly with `at`."""

    at: complex
    nearness: float


class Lens:
    """A perspective, aimed at the middle of `points`. A gon's side there is `side` mm long."""

    def __init__(self, viewpoint: Viewpoint, points: Sequence[Vector], side: float = 1) -> None:
        self.viewpoint, self.side = viewpoint, side
        self.middle = centre(points)
        self.table = min(dot(point, viewpoint.up) for point in points)  # its level
        self._distance = EYE_DISTANCE * max(math.dist(point, self.middle) for point in points)
        self._right, self._to_eye = viewpoint.right, viewpoint.to_eye
        self._down = cross(self._to_eye, self._right)

    def corner(self, point: Vector) -> Corner:
        """`point` on the page, with its depth."""
        offset = minus(point, self.middle)
        nearness = self._distance / (self._distance - dot(offset, self._to_eye))
        level = complex(dot(offset, self._right), dot(offset, self._down))
        return Corner(self.side * nearness * level, nearness)

    def at(self, point: Vector) -> complex:
        """`point` on the page."""
        return self.corner(point).at
