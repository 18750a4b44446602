"""An empty frame, for the players to draw their own line in."""

from __future__ import annotations

from typing import NamedTuple

from ...generator.entanglement.play.variants import VARIANTS, Variant
from ...print.page import Shape, placed
from ...print.shapes import line, stroked
from ..i18n import tr_plural
from ..style import RULE, SMALL, SOFT_INK
from ..typeset import Block, caption

CORNER_SHARE = 0.07  # of the shorter side: the length of a corner's arms
PEN = 0.4
INSET = 0.4
HINT_TOP = 1.5


class Blank(NamedTuple):
    """Stands in for a board that is yet to be drawn. Its `crossings` are a suggestion."""

    players: int
    crossings: int
    variant: str
    starts: tuple[int, ...] = ()
    fair: bool = False  # nobody has tried it, so the sheet says to rotate seats

    @property
    def rules(self) -> Variant:
        """The record of its variant."""
        return VARIANTS[self.variant]


def blank_block(blank: Blank, width: float, height: float) -> Block:
    """Only the frame's corners: a whole line round it could be taken for a part of the doodle."""
    arm = CORNER_SHARE * min(width, height)
    corners = [
        line(complex(x + across, y), complex(x, y), complex(x, y + down))
        for x, across in ((INSET, arm), (width - INSET, -arm))
        for y, down in ((INSET, arm), (height - INSET, -arm))
    ]
    hint = tr_plural(
        "Draw one closed line that fills the frame and crosses itself about {count} time.",
        "Draw one closed line that fills the frame and crosses itself about {count} times.",
        blank.crossings,
    )
    words = caption(hint, width - 2 * arm, SMALL, SOFT_INK)
    shapes: list[Shape] = [stroked(RULE, PEN, *corners)]
    return Block([*shapes, *placed(words.shapes, complex(arm, HINT_TOP))], height, width)
