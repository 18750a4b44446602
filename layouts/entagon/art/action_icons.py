"""Draw, Move, Place and Remove as bold signs without words, for a reference card."""

from __future__ import annotations

from ....generator.entagon.rules import REMOVAL_COST
from ....print.page import Group, Shape, placed
from ....print.shapes import blend, polygon, regular, stroked
from ...style import GOLD, INK, WHITE
from .brush import PANEL, SPACE, Brush
from .marks import bow, movement
from .scene import BACK, ship_marker
from .tokens import token

SIZE_MM = 20.0  # each is drawn in a square of this size, about the origin
LINE_MM = 0.45
ARROW_MM = 1.3

APEX, LEFT, FOOT, RIGHT = -4.4 - 2.4j, -9.7 + 7j, -2.6 + 9.6j, 1.4 + 5.6j  # of a pyramid
PAIR = (5 - 9.6j, 0.6 - 2.6j, 6 - 0.4j, 9.7 - 4.2j)  # the same corners of two joined gons


def action_icon(action: str, at: complex, size: float, brush: Brush, seat: int = 0) -> Shape:
    """One of `ACTIONS` in a square of `size` mm about `at`. It is the ship of `seat` that moves."""
    shapes = placed(ACTIONS[action](brush, seat), at, size / SIZE_MM)
    return Group(tuple(shapes), classes=f"action {action}")


def _draw(brush: Brush, _: int) -> list[Shape]:
    layers = (-3.6 + 1j * level for level in (4.8, 3.2, 1.6))
    pile = [_gon(BACK, at - 6 + 4.6j, at + 6 + 4.6j, at - 2.6j) for at in layers]
    drawn = _gon(_space(brush, 0.6), *regular(4.6 - 3.6j, 5.8, 3, -80))
    return [*pile, drawn, *movement(bow(-5.4 - 1j, 1.6 - 7.4j, 0.35), brush, ARROW_MM)]


def _move(brush: Brush, seat: int) -> list[Shape]:
    top, foot = 0.6 - 4.5j, -0.6 + 9.5j
    gons = (
        _gon(_space(brush, 0.6), top, foot, -9.8 + 2j),
        _gon(_space(brush, 0.2), top, 9.8 + 3j, foot),
    )
    way = movement(bow(-4.6 - 2.6j, 5.4 + 2.4j, 0.75), brush, ARROW_MM)
    return [*gons, *way, *ship_marker(seat, -4 + 2.2j, 3.7, brush)]


def _place(brush: Brush, _: int) -> list[Shape]:
    way = movement(bow(7.6 + 0.4j, 1.6 + 8j, 0.3), brush, ARROW_MM)
    return [*_pyramid(brush), *_pair(brush), *way]


def _remove(brush: Brush, _: int) -> list[Shape]:
    way = movement(bow(-6.4 - 2.4j, 1.8 - 7.6j, 0.3), brush, ARROW_MM)
    coins = (7 + 6.8j - 4.4 * count for count in range(REMOVAL_COST))
    price = [shape for at in coins for shape in placed(token("energy", 1, brush), at, 0.46)]
    return [*_pyramid(brush), *_pair(brush), *way, *price]


def _pyramid(brush: Brush) -> list[Shape]:
    return [_gon(_space(brush, 0.6), APEX, FOOT, LEFT), _gon(_space(brush, 0.2), APEX, RIGHT, FOOT)]


def _pair(brush: Brush) -> list[Shape]:
    apex, left, foot, right = PAIR
    lit, shaded = (INK, INK) if brush.black else (blend(GOLD, WHITE, 0.35), GOLD)
    halves = [_gon(lit, apex, foot, left), _gon(shaded, apex, right, foot)]
    return [*halves, stroked(WHITE if brush.black else INK, LINE_MM, polygon((apex, foot)))]


def _space(brush: Brush, light: float) -> str:
    return blend(BACK, WHITE, 1.5 * light) if brush.low_ink else blend(SPACE, PANEL, light)


def _gon(colour: str, *corners: complex) -> Shape:
    return stroked(INK, LINE_MM, polygon(corners), fill=colour)


ACTIONS = {"draw": _draw, "move": _move, "place": _place, "remove": _remove}
