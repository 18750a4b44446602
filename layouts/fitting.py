"""How much room our own words need. They are never cut off, so a layout asks before it divides."""

from __future__ import annotations

from collections.abc import Iterable

from ..print import Font
from ..print.page import Shape, Text, leaves
from .style import INK, REGULAR
from .typeset import LEADING, Block, label, plain_rows, smallest

HAIR = 1e-6  # added to measured widths, so that rounding never makes a line too long for its room
ACCENTED_CAP_HEIGHT = 0.95  # ems, in the heaviest type
ACCENTED_SMALL_HEIGHT = 0.85


def usual_width(text: str, size: float, font: Font = REGULAR) -> float:
    """The width of a `label` that has all the room it wants."""
    return max(size, smallest().label) * font.width(text) + HAIR


def least_width(text: str, font: Font = REGULAR) -> float:
    """The narrowest room into which a `label` can shrink without being cut short."""
    return usual_width(text, 0, font)


def headroom(text: str) -> float:
    """The ems that accents need above the baseline, or 0 if `text` has none."""
    accented = [letter for letter in text if not letter.isascii()]
    if any(map(str.isupper, accented)):
        return ACCENTED_CAP_HEIGHT
    return ACCENTED_SMALL_HEIGHT * any(map(str.islower, accented))


def whole_rows(text: str, width: float, font: Font = REGULAR) -> list[str]:
    """One row if a `label` can shrink to `width`, or else several."""
    if least_width(text, font) <= width:
        return [text]
    return plain_rows(text, width, smallest().label, font)


def whole_label(
    text: str, at: complex, size: float, font: Font, width: float, colour: str = INK
) -> Block:
    """A `label` that wraps rather than be cut short. The block's height omits the first row."""
    rows = whole_rows(text, width, font)
    size = size if len(rows) == 1 else smallest().label
    step = LEADING * size
    shapes: list[Shape] = [
        label(row, at + 1j * step * index, size, font, colour, width=width)
        for index, row in enumerate(rows)
    ]
    return Block(shapes, step * (len(rows) - 1), width)


def reach_of_words(shapes: Iterable[Shape]) -> tuple[float, float]:
    """How far left and right of the origin the text among `shapes` goes. Neither is negative."""
    ends = [0.0]
    for text in (leaf for leaf in leaves(shapes) if isinstance(leaf, Text)):
        end = text.at + text.turn * text.size * text.font.width(text.text)
        ends += [text.at.real, end.real]
    return -min(ends), max(ends)
