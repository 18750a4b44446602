"""What honours a player: ribbons, a plaited border, a seal and laurels. All are outlines."""

from __future__ import annotations

import math
from itertools import pairwise
from typing import NamedTuple

from ...print.page import Contour, Shape, Text, degrees, placed
from ...print.shapes import arc, bezier, circle, star, stroked
from ..style import ACCENT, WHITE
from ..typeset import CAP_HEIGHT
from .knotwork import overpasses, plait

EDGE_PEN = 0.32
RIBBON_SHARE = 0.72  # of a step of the plait
SEAL_LOBES, SEAL_TURNS = 13, 4  # with no common factor, so that it is one line
LEAF_PAIRS = 6


class Colours(NamedTuple):
    """An ornament's colours. `core` and `wash` are pale, and so are white in black ink."""

    words: str
    edge: str
    core: str
    wash: str


BLUE = Colours(ACCENT, ACCENT, "#cfe3f6", "#e9f2fb")
GREEN = Colours("#0e7259", "#0e7259", "#c6e9dc", "#e8f6f0")
GOLDEN = Colours("#9a6700", "#7d5300", "#f9cf5e", "#fdf3d6")


def ribbon(contour: Contour, width: float, edge: str, core: str, pen: float) -> list[Shape]:
    """A hollow line, whose edges are `width` apart."""
    return [stroked(edge, width + pen, contour), stroked(core, width - pen, contour)]


def border(width: float, height: float, band: int, step: float, colours: Colours) -> list[Shape]:
    """A plait, `band` steps wide, just inside a rectangle. The `step` is adjusted to fit."""
    across, down = (2 * round(side / step / 2) for side in (width, height))
    strand, crossings = plait(across, down, band)
    pen = EDGE_PEN / step
    shapes = ribbon(strand, RIBBON_SHARE, colours.edge, colours.core, pen)
    shapes.append(stroked(colours.edge, pen, *overpasses(crossings, RIBBON_SHARE)))
    # The bends reach a little beyond the lattice's outer walls.
    wide, high = (width - step / 2) / across, (height - step / 2) / down
    return placed(shapes, step / 4 * (1 + 1j), (wide + high) / 2, (wide - high) / 2)


def seal(centre: complex, radius: float, colours: Colours) -> list[Shape]:
    """A rosette of one line round a star."""
    count = 6 * SEAL_LOBES
    step = 2 * math.pi / count

    def point_and_handle(index: int) -> tuple[complex, complex]:
        angle = index * step
        turn = -1j * degrees(math.degrees(SEAL_TURNS * angle))
        reach = 0.78 + 0.22 * math.cos(SEAL_LOBES * angle)
        speed = complex(-0.22 * SEAL_LOBES * math.sin(SEAL_LOBES * angle), SEAL_TURNS * reach)
        return centre + radius * reach * turn, radius * speed * turn * step / 3

    knots = [point_and_handle(index) for index in range(count + 1)]
    cubics = [
        (start, start + out, end - into, end) for (start, out), (end, into) in pairwise(knots)
    ]
    return [
        stroked(colours.edge, EDGE_PEN, bezier(cubics, closed=True), fill=colours.wash),
        stroked(colours.edge, EDGE_PEN, circle(centre, 0.48 * radius), fill=WHITE),
        little_star(centre, 0.38 * radius, colours),
    ]


def little_star(centre: complex, radius: float, colours: Colours) -> Shape:
    """With five points."""
    return stroked(
        colours.edge, EDGE_PEN, star(centre, radius, 0.45 * radius, 5), fill=colours.core
    )


def ends_of(words: Text) -> tuple[complex, complex]:
    """The left and right ends of `words`, halfway up their capitals."""
    left = words.at - 0.5j * CAP_HEIGHT * words.size
    return left, left + words.size * words.font.width(words.text)


def laurels(words: Text, colours: Colours, radius: float = 13) -> list[Shape]:
    """A branch that curves round each end of `words`."""
    first, sweep = 118, 100
    leaves = [_leaf(radius * degrees(first + sweep), 0.5j * radius * degrees(first + sweep))]
    for pair in range(LEAF_PAIRS):
        outwards = degrees(first + sweep * (pair + 0.6) / LEAF_PAIRS)
        length = radius * (0.52 - 0.015 * pair)
        leaves += [_leaf(radius * outwards, 1j * length * outwards * degrees(a)) for a in (-38, 46)]
    branch = [
        stroked(colours.edge, 1.5 * EDGE_PEN, arc(0, radius, first - 12, sweep + 12)),
        *(stroked(colours.edge, EDGE_PEN, leaf, fill=colours.core) for leaf in reversed(leaves)),
    ]
    left, right = ends_of(words)
    inwards = 0.1 * radius
    return [*placed(branch, left + inwards), *placed(branch, right - inwards, 0, -1)]


def _leaf(stalk: complex, to_tip: complex) -> Contour:
    out, back = (0, 0.3 + 0.24j, 0.7 + 0.2j, 1), (1, 0.7 - 0.2j, 0.3 - 0.24j, 0)
    return bezier([[stalk + to_tip * point for point in side] for side in (out, back)], closed=True)
