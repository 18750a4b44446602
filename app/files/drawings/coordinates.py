"""Lengths, transforms and viewports, read by svgelements.

It finds a number in any text, taking "null" for 0 and "1 2 x" for 1. A browser ignores such a
value, so each is checked here first.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from svgelements import Length, Matrix, Viewbox

from .limits import LARGEST_NUMBER

NUMBER = r"[+-]?+(?:\d*+\.\d++|\d++)(?:[eE][+-]?+\d++)?+"
LENGTH = re.compile(rf"\s*+({NUMBER})(|px|em|ex|in|cm|mm|pt|pc|%)\s*+", re.IGNORECASE)
ARGUMENT = rf"(?:[\s,]*+{NUMBER}[a-z]*+)"
TRANSFORM = (
    rf"matrix\s*+\({ARGUMENT}{{6}}"
    rf"|(?:translate|scale)\s*+\({ARGUMENT}{{1,2}}"
    rf"|rotate\s*+\({ARGUMENT}(?:{ARGUMENT}{{2}})?"
    rf"|(?:translate|scale|skew)[XY]\s*+\({ARGUMENT}"
)
TRANSFORMS = re.compile(rf"(?:[\s,]*+(?:{TRANSFORM})\s*+\))++[\s,]*+")
UNITS: dict[str, Any] = {"ppi": 96, "font_size": 16, "font_height": 8}  # as in browsers


class Box(NamedTuple):
    """An upright rectangle."""

    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, points: Iterable[complex]) -> Box:
        """The smallest that holds one point or more."""
        points = list(points)
        across = [point.real for point in points]
        down = [point.imag for point in points]
        return cls(min(across), min(down), max(across), max(down))

    @property
    def corners(self) -> tuple[complex, complex]:
        """The top left and the bottom right."""
        return complex(self.left, self.top), complex(self.right, self.bottom)

    @property
    def width(self) -> float:
        """From left to right."""
        return self.right - self.left

    @property
    def height(self) -> float:
        """From top to bottom."""
        return self.bottom - self.top

    @property
    def size(self) -> float:
        """The longer side."""
        return max(self.width, self.height)

    def covers(self, other: Box, share: float) -> bool:
        """Whether it overlaps that share of both the width and the height of `other`."""
        across = min(self.right, other.right) - max(self.left, other.left)
        down = min(self.bottom, other.bottom) - max(self.top, other.top)
        return across >= share * other.width and down >= share * other.height


def is_length(text: str) -> bool:
    """Whether it is a number, with a known unit or none."""
    match = LENGTH.fullmatch(text)
    return bool(match and abs(float(match[1])) <= LARGEST_NUMBER)


def length(text: str | None, whole: float, default: float = 0) -> float:
    """A length in pixels, or `default` for what is none. A percentage is one of `whole`."""
    if not (text and is_length(text)):
        return default
    pixels: Any = Length(text.lower()).value(relative_length=whole, **UNITS)
    return pixels


@lru_cache(maxsize=256)
def transform_from(text: str) -> Matrix | None:
    """A `transform` attribute or property, or None if it is invalid."""
    if text != "none" and not TRANSFORMS.fullmatch(text):
        return None
    try:
        return Matrix(text, **UNITS) * Matrix()  # the product fails on a unit that is unknown
    except (ValueError, IndexError, TypeError, ArithmeticError):
        return None


def view_box(attributes: dict[str, str]) -> Box | None:
    """An element's `viewBox`, if it has one that makes sense."""
    view: Any = Viewbox(attributes.get("viewBox", ""))
    numbers = view.x, view.y, view.width, view.height
    if None in numbers or max(map(abs, numbers)) > LARGEST_NUMBER:
        return None
    box = Box(view.x, view.y, view.x + view.width, view.y + view.height)
    return box if min(box.width, box.height) > 1 / LARGEST_NUMBER else None


def fitting(view: Box, size: complex, aspect: str | None) -> Matrix:
    """The map that shows `view` in a viewport of `size`, by `preserveAspectRatio`."""
    viewport = 0, 0, size.real, size.imag
    shown = view.left, view.top, view.width, view.height
    return Matrix(Viewbox.viewbox_transform(*viewport, *shown, aspect or None))
