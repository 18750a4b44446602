"""Path data and the basic shapes, read by svgelements, as lines and cubic curves."""

from __future__ import annotations

import math
import re
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import svgelements
from svgelements import Arc, Close, CubicBezier, Matrix, Move, QuadraticBezier

from .coordinates import NUMBER, length
from .document import Element
from .limits import check_counts

Segment = tuple[complex, ...]  # a line's end, or a cubic curve's two handles and its end

LISTED_SHAPES = ("path", "polyline", "polygon")
POINTS_OF_MEASURED_SHAPES = {"line": 2, "rect": 4, "circle": 4, "ellipse": 4}
SHAPES = (*LISTED_SHAPES, *POINTS_OF_MEASURED_SHAPES)
NUMBERS_PER_POINT = {"H": 1, "V": 1, "S": 4, "Q": 4, "C": 6, "A": 7}  # the other commands take 2
LETTERS = "MLHVCSQTAmlhvcsqta"
COMMAND = re.compile(f"([{LETTERS}Zz])([^{LETTERS}Zz]*+)[Zz]?")  # with any Z that follows it
WIDEST_ARC = math.pi / 8  # a cubic follows this to a millionth of the radius


@dataclass(slots=True)
class Subpath:
    """What is drawn without lifting the pen. A closed one ends at its start."""

    start: complex
    segments: list[Segment] = field(default_factory=list)

    @property
    def end(self) -> complex:
        """Where the pen is left."""
        return self.segments[-1][-1] if self.segments else self.start

    @property
    def points(self) -> list[complex]:
        """Its nodes and handles, which together hold it."""
        return [self.start, *(point for segment in self.segments for point in segment)]

    def mapped(self, matrix: Matrix) -> Subpath:
        """The same, transformed."""
        numbers: Any = matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f
        right, down, origin = (complex(*numbers[at : at + 2]) for at in (0, 2, 4))

        def moved(point: complex) -> complex:
            return right * point.real + down * point.imag + origin

        return Subpath(moved(self.start), [tuple(map(moved, each)) for each in self.segments])


def count_points(element: Element) -> int:
    """How many points a shape has, without handles. This is far quicker than reading it."""
    if element.tag not in LISTED_SHAPES:
        return POINTS_OF_MEASURED_SHAPES.get(element.tag, 0)
    count = 0
    for command in COMMAND.finditer(_path_data(element)):
        numbers = len(re.findall(NUMBER, command[2]))
        count += max(1, math.ceil(numbers / NUMBERS_PER_POINT.get(command[1].upper(), 2)))
        check_counts(points=count)
    return count


def subpaths_of(element: Element, viewport: complex) -> list[Subpath]:
    """What one of the `SHAPES` draws. As in a browser, it ends at its first error."""
    path = _Path()
    if element.tag in LISTED_SHAPES:
        with suppress(ValueError, TypeError, AttributeError, ZeroDivisionError):
            path.parse(_path_data(element))
    else:
        for segment in _measured_shape(element, viewport):
            if not (element.tag == "rect" and segment.start == segment.end):  # round all the way
                path.append(segment)
    return [subpath for subpath in path.drawn if subpath.segments]


def _path_data(element: Element) -> str:
    if element.tag == "path":
        return element.attributes.get("d", "")
    return "M" + element.attributes.get("points", "") + ("Z" if element.tag == "polygon" else "")


def _measured_shape(element: Element, viewport: complex) -> Any:
    """The segments of a line, rect, circle or ellipse."""
    attributes = element.attributes

    def pair(across: str, down: str) -> tuple[float, float]:
        x, y = attributes.get(across), attributes.get(down)
        return length(x, viewport.real), length(y, viewport.imag)

    if element.tag == "line":
        return svgelements.SimpleLine(*pair("x1", "y1"), *pair("x2", "y2")).segments()
    if element.tag == "circle":
        radii = 2 * (length(attributes.get("r"), abs(viewport) / math.sqrt(2)),)
    else:
        radii = pair("rx" if "rx" in attributes else "ry", "ry" if "ry" in attributes else "rx")
    if element.tag == "rect":
        size = pair("width", "height")
        return svgelements.Rect(*pair("x", "y"), *size, *radii).segments() if min(size) > 0 else ()
    return svgelements.Ellipse(*pair("cx", "cy"), *radii).segments() if min(radii) > 0 else ()


class _Path(svgelements.Path):
    """Turns each segment into ours as it is parsed, so that a limit stops the parsing."""

    def __init__(self) -> None:
        super().__init__()
        self.drawn: list[Subpath] = []
        self.segment_count = 0

    def append(self, value: Any) -> None:
        if not (self.drawn or isinstance(value, Move)):
            raise ValueError("a path begins with a move")
        end = complex(value.end)
        # S mirrors only a cubic curve's handle. svgelements would mirror a quadratic one's too.
        if isinstance(value, CubicBezier) and value.smooth and type(self[-1]) is QuadraticBezier:
            value.control1 = value.start
        super().append(value)
        if isinstance(value, Move):
            self.drawn.append(Subpath(end))
        elif not (isinstance(value, Close) and end == self.drawn[-1].end):
            segments = _segments(value)
            self.drawn[-1].segments += segments
            self.segment_count += len(segments)
            check_counts(segments=self.segment_count)
        if isinstance(value, Close):
            self.move(value.end)  # what follows is a new subpath


def _segments(segment: Any) -> list[Segment]:
    start, end = complex(segment.start), complex(segment.end)
    kind: type = type(segment)
    if kind is CubicBezier:
        return [(complex(segment.control1), complex(segment.control2), end)]
    if kind is QuadraticBezier:
        handle = complex(segment.control)
        return [((start + 2 * handle) / 3, (end + 2 * handle) / 3, end)]
    # svgelements takes an arc that is all but straight for a full circle.
    if kind is Arc and 0 < (sweep := abs(segment.sweep)) < math.tau:
        curves = segment.as_cubic_curves(math.ceil(sweep / WIDEST_ARC))
        return [each for curve in curves for each in _segments(curve)]
    return [(end,)]
