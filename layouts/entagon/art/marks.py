"""What is drawn over a galaxy to explain it. Each mark has a white edge, to show on any face."""

from __future__ import annotations

from collections.abc import Sequence

from ....print.page import Group, Path, Shape, placed
from ....print.shapes import bezier, circle, filled, line, point_on, polygon, star, stroked
from ...style import BLACK, GOLD, INK, SMALL, WHITE
from ...typeset import centred
from .brush import Brush

MOVEMENT = "#0f9d58"  # neither energy's red nor the hinge's gold
GLOVE = "#fff7ea"
CUFF = "#1668b3"
ARROW_MM = 1.2  # wide
HINGE_MM = 1.1
KNUCKLES = (0.24, 0.5, 0.76)  # along a hinge

# A hand that pinches the origin from the right, in millimetres: each part's width and middle line.
HAND = (
    (2.0, (11.5 - 1j, 12 - 4.5j, 11.3 - 6.5j, 10 - 7.8j)),
    (2.2, (10.5 - 1j, 9.8 - 5j, 8.2 - 6.8j, 5.8 - 7.6j)),
    (2.3, (10 - 1j, 7.8 - 4.8j, 5 - 5.8j, 2.2 - 5.2j)),
    (2.4, (9.5 - 0.5j, 6 - 3.6j, 2.6 - 3.4j, 0.3 - 1.3j)),
    (2.7, (10.5 + 2.4j, 7 + 4.6j, 3.4 + 3.6j, 0.6 + 1.4j)),
)
PALM = (6.6, line(9.8 + 0.4j, 12.4 + 1.3j))
SLEEVE = polygon((15.4 - 1.7j, 18 - 0.9j, 15.8 + 6.2j, 13.2 + 5.4j))


def hand(at: complex, towards: complex, brush: Brush) -> list[Shape]:
    """A hand that holds the point `at`. Its wrist lies `towards`, whose length scales it."""
    skin = WHITE if brush.low_ink else GLOVE
    fingers = [(width, bezier([curve])) for width, curve in HAND]
    palm_width, palm = PALM
    shapes: list[Shape] = [stroked(WHITE, width + 1.3, part) for width, part in (*fingers, PALM)]
    shapes.append(stroked(INK, palm_width + 0.6, palm))
    for width, finger in fingers:
        shapes += [stroked(INK, width + 0.6, finger), stroked(skin, width, finger)]
    shapes.append(stroked(skin, palm_width, palm))
    shapes.append(stroked(INK, 0.3, SLEEVE, fill=WHITE if brush.low_ink else CUFF))
    return placed([Group(tuple(shapes), classes="hand")], at, towards)


def movement(path: Sequence[complex], brush: Brush, width: float = ARROW_MM) -> list[Shape]:
    """A bold arrow along the points of `path`."""
    end, head_length = path[-1], 2.7 * width
    shaft = [point for point in path if abs(point - end) > head_length] or [path[0]]
    back = (shaft[-1] - end) / abs(shaft[-1] - end) * head_length
    head = polygon((end, end + back * (1 + 0.55j), end + back * (1 - 0.55j)))
    stem, colour = line(*shaft, end + back), INK if brush.black else MOVEMENT
    edge = 0.7 * width
    shapes = (
        stroked(WHITE, width + edge, stem),
        stroked(WHITE, edge, head),
        stroked(colour, width, stem),
        filled(colour, head),
    )
    return [Group(shapes, classes="movement")]


def bow(start: complex, end: complex, bend: float = 0.2, clear: float = 0) -> list[complex]:
    """Points of a curve that bulges to its left, and keeps `clear` mm from its start."""
    chord = end - start
    curve = (start, start + chord * (0.3 - 1j * bend), start + chord * (0.7 - 1j * bend), end)
    points = (point_on(curve, step / 24) for step in range(25))
    return [point for point in points if abs(point - start) >= clear]


def hinge(start: complex, end: complex, brush: Brush) -> list[Shape]:
    """A rod with knuckles, along the side that stays joined."""
    along = end - start
    rod = line(start, end)
    knuckles = [line(start + along * (k - 0.05), start + along * (k + 0.05)) for k in KNUCKLES]
    shapes: list[Shape] = []
    for colour, more in ((WHITE, 1.1), (INK, 0.5), (INK if brush.black else GOLD, 0)):
        shapes.append(stroked(colour, HINGE_MM * 0.7 + more, rod))
        shapes.append(stroked(colour, HINGE_MM * 1.7 + more, *knuckles))
    return [Group(tuple(shapes), classes="hinge")]


def tip_ring(at: complex, brush: Brush, radius: float = 2.6) -> list[Shape]:
    """A ring round a corner where just three gons meet."""
    ring = circle(at, radius)
    pens = ((INK, 0.95), (WHITE if brush.black else GOLD, 0.55))
    return [Group(tuple(stroked(colour, width, ring) for colour, width in pens), classes="tip")]


def dashed(*points: complex) -> Shape:
    """The outline of where something was, or will be."""
    return Path((line(*points),), stroke=INK, width=0.3, dash=(1, 0.9))


def badge(text: str, at: complex, ground: str = WHITE) -> list[Shape]:
    """A number on a disc."""
    figure = centred(text, at, SMALL, BLACK)
    radius = figure.size * (0.5 + 0.18 * len(text))
    return [stroked(INK, 0.25, circle(at, radius), fill=ground), figure]


def burst(at: complex, radius: float) -> Shape:
    """The flash of a clash."""
    return stroked(INK, 0.3, star(at, radius, 0.55 * radius, 9), fill=GOLD)
