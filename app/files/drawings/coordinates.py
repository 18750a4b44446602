"""Numbers, lengths, transforms and viewports."""

from __future__ import annotations

import cmath
import math
import re
from collections.abc import Iterable
from typing import NamedTuple

from .limits import LARGEST_NUMBER

NUMBER = r"[+-]?+(?:\d++\.?+\d*+|\.\d++)(?:[eE][+-]?+\d++)?+"
LENGTH = re.compile(rf"\s*+({NUMBER})\s*+([a-zA-Z%]*+)\s*+")
TRANSFORM = re.compile(r"[\s,]*+(\w++)\s*+\(([^()]*+)\)[\s,]*+")
ARGUMENT = re.compile(rf"({NUMBER})([a-z]*+)")
SMALLEST_NUMBER = 1e-30  # the square of a far smaller one would round to 0
INCH = 96
PIXELS_IN = {
    **{"": 1, "px": 1, "em": 16, "rem": 16, "ex": 8},
    **{"in": INCH, "cm": INCH / 2.54, "mm": INCH / 25.4, "pt": INCH / 72, "pc": INCH / 6},
}
SHARES = ("%", "vw", "vh")
DEGREES_IN = {"deg": 1, "rad": 180 / math.pi, "turn": 360}
ALIGNMENTS = {"Min": 0, "Mid": 0.5, "Max": 1}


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


class Transform(NamedTuple):
    """An affine map: where it takes a step right, a step down, and the origin."""

    right: complex = 1
    down: complex = 1j
    origin: complex = 0j

    def __call__(self, point: complex) -> complex:
        """Where it takes `point`."""
        return self.right * point.real + self.down * point.imag + self.origin

    def after(self, inner: Transform) -> Transform:
        """The map that applies `inner` first."""
        turning = Transform(self.right, self.down)
        return Transform(turning(inner.right), turning(inner.down), self(inner.origin))

    @property
    def scale(self) -> float:
        """By how much lengths grow on average; 0 if it flattens everything."""
        return math.sqrt(abs((self.right.conjugate() * self.down).imag))


def number(text: str) -> float:
    """A finite number of a size that arithmetic can bear."""
    value = float(text)
    if not abs(value) <= LARGEST_NUMBER:
        raise ValueError(text)
    return value if abs(value) > SMALLEST_NUMBER else 0.0


def length(text: str | None, whole: float, default: float = 0) -> float:
    """A length in pixels, or `default` for what is none. A percentage is one of `whole`."""
    match = LENGTH.fullmatch(text or "")
    if not (match and is_length(match[0])):
        return default
    unit = match[2].lower()
    return number(match[1]) * (whole / 100 if unit in SHARES else PIXELS_IN[unit])


def is_length(text: str) -> bool:
    """Whether it is a number, with a known unit or none."""
    match = LENGTH.fullmatch(text)
    is_known = match and match[2].lower() in (*PIXELS_IN, *SHARES)
    return bool(match and is_known and abs(float(match[1])) <= LARGEST_NUMBER)


def transform_from(text: str) -> Transform:
    """A `transform` attribute or property. Raises `ValueError` for what is none."""
    whole = Transform()
    position = 0
    while text != "none" and position < len(text):
        match = TRANSFORM.match(text, position)
        if not match or ARGUMENT.sub("", match[2]).strip(", \t\r\n"):
            raise ValueError(text)
        arguments = [
            number(value) * (PIXELS_IN.get(unit) or DEGREES_IN.get(unit, 1))
            for value, unit in ARGUMENT.findall(match[2])
        ]
        whole = whole.after(_one_transform(match[1], arguments))
        position = match.end()
    return whole


def _one_transform(kind: str, arguments: list[float]) -> Transform:
    match kind, arguments:
        case "matrix", [a, b, c, d, e, f]:
            return Transform(complex(a, b), complex(c, d), complex(e, f))
        case (("translate" | "translateX"), [x]):
            return Transform(origin=x)
        case "translateY", [y]:
            return Transform(origin=1j * y)
        case "translate", [x, y]:
            return Transform(origin=complex(x, y))
        case "scale", [factor]:
            return Transform(factor, 1j * factor)
        case "scale", [across, down]:
            return Transform(across, 1j * down)
        case "rotate", [degrees, *pivot] if len(pivot) in (0, 2):
            turn = cmath.rect(1, math.radians(degrees))
            return Transform(turn, 1j * turn, complex(*pivot) * (1 - turn))
        case "skewX", [degrees]:
            return Transform(down=complex(math.tan(math.radians(degrees)), 1))
        case "skewY", [degrees]:
            return Transform(right=complex(1, math.tan(math.radians(degrees))))
    raise ValueError(kind)


def view_box(attributes: dict[str, str]) -> Box | None:
    """An element's `viewBox`, if it has one that makes sense."""
    try:
        words = attributes.get("viewBox", "").replace(",", " ").split(maxsplit=4)
        left, top, width, height = map(number, words)
    except ValueError:
        return None
    box = Box(left, top, left + width, top + height)
    return box if min(box.width, box.height) > 0 else None


def fitting(view: Box, size: complex, aspect: str) -> Transform:
    """The map that shows `view` in a viewport of `size`, by `preserveAspectRatio`."""
    across, down = size.real / view.width, size.imag / view.height
    if "none" not in aspect:
        across = down = max(across, down) if "slice" in aspect else min(across, down)
    alignment = re.search("x(Min|Mid|Max)Y(Min|Mid|Max)", aspect)
    x_side, y_side = alignment.groups() if alignment else ("Mid", "Mid")
    left = (size.real - view.width * across) * ALIGNMENTS[x_side] - view.left * across
    top = (size.imag - view.height * down) * ALIGNMENTS[y_side] - view.top * down
    return Transform(across, 1j * down, complex(left, top))
