"""The playtest report's pictures of a universe as it grew."""

from __future__ import annotations

from ....generator.entagon import Deck
from ....generator.entagon.play.growth import Growth, Moment
from ...flow import column_width, columns_that_fit, grid, stack
from ...i18n import tr_plural
from ...style import SMALL
from ...typeset import Block, caption
from ..art.brush import Brush
from ..art.galaxy import galaxy_picture

LONGEST_SIDE_MM = 34  # of a gon
PICTURE_HEIGHT_MM = 50.0
ABOVE_CAPTION_MM = 1.6
CAPTION_EMS = 7  # the narrowest column


def growth_pictures(growth: Growth, brush: Brush) -> list[Block]:
    """The moments of `growth` side by side, with the gons as they are printed."""
    across = columns_that_fit(len(growth.moments), CAPTION_EMS)
    width = column_width(across)
    return grid([_cell(growth.deck, moment, brush, width) for moment in growth.moments], across)


def _cell(deck: Deck, moment: Moment, brush: Brush, width: float) -> Block:
    """The galaxies as large as the cell allows, over a caption."""
    picture = galaxy_picture(
        deck, moment.galaxies, brush, width, PICTURE_HEIGHT_MM, longest_side=LONGEST_SIDE_MM
    )
    return stack(picture.block, caption(_caption(moment), width, SMALL), gap=ABOVE_CAPTION_MM)


def _caption(moment: Moment) -> str:
    gons = len(moment.gons)
    if not moment.turn:
        return tr_plural("Set-up: {count} gon", "Set-up: {count} gons", gons)
    return tr_plural(
        "Turn {turn}: {count} gon", "Turn {turn}: {count} gons", gons, turn=moment.turn
    )
