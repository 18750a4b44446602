"""Which way each part of a text runs, by Unicode's bidirectional algorithm."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from itertools import accumulate, groupby

LEFT_TO_RIGHT_MARK, RIGHT_TO_LEFT_MARK = "\u200e", "\u200f"
RIGHT_TO_LEFT = ("R", "AL")  # bidirectional classes


def has_right_to_left(text: str) -> bool:
    """Whether any of its letters is written from right to left."""
    return not text.isascii() and any(
        unicodedata.bidirectional(letter) in RIGHT_TO_LEFT for letter in text
    )


def is_right_to_left(text: str) -> bool:
    """Whether `text` as a whole runs so, which its first letter decides."""
    kinds = map(unicodedata.bidirectional, text)
    return next((kind != "L" for kind in kinds if kind == "L" or kind in RIGHT_TO_LEFT), False)


def levels(text: str) -> list[int]:
    """How deeply each character is embedded. An odd level runs from right to left."""
    if not has_right_to_left(text):
        return [0] * len(text)
    from bidi import get_display

    # Only this form of python-bidi pairs brackets, and only its report gives the levels, by byte.
    data = text.encode(errors="replace")
    report = str(get_display(data.decode(), debug=True)).rpartition(" levels: [")[2]
    by_byte = re.findall(r"Level\(\s*(\d+)", report)
    starts = accumulate((len(letter.encode(errors="replace")) for letter in text[:-1]), initial=0)
    return [int(by_byte[start]) for start in starts]


def visual_order(run_levels: Sequence[int]) -> list[int]:
    """The places of runs with these levels, from the leftmost to the rightmost."""
    order = list(range(len(run_levels)))
    for level in range(max(run_levels, default=0), 0, -1):
        spans = groupby(order, key=lambda index, level=level: run_levels[index] >= level)
        order = [index for turns, span in spans for index in list(span)[:: -1 if turns else 1]]
    return order
