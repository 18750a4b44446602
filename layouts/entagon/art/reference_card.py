"""A player's card, with their ship and the four things to do on a turn."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import groupby

from ....generator.entagon.rules import Rules
from ....print.page import Shape, placed
from ....print.shapes import rectangle, stroked
from ...fitting import usual_width
from ...flow import beside, stack
from ...i18n import tr, translatable
from ...own_words import own_words
from ...style import ACCENT, BLACK, INK, SMALL, SUBHEADING, Sheet
from ...typeset import Block, label, paragraph, smallest
from ..kit import Kit
from .brush import Brush
from .magnet_sign import DANGER, GET_HELP, magnet_sign
from .ships import SHIPS

CARD_WIDTH_MM = 90.0
CARD_HEIGHT_MM = 56.0  # at least
FRAME_INSET_MM = 2
FRAME_ROUNDING_MM = 2.5
TEXT_INSET_MM = 5

SHIP_AT = 8.6 + 8.4j
SHIP_SCALE = 0.36
NAME_AT = 15 + 9.8j
NAME_WIDTH_MM = 38
NAME_BETWEEN_MM = (3.2, 13.0)  # from the frame to the text
PROMPT_END = complex(CARD_WIDTH_MM - TEXT_INSET_MM, 9.6)
ACTIONS_AT = complex(TEXT_INSET_MM, 13.4)
BETWEEN_ACTIONS_MM = 0.7
BELOW_TEXT_MM = 3.2
SIGN_MM = 7
BESIDE_SIGN_MM = 8.6
LEADING = 1.16  # tighter than a booklet's, so that 9 pt fit on a card

ACTIONS = (
    translatable("*Draw* a gon. With three in hand, you must place."),
    translatable(
        "*Move* to a neighbour, or from gate to gate. *Field:* mine 1 for each belt that meets it. "
        "*Station:* raw material becomes energy. *Another ship:* no gain; each of you puts the "
        "other's ship 1 or 2 steps away."
    ),
    translatable("*Place* two gons under a lifted one; with a gate, back to back."),
    translatable(
        "*Remove* pairs from tips, for 2 energy each. Edges with teeth make a gon count twice."
    ),
)


def card_text(width: float, highest: float, kit: Kit, head_starts: Mapping[int, int]) -> Block:
    """What stands under the name on a card of `width`. `height` is that of the whole card.

    `head_starts` has the seat's points for each number of players. If the card would be higher
    than `highest`, it only points to the rules, but keeps any warning.
    """
    text_width = width - 2 * TEXT_INSET_MM

    def paragraphs(*texts: str, colour: str = INK) -> list[Block]:
        return [paragraph(text, text_width, SMALL, colour, LEADING) for text in texts]

    prompt = tr("On your turn, do one:")
    size = max(SMALL, smallest().prose)
    after_name = PROMPT_END.real - NAME_AT.real - NAME_WIDTH_MM
    is_prompt_beside_name = width >= CARD_WIDTH_MM and usual_width(prompt, size) <= after_name
    warning = [_warning(text_width, kit.brush)] if kit.has_magnets else []
    text = stack(
        *([] if is_prompt_beside_name else paragraphs(prompt, colour=ACCENT)),
        *paragraphs(*map(tr, ACTIONS)),
        *paragraphs(" ".join(_reminders(head_starts, kit.rule_set)), colour=ACCENT),
        *warning,
        gap=BETWEEN_ACTIONS_MM,
    )
    shapes: list[Shape] = []
    if ACTIONS_AT.imag + text.height + BELOW_TEXT_MM > highest:
        text = stack(*paragraphs(tr("Draw, move, place or remove: see the rules.")), *warning)
    elif is_prompt_beside_name:
        shapes.append(label(prompt, PROMPT_END, size, colour=ACCENT, align="right"))
    height = max(min(CARD_HEIGHT_MM, highest), ACTIONS_AT.imag + text.height + BELOW_TEXT_MM)
    return Block([*shapes, *placed(text.shapes, ACTIONS_AT)], height, width)


def reference_card(seat: int, sheet: Sheet, brush: Brush, text: Block) -> list[Shape]:
    """The card for `seat` round a `card_text`, with the origin at its top left corner."""
    ship = SHIPS[seat]
    frame = rectangle(
        complex(FRAME_INSET_MM, FRAME_INSET_MM),
        text.width - 2 * FRAME_INSET_MM,
        text.height - 2 * FRAME_INSET_MM,
        FRAME_ROUNDING_MM,
    )
    return [
        stroked(ship.colour, 0.6, frame),
        *placed(ship.picture(brush), SHIP_AT, SHIP_SCALE),
        *_name(seat, sheet, min(NAME_WIDTH_MM, text.width - NAME_AT.real - TEXT_INSET_MM)),
        *text.shapes,
    ]


def _warning(width: float, brush: Brush) -> Block:
    sign = Block([magnet_sign(SIGN_MM * (0.5 + 0.62j), SIGN_MM, brush)], SIGN_MM)
    text = f"*{tr(DANGER)}* {tr(GET_HELP)}"
    return beside(
        sign, paragraph(text, width - BESIDE_SIGN_MM, SMALL, INK, LEADING), BESIDE_SIGN_MM
    )


def _reminders(head_starts: Mapping[int, int], rules: Rules) -> list[str]:
    if rules.last_rounds is None:
        return [tr("Other gons go first, then stations, and the gate with its flat galaxy.")]
    reminders = [
        tr("*Moved or removed? Then draw one gon.*"),
        tr("A galaxy keeps its gate and one station until it is flat."),
        tr("Stack empty: finish the round, and play {rounds} more.", rounds=rules.last_rounds),
    ]
    return [*reminders, *_head_start(head_starts)]


def _head_start(head_starts: Mapping[int, int]) -> list[str]:
    """The first number of players is the usual one. The card serves the others too."""
    usual, *_ = head_starts.values()
    sentences = [tr("*Add {points} to your score.*", points=usual)] if usual else []
    for points, counts in groupby(sorted(head_starts), head_starts.__getitem__):
        if points != usual:
            players = "–".join(map(str, counts))
            sentences.append(
                tr("With {players} players, add {points} instead.", players=players, points=points)
            )
    return sentences


def _name(seat: int, sheet: Sheet, width: float) -> list[Shape]:
    given = sheet.name(seat)
    name = given or tr("Player {number}", number=seat + 1)
    font = sheet.name_font if given else BLACK
    return own_words(name, NAME_AT, SUBHEADING * 1.1, font, INK, width, NAME_BETWEEN_MM)
