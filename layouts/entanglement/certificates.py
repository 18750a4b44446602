"""A certificate for each child, with a board to play on.

It is laid out for A4 and scaled. Its wording has no noun or verb that would need a gender.
"""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import Literal, NamedTuple

from ...generator.entanglement import Board, BoardSpec
from ...generator.entanglement.board import CROSSINGS
from ...generator.entanglement.curve.floors import MOST_BUSY
from ...print import Page
from ...print.page import Contour, Shape, placed
from ...print.shapes import bezier, filled, line, rectangle, stroked
from ..fitting import usual_width
from ..i18n import tr, tr_plural, translatable
from ..own_words import own_words
from ..style import BLACK, BODY, BOLD, FINE, INK, REGULAR, SMALL, SOFT_INK, WHITE, Sheet
from ..typeset import LEADING, caption, label, legible, smallest
from . import drawing, ornaments
from .blocks import scaled_to_fit
from .board_texts import CREDIT
from .frame import A4_MM2, PAGE_SHARE
from .ornaments import BLUE, EDGE_PEN, GOLDEN, GREEN, Colours

USUAL_CROSSINGS = 20  # a short game

# Millimetres on A4.
LEAST_WIDTH, LEAST_HEIGHT = 196.0, 265.0  # within the margins of both A4 and Letter
PLAIT_STEP = 2.9
SIDE = 22.0  # from the margin to the words and the board
TITLE_SIZE, TITLE_LEVEL, TITLE_ROOM = 6.4, 26.0, (17.5, 30.0)
HEADING_SIZE, HEADING_LEVEL = 15.0, 46.5
BESIDE_HEADING = 17.0  # for a star or a laurel
NAME_SIZE, NAME_LEVEL, NAME_ROOM = 20.0, 73.5, (56.0, 80.0)
DIVIDER_LEVEL = 82.5
REASON_SIZE, REASON_LEVEL = 5.4, 93.0
TALLY_SIZE, TALLY_LEVEL = 4.0, 99.5
BOARD_TOP = 106.0
UNDER_BOARD = 5.0
RULES_EMS = 70  # the room kept for the rules, the same in every language
RAGGED = 1.2  # rows that break at spaces need this much more than their share
LONGEST_BOARD = 1.9  # its long side over its short one
# These rise from the bottom margin.
RULES_RISE, SEAL_RISE, LINES_RISE, CREDIT_RISE = 48.0, 34.0, 30.0, 17.0
SEAL_RADIUS = 11.5

BOARD_RIBBON_MM = 1.7  # at a weight of 1; wide enough to colour in
BOARD_PEN_MM = 0.3


class Award(NamedTuple):
    """What a certificate is given for."""

    name: str
    honour: Literal["champion", "finalist", "player"]
    games: int  # played
    wins: int


class _Look(NamedTuple):
    heading: str
    reason: str
    colours: Colours
    band: int  # the border's width, in steps of its plait


CERTIFICATE = translatable("Certificate")
LOOKS = {
    "champion": _Look(
        translatable("First place"), translatable("for winning the tournament"), GOLDEN, 4
    ),
    "finalist": _Look(CERTIFICATE, translatable("for reaching the play-off"), GREEN, 3),
    "player": _Look(CERTIFICATE, translatable("for thinking ahead and playing fair"), BLUE, 3),
}


class _Room(NamedTuple):
    """The space within the margins in the layout's units, and their size on paper."""

    width: float
    height: float
    scale: float

    @classmethod
    def on(cls, sheet: Sheet) -> _Room:
        paper = sheet.paper.upright
        scale = min(paper.inner_width / LEAST_WIDTH, paper.inner_height / LEAST_HEIGHT)
        return cls(paper.inner_width / scale, paper.inner_height / scale, scale)

    @property
    def measure(self) -> float:
        """The width of a line of text."""
        return self.width - 2 * SIDE

    @property
    def rules_top(self) -> float:
        rows = math.ceil(RULES_EMS * _rules_size() / self.measure)
        return self.height - RULES_RISE - rows * LEADING * _rules_size()

    @property
    def frame_mm(self) -> tuple[float, float]:
        """The board's width and height on paper."""
        height = self.rules_top - UNDER_BOARD - BOARD_TOP
        width, height = (
            min(self.measure, LONGEST_BOARD * height),
            min(height, LONGEST_BOARD * self.measure),
        )
        return round(width * self.scale, 2), round(height * self.scale, 2)


def certificate_spec(sheet: Sheet) -> BoardSpec:
    """A board for two that fills the middle of a certificate.

    Paper too small for any board gets the smallest, which the page shrinks: a tournament that has
    been played to its end is never refused its certificates.
    """
    room = _Room.on(sheet)
    with legible(sheet.paper, room.scale):
        width, height = room.frame_mm
    sheets = width * height / PAGE_SHARE / A4_MM2
    crossings = max(CROSSINGS[0], min(USUAL_CROSSINGS, int(MOST_BUSY * sheets)))
    growth = math.sqrt(max(1, crossings / MOST_BUSY / sheets))
    return BoardSpec(
        crossings=crossings, width=growth * width, height=growth * height, sheets=growth**2 * sheets
    )


def certificate_page(award: Award, board: Board, sheet: Sheet) -> Page:
    """`board` is one of `certificate_spec`. The page is upright, and has no command on it."""
    sheet = sheet.upright
    room, look = _Room.on(sheet), LOOKS[award.honour]
    if sheet.is_black:  # any line but a white one turns black
        look = look._replace(colours=look.colours._replace(core=WHITE))
    with legible(sheet.paper, room.scale):
        shapes = [
            *_border(look, room),
            *placed(_head(award, look, room, sheet), room.width / 2),
            *_foot(look.colours, room),
        ]
        board = scaled_to_fit(board, *room.frame_mm)
        middle = room.scale * complex(room.width, BOARD_TOP + room.rules_top - UNDER_BOARD) / 2
    corner = sheet.paper.inner_corner
    with legible(sheet.paper):
        picture = _board(board, look.colours)
    board_corner = corner + middle - complex(board.width, board.height) / 2
    return sheet.page(
        [*placed(shapes, corner, room.scale), *placed(picture, board_corner)], award.name
    )


def _rules_size() -> float:
    return max(SMALL, smallest().prose)


def _border(look: _Look, room: _Room) -> list[Shape]:
    inset = look.band * PLAIT_STEP + 2
    inner = rectangle(inset * (1 + 1j), room.width - 2 * inset, room.height - 2 * inset, 1.5)
    plait = ornaments.border(room.width, room.height, look.band, PLAIT_STEP, look.colours)
    return [*plait, stroked(look.colours.edge, EDGE_PEN, inner)]


def _head(award: Award, look: _Look, room: _Room, sheet: Sheet) -> list[Shape]:
    """All above the board, centred on x = 0."""
    width, colours = room.measure, look.colours
    title = sheet.title or tr("Entanglement tournament")
    title_font = sheet.font if sheet.font and sheet.title else BOLD
    at, between = 1j * HEADING_LEVEL, width - 2 * BESIDE_HEADING
    heading = label(tr(look.heading), at, HEADING_SIZE, BLACK, colours.words, "centre", between)
    if award.honour == "champion":
        beside = ornaments.laurels(heading, colours, 11)
    else:
        left, right = ornaments.ends_of(heading)
        beside = [ornaments.little_star(end, 3.6, colours) for end in (left - 8, right + 8)]
    name_font = sheet.font or BLACK
    shapes = [
        *own_words(
            title, 1j * TITLE_LEVEL, TITLE_SIZE, title_font, INK, width, TITLE_ROOM, "centre"
        ),
        heading,
        *beside,
        *own_words(
            award.name, 1j * NAME_LEVEL, NAME_SIZE, name_font, INK, width, NAME_ROOM, "centre"
        ),
        *placed([_divider(0.4 * width, colours)], 1j * DIVIDER_LEVEL),
        label(tr(look.reason), 1j * REASON_LEVEL, REASON_SIZE, REGULAR, INK, "centre", width),
    ]
    if tally := _tally(award):
        at = 1j * TALLY_LEVEL
        shapes.append(label(tally, at, TALLY_SIZE, BOLD, colours.words, "centre", width))
    return shapes


def _tally(award: Award) -> str:
    """Wins or games, never both: the difference would be the games that were lost.

    Only the play-off's players get wins, or the line would show who had none.
    """
    if award.wins and award.honour != "player":
        return tr_plural("{count} game won", "{count} games won", award.wins)
    if award.games:
        return tr_plural("{count} game played", "{count} games played", award.games)
    return ""


def _divider(reach: float, colours: Colours) -> Shape:
    """A line with three curls in its middle."""
    cubics: list[Sequence[complex]] = [(-reach, -reach, -7.5, -7.5)]
    for x, depth in ((-5, 3j), (0, 4.2j), (5, 3j)):
        cubics.append((x - 2.5, x + 2.5, x + 2.4 + depth, x + depth))
        cubics.append((x + depth, x - 2.4 + depth, x - 2.5, x + 2.5))
    cubics.append((7.5, 7.5, reach, reach))
    return stroked(colours.edge, EDGE_PEN, bezier(cubics))


def _foot(colours: Colours, room: _Room) -> list[Shape]:
    """All below the board: its rules, a seal between two lines to write on, and the credit."""
    size = max(BODY, smallest().label)
    middle = room.width / 2
    level = room.height - max(LINES_RISE, CREDIT_RISE + 2 * LEADING * size)
    rules = tr(
        "Play it! From your start, take turns to trace a free line to another crossing. "
        "The last to move wins."
    )
    whole = usual_width(rules, _rules_size())
    even_width = min(room.measure, RAGGED * whole / math.ceil(whole / room.measure))
    credit_at = complex(middle, room.height - CREDIT_RISE)
    shapes = [
        *placed(
            caption(rules, even_width, _rules_size(), SOFT_INK).shapes,
            complex(middle - even_width / 2, room.rules_top),
        ),
        *ornaments.seal(complex(middle, room.height - SEAL_RISE), SEAL_RADIUS, colours),
        label(tr(CREDIT), credit_at, FINE, REGULAR, SOFT_INK, "centre", room.measure),
    ]
    length = room.measure / 2 - SEAL_RADIUS - 8
    for words, left in ((tr("Date"), SIDE), (tr("Signature"), room.width - SIDE - length)):
        start = complex(left, level)
        under = start + length / 2 + 1j * (1 + size)
        shapes.append(stroked(INK, EDGE_PEN, line(start, start + length)))
        shapes.append(label(words, under, size, REGULAR, INK, "centre", length))
    return shapes


def _board(board: Board, colours: Colours) -> list[Shape]:
    """The curve as a hollow ribbon that a pen can fill, with every other face tinted."""
    weight = drawing.weight(board)
    strand = bezier([cubic for segment in board.segments for cubic in segment.cubics], closed=True)
    return [
        filled(colours.wash, *_chequered(board)),
        *ornaments.ribbon(strand, BOARD_RIBBON_MM * weight, colours.edge, WHITE, BOARD_PEN_MM),
        drawing.rings(board.nodes, 1.25 * weight),
        *drawing.starts(board),
    ]


def _chequered(board: Board) -> list[Contour]:
    """Outlines that enclose every other face.

    The tinted side changes at each crossing, so every other segment is followed backwards.
    """
    leaving: dict[int, list[tuple[int, Sequence[Sequence[complex]]]]] = defaultdict(list)
    for index, segment in enumerate(board.segments):
        if index % 2:
            backwards = [cubic[::-1] for cubic in reversed(segment.cubics)]
            leaving[segment.end].append((segment.start, backwards))
        else:
            leaving[segment.start].append((segment.end, segment.cubics))
    outlines = []
    for node in list(leaving):
        cubics: list[Sequence[complex]] = []
        while leaving[node]:
            node, more = leaving[node].pop()
            cubics += more
        if cubics:
            outlines.append(bezier(cubics, closed=True))
    return outlines
