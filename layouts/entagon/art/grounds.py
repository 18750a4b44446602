"""What lies under a piece and runs past its cuts, for a print shop. Line art has bare paper."""

from __future__ import annotations

from ....generator.entagon.builds.method import Method
from ....print.page import Path, Shape, leaves
from ....print.shapes import polygon, rectangle, stroked
from ...style import WHITE
from .brush import SPACE, Brush
from .tabs import tab_lines
from .triangle import triangle

CARD_BORDER_MM = 2.0
CARD_ROUNDING_MM = 2.5
UNDER_LINE_MM = 0.6  # wide


def box_ground(colour: str, size: complex, bleed: float, brush: Brush) -> list[Shape]:
    """For a rectangle of `size`, whose top left corner is the origin. Nothing without a bleed."""
    outline = rectangle(-bleed * (1 + 1j), size.real + 2 * bleed, size.imag + 2 * bleed)
    return brush.shade(colour, outline) if bleed else []


def card_ground(colour: str, size: complex, bleed: float, brush: Brush) -> list[Shape]:
    """The same, but white inside a border."""
    inside = size - 2 * CARD_BORDER_MM * (1 + 1j)
    panel = rectangle(CARD_BORDER_MM * (1 + 1j), inside.real, inside.imag, CARD_ROUNDING_MM)
    ground = box_ground(colour, size, bleed, brush)
    return ground and ground + brush.shade(WHITE, panel)


def tab_ground(method: Method, bleed: float, brush: Brush) -> list[Shape]:
    """For the tabs of a gon about the origin, if it has any."""
    if not (bleed and method.tab):
        return []
    return brush.shade(SPACE, polygon(triangle(method.inradius + method.tab.height + bleed)))


def under_tab_lines(method: Method, bleed: float) -> list[Shape]:
    """White under the slits and folds, which that ground would hide."""
    paths = (each for each in leaves(tab_lines(method)) if isinstance(each, Path) and bleed)
    return [stroked(WHITE, UNDER_LINE_MM, *path.contours) for path in paths]
