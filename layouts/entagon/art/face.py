"""The face of one gon, centred on the origin with side 0 at the bottom."""

from __future__ import annotations

import math
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from ....generator.entagon import Deck, Gon
from ....generator.entagon.gon import STARTING
from ....generator.entagon.triangle import inradius_of
from ....print.lengths import MM_PER_POINT
from ....print.page import Group, Shape, Text, placed
from ....print.shapes import circle, filled, line, polygon, star, stroked
from ...style import BOLD, GOLD, INK, WHITE
from ...typeset import CAP_HEIGHT, SMALLEST_PT, smallest
from .belt import belt
from .brush import GATE_NEBULA, MOONLIGHT, NEBULAE, SPACE, STATION_NEBULA, Brush
from .own_face import own_face
from .red_edges import RED_EDGE_MM, red_edges
from .starfield import constellation, nebula, stars
from .station import station
from .triangle import RIM_MM, TO_RIM_MM, triangle
from .warp_gate import warp_gate

EMBLEM_BESIDE_BELT = 0.86  # an emblem shrinks to this, to let its belt show
EMBLEM_HUB_MM = 10.5  # rocks within this radius would be hidden

CORNER_INSET_MM = 3.3  # of the badges and the number, from the rim or the red edges
BADGE_MM = 2.6  # radius
NUMBER_MM = 2.0
NUMBER_GROUND_MM = 1.7  # radius
# From the bottom left corner.
NUMBER_IN_CORNER = 0.6 + 0.9j
NUMBER_BESIDE_BADGE = 6 + 1.3j
UNDERLINE_MM = 1.2
BELOW_NUMBER = 1.05j


class Emblem(NamedTuple):
    """The picture at the centre of a kind of gon, and the colour of the nebula behind it."""

    draw: Callable[[Brush, Random], list[Shape]]
    tint: str


EMBLEMS = {"warp": Emblem(warp_gate, GATE_NEBULA), "station": Emblem(station, STATION_NEBULA)}


def face_art(gon: Gon, brush: Brush, rng: Random, reach: float = TO_RIM_MM) -> list[Shape]:
    """The picture of a 70 mm gon: inside its rim, or out to `reach` from its centre."""
    if bitmap := brush.own.of_kind(gon.kind):
        return own_face(gon, bitmap, brush, rng, reach)
    emblem = EMBLEMS.get(gon.kind)
    is_empty = gon.kind == "empty"
    tint = emblem.tint if emblem else rng.choice(NEBULAE)
    shapes = nebula(brush, rng, tint, centred=emblem is not None, reach=reach)
    shapes += stars(brush, rng, bright=4 if is_empty else 2)
    if is_empty:
        shapes += constellation(brush, rng)
    if gon.red:
        shapes += red_edges(reach)
    if gon.asteroid_sides:
        shapes += belt(brush, rng, gon.asteroid_sides, EMBLEM_HUB_MM if emblem else 0, reach)
    if emblem:
        scale = EMBLEM_BESIDE_BELT if gon.asteroid_sides else 1
        shapes += placed(emblem.draw(brush, rng), by=scale)
    return shapes


def art_in_deck(deck: Deck, number: int, brush: Brush, reach: float = TO_RIM_MM) -> list[Shape]:
    """The picture of gon `number`, counted from 1.

    It depends on no other gon, so a reprinted gon is the same gon.
    """
    return face_art(deck.gons[number - 1], brush, Random(deck.seed << 8 | number), reach)


def face(deck: Deck, number: int, side: float, brush: Brush, bleed: float | None = None) -> Group:
    """The whole face of gon `number`, with sides of `side` mm. Its number is legible.

    With a `bleed` it has no rim, and its art runs that far past its sides.
    """
    gon = deck.gons[number - 1]
    inradius = inradius_of(side)
    scale = (inradius - RIM_MM) / TO_RIM_MM
    reach = TO_RIM_MM if bleed is None else (inradius + bleed) / scale
    art = art_in_deck(deck, number, brush, reach)
    is_starting = number <= len(STARTING)
    if is_starting:
        art += starting_badges(gon)
    growth = max(1, max(SMALLEST_PT * MM_PER_POINT, smallest().label) / (NUMBER_MM * scale))
    figure = _number(number, brush)
    art += placed(figure, _number_place(gon, is_starting, growth), growth)
    ground = filled(WHITE, polygon(triangle(inradius)))
    inside_rim = placed(art, by=scale)
    return Group((ground, *inside_rim), id=f"gon-{number}", classes=f"gon {gon.kind}")


def starting_badges(gon: Gon) -> list[Shape]:
    """The gold stars in the corners of a starting gon."""
    return [shape for corner in _corners(gon) for shape in _starting_badge(corner)]


def _corners(gon: Gon) -> list[complex]:
    frame = RED_EDGE_MM if gon.red else 0
    return triangle(TO_RIM_MM - frame - CORNER_INSET_MM)


def _starting_badge(corner: complex) -> list[Shape]:
    """A star on gold, pointing into its corner."""
    outwards = math.degrees(math.atan2(corner.imag, corner.real))
    return [
        stroked(SPACE, 0.25, circle(corner, BADGE_MM), fill=GOLD),
        filled(SPACE, star(corner, outer=2.1, inner=0.85, points=5, first=outwards)),
    ]


def _number_place(gon: Gon, is_starting: bool, growth: float) -> complex:
    """A number that has grown moves inwards, to stay clear of the rim and the badge."""
    bottom_left = _corners(gon)[2]
    extra = NUMBER_GROUND_MM * (growth - 1)
    if is_starting:
        return bottom_left + NUMBER_BESIDE_BADGE + extra * (1 - 1j)
    return bottom_left + NUMBER_IN_CORNER + extra * complex(math.sqrt(3), -1)


def _number(number: int, brush: Brush) -> list[Shape]:
    """The gon's number on a small disc, centred on the origin."""
    ink = brush.colour(MOONLIGHT, on_white=INK)
    start = NUMBER_MM * complex(-BOLD.width(str(number)), CAP_HEIGHT) / 2
    shapes: list[Shape] = [
        filled(brush.colour(SPACE, on_white=WHITE), circle(0, NUMBER_GROUND_MM)),
        Text(start, str(number), BOLD, NUMBER_MM, ink),
    ]
    might_be_read_upside_down = set(str(number)) <= set("0689") and number != 8
    if might_be_read_upside_down:
        left = -UNDERLINE_MM / 2 + BELOW_NUMBER
        right = UNDERLINE_MM / 2 + BELOW_NUMBER
        shapes.append(stroked(ink, 0.14, line(left, right)))
    return shapes
