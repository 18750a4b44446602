"""A ruler that shows whether a sheet came out at its true size."""

from __future__ import annotations

from ..print.page import Group, Shape
from ..print.shapes import line, stroked
from .style import FINE, INK
from .typeset import label

RULER_MM = 100
RULER_DEPTH_MM = 4.6


def ruler(length: int = RULER_MM) -> Shape:
    """Along the x axis from the origin, with its ticks and numbers above it."""
    ticks = [
        line(mm, mm - 1j * (2.4 if mm % 10 == 0 else 1.7 if mm % 5 == 0 else 1))
        for mm in range(length + 1)
    ]
    numbers = [label(str(mm), mm - 2.9j, FINE, align="centre") for mm in range(10, length, 10)]
    ends = [
        label("0", 0.5 - 1.5j, FINE * 0.9),
        label(f"{length} mm", length - 0.3 - 2.7j, FINE * 0.8, align="right"),
    ]
    return Group(
        (stroked(INK, 0.15, line(0, length)), stroked(INK, 0.12, *ticks), *numbers, *ends),
        classes="ruler",
    )
