"""Tokens of energy and of raw material, each centred on the origin."""

from __future__ import annotations

from ....print.page import Shape, placed
from ....print.shapes import blend, circle, filled, polygon, rectangle, stroked
from ...style import BLACK, INK, WHITE
from ...typeset import centred
from .brush import RED, ROCK, ROCK_LIGHT, ROCK_SHADE, SPACE, Brush

TOKEN_MM = 15.0  # between its cuts
RIM_MM = 1.2  # stays plain
RADIUS_MM = TOKEN_MM / 2 - RIM_MM
ROUNDING_MM = 1.6

# A token worth more than 1 shows its value, and its icon makes room.
VALUE_AT = 3.1
VALUE_MM = 7
ICON_BESIDE_VALUE_AT = -2.3
ICON_BESIDE_VALUE = 0.62

BOLT = (0.25 - 1j, -0.55 + 0.15j, -0.05 + 0.15j, -0.25 + 1j, 0.55 - 0.2j, 0.05 - 0.2j)
BOLT_MM = 4.5  # from its middle to each end

# A broken boulder and two chips. Anything round or spotted would be seen as a face.
FOOT, LEFT, SHOULDER, PEAK = -3.7 + 3.7j, -5.2 + 0.9j, -3.5 - 2.5j, -0.7 - 4.6j
CREST, LEDGE, RIGHT, HEEL = 2.2 - 3.5j, 3.1 - 1.0j, 4.7 + 0.7j, 3.2 + 3.5j
KNOT, LOW_KNOT, TOE = 0.5 - 1.1j, -2.0 + 0.2j, -0.3 + 4.2j
BOULDER = (FOOT, LEFT, SHOULDER, PEAK, CREST, LEDGE, RIGHT, HEEL, TOE)
CHIP = (2.3 + 5.0j, 2.7 + 3.2j, 4.2 + 2.5j, 5.4 + 3.7j, 5.0 + 5.0j)
SPLINTER = (-5.4 + 5.0j, -4.7 + 3.8j, -3.3 + 4.3j, -3.1 + 5.0j)
DEEP_SHADE = blend(ROCK_SHADE, SPACE, 0.2)
HALF_SHADE = blend(ROCK, ROCK_SHADE, 0.45)
STONES = (  # each one's outline, and its facets in a light from the top left
    (
        BOULDER,
        (
            (ROCK_LIGHT, (SHOULDER, PEAK, KNOT, LOW_KNOT)),
            (blend(ROCK, ROCK_LIGHT, 0.4), (PEAK, CREST, KNOT)),
            (HALF_SHADE, (LOW_KNOT, KNOT, 1.3 + 1.6j, TOE, FOOT)),
            (ROCK_SHADE, (KNOT, CREST, LEDGE, RIGHT, 1.3 + 1.6j)),
            (DEEP_SHADE, (1.3 + 1.6j, RIGHT, HEEL, TOE)),
        ),
    ),
    (CHIP, ((ROCK_LIGHT, (*CHIP[1:3], 3.9 + 3.9j)), (ROCK_SHADE, (*CHIP[2:], 3.9 + 3.9j)))),
    (SPLINTER, ()),
)
RAW_GROUND = blend(SPACE, ROCK, 0.08)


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
    """Square and dark, with a rock."""
    top_left = complex(-RADIUS_MM, -RADIUS_MM)
    square = rectangle(top_left, 2 * RADIUS_MM, 2 * RADIUS_MM, ROUNDING_MM)
    stones: list[Shape] = []
    for outline, facets in STONES:
        stones.append(stroked(brush.colour(RAW_GROUND, on_white=INK), 0.5, polygon(outline)))
        stones += brush.solid(ROCK, polygon(outline))
        for colour, facet in facets:
            stones += brush.solid(colour, polygon(facet))
    return brush.ground(RAW_GROUND, square) + placed(stones, icon_at, scale)


TOKEN_KINDS = {"energy": _energy, "raw": _raw_material}
TOKEN_GROUNDS = {"energy": blend(RED, SPACE, 0.35), "raw": RAW_GROUND}  # of a bleed
