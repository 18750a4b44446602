"""The user's own words, names and titles, which are set whole in whatever room there is."""

from __future__ import annotations

import math
from bisect import bisect_left
from collections.abc import Iterable
from typing import Literal

from ..print import Font
from ..print.page import Shape
from .fitting import HAIR
from .typeset import CAP_HEIGHT, label, plain_rows, scaled_later, smallest

SMALLEST_SHARE = 0.7  # of the size asked for; below it, a second row is tried
MOST_ROWS = 3
LEADING = 1.1  # accents just clear the row above
WIDTHS_TRIED = 64


def own_words(
    text: str,
    at: complex,
    size: float,
    font: Font,
    colour: str,
    width: float,
    between: tuple[float, float],
    align: Literal["left", "centre", "right"] = "left",
) -> list[Shape]:
    """`text` on the baseline `at`, shrunk to `width` if need be, and never cut short.

    If it would get too small, it takes several rows `between` a top and a bottom y.
    """
    least = smallest().label
    size = max(size, least)
    share = SMALLEST_SHARE if " " in text else 0  # a single word is parted only as a last resort
    if font.width(text) * max(least, share * size) <= width:
        return [label(text, at, size, font, colour, align, width)]
    top, bottom = between

    def size_of(rows: list[str]) -> float:
        return min(size, (bottom - top) / (LEADING * len(rows)), width / max(map(font.width, rows)))

    rows = max((_even_rows(text, font, count + 1) for count in range(MOST_ROWS)), key=size_of)
    if size_of(rows) < least:  # then a long word is parted too
        rows = max(rows, plain_rows(text, width, least, font), key=size_of)
    size = size_of(rows)
    if len(rows) > 1:
        first_middle = (top + bottom - (len(rows) - 1) * LEADING * size) / 2
        at = complex(at.real, first_middle + CAP_HEIGHT * size / 2)
    with scaled_later(math.inf):  # in the tightest spot, small type is better than a lost name
        return [
            label(row, at + 1j * index * LEADING * size, size, font, colour, align, width)
            for index, row in enumerate(rows)
        ]


def least_height(texts: Iterable[str], font: Font, width: float) -> float:
    """The height that `own_words` needs to keep each of `texts` legible within `width`."""
    least = smallest().label
    too_wide = (text for text in texts if least * font.width(text) > width)
    rows = max((len(plain_rows(text, width, least, font)) for text in too_wide), default=1)
    return rows * LEADING * least + HAIR


def _even_rows(text: str, font: Font, most: int) -> list[str]:
    """`text` in up to `most` rows, as narrow as can be. Words stay whole if it has spaces."""
    whole = font.width(text)
    longest_word = max(map(font.width, text.replace("-", "- ").split()), default=0)
    narrowest = HAIR + (longest_word if longest_word < whole else whole / most)
    widths = [narrowest + (whole - narrowest) * step / WIDTHS_TRIED for step in range(WIDTHS_TRIED)]
    index = bisect_left(widths, True, key=lambda ems: len(plain_rows(text, ems, 1, font)) <= most)
    return plain_rows(text, widths[index], 1, font) if index < len(widths) else [text]
