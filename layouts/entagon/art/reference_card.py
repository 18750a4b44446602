"""A player's card: their ship, and a turn in pictures."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from random import Random

from ....generator.entagon import Gon
from ....generator.entagon.rules import FULL_HAND, REMOVAL_COST
from ....generator.entagon.triangle import USUAL_SIDE_MM
from ....print.page import Shape, placed
from ....print.shapes import polygon, rectangle, regular, stroked
from ...fitting import least_width, usual_width
from ...flow import arrow, beside, stack
from ...i18n import tr
from ...own_words import own_words
from ...style import BLACK, BOLD, INK, SMALL, SUBHEADING, WHITE, Sheet
from ...typeset import CAP_HEIGHT, Block, label, paragraph
from ..kit import Kit
from .brush import Brush
from .face import face_art
from .magnet_sign import DANGER, GET_HELP, magnet_sign
from .perspective import CORNERS
from .scene import BACK
from .ships import SHIPS
from .tokens import TOKEN_MM, token
from .turn_strip import ACTION_NAMES, turn_strip

CARD_WIDTH_MM = 90.0
FRAME_INSET_MM = 2
FRAME_ROUNDING_MM = 2.5
TEXT_INSET_MM = 5

SHIP_AT = 8.6 + 8.4j
SHIP_SCALE = 0.36
NAME_AT = 15 + 9.8j
NAME_WIDTH_MM = 68
NAME_BETWEEN_MM = (3.2, 13.0)  # from the frame to the text
TURN_AT = complex(TEXT_INSET_MM, 13.6)
ICON_MM = 14.0
BETWEEN_ROWS_MM = 1.0
BELOW_TEXT_MM = 3.4
SIGN_MM = 7
BESIDE_SIGN_MM = 8.6
LEADING = 1.1  # tighter than a booklet's, so that 9 pt fit on a card

# A reminder is a row of small pictures and words.
REMINDER_MM = 7.0  # high
WORDS_MM = 3.5
LONGEST_WORDS_MM = 27  # longer ones shrink, so that two rows hold all reminders
SMALL_TOKEN_MM = 6.4
WITHIN_REMINDER_MM = 0.6
BETWEEN_REMINDERS_MM = 2.5  # at least


def card_body(seat: int, width: float, highest: float, kit: Kit) -> Block:
    """What stands under the name on a card of `width`. `height` is that of the whole card.

    To be no higher than `highest`, it drops the reminders and then the turn, but never a warning.
    """
    inner = width - 2 * TEXT_INSET_MM
    turn = turn_strip(kit.rule_set, kit.brush, inner, ICON_MM, SUBHEADING, seat)
    warning = [_warning(inner, kit.brush)] if kit.has_magnets else []
    margins = TURN_AT.imag + BELOW_TEXT_MM
    fullest_first = ([turn, *_in_rows(_reminders(kit), inner)], [turn], [])
    bodies = [stack(*parts, *warning, gap=BETWEEN_ROWS_MM) for parts in fullest_first]
    body = next((each for each in bodies if margins + each.height <= highest), bodies[-1])
    return Block(placed(body.shapes, TURN_AT), margins + body.height, width)


def reference_card(seat: int, sheet: Sheet, brush: Brush, body: Block) -> list[Shape]:
    """The card for `seat` round a `card_body`, with the origin at its top left corner."""
    ship = SHIPS[seat]
    frame = rectangle(
        complex(FRAME_INSET_MM, FRAME_INSET_MM),
        body.width - 2 * FRAME_INSET_MM,
        body.height - 2 * FRAME_INSET_MM,
        FRAME_ROUNDING_MM,
    )
    return [
        stroked(ship.colour, 0.6, frame),
        *placed(ship.picture(brush), SHIP_AT, SHIP_SCALE),
        *_name(seat, sheet, min(NAME_WIDTH_MM, body.width - NAME_AT.real - TEXT_INSET_MM)),
        *body.shapes,
    ]


def _warning(width: float, brush: Brush) -> Block:
    sign = Block([magnet_sign(SIGN_MM * (0.5 + 0.62j), SIGN_MM, brush)], SIGN_MM)
    text = f"*{tr(DANGER)}* {tr(GET_HELP)}"
    return beside(
        sign, paragraph(text, width - BESIDE_SIGN_MM, SMALL, INK, LEADING), BESIDE_SIGN_MM
    )


def _reminders(kit: Kit) -> list[Block]:
    """What a field, a station and red edges give, when to place, and what a pair costs."""
    brush, raw_cost = kit.brush, kit.rule_set.raw_cost

    def words(text: str, most: float = LONGEST_WORDS_MM) -> Block:
        room = max(most, least_width(text, BOLD))
        shape = label(text, 0.5j * CAP_HEIGHT * WORDS_MM, WORDS_MM, BOLD, width=room)
        return Block([shape], 0, usual_width(shape.text, shape.size, BOLD))

    def one(kind: str) -> Block:
        size = SMALL_TOKEN_MM
        return Block(placed(token(kind, 1, brush), size / 2, size / TOKEN_MM), 0, 0.95 * size)

    gives = Block([arrow(0.2, 3.4, width=0.4)], 0, 3.8)
    backs = (polygon(regular(3 + 1.8 * k + 0.8j, 3.4, 3)) for k in range(FULL_HAND))
    hand = Block([stroked(INK, 0.25, back, fill=BACK) for back in backs], 0, 4.2 + 1.8 * FULL_HAND)
    reminders = [
        [_gon(Gon("asteroids", (0, 1, 2)), brush), gives, one("raw")],
        [_gon(Gon("station"), brush), one("raw"), gives, one("energy")],
        [words(str(FULL_HAND)), hand, gives, words(tr(ACTION_NAMES["place"]), most=12)],
        [_gon(Gon("empty", red=True), brush), words("× 2")],
    ]
    price = [words(str(REMOVAL_COST)), one("energy")]
    if raw_cost:
        instead = [words(tr("Too few?"), most=14), words(str(raw_cost)), one("raw")]
        reminders.append([words(tr("Moved? One pair:")), *price, *instead])
    else:
        reminders.append([words(tr("Each pair:")), *price])
    return [_side_by_side(parts, WITHIN_REMINDER_MM) for parts in reminders]


@cache
def _gon(gon: Gon, brush: Brush) -> Block:
    side = REMINDER_MM / 0.866
    art = [stroked(INK, 1.5, polygon(CORNERS), fill=WHITE), *face_art(gon, brush, Random(0))]
    return Block(placed(art, complex(side / 2, REMINDER_MM / 6), side / USUAL_SIDE_MM), 0, side)


def _side_by_side(parts: Sequence[Block], gap: float) -> Block:
    shapes: list[Shape] = []
    left = 0.0
    for part in parts:
        shapes += placed(part.shapes, left)
        left += part.width + gap
    return Block(shapes, 0, left - gap)


def _in_rows(reminders: Sequence[Block], width: float) -> list[Block]:
    """As many in each row as fit, spread over `width`. They come centred on the level 0."""
    rows: list[list[Block]] = []
    for each in reminders:
        if rows and sum(r.width + BETWEEN_REMINDERS_MM for r in rows[-1]) + each.width <= width:
            rows[-1].append(each)
        else:
            rows.append([each])
    blocks = []
    for row in rows:
        gap = (width - sum(each.width for each in row)) / max(1, len(row) - 1)
        blocks.append(
            Block(placed(_side_by_side(row, gap).shapes, 0.5j * REMINDER_MM), REMINDER_MM)
        )
    return blocks


def _name(seat: int, sheet: Sheet, width: float) -> list[Shape]:
    given = sheet.name(seat)
    name = given or tr("Player {number}", number=seat + 1)
    font = sheet.name_font if given else BLACK
    return own_words(name, NAME_AT, SUBHEADING * 1.1, font, INK, width, NAME_BETWEEN_MM)
