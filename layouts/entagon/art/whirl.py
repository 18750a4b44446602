"""The pattern of the backs: triangles that turn as they shrink, and so make a spiral galaxy."""

from __future__ import annotations

from ....print.page import Shape
from ....print.shapes import blend, polygon, stroked
from ...style import GOLD, INK, WHITE
from .brush import CYAN, PANEL, SPACE, STEEL, Brush
from .triangle import triangle

TRIANGLES = 34
STEP = 0.048  # each one's corners lie this far along the sides of the one before
GLOW = (SPACE, "#2c2f8c", PANEL, CYAN, WHITE)  # from the outside inwards
GOLD_EVERY = 4
STRIPE_EVERY = 4
LINE_MM = 0.18


def whirl(inradius: float, brush: Brush, is_striped: bool = False) -> list[Shape]:
    """It fills a gon of this size, and is the same from all three sides.

    Pale stripes make it busy enough to hide a face that shines through thin card.
    """
    rings = [triangle(inradius)]
    for _ in range(TRIANGLES - 1):
        a, b, c = rings[-1]
        rings.append([a + STEP * (b - a), b + STEP * (c - b), c + STEP * (a - c)])
    outlines = [polygon(ring) for ring in rings]
    if brush.black:  # a line beside the cut would be taken for it
        return [stroked(INK, LINE_MM, *outlines[2::2])]
    if brush.low_ink:
        return [stroked(blend(PANEL, STEEL, 0.5), LINE_MM, *outlines)]
    shapes: list[Shape] = []
    for index, outline in enumerate(outlines):
        colour = _glow(index / TRIANGLES)
        if is_striped and index % STRIPE_EVERY == 1:
            colour = blend(CYAN, WHITE, 0.6)
        pen = blend(colour, CYAN, 0.4) if index % GOLD_EVERY else GOLD
        shapes.append(stroked(pen, LINE_MM, outline, fill=colour))
    return shapes


def _glow(depth: float) -> str:
    index, share = divmod(depth * (len(GLOW) - 1), 1)
    return blend(GLOW[int(index)], GLOW[int(index) + 1], share)
