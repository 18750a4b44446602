"""The parts of a tournament's lists: rows that hold a name whole, and the rules between them."""

from __future__ import annotations

from collections.abc import Iterable

from ...print.page import Shape
from ...print.shapes import line, stroked
from ..own_words import least_height, own_words
from ..style import INK, REGULAR, Sheet
from ..typeset import CAP_HEIGHT, smallest

# Millimetres on A4.
GRID_PEN = 0.2
PADDING = 1.5
LOWEST_ROW_EMS = 1.65  # keeps accents and tails off the rules


def legible_height(usual: float) -> float:
    """The `usual` height of a row, or more where small paper makes the type grow."""
    return max(usual, LOWEST_ROW_EMS * smallest().label)


def room_for(names: Iterable[str], sheet: Sheet, width: float) -> float:
    """The height of a row that holds the longest of `names`."""
    return least_height(names, sheet.font or REGULAR, width) + 4 * GRID_PEN


def name_in_row(
    name: str, left: float, top: float, width: float, height: float, size: float, sheet: Sheet
) -> list[Shape]:
    """`name` in the middle of a row's height, shrunk or wrapped to `width`."""
    between_rules = top + 2 * GRID_PEN, top + height - 2 * GRID_PEN
    at = baseline(left, top, height, size)
    return own_words(name, at, size, sheet.font or REGULAR, INK, width, between_rules)


def baseline(left: float, top: float, height: float, size: float) -> complex:
    """Where text of `size` begins, to stand in the middle of a row."""
    return complex(left, top + (height + CAP_HEIGHT * max(size, smallest().label)) / 2)


def rule(level: float, width: float, colour: str, pen: float) -> Shape:
    """A line across a list."""
    return stroked(colour, pen, line(complex(0, level), complex(width, level)))
