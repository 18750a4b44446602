"""Rectangles and reflections on a page."""

from __future__ import annotations

from typing import NamedTuple


class Bounds(NamedTuple):
    """An upright rectangle, by its edges."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        """From left to right."""
        return self.right - self.left

    @property
    def height(self) -> float:
        """From top to bottom."""
        return self.bottom - self.top

    @property
    def top_left(self) -> complex:
        """That corner, as a point."""
        return complex(self.left, self.top)

    @property
    def bottom_left(self) -> complex:
        """That corner, as a point."""
        return complex(self.left, self.bottom)

    @property
    def corners(self) -> list[complex]:
        """Clockwise from the top left."""
        top_right = complex(self.right, self.top)
        bottom_right = complex(self.right, self.bottom)
        return [self.top_left, top_right, bottom_right, self.bottom_left]

    def grown(self, by: float) -> Bounds:
        """With each edge moved outwards."""
        return Bounds(self.left - by, self.top - by, self.right + by, self.bottom + by)


class Mirror(NamedTuple):
    """A reflection in the upright line x = `at`, or else in the level line y = `at`."""

    upright: bool
    at: float

    def point(self, point: complex) -> complex:
        """The image of `point`."""
        if self.upright:
            return 2 * self.at - point.conjugate()
        return point.conjugate() + 2j * self.at

    def bounds(self, bounds: Bounds) -> Bounds:
        """The image of `bounds`."""
        left, top, right, bottom = bounds
        if self.upright:
            return Bounds(2 * self.at - right, top, 2 * self.at - left, bottom)
        return Bounds(left, 2 * self.at - bottom, right, 2 * self.at - top)
