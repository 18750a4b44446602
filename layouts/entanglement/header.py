"""The head of a board: its title, its facts and, where they fit legibly, the rules."""

from __future__ import annotations

from typing import NamedTuple

from ...generator.entanglement import Board
from ...print import Font
from ...print.page import Shape, placed
from ...print.shapes import line, stroked
from ..fitting import headroom, least_width, usual_width
from ..i18n import tr
from ..own_words import own_words
from ..style import BLACK, BOLD, FINE, INK, REGULAR, RULE, SMALL, SOFT_INK, Sheet
from ..typeset import LEADING, Block, label, legible, paragraph
from .blank import Blank
from .board_texts import CREDIT, ROTATE, board_facts, seats_matter, sheet_rules
from .frame import Frame

INSET = 0.2  # keeps the round ends of lines out of the margin
DIVIDER_PEN = 0.25
MOST_SPARE = 2  # between the title and short rules
LEADINGS = (LEADING, 1.2, 1.12)  # lines move closer before the rules are left out
CLOSEST_LEADING = 1.1  # accents still clear the line above
BESIDE_TITLE = 2  # before the lines at its right
LOWER_LINE_SHARE = 0.86  # of the upper line's size
MOST_AT_RIGHT = 0.8  # of the row, so that some of the title is always left
GAME = "Entanglement"


class _Plan(NamedTuple):
    """One arrangement of the header, in millimetres before scaling."""

    title_size: float
    title_baseline: float  # the lower line at its right has the same
    upper_baseline: float
    right_width: float  # which the title leaves free
    rules_top: float
    divider_rise: float  # above the header's lower edge
    facts_size: float
    leadings: tuple[float, ...] = LEADINGS


FULL_SIZE = _Plan(8.4, 7.0, 3.7, 60, 8.9, 0.5, SMALL)
SMALL_SIZE = _Plan(5.4, 5.2, 2.3, 48, 6.7, 0.4, FINE)
# For rules that are longer than the English: the title gives way.
LOW_TITLE = _Plan(5.0, 4.5, 2.0, 60, 5.6, 0.5, FINE, (*LEADINGS, CLOSEST_LEADING))


class _Header(NamedTuple):
    """The room of one header, in the units in which it is laid out."""

    frame: Frame
    plan: _Plan

    @property
    def scale(self) -> float:
        return 1 if self.frame.is_small else self.frame.unit

    @property
    def width(self) -> float:
        return self.frame.cell_width / self.scale - 2 * INSET

    @property
    def height(self) -> float:
        return self.frame.header / self.scale

    @property
    def rules_height(self) -> float:
        return self.height - self.plan.divider_rise - self.plan.rules_top

    def fitted(self, text: str) -> Block | None:
        """`text` under the title, unless it is too long to be read there."""
        with legible(self.frame.paper, self.scale):
            width, leadings = self.width, self.plan.leadings
            tries = (paragraph(text, width, SMALL * 1.1, INK, each) for each in leadings)
            return next((block for block in tries if block.height <= self.rules_height), None)


def _with_rules(board: Board | Blank, frame: Frame) -> tuple[_Header, Block | None]:
    """The first plan that holds the rules, or else the usual one without them."""
    plans = (SMALL_SIZE,) if frame.is_small else (FULL_SIZE, LOW_TITLE)
    rooms = [_Header(frame, plan) for plan in plans]
    text = sheet_rules(board)
    return next(((room, rules) for room in rooms if (rules := room.fitted(text))), (rooms[0], None))


def shows_rules(board: Board | Blank, frame: Frame) -> bool:
    """Whether the board's own header has room for its rules."""
    return _with_rules(board, frame)[1] is not None


def header(board: Board | Blank, sheet: Sheet, frame: Frame, caption: str = "") -> list[Shape]:
    """From the cell's top left corner. A `caption` takes the title's place, which moves aside."""
    room, rules = _with_rules(board, frame)
    plan = room.plan
    title = sheet.title or GAME
    right = room.width
    upper_end, lower_end = (complex(right, y) for y in (plan.upper_baseline, plan.title_baseline))
    with legible(frame.paper, room.scale):
        rules = rules or room.fitted(_in_place_of_rules(board))
        facts = board_facts(board)
        if caption:
            large, font, upper, lower = caption, BLACK, title, facts
        else:
            large, font, upper, lower = title, sheet.display_font, facts, tr(CREDIT)
        if not rules and seats_matter(board):
            lower = tr(ROTATE).strip("*")
        upper_font = sheet.font if caption and sheet.title and sheet.font else BOLD
        size = plan.facts_size
        lower_size = size * LOWER_LINE_SHARE
        title_size = plan.title_size
        if ems := headroom(large):
            title_size = min(title_size, plan.title_baseline / ems)
        lines = [(lower, lower_size, REGULAR), (upper, size, upper_font)]
        right_width = _right_width(room, usual_width(large, title_size, font), lines)
        at_right = right_width - BESIDE_TITLE
        title_at, title_levels = 1j * plan.title_baseline, (0, plan.rules_top)
        upper_levels = 0, plan.title_baseline - lower_size
        shapes: list[Shape] = [
            *own_words(large, title_at, title_size, font, INK, right - right_width, title_levels),
            *own_words(upper, upper_end, size, upper_font, INK, at_right, upper_levels, "right"),
            label(lower, lower_end, lower_size, REGULAR, SOFT_INK, "right", at_right),
        ]
    if rules:
        spare = room.rules_height - rules.height
        shapes += placed(rules.shapes, 1j * (plan.rules_top + min(spare / 2, MOST_SPARE)))
    level = 1j * (room.height - plan.divider_rise)
    shapes.append(stroked(RULE, DIVIDER_PEN, line(level, level + room.width)))
    return placed(shapes, INSET * room.scale, room.scale)


def _right_width(room: _Header, title_width: float, lines: list[tuple[str, float, Font]]) -> float:
    """The width for the `lines` right of the title.

    They get what the title leaves free, and more if they would otherwise be cut short.
    """
    usual = max(usual_width(*each) for each in lines) + BESIDE_TITLE
    least = max(least_width(text, font) for text, _, font in lines) + BESIDE_TITLE
    wanted = max(least, min(usual, room.width - title_width))
    return max(room.plan.right_width, min(wanted, MOST_AT_RIGHT * room.width))


def _in_place_of_rules(board: Board | Blank) -> str:
    pointer = tr("The rules are on a page of their own.")
    return " ".join((pointer, tr(ROTATE))) if seats_matter(board) else pointer
