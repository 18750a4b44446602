"""Entagon's palette, and the brush that paints it in full colour or as line art."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from ....print.bitmap import Bitmap
from ....print.monochrome import is_dark
from ....print.page import Contour, Path, Shape
from ....print.shapes import blend, filled, pictured, stroked
from ...style import INK, WHITE

SPACE = "#0f1533"
NEBULAE = ("#27458f", "#1d5d7a", "#45307f", "#1f4f96", "#2c3a86")
STARLIGHT = ("#ffffff", "#c9dcff", "#ffe9bf")
MOONLIGHT = "#d5def5"
RED = "#ee2f3a"

GATE_NEBULA = "#5b35b0"
DUSK = "#45307f"
DEEP_VIOLET = "#2a1670"
VIOLET = "#8a4df0"
CYAN = "#5fe6f5"

STATION_NEBULA = "#1c6f9c"
HULL = "#f1f4fa"
STEEL = "#8e9bb8"
PANEL = "#2f7fe0"
LAMPLIGHT = "#e09a12"

DUST = "#b07a3c"
ROCK = "#d9a566"
ROCK_LIGHT = "#f6d9a8"
ROCK_SHADE = "#7d5429"

# What gons are made of, in the guide's pictures.
TAPE = "#c9ced8"
CARD = "#c9a877"
RUBBER = "#c2571a"

OUTLINE_MM = 0.22  # of a thing in line art
WIDEST_LINE_MM = 0.3  # in line art


class OwnArt(NamedTuple):
    """The user's pictures, which take the place of ours."""

    gate: Bitmap | None = None
    station: Bitmap | None = None
    asteroids: Bitmap | None = None
    empty: Bitmap | None = None
    back: Bitmap | None = None

    def of_kind(self, kind: str) -> Bitmap | None:
        """The one for the face of such a gon."""
        return self.gate if kind == "warp" else getattr(self, kind)


NO_OWN_ART = OwnArt()


@dataclass(frozen=True)
class Brush:
    """Paints in full colour or, with `low_ink`, as line art on white.

    Line art that is `black` makes up for its lost colours: it fills dark things in.
    """

    low_ink: bool = False
    black: bool = False
    own: OwnArt = NO_OWN_ART

    def picture(self, bitmap: Bitmap, outline: Contour) -> Path:
        """`bitmap` within `outline`: as it is, pale, or as a line drawing."""
        if self.low_ink:
            bitmap = bitmap.black if self.black else bitmap.pale
        return pictured(bitmap, outline)

    def solid(self, colour: str, *contours: Contour) -> list[Shape]:
        """A thing: filled, or outlined."""
        if self.black and is_dark(colour):
            return [stroked(INK, OUTLINE_MM, *contours, fill=INK)]
        return self.ground(colour, *contours)

    def ground(self, colour: str, *contours: Contour) -> list[Shape]:
        """What things lie on. Line art only outlines it, however dark it is."""
        if self.low_ink:
            return [stroked(blend(colour, INK, 0.65), OUTLINE_MM, *contours, fill=WHITE)]
        return [filled(colour, *contours)]

    def shade(self, colour: str, *contours: Contour) -> list[Shape]:
        """Light and shadow, which line art does without."""
        if self.low_ink or not contours:
            return []
        return [filled(colour, *contours)]

    def line(self, colour: str, width: float, *contours: Contour) -> list[Shape]:
        """A stroke, which line art draws darker and thinner."""
        if self.black:  # a pale line lies on a dark thing
            return [stroked(INK if is_dark(colour) else WHITE, width, *contours)]
        if self.low_ink:
            return [stroked(blend(colour, INK, 0.5), min(width, WIDEST_LINE_MM), *contours)]
        return [stroked(colour, width, *contours)]

    def colour(self, on_dark: str, on_white: str) -> str:
        """The colour that shows on this brush's ground: dark, or white in line art."""
        return on_white if self.low_ink else on_dark
