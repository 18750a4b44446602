"""The playtest report's pictures of a universe as it grew."""

from __future__ import annotations

from ....generator.entagon.play.growth import Growth, Moment
from ....print.page import Shape, placed
from ...flow import column_width, columns_that_fit, grid, stack
from ...i18n import tr_plural
from ...style import SMALL
from ...typeset import Block, caption
from ..art.brush import Brush
from ..art.face import art_in_deck
from ..art.perspective import Camera, View, facets, view

CAMERA = Camera(spin=30, tilt=35)
SIDE_MM = 20  # of a gon, before the picture is scaled to its cell
LARGEST_SCALE = 1.7
BETWEEN_GALAXIES_MM = 2
ROW_PER_SQUARE = 1.2  # a row is this much wider than a square that all galaxies would fill

PICTURE_HEIGHT_MM = 50.0
ABOVE_CAPTION_MM = 1.6
CAPTION_EMS = 7  # the narrowest column


def growth_pictures(growth: Growth, brush: Brush) -> list[Block]:
    """The moments of `growth` side by side, with the gons as they are printed."""
    shown = {gon for moment in growth.moments for gon in moment.gons}
    arts = {gon: art_in_deck(growth.deck, gon + 1, brush) for gon in shown}
    across = columns_that_fit(len(growth.moments), CAPTION_EMS)
    width = column_width(across)
    return grid([_cell(moment, arts, width) for moment in growth.moments], across)


def _cell(moment: Moment, arts: dict[int, list[Shape]], width: float) -> Block:
    """The galaxies as large as the cell allows, over a caption."""
    solids = [facets(galaxy, arts).values() for galaxy in moment.galaxies]
    shapes, size = _in_rows([view(solid, SIDE_MM, CAMERA, closed=True) for solid in solids])
    scale = min(LARGEST_SCALE, width / size.real, PICTURE_HEIGHT_MM / size.imag)
    spare = complex(width - scale * size.real, PICTURE_HEIGHT_MM - scale * size.imag)
    picture = Block(placed(shapes, spare / 2, scale), PICTURE_HEIGHT_MM)
    return stack(picture, caption(_caption(moment), width, SMALL), gap=ABOVE_CAPTION_MM)


def _in_rows(views: list[View]) -> tuple[list[Shape], complex]:
    """`views` in rows that hang from the origin, and the width and height of them all."""
    widest = max(each.size.real for each in views)
    area = sum(each.size.real * each.size.imag for each in views)
    row_width = max(widest, area**0.5 * ROW_PER_SQUARE)
    shapes: list[Shape] = []
    left = top = right = bottom = 0.0
    for picture, size, _ in views:
        if left and left + size.real > row_width:
            left = 0
            top = bottom + BETWEEN_GALAXIES_MM
        shapes += placed(picture, complex(left, top) + size / 2)
        left = left + size.real + BETWEEN_GALAXIES_MM
        right = max(right, left - BETWEEN_GALAXIES_MM)
        bottom = max(bottom, top + size.imag)
    return shapes, complex(right, bottom)


def _caption(moment: Moment) -> str:
    gons = len(moment.gons)
    if not moment.turn:
        return tr_plural("Set-up: {count} gon", "Set-up: {count} gons", gons)
    return tr_plural(
        "Turn {turn}: {count} gon", "Turn {turn}: {count} gons", gons, turn=moment.turn
    )
