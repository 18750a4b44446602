"""A ruler that shows whether a sheet came out at its true size."""

from __future__ import annotations

from ..print.page import Group, Shape
from ..print.shapes import line, stroked
from .fitting import usual_width
from .i18n import tr
from .style import FINE, INK
from .typeset import label

RULER_MM = 100
RULER_DEPTH_MM = 4.6
NUMBERS_BASELINE = -2.75j
BESIDE_FIRST_TICK = 0.4 - 1.5j
BEFORE_LAST_TICK = -0.1 - 2.75j


def ruler(length: int = RULER_MM) -> Shape:
    """Along the x axis from the origin, with its ticks and numbers above it."""
    ticks = [line(mm, mm - 1j * _tick_length(mm)) for mm in range(length + 1)]
    whole_length = tr("{length} mm", length=length)
    # A long name for the unit takes the place of the numbers before it.
    free = length + BEFORE_LAST_TICK.real - usual_width(whole_length, FINE)
    numbered = [mm for mm in range(10, length, 10) if mm + usual_width(str(mm), FINE) / 2 < free]
    numbers = [label(str(mm), mm + NUMBERS_BASELINE, FINE, align="centre") for mm in numbered]
    shapes = (
        stroked(INK, 0.15, line(0, length)),
        stroked(INK, 0.12, *ticks),
        *numbers,
        label("0", BESIDE_FIRST_TICK, FINE),
        label(whole_length, length + BEFORE_LAST_TICK, FINE, align="right"),
    )
    return Group(shapes, classes="ruler")


def _tick_length(mm: int) -> float:
    if mm % 10 == 0:
        return 2.4
    return 1.7 if mm % 5 == 0 else 1
