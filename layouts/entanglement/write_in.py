"""Places to write in: a line for a name, and a box for an answer. Make them inside `set_for`."""

from __future__ import annotations

from ...print.page import Group
from ...print.shapes import line, rectangle, stroked
from ..flow import WIDTH
from ..i18n import tr
from ..style import BODY, BOLD, INK, SOFT_INK, Sheet
from ..typeset import CAP_HEIGHT, Block, label, smallest
from .blocks import booklet_shrinkage

# In millimetres on paper.
HANDWRITING_MM = 8  # the height that a child's letters need
PEN_MM = 0.3
BELOW_LINE_MM = 1
BOX_ROUNDING_MM = 1.2

WORD_GAP = 2  # between a word and its line or box
NAME_END, DATE_START = 0.66 * WIDTH, 0.69 * WIDTH


def instruction_size() -> float:
    """The size of a single line that tells the reader what to do."""
    return max(BODY, smallest().prose)


def handwriting_height(sheet: Sheet) -> float:
    """The height of a place to write in, in a booklet's units."""
    return HANDWRITING_MM / booklet_shrinkage(sheet)


def name_line(sheet: Sheet) -> Block:
    """Lines for a name and a date, across the page."""
    shrinkage = booklet_shrinkage(sheet)
    size = instruction_size()
    height = handwriting_height(sheet)
    baseline = 1j * (height - BELOW_LINE_MM / shrinkage)
    shapes = []
    for word, start, end in ((tr("Name"), 0, NAME_END), (tr("Date"), DATE_START, WIDTH)):
        after_word = start + size * BOLD.width(word) + WORD_GAP
        rule = line(after_word + baseline, end + baseline)
        shapes += [
            label(word, start + baseline, size, BOLD),
            stroked(SOFT_INK, PEN_MM / shrinkage, rule),
        ]
    return Block([Group(tuple(shapes), classes="name-line")], height)


def answer_box(sheet: Sheet) -> Block:
    """An empty box for one letter, after its word."""
    shrinkage = booklet_shrinkage(sheet)
    size = instruction_size()
    side = handwriting_height(sheet)
    word = tr("Answer")
    left = size * BOLD.width(word) + WORD_GAP
    outline = rectangle(left, side, side, BOX_ROUNDING_MM / shrinkage)
    shapes = (
        label(word, 1j * (side + CAP_HEIGHT * size) / 2, size, BOLD),
        stroked(INK, PEN_MM / shrinkage, outline),
    )
    return Block([Group(shapes, classes="answer-box")], side, left + side)
