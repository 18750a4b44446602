"""Entagon's palette, and the brush that paints it in full colour or as line art."""

from __future__ import annotations

from dataclasses import dataclass

from ....print.page import Contour, Shape
from ....print.shapes import blend, filled, stroked
from ...style import INK, WHITE

SPACE = "#0f1533"
NEBULAE = ("#27458f", "#1d5d7a", "#45307f", "#1f4f96", "#2c3a86")
STARLIGHT = ("#ffffff", "#c9dcff", "#ffe9bf")
RED = "#ee2f3a"
VIOLET, CYAN = "#8a4df0", "#5fe6f5"
HULL, STEEL, PANEL = "#f1f4fa", "#8e9bb8", "#2f7fe0"
DUST, ROCK, ROCK_LIGHT, ROCK_SHADE = "#b07a3c", "#d9a566", "#f6d9a8", "#7d5429"


@dataclass(frozen=True)
class Brush:
    low_ink: bool = False

    def solid(self, colour: str, *contours: Contour) -> list[Shape]:
        """A thing: filled, or outlined."""
        if self.low_ink:
            return [stroked(blend(colour, INK, 0.65), 0.22, *contours, fill=WHITE)]
        return [filled(colour, *contours)]

    def shade(self, colour: str, *contours: Contour) -> list[Shape]:
        """Light and shadow, which line art does without."""
        return [] if self.low_ink or not contours else [filled(colour, *contours)]

    def line(self, colour: str, width: float, *contours: Contour) -> list[Shape]:
        if self.low_ink:
            return [stroked(blend(colour, INK, 0.5), min(width, 0.3), *contours)]
        return [stroked(colour, width, *contours)]
