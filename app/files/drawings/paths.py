"""Path data and the basic shapes, as lines and cubic curves."""

from __future__ import annotations

import cmath
import math
import re
from dataclasses import dataclass, field
from itertools import pairwise

from .coordinates import NUMBER, Transform, length, number
from .limits import check_counts

Segment = tuple[complex, ...]  # a line's end, or a cubic curve's two handles and its end

_VALUE = rf"[\s,]*+({NUMBER})"
_FLAG = r"[\s,]*+([01])"  # needs nothing between it and the next number
ARGUMENTS = {
    **{
        command: re.compile(_VALUE * count)
        for commands, count in (("HV", 1), ("MLT", 2), ("SQ", 4), ("C", 6), ("Z", 0))
        for command in commands
    },
    "A": re.compile(_VALUE * 3 + _FLAG * 2 + _VALUE * 2),
}
COMMAND = re.compile(r"[\s,]*+([MLHVCSQTAZmlhvcsqtaz])")
PLAIN_POLYLINE = re.compile(r"\s*+M([\s\d,.L+-]*+)([Zz]?)")
WIDEST_ARC = math.pi / 4  # a cubic follows this to 4 millionths of the radius
FLATTEST_ARC = 1e-7  # half its chord over its radius; beyond that, rounding would bend it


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

    def close(self) -> None:
        """Draw a line back to the start."""
        if self.end != self.start:
            self.segments.append((self.start,))

    def mapped(self, transform: Transform) -> Subpath:
        """The same, transformed."""
        segments = [tuple(map(transform, segment)) for segment in self.segments]
        return Subpath(transform(self.start), segments)


def listed_shape(tag: str, attributes: dict[str, str]) -> tuple[list[Subpath], int]:
    """A path, polyline or polygon, and the number of its points, not counting handles.

    As in a browser, it ends at its first error. A number that is far too large raises `ValueError`.
    """
    if tag == "path":
        return _parsed(attributes.get("d", ""))
    subpaths, count = _parsed("M" + attributes.get("points", "").strip())
    if subpaths and tag == "polygon":
        subpaths[-1].close()
    return subpaths, count


def measured_shape(tag: str, attributes: dict[str, str], viewport: complex) -> list[Subpath]:
    """A line, rect, circle or ellipse."""

    def pair(across: str, down: str) -> complex:
        x, y = attributes.get(across), attributes.get(down)
        return complex(length(x, viewport.real), length(y, viewport.imag))

    if tag == "line":
        return [Subpath(pair("x1", "y1"), [(pair("x2", "y2"),)])]
    if tag == "circle":
        radii = (1 + 1j) * length(attributes.get("r"), abs(viewport) / math.sqrt(2))
    else:
        radii = pair("rx" if "rx" in attributes else "ry", "ry" if "ry" in attributes else "rx")
    if tag == "rect":
        return _rounded_box(pair("x", "y"), pair("width", "height"), radii)
    return _rounded_box(pair("cx", "cy") - radii, 2 * radii, radii)


def _rounded_box(corner: complex, size: complex, radii: complex) -> list[Subpath]:
    if min(size.real, size.imag) <= 0:
        return []
    across, down = min(radii.real, size.real / 2), min(radii.imag, size.imag / 2)
    if min(across, down) <= 0:
        corners = (corner + size.real, corner + size, corner + 1j * size.imag, corner)
        return [Subpath(corner, [(each,) for each in corners])]
    # Clockwise from the top, each corner's arc begins and ends at these points.
    nodes = [
        *(complex(size.real - across, 0), complex(size.real, down)),
        *(complex(size.real, size.imag - down), complex(size.real - across, size.imag)),
        *(complex(across, size.imag), complex(0, size.imag - down)),
        *(complex(0, down), complex(across, 0)),
    ]
    rim = Subpath(corner + nodes[0])
    for start, end in zip(nodes[::2], nodes[1::2], strict=True):
        if rim.end != corner + start:
            rim.segments.append((corner + start,))
        rim.segments += _arc(corner + start, corner + end, [across, down, 0, 0, 1])
    rim.close()
    return [rim]


def _parsed(data: str) -> tuple[list[Subpath], int]:
    data = data.rstrip(", \t\r\n")
    check_counts(points=sum(map(data.count, "MLHVCSQTAmlhvcsqta")))  # spares the reading
    if polyline := _plain_polyline(data):
        return polyline
    pen = _Pen()
    command = ""
    position = count = 0
    while position < len(data):
        if letter := COMMAND.match(data, position):
            command, position = letter[1], letter.end()
        elif command in ("", "Z", "z"):
            break
        elif command in "Mm":
            command = "L" if command == "M" else "l"
        arguments = ARGUMENTS[command.upper()].match(data, position)
        if not arguments:
            break
        position = arguments.end()
        pen.draw(command, [number(word) for word in arguments.groups()])
        # Closing adds no point, but a file of nothing else must still be stopped.
        count += command not in "Zz" or not pen.subpaths[-1].segments
        check_counts(points=count, segments=pen.segment_count)
    return [subpath for subpath in pen.subpaths if subpath.segments], count


def _plain_polyline(data: str) -> tuple[list[Subpath], int] | None:
    """A quick way through what the largest files hold: a move, then absolute lines."""
    match = PLAIN_POLYLINE.fullmatch(data)
    if not match:
        return None
    words = match[1].replace(",", " ").replace("L", " ").split()
    check_counts(points=len(words) // 2)
    try:
        values = list(map(number, words))
        start, *rest = (complex(*pair) for pair in zip(values[::2], values[1::2], strict=True))
    except ValueError:  # as where a minus sign alone parts two numbers
        return None
    subpath = Subpath(start, [(point,) for point in rest])
    if match[2]:
        subpath.close()
    return [subpath] if rest else [], 1 + len(rest)


class _Pen:
    def __init__(self) -> None:
        self.subpaths = [Subpath(0j)]
        self.last_kind = "M"
        self.last_handle = 0j
        self.segment_count = 0

    def draw(self, command: str, values: list[float]) -> None:
        kind = command.upper()
        here = self.subpaths[-1].end
        origin = 0j if command == kind else here
        if self.last_kind == "Z" and kind != "M":
            self.subpaths.append(Subpath(here))
        if kind == "M":
            self.subpaths.append(Subpath(origin + complex(*values)))
        elif kind == "Z":
            self.subpaths[-1].close()
        else:
            segments = self._segments(kind, values, here, origin)
            self.subpaths[-1].segments += segments
            self.segment_count += len(segments)
        self.last_kind = kind

    def _segments(
        self, kind: str, values: list[float], here: complex, origin: complex
    ) -> list[Segment]:
        if kind == "H":
            return [(complex(origin.real + values[0], here.imag),)]
        if kind == "V":
            return [(complex(here.real, origin.imag + values[0]),)]
        end = origin + complex(values[-2], values[-1])
        if kind == "L":
            return [(end,)]
        if kind == "A":
            return _arc(here, end, values[:5])
        handles = [origin + complex(*values[at : at + 2]) for at in range(0, len(values) - 2, 2)]
        if kind in "ST":
            is_smooth = self.last_kind in ("CS" if kind == "S" else "QT")
            handles.insert(0, 2 * here - self.last_handle if is_smooth else here)
        self.last_handle = handles[-1]
        if kind in "QT":
            handles = [(here + 2 * handles[0]) / 3, (end + 2 * handles[0]) / 3]
        return [(*handles, end)]


def _arc(start: complex, end: complex, shape: list[float]) -> list[Segment]:
    """An elliptical arc, worked out where its ellipse is the unit circle."""
    across, down, degrees, is_large, is_clockwise = shape
    if not (across and down):
        return [(end,)]
    tilt = cmath.rect(1, math.radians(degrees))
    half_chord = (end - start) / 2 / tilt
    half_chord = complex(half_chord.real / abs(across), half_chord.imag / abs(down))
    reach = math.hypot(half_chord.real, half_chord.imag)
    if not (reach < math.inf and reach > (0 if is_large else FLATTEST_ARC)):
        return [(end,)]
    growth = max(1, reach)  # radii that are too short grow until they span the chord
    sine = reach / growth
    way = 1 if is_clockwise else -1
    to_centre = 1j * way * (-1 if is_large else 1) * math.sqrt(1 - sine**2)
    first = -half_chord / reach * (sine + to_centre)
    sweep = way * (math.tau - 2 * math.asin(sine) if is_large else 2 * math.asin(sine))
    stretch = Transform(tilt * abs(across) * growth, 1j * tilt * abs(down) * growth)
    onto_page = stretch._replace(origin=start - stretch(first))
    count = math.ceil(abs(sweep) / WIDEST_ARC)
    handle = 4j / 3 * math.tan(sweep / count / 4)
    nodes = [first * cmath.rect(1, sweep * step / count) for step in range(count + 1)]
    segments: list[Segment] = [
        (onto_page(one * (1 + handle)), onto_page(other * (1 - handle)), onto_page(other))
        for one, other in pairwise(nodes)
    ]
    segments[-1] = (*segments[-1][:2], end)
    return segments
