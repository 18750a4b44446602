"""A player's card, with their ship and the four things to do on a turn."""

from __future__ import annotations

from ....generator.entagon.rules import Rules
from ....print.page import Shape, placed
from ....print.shapes import rectangle, stroked
from ...flow import prose
from ...style import ACCENT, BLACK, SMALL, SUBHEADING, Sheet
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

ACTIONS = (
    translatable("*Draw* a gon. With three in hand, you must place."),
    translatable(
        "*Move* to a neighbour, or from gate to gate. *Field:* mine 1 for each belt that meets it. "
        "*Station:* raw material becomes energy. *Another ship:* no gain; each of you puts the "
        "other's ship 1 or 2 steps away."
    ),
    translatable("*Place* two gons under a lifted one; with a gate, back to back."),
    translatable("*Remove* pairs from tips, for 2 energy each. Red edges score 2."),
)


def reference_card(
    seat: int, sheet: Sheet, brush: Brush, rules: Rules, head_start: int
) -> list[Shape]:
    """The card for `seat`, with the origin at its top left corner."""
    ship = SHIPS[seat]
    frame = rectangle(
        complex(FRAME_INSET_MM, FRAME_INSET_MM),
        CARD_WIDTH_MM - 2 * FRAME_INSET_MM,
        CARD_HEIGHT_MM - 2 * FRAME_INSET_MM,
        FRAME_ROUNDING_MM,
    )
    paragraphs = (*map(tr, ACTIONS), " ".join(_reminders(head_start, rules)))
    actions = prose(*paragraphs, width=CARD_WIDTH_MM - 2 * TEXT_INSET_MM, size=SMALL)
    return [
        stroked(ship.colour, 0.6, frame),
        *placed(ship.picture(brush), SHIP_AT, SHIP_SCALE),
        _name(seat, sheet),
        label(tr("On your turn, do one:"), PROMPT_END, SMALL, colour=ACCENT, align="right"),
        *placed(actions.shapes, ACTIONS_AT),
    ]


def _reminders(head_start: int, rules: Rules) -> list[str]:
    if rules.last_rounds is None:
        return [tr("Other gons go first, then stations, and the gate with its flat galaxy.")]
    reminders = [
        tr("*Moved or removed? Then draw one gon.*"),
        tr("A galaxy keeps its gate and one station until it is flat."),
        tr("Stack empty: finish the round, and play {rounds} more.", rounds=rules.last_rounds),
    ]
    if head_start:
        reminders.append(tr("*Add {points} to your score.*", points=head_start))
    return reminders


def _name(seat: int, sheet: Sheet) -> Shape:
    given = sheet.name(seat)
    name = given or tr("Player {number}", number=seat + 1)
    font = sheet.name_font if given else BLACK
    return label(name, NAME_AT, SUBHEADING * 1.1, font, width=NAME_WIDTH_MM)
