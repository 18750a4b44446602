"""Tokens, ships and the reference card, each drawn about its own origin."""

from __future__ import annotations

from random import Random

from ....print.page import Contour, Shape, degrees, placed
from ....print.shapes import blend, circle, filled, polygon, rectangle, regular, stroked
from ...flow import prose
from ...style import ACCENT, BLACK, FINE, INK, SMALL, SOFT_INK, SUBHEADING, WHITE, Sheet
from ...typeset import centred, label
from .brush import CYAN, HULL, RED, ROCK, SPACE, Brush
from .starfield import boulders

TOKEN_MM = 15.0
SHIP_MM = 11.0  # radius
CARD_MM = (90.0, 56.0)
SHIP_COLOURS = ("#1668b3", "#e07b12", "#12876a", "#8e3fa8")  # none is red, which is energy's

BOLT = (0.25 - 1j, -0.55 + 0.15j, -0.05 + 0.15j, -0.25 + 1j, 0.55 - 0.2j, 0.05 - 0.2j)
HEAP = ((-2.3 + 2j, 2.7), (2.6 + 2.2j, 2.3), (0.3 - 2.2j, 2.6))  # each rock's place and radius
HULLS = (  # the right half of each ship, nose first
    [6.5 * degrees(angle) for angle in range(-90, 91, 15)],
    [
        -5j,
        1.6 - 3.6j,
        1.8 - 1j,
        3.8 - 1j,
        3.8 - 5.5j,
        5.6 - 4j,
        5.6 + 5.5j,
        3.8 + 5.5j,
        3.8 + 3j,
        1.5 + 3j,
        4.6j,
    ],
    [-7.6j, 1.5 - 2.6j, 6 + 3.6j, 1.9 + 2.6j, 1.2 + 4.2j, 3.4j],
    [-7.6j, 1.7 - 5j, 2.1 + 0.5j, 4.8 + 3.6j, 4.8 + 6.2j, 1.8 + 4.4j, 1.2 + 6j, 6j],
)
TURN = (
    "*Draw* a gon. With three in hand, place next turn.",
    "*Move* to a neighbouring gon, or from gate to gate. *Field:* mine 1, and 1 for each belt that meets yours. "
    "*Station:* raw material becomes energy. *Ship:* clash.",
    "*Place* two gons under a lifted one. With a warp gate, they form a new flat galaxy.",
    "*Remove* a pair from a tip for 2 energy, as often as you can pay. Ordinary gons, then stations, then the gate.",
)


def token(kind: str, value: int, brush: Brush) -> list[Shape]:
    """Energy is a round red token with a bolt, and raw material a dark square one with rocks."""
    half = TOKEN_MM / 2 - 1.2
    shift, size = (-2.3, 0.68) if value > 1 else (0, 1)
    if kind == "energy":
        ground, icon = (
            circle(0, half),
            [
                filled(
                    RED if brush.low_ink else WHITE, polygon(shift + 4.5 * size * p for p in BOLT)
                )
            ],
        )
    else:
        ground, icon = (
            rectangle(-half * (1 + 1j), 2 * half, 2 * half, 1.6),
            boulders(brush, Random(4), [(shift + size * at, size * radius) for at, radius in HEAP]),
        )
    number = (
        [centred(str(value), 2.5, 7, BLACK, INK if brush.low_ink else WHITE)] if value > 1 else []
    )
    return [
        *brush.solid(RED if kind == "energy" else blend(SPACE, ROCK, 0.16), ground),
        *icon,
        *number,
    ]


def ship_outline(seat: int, radius: float = SHIP_MM) -> Contour:
    """A disc, a square, a triangle and a hexagon: easy to cut, and told apart by touch."""
    corners, first, size = ((0, 0, 0.92), (4, 45, 1.15), (3, -90, 1.3), (6, -90, 1))[seat]
    return (
        polygon(regular(0, radius * size, corners, first)) if corners else circle(0, radius * size)
    )


def ship(seat: int, brush: Brush) -> list[Shape]:
    half, colour = HULLS[seat], SHIP_COLOURS[seat]
    body = [
        *brush.solid(HULL, polygon([*half, *(-point.conjugate() for point in reversed(half))])),
        *brush.shade(blend(HULL, colour, 0.28), polygon(half)),
        *(brush.line(colour, 0.4, circle(0, 4.4)) if seat == 0 else ()),
        stroked(INK, 0.3, circle(0 if seat == 0 else -1.2j, 2.3 if seat == 0 else 0.95), fill=CYAN),
    ]
    plate = ship_outline(seat, SHIP_MM - (2 if seat == 2 else 1.2))
    ground = stroked(colour, 0.9, plate, fill=WHITE) if brush.low_ink else filled(colour, plate)
    return [ground, *placed(body, 0.4j if seat == 2 else 0, 0.95 if seat == 2 else 1)]


def reference_card(seat: int, sheet: Sheet, brush: Brush) -> list[Shape]:
    """The origin is its top left corner."""
    width, height = CARD_MM
    name = sheet.name(seat)
    return [
        stroked(SHIP_COLOURS[seat], 0.6, rectangle(2 + 2j, width - 4, height - 4, 2.5)),
        *placed(ship(seat, brush), 8.6 + 8.4j, 0.36),
        label(
            name or f"Player {seat + 1}",
            15 + 9.8j,
            SUBHEADING * 1.1,
            sheet.name_font if name else BLACK,
            width=40,
        ),
        label("On your turn, do one:", width - 5 + 9.6j, SMALL, colour=ACCENT, align="right"),
        *placed(prose(*TURN, width=width - 10, size=SMALL * 1.03).shapes, 5 + 13.4j),
        label(
            "Each removed gon scores 1, and a red-edged one 2.",
            complex(5, height - 4.6),
            FINE * 1.15,
            colour=SOFT_INK,
        ),
    ]
