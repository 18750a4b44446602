"""Measured text: single lines that shrink to fit, and paragraphs that wrap."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import groupby
from typing import Literal, NamedTuple

from ..print import Font
from ..print.page import Shape, Text
from .style import BODY, BOLD, INK, REGULAR

LEADING = 1.3
CAP_HEIGHT = 0.66  # ems
FIRST_BASELINE = 0.85  # ems below the top of a paragraph
LEFT_OF_ANCHOR = {"left": 0, "centre": 0.5, "right": 1}  # the share of a line, by its alignment

Run = tuple[Font, str]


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
    """One line on the baseline `at`, shrunk if wider than `width`. It is never read as markup."""
    ems = font.width(text)
    if width is not None and ems * size > width:
        size = width / ems
    return Text(at - ems * size * LEFT_OF_ANCHOR[align], text, font, size, colour)


def centred(text: str, at: complex, size: float, font: Font = BOLD, colour: str = INK) -> Text:
    """Capitals or digits with their middle at `at`."""
    return label(text, at + 0.5j * CAP_HEIGHT * size, size, font, colour, "centre")


def paragraph(markup: str, width: float, size: float = BODY, colour: str = INK) -> Block:
    """Our own prose, in which `*stars*` make words bold. Users' words go through `label`."""
    lines = _wrapped(markup, width, size)
    shapes: list[Shape] = []
    for row, runs in enumerate(lines):
        pen = 1j * size * (FIRST_BASELINE + row * LEADING)
        for font, alike in groupby(runs, key=lambda run: run[0]):
            text = "".join(part for _, part in alike)
            if text.strip():
                shapes.append(Text(pen, text.rstrip(), font, size, colour))
            pen += size * font.width(text)
    return Block(shapes, len(lines) * size * LEADING)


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


def fitted_paragraph(
    markup: str, width: float, height: float, size: float, colour: str = INK
) -> Block:
    """A paragraph at `size`, or as much smaller as it takes to fit."""
    while (block := paragraph(markup, width, size, colour)).height > height:
        size *= 0.97
    return block
