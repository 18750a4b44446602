"""The friendly face that many of the pictures share."""

from __future__ import annotations

from ....generator.entanglement.shapes import points_along
from ...style import WHITE
from .canvas import BERRY, DEEP, PINK, RED, SOFT, Canvas
from .forms import leaf, oval, patch

_MOUTH = "-19 15, -8 18 8 18 19 15, 18 40 -18 40 -19 15"


def eye(canvas: Canvas, at: complex, size: float = 1, colour: str = BERRY) -> None:
    """An eye with a glint, which is oblong and large so that it is no node's ring."""
    canvas.feature(colour, DEEP, oval(at, 8.5 * size, 11.5 * size))
    glint = oval(at + (2.4 - 4.2j) * size, 2.8 * size, 4.2 * size, -20)
    canvas.feature(WHITE, 1, glint)


def face(canvas: Canvas, centre: complex, size: float = 1, colour: str = BERRY) -> None:
    """Eyes, rosy cheeks and a laugh, about 100 times `size` wide."""
    for side in (-1, 1):
        canvas.wash(PINK, SOFT, oval(centre + (41 * side + 14j) * size, 10.5 * size, 7 * size))
        eye(canvas, centre + (25 * side - 7j) * size, size, colour)
    mouth = patch((centre + size * point for point in points_along(_MOUTH)), 1.8 * size)
    canvas.feature(colour, DEEP, mouth)
    canvas.wash(RED, 0.9, mouth & oval(centre + 35j * size, 11 * size, 8.5 * size))


def shine(canvas: Canvas, foot: complex, tip: complex, width: float = 10) -> None:
    """A highlight, bowed to the upper left."""
    canvas.wash(WHITE, 1, leaf(foot, tip, width, -0.14 * abs(tip - foot)).buffer(1))
