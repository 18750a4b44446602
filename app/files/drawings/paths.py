"""Path data and the basic shapes, read by svgelements, as lines and cubic curves."""

from __future__ import annotations

import math
import re
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain
from types import SimpleNamespace
from typing import Any

import svgelements
from svgelements import Arc, Close, Matrix, Move

from .coordinates import NUMBER, length
from .document import Element
from .limits import check_counts

Pair = tuple[float, float]
Segment = tuple[complex, ...]  # a line's end, or a cubic curve's two handles and its end

LISTED_SHAPES = ("path", "polyline", "polygon")
POINTS_OF_MEASURED_SHAPES = {"line": 2, "rect": 4, "circle": 4, "ellipse": 4}
SHAPES = (*LISTED_SHAPES, *POINTS_OF_MEASURED_SHAPES)
NUMBERS_PER_POINT = {"H": 1, "V": 1, "S": 4, "Q": 4, "C": 6, "A": 7}  # the other commands take 2
NUMBERS = re.compile(NUMBER)
LETTERS = "MLHVCSQTAmlhvcsqta"
COMMAND = re.compile(f"([{LETTERS}Zz])([^{LETTERS}Zz]*+)[Zz]?")  # with any Z that follows it
# The largest files are one move and then absolute lines. svgelements is slow for those.
PAIR = rf"[\s,]*+{NUMBER}[\s,]++{NUMBER}"
POLYLINE = re.compile(rf"\s*+M{PAIR}(?:(?:\s*+L|[\s,]){PAIR})++\s*+[Zz]?\s*+", re.ASCII)
BETWEEN_NUMBERS = str.maketrans("MLZz,", 5 * " ")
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
        return [self.start, *chain.from_iterable(self.segments)]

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
    data = _path_data(element)
    if numbers := _polyline_numbers(data):
        check_counts(points=len(numbers) // 2)
        return len(numbers) // 2
    count = 0
    for command in COMMAND.finditer(data):
        numbers = NUMBERS.findall(command[2])
        count += math.ceil(len(numbers) / NUMBERS_PER_POINT.get(command[1].upper(), 2)) or 1
        check_counts(points=count)
    return count


def subpaths_of(element: Element, viewport: complex) -> list[Subpath]:
    """What one of the `SHAPES` draws. As in a browser, it ends at its first error."""
    pen = _Pen()
    if element.tag in LISTED_SHAPES:
        _draw_path(pen, _path_data(element))
    else:
        for piece in _measured_shape(element, viewport):
            if isinstance(piece, Move):
                pen.move(piece.end)
            elif isinstance(piece, Close):
                pen.closed()
            elif piece.start != piece.end:  # a rect's side may be round all the way
                pen.draw(*_curves(piece))
    return [subpath for subpath in pen.drawn if subpath.segments]


def _draw_path(pen: _Pen, data: str) -> None:
    if numbers := list(map(float, _polyline_numbers(data))):
        pen.move(numbers[:2])
        pen.draw(*zip(map(complex, numbers[2::2], numbers[3::2])))
        if data.rstrip()[-1] in "Zz":
            pen.closed()
    else:
        with suppress(ValueError, TypeError, IndexError, ZeroDivisionError):
            svgelements.SVGLexicalParser().parse(pen, data)


def _polyline_numbers(data: str) -> list[str]:
    """Each point's x and y, or nothing if the path is no plain `POLYLINE`."""
    return data.translate(BETWEEN_NUMBERS).split() if POLYLINE.fullmatch(data) else []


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


class _Pen:
    """What svgelements' parser calls for each command, with absolute points.

    Its own `Path` would do, but takes three times as long.
    """

    def __init__(self) -> None:
        self.drawn: list[Subpath] = []
        self._count = 0
        self._handles: dict[str, complex] = {}  # the last curve's last handle, under its kind

    @property
    def current_point(self) -> SimpleNamespace | None:
        if not self.drawn:
            return None
        at = self.drawn[-1].end
        return SimpleNamespace(x=at.real, y=at.imag)

    @property
    def _at(self) -> complex:
        return self.drawn[-1].end

    def draw(self, *segments: Segment, **handles: complex) -> None:
        self.drawn[-1].segments += segments
        self._handles = handles
        self._count += len(segments)
        check_counts(segments=self._count)

    def start(self) -> None:
        pass

    def move(self, to: Any, **_how: object) -> None:
        self.drawn.append(Subpath(complex(*to)))
        self._handles = {}

    def closed(self, **_how: object) -> None:
        start = self.drawn[-1].start
        if self._at != start:
            self.draw((start,))
        self.move((start.real, start.imag))  # what follows is a new subpath

    def line(self, to: Pair, **_how: object) -> None:
        self.draw((complex(*to),))

    def horizontal(self, x: float, relative: bool) -> None:
        self.line((x + self._at.real * relative, self._at.imag))

    def vertical(self, y: float, relative: bool) -> None:
        self.line((self._at.real, y + self._at.imag * relative))

    def cubic(self, first: Pair, second: Pair, to: Pair, **_how: object) -> None:
        self.draw((complex(*first), complex(*second), complex(*to)), cubic=complex(*second))

    def smooth_cubic(self, second: Pair, to: Pair, **_how: object) -> None:
        self.cubic(self._mirrored("cubic"), second, to)

    def quad(self, control: Pair, to: Pair, **_how: object) -> None:
        handle, end = complex(*control), complex(*to)
        self.draw(((self._at + 2 * handle) / 3, (end + 2 * handle) / 3, end), quad=handle)

    def smooth_quad(self, to: Pair, **_how: object) -> None:
        self.quad(self._mirrored("quad"), to)

    def arc(self, across: float, down: float, *turn_flags_and_end: Any, **_how: object) -> None:
        self.draw(*_curves(Arc(self._at, abs(across), abs(down), *turn_flags_and_end)))

    def _mirrored(self, kind: str) -> Pair:
        handle = 2 * self._at - self._handles.get(kind, self._at)
        return handle.real, handle.imag


def _curves(piece: Any) -> list[Segment]:
    """For one of svgelements' arcs or lines."""
    # It takes an arc that is all but straight for a full circle.
    if isinstance(piece, Arc) and 0 < (sweep := abs(float(piece.sweep or 0))) < math.tau:
        curves: Any = piece.as_cubic_curves(math.ceil(sweep / WIDEST_ARC))
        return [tuple(map(complex, (each.control1, each.control2, each.end))) for each in curves]
    end: Any = piece.end
    return [(complex(end),)]
