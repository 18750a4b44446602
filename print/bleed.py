"""Bleed: how far art runs past a cut, so that a cut that strays shows no bare paper."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from .checks import is_number
from .errors import N_, Problem
from .monochrome import WHITE
from .page import Path
from .shapes import line, polygon, stroked

WIDEST_BLEED_MM = 6.5  # a quarter of an inch fits
TICK_MM = 0.2  # wide
OUTLINE_MM = 0.5  # wide
TICK_FROM = 0.3  # of the bleed: a tick keeps this far from the piece


def bleed_problem(bleed: Any) -> Problem | None:
    """What is wrong with `bleed`, unless it is a length that can be one."""
    if is_number(bleed) and 0 <= bleed <= WIDEST_BLEED_MM:
        return None
    cause = N_("{@bleed} goes from 0 to {widest:g} mm.")
    way_out = N_("Most print shops ask for 3 mm.")
    return Problem("bleed", cause, way_out, code="bad-value", widest=WIDEST_BLEED_MM)


def ticks(corners: Sequence[complex], bleed: float) -> Path:
    """White marks in the bleed that prolong each side of a piece, since dark art hides its cuts."""
    marks = []
    for corner, before in zip(corners, [corners[-1], *corners], strict=False):
        onwards = bleed * (corner - before) / abs(corner - before)
        marks.append(line(corner + TICK_FROM * onwards, corner + onwards))
        marks.append(line(before - TICK_FROM * onwards, before - onwards))
    return stroked(WHITE, TICK_MM, *marks)


def outline(corners: Sequence[complex]) -> Path:
    """A white line that touches a convex piece from outside, so that a true cut leaves none."""
    middle = sum(corners) / len(corners)
    normals = []
    for corner, before in zip(corners, [corners[-1], *corners], strict=False):
        normal = 1j * (corner - before) / abs(corner - before)
        normals.append(normal if ((corner - middle) / normal).real > 0 else -normal)
    grown = (
        corner + OUTLINE_MM / 2 * (one + other) / (1 + (one / other).real)
        for corner, one, other in zip(corners, normals, [*normals[1:], normals[0]], strict=True)
    )
    return stroked(WHITE, OUTLINE_MM, polygon(grown))
