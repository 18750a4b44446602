"""Measured text: single lines that shrink to fit, and paragraphs that wrap."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import groupby
from typing import Literal, NamedTuple

from ..print import Font, Paper
from ..print.lengths import MM_PER_POINT
from ..print.page import Shape, Text
from .style import BODY, BOLD, INK, REGULAR

LEADING = 1.3
CAP_HEIGHT = 0.66  # ems
FIRST_BASELINE = 0.85  # ems below the top of a paragraph
LEFT_OF_ANCHOR = {"left": 0, "centre": 0.5, "right": 1}  # the share of a line, by its alignment

# The smallest type on paper, in points. A hair is added, so that no rounding falls short.
SMALLEST_PT = 6.02
RULES_PT = 9.02
SMALL_PAPER_RULES_PT = 8.02
FULL_SIZE_MM2 = 0.9 * 210 * 297  # A4 and Letter are above this

Run = tuple[Font, str]


class Smallest(NamedTuple):
    """The smallest type in the units of the layout that is being set."""

    label: float = 0
    prose: float = 0  # rules and instructions


_smallest = ContextVar("smallest", default=Smallest())  # noqa: B039 (a tuple can't change)


def is_full_size(paper: Paper) -> bool:
    """Whether it is as large as A4 or Letter."""
    return paper.width * paper.height >= FULL_SIZE_MM2


@contextmanager
def legible(paper: Paper, scale: float = 1) -> Iterator[None]:
    """Text set inside the `with` block can be read once it is scaled by `scale` on `paper`."""
    rules = RULES_PT if is_full_size(paper) else SMALL_PAPER_RULES_PT
    token = _smallest.set(Smallest(*(size * MM_PER_POINT / scale for size in (SMALLEST_PT, rules))))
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

    If it is wider than `width` it shrinks as far as stays legible, and then loses its end.
    """
    least = smallest().label
    size = max(size, least)
    if width is not None and font.width(text) * size > width:
        text = _shortened(text, font, width / least) if least else text
        size = max(least, min(size, width / font.width(text)))
    ems = font.width(text)
    return Text(at - ems * size * LEFT_OF_ANCHOR[align], text, font, size, colour)


def _shortened(text: str, font: Font, ems: float) -> str:
    if font.width(text) <= ems:
        return text
    dots = "…" if font.has("…") else "."
    while len(text) > 1 and font.width(text + dots) > ems:
        text = text[:-1].rstrip()
    return text + dots


def centred(text: str, at: complex, size: float, font: Font = BOLD, colour: str = INK) -> Text:
    """Capitals or digits with their middle at `at`."""
    size = max(size, smallest().label)
    return label(text, at + 0.5j * CAP_HEIGHT * size, size, font, colour, "centre")


def paragraph(
    markup: str, width: float, size: float = BODY, colour: str = INK, leading: float = LEADING
) -> Block:
    """Our own prose, in which `*stars*` make words bold. Users' words go through `label`."""
    size = max(size, smallest().prose)
    lines = _wrapped(markup, width, size)
    shapes: list[Shape] = []
    for row, runs in enumerate(lines):
        pen = 1j * size * (FIRST_BASELINE + row * leading)
        for font, alike in groupby(runs, key=lambda run: run[0]):
            text = "".join(part for _, part in alike)
            if text.strip():
                shapes.append(Text(pen, text.rstrip(), font, size, colour))
            pen += size * font.width(text)
    return Block(shapes, len(lines) * size * leading)


def caption(text: str, width: float, size: float, colour: str = INK) -> Block:
    """Centred rows under a picture of `width`. It is never read as markup."""
    size = max(size, smallest().label)
    rows = plain_rows(text, width, size)
    first = complex(width / 2, size * FIRST_BASELINE)
    shapes: list[Shape] = [
        label(row, first + 1j * index * size * LEADING, size, colour=colour, align="centre")
        for index, row in enumerate(rows)
    ]
    return Block(shapes, len(rows) * size * LEADING)


def plain_rows(text: str, width: float, size: float, font: Font = REGULAR) -> list[str]:
    """`text` parted at spaces into rows for `label`. It is never read as markup."""
    first, *words = text.split(" ")
    rows = [first]
    for word in words:
        if size * font.width(f"{rows[-1]} {word}") > width:
            rows.append(word)
        else:
            rows[-1] += f" {word}"
    return rows


def _words(markup: str) -> Iterator[list[Run]]:
    """Each word with the space after it, in its fonts."""
    is_bold = False
    for word in re.findall(r"[^ ]+", markup):
        runs = []
        for index, part in enumerate(f"{word} ".split("*")):
            if index > 0:
                is_bold = not is_bold
            if part:
                runs.append((BOLD if is_bold else REGULAR, part))
        yield runs


def _wrapped(markup: str, width: float, size: float) -> list[list[Run]]:
    space = size * REGULAR.width(" ")
    lines: list[list[Run]] = [[]]
    used = 0.0
    for runs in _words(markup):
        advance = size * sum(font.width(part) for font, part in runs)
        if lines[-1] and used + advance - space > width:
            lines.append([])
            used = 0
        lines[-1] += runs
        used += advance
    return lines
