"""A player's card, with their ship and the four things to do on a turn."""

from __future__ import annotations

from ....print.page import Shape, placed
from ....print.shapes import rectangle, stroked
from ...flow import prose
from ...style import ACCENT, BLACK, FINE, SMALL, SOFT_INK, SUBHEADING, Sheet
from ...typeset import label
from ...words import tr, translatable
from .brush import Brush
from .ships import SHIPS

CARD_WIDTH_MM = 90.0
CARD_HEIGHT_MM = 56.0
FRAME_INSET_MM = 2
FRAME_ROUNDING_MM = 2.5
TEXT_INSET_MM = 5

SHIP_AT = 8.6 + 8.4j
SHIP_SCALE = 0.36
NAME_AT = 15 + 9.8j
NAME_WIDTH_MM = 40
PROMPT_END = complex(CARD_WIDTH_MM - TEXT_INSET_MM, 9.6)
ACTIONS_AT = complex(TEXT_INSET_MM, 13.4)
SCORING_AT = complex(TEXT_INSET_MM, CARD_HEIGHT_MM - 4.6)

ACTIONS = (
    translatable("*Draw* a gon. With three in hand, place next turn."),
    translatable(
        "*Move* to a neighbouring gon, or from gate to gate. *Field:* mine 1, and 1 for each belt "
        "that meets yours. *Station:* raw material becomes energy. *Ship:* clash."
    ),
    translatable(
        "*Place* two gons under a lifted one. With a warp gate, they form a new flat galaxy."
    ),
    translatable(
        "*Remove* a pair from a tip for 2 energy, as often as you can pay. Ordinary gons, then "
        "stations, then the gate."
    ),
)


def reference_card(seat: int, sheet: Sheet, brush: Brush) -> list[Shape]:
    """The card for `seat`, with the origin at its top left corner."""
    ship = SHIPS[seat]
    frame = rectangle(
        complex(FRAME_INSET_MM, FRAME_INSET_MM),
        CARD_WIDTH_MM - 2 * FRAME_INSET_MM,
        CARD_HEIGHT_MM - 2 * FRAME_INSET_MM,
        FRAME_ROUNDING_MM,
    )
    actions = prose(*map(tr, ACTIONS), width=CARD_WIDTH_MM - 2 * TEXT_INSET_MM, size=SMALL * 1.03)
    scoring = tr("Each removed gon scores 1, and a red-edged one 2.")
    return [
        stroked(ship.colour, 0.6, frame),
        *placed(ship.picture(brush), SHIP_AT, SHIP_SCALE),
        _name(seat, sheet),
        label(tr("On your turn, do one:"), PROMPT_END, SMALL, colour=ACCENT, align="right"),
        *placed(actions.shapes, ACTIONS_AT),
        label(scoring, SCORING_AT, FINE * 1.15, colour=SOFT_INK),
    ]


def _name(seat: int, sheet: Sheet) -> Shape:
    given = sheet.name(seat)
    name = given or tr("Player {number}", number=seat + 1)
    font = sheet.name_font if given else BLACK
    return label(name, NAME_AT, SUBHEADING * 1.1, font, width=NAME_WIDTH_MM)
