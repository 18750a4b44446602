"""Measured text: single lines that shrink to fit, and paragraphs that wrap."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import groupby
from typing import Literal, NamedTuple

from ..print import Font, Paper
from ..print.lengths import MM_PER_POINT
from ..print.page import Shape, Text
from ..print.text.breaking import Row, broken
from ..print.text.clusters import clusters
from ..print.text.direction import (
    LEFT_TO_RIGHT_MARK,
    RIGHT_TO_LEFT_MARK,
    has_right_to_left,
    is_right_to_left,
    levels,
    visual_order,
)
from .style import BODY, BOLD, INK, REGULAR

LEADING = 1.3
CAP_HEIGHT = 0.66  # ems
FIRST_BASELINE = 0.85  # ems below the top of a paragraph
ROOM_ABOVE, ROOM_BELOW = 0.83, 0.25  # ems from the baseline, that a layout leaves for a label
BETWEEN_ROWS = 0.04  # ems, at least, from the ink of one row to that of the next
LEFT_OF_ANCHOR = {"left": 0, "centre": 0.5, "right": 1}  # the share of a line, by its alignment

# The smallest type on paper, in points. A hair is added, so that no rounding falls short.
SMALLEST_PT = 6.02
RULES_PT = 9.02
SMALL_PAPER_RULES_PT = 8.02
FULL_SIZE_MM2 = 0.9 * 210 * 297  # A4 and Letter are above this


class _Run(NamedTuple):
    """A stretch of a paragraph in one font and one direction."""

    start: int
    end: int
    font: Font
    # The bidi embedding level, which is odd for right-to-left text.
    level: int  # odd from right to left


class Smallest(NamedTuple):
    """The smallest type in the units of the layout that is being set."""

    label: float = 0
    prose: float = 0  # rules and instructions


_smallest = ContextVar("smallest", default=Smallest())  # noqa: B039 (a tuple can't change)


def is_full_size(paper: Paper) -> bool:
    """Whether it is as large as A4 or Letter."""
    return paper.width * paper.height >= FULL_SIZE_MM2


@contextmanager
def legible(paper: Paper, scale: float = 1, least_pt: float = SMALLEST_PT) -> Iterator[None]:
    """Text set inside the `with` block can be read once it is scaled by `scale` on `paper`."""
    rules = RULES_PT if is_full_size(paper) else SMALL_PAPER_RULES_PT
    token = _smallest.set(Smallest(*(size * MM_PER_POINT / scale for size in (least_pt, rules))))
    try:
        yield
    finally:
        _smallest.reset(token)


@contextmanager
def scaled_later(scale: float) -> Iterator[None]:
    """Within `legible`, for a part of the layout that will itself be scaled by `scale`."""
    token = _smallest.set(Smallest(*(size / scale for size in smallest())))
    try:
        yield
    finally:
        _smallest.reset(token)


def smallest() -> Smallest:
    """The sizes that `legible` has set, or zeros."""
    return _smallest.get()


class Block(NamedTuple):
    """Shapes that hang down and right from the origin."""

    shapes: list[Shape]
    height: float
    width: float = 0.0  # of a picture; text takes the width that it was given


def label(
    text: str,
    at: complex,
    size: float = BODY,
    font: Font = REGULAR,
    colour: str = INK,
    align: Literal["left", "centre", "right"] = "left",
    width: float | None = None,
) -> Text:
    """One line on the baseline `at`. It is never read as markup.

    If it is wider than `width` it shrinks as far as stays legible, and then loses its end. With a
    `width` it also keeps to the height of a line: tall marks move it, and then shrink it.
    """
    least = smallest().label
    size = max(size, least)
    if width is not None and font.width(text) * size > width:
        text = _shortened(text, font, width / least) if least else text
        size = max(least, min(size, width / font.width(text)))
    if width is not None:
        above, below = font.reach(text)
        top, bottom = ROOM_ABOVE * size, ROOM_BELOW * size
        if above + below > ROOM_ABOVE + ROOM_BELOW:
            size = max(least, (top + bottom) / (above + below))
        at += 1j * (max(0, above * size - top) - max(0, below * size - bottom))
    ems = font.width(text)
    return Text(at - ems * size * LEFT_OF_ANCHOR[align], text, font, size, colour)


def _shortened(text: str, font: Font, ems: float) -> str:
    if font.width(text) <= ems:
        return text
    kept = clusters(text)
    while len(kept) > 1 and (kept[-1].isspace() or font.width("".join(kept) + "…") > ems):
        kept.pop()
    return "".join(kept) + "…"


def centred(text: str, at: complex, size: float, font: Font = BOLD, colour: str = INK) -> Text:
    """Capitals or digits with their middle at `at`."""
    size = max(size, smallest().label)
    return label(text, at + 0.5j * CAP_HEIGHT * size, size, font, colour, "centre")


def paragraph(
    markup: str, width: float, size: float = BODY, colour: str = INK, leading: float = LEADING
) -> Block:
    """Our own prose, in which `*stars*` make words bold. Users' words go through `label`."""
    size = max(size, smallest().prose)
    parts = re.sub(" +", " ", markup).strip(" ").split("*")
    text = "".join(parts)
    all_runs = list(_runs(parts))

    def ems(start: int, end: int) -> float:
        runs = _within(all_runs, start, end)
        return sum(run.font.width(text[run.start : run.end]) for run in runs)

    spans = broken(
        text, width / size, ems, BOLD.width("-") if "*" in markup else REGULAR.width("-")
    )
    rows = [_from_left_to_right(text, all_runs, span) for span in spans]
    drops = _drops(rows, leading)
    shapes: list[Shape] = []
    for index, (runs, drop) in enumerate(zip(rows, drops, strict=True)):
        pen = 1j * size * (FIRST_BASELINE + index * leading + drop)
        if is_right_to_left(text):
            pen += width - size * sum(font.width(run) for font, run in runs)
        for font, run in runs:
            if run.strip():
                # From right to left, a last space stands before the letters.
                shown = run if has_right_to_left(run) else run.rstrip()
                shapes.append(Text(pen, shown, font, size, colour))
            pen += size * font.width(run)
    return Block(shapes, len(rows) * size * leading + size * drops[-1])


def caption(text: str, width: float, size: float, colour: str = INK) -> Block:
    """Centred rows under a picture of `width`. It is never read as markup."""
    size = max(size, smallest().label)
    rows = plain_rows(text, width, size)
    drops = _drops([[(REGULAR, row)] for row in rows], LEADING)
    first = complex(width / 2, size * FIRST_BASELINE)
    shapes: list[Shape] = [
        label(
            row,
            first + 1j * (index * size * LEADING + size * drop),
            size,
            colour=colour,
            align="centre",
        )
        for index, (row, drop) in enumerate(zip(rows, drops, strict=True))
    ]
    return Block(shapes, len(rows) * size * LEADING + size * drops[-1])


def plain_rows(text: str, width: float, size: float, font: Font = REGULAR) -> list[str]:
    """`text` parted into rows for `label`. It is never read as markup."""
    spans = broken(
        text, width / size, lambda start, end: font.width(text[start:end]), font.width("-")
    )
    rows = [text[start:end] + hyphen for start, end, hyphen in spans]
    if is_right_to_left(text):
        return [_leftwards(row) for row in rows]
    return [LEFT_TO_RIGHT_MARK * is_right_to_left(row) + row for row in rows]


def _runs(parts: Sequence[str]) -> Iterator[_Run]:
    """A paragraph's runs. `parts` are its text split at the stars, so every other one is bold."""
    by_letter = levels("".join(parts))
    start = 0
    for index, part in enumerate(parts):
        for level, alike in groupby(by_letter[start : start + len(part)]):
            end = start + len(list(alike))
            yield _Run(start, end, BOLD if index % 2 else REGULAR, level)
            start = end


def _within(runs: Sequence[_Run], start: int, end: int) -> list[_Run]:
    return [
        _Run(max(start, run.start), min(end, run.end), run.font, run.level)
        for run in runs
        if run.start < end and start < run.end
    ]


def _from_left_to_right(text: str, all_runs: Sequence[_Run], row: Row) -> list[tuple[Font, str]]:
    """The runs of one `row` in the order in which they are drawn, each with its font."""
    runs = _within(all_runs, row.start, row.end)
    ordered = []
    for index in visual_order([run.level for run in runs]):
        start, end, font, level = runs[index]
        part = text[start:end] + row.hyphen * (end == row.end)
        ordered.append((font, _leftwards(part) if level % 2 else part))
    return ordered


def _leftwards(text: str) -> str:
    """`text`, so that it runs from right to left even if no letter of its own says so."""
    return text if is_right_to_left(text) else RIGHT_TO_LEFT_MARK + text


def _drops(rows: Sequence[Sequence[tuple[Font, str]]], leading: float) -> list[float]:
    """How many ems each row must move down, for tall accents to clear the row above."""
    drops, drop, room = [], 0.0, FIRST_BASELINE
    for runs in rows:
        reaches = [(0, 0), *(font.reach(run) for font, run in runs)]
        drop += max(0, max(above for above, _ in reaches) - room)
        drops.append(drop)
        room = leading - (max(below for _, below in reaches) or ROOM_BELOW) - BETWEEN_ROWS
    return drops
