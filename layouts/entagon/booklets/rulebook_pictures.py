"""The rulebook's pictures of single gons and tokens."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from random import Random

from ....generator.entagon import Gon
from ....generator.entagon.gon import STARTING
from ....generator.entagon.triangle import USUAL_SIDE_MM
from ....print.page import Shape, placed
from ....print.shapes import polygon, stroked
from ...flow import column_width, columns, columns_that_fit, grid, prose, stack
from ...i18n import tr
from ...style import SMALL, SOFT_INK, WHITE
from ...typeset import Block
from ..art.brush import Brush
from ..art.face import face_art, starting_badges
from ..art.perspective import CORNERS
from ..art.tokens import token

# The gons that the pictures show, and their indices.
EXAMPLES = (*STARTING, Gon("asteroids", (0, 1)), Gon("empty"))
WARP, STATION, EMPTY, RED_EDGED, FIELD, SPARE = range(len(EXAMPLES))

KIND_EMS = 7.5  # the narrowest column for the caption of a kind


@cache
def _example_arts(brush: Brush) -> dict[int, list[Shape]]:
    """The art of the gons in the pictures. It has no words, so one cache serves all languages."""
    return {index: face_art(gon, brush, Random(index)) for index, gon in enumerate(EXAMPLES)}


class Diagrams:
    """The pictures in one ink."""

    def __init__(self, brush: Brush) -> None:
        self.brush = brush
        self.arts = _example_arts(brush)
        self.starting_arts = {
            index: [*self.arts[index], *starting_badges(gon)] for index, gon in enumerate(STARTING)
        }

    def kinds(self) -> list[Block]:
        """Rows of the kinds of gon."""
        captions = {
            WARP: tr("*Warp gate.* Ships jump from gate to gate."),
            STATION: tr("*Station.* Turns raw material into energy."),
            FIELD: tr("*Asteroid field.* Its *belt* reaches one, two or three sides."),
            EMPTY: tr("*Empty sector.* Only there to be taken."),
            RED_EDGED: tr("*Toothed edges,* red in a colour print, score double."),
        }
        across = columns_that_fit(len(captions), KIND_EMS)
        width = column_width(across)
        gon_at = complex(width / 2, 18.8)
        cells = []
        for gon, text in captions.items():
            picture = Block(_lying_flat(self.arts[gon], gon_at, side=32), height=28)
            cells.append(stack(picture, prose(text, width=width, size=SMALL), gap=1.5))
        return grid(cells, across)

    def tokens(self) -> Block:
        """The two kinds of token, with their names."""
        names = {
            "raw": tr("*Raw material.* You mine it."),
            "energy": tr("*Energy.* You pay with it. A plain token is 1."),
        }
        cells = []
        for kind, name in names.items():
            picture = placed(token(kind, 1, self.brush), 3.2 + 2.2j, by=0.45)
            words = prose(name, width=column_width(2) - 8, size=SMALL)
            cells.append(Block([*picture, *placed(words.shapes, 8 + 0.5j)], words.height + 2))
        return columns(*cells)


def _lying_flat(art: Sequence[Shape], at: complex, side: float, turn: complex = 1) -> list[Shape]:
    card = stroked(SOFT_INK, 0.3, polygon(CORNERS), fill=WHITE)
    return placed([card, *art], at, turn * side / USUAL_SIDE_MM)
