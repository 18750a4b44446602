"""Tokens of energy and of raw material, each centred on the origin."""

from __future__ import annotations

from random import Random

from ....print.page import Shape
from ....print.shapes import blend, circle, filled, polygon, rectangle
from ...style import BLACK, INK, WHITE
from ...typeset import centred
from .brush import RED, ROCK, SPACE, Brush
from .rocks import Rock, rocks

TOKEN_MM = 15.0  # between its cuts
RIM_MM = 1.2  # stays plain
RADIUS_MM = TOKEN_MM / 2 - RIM_MM
ROUNDING_MM = 1.6

# A token worth more than 1 shows its value, and its icon makes room.
VALUE_AT = 2.5
VALUE_MM = 7
ICON_BESIDE_VALUE_AT = -2.3
ICON_BESIDE_VALUE = 0.68

BOLT = (0.25 - 1j, -0.55 + 0.15j, -0.05 + 0.15j, -0.25 + 1j, 0.55 - 0.2j, 0.05 - 0.2j)
BOLT_MM = 4.5  # from its middle to each end
HEAP = (Rock(-2.3 + 2j, 2.7), Rock(2.6 + 2.2j, 2.3), Rock(0.3 - 2.2j, 2.6))
HEAP_SEED = 4  # every heap looks the same


def token(kind: str, value: int, brush: Brush) -> list[Shape]:
    """A token of a kind in `TOKEN_KINDS` that is worth `value`."""
    draw = TOKEN_KINDS[kind]
    if value == 1:
        return draw(brush, 0, 1)
    is_on_black = brush.black and draw is _energy
    colour = WHITE if is_on_black else brush.colour(WHITE, on_white=INK)
    number = centred(str(value), VALUE_AT, VALUE_MM, BLACK, colour)
    return [*draw(brush, ICON_BESIDE_VALUE_AT, ICON_BESIDE_VALUE), number]


def _energy(brush: Brush, icon_at: complex, scale: float) -> list[Shape]:
    """Round and red, with a bolt."""
    bolt = polygon(icon_at + BOLT_MM * scale * point for point in BOLT)
    ground = brush.solid(RED, circle(0, RADIUS_MM))
    colour = WHITE if brush.black else brush.colour(WHITE, on_white=RED)
    return [*ground, filled(colour, bolt)]


def _raw_material(brush: Brush, icon_at: complex, scale: float) -> list[Shape]:
    """Square and dark, with rocks."""
    top_left = complex(-RADIUS_MM, -RADIUS_MM)
    square = rectangle(top_left, 2 * RADIUS_MM, 2 * RADIUS_MM, ROUNDING_MM)
    heap = [Rock(icon_at + scale * rock.at, scale * rock.radius) for rock in HEAP]
    return brush.ground(blend(SPACE, ROCK, 0.16), square) + rocks(brush, Random(HEAP_SEED), heap)


TOKEN_KINDS = {"energy": _energy, "raw": _raw_material}
