"""Measured text: single lines that shrink to fit, and paragraphs that wrap."""

from __future__ import annotations

import re
from itertools import groupby
from typing import Literal, NamedTuple

from ..print import Font
from ..print.page import Shape, Text
from .style import BODY, BOLD, INK, REGULAR

LEADING = 1.3
CAP_HEIGHT = 0.66  # ems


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
    """One line on the baseline `at`, shrunk if it is wider than `width`. The text is never read as markup."""
    ems = font.width(text)
    if width is not None and ems * size > width:
        size = width / ems
    return Text(
        at - ems * size * {"left": 0, "centre": 0.5, "right": 1}[align], text, font, size, colour
    )


def centred(text: str, at: complex, size: float, font: Font = BOLD, colour: str = INK) -> Text:
    """Capitals or digits with their middle at `at`."""
    return label(text, at + 0.5j * CAP_HEIGHT * size, size, font, colour, "centre")


def paragraph(markup: str, width: float, size: float = BODY, colour: str = INK) -> Block:
    """Our own prose, in which `*stars*` make words bold. Users' words go through `label` instead."""
    lines: list[list[tuple[Font, str]]] = [[]]
    used, bold = 0.0, False
    for word in re.findall(r"[^ ]+", markup):
        runs = []
        for index, part in enumerate(f"{word} ".split("*")):
            bold ^= index > 0
            runs.append((BOLD if bold else REGULAR, part))
        advance = size * sum(font.width(part) for font, part in runs)
        if lines[-1] and used + advance - size * REGULAR.width(" ") > width:
            lines.append([])
            used = 0
        lines[-1] += [run for run in runs if run[1]]
        used += advance
    shapes: list[Shape] = []
    for row, runs in enumerate(lines):
        at = 1j * size * (0.85 + row * LEADING)
        for font, parts in groupby(runs, key=lambda run: run[0]):
            text = "".join(part for _, part in parts)
            if text.strip():
                shapes.append(Text(at, text.rstrip(), font, size, colour))
            at += size * font.width(text)
    return Block(shapes, len(lines) * size * LEADING)


def fitted_paragraph(
    markup: str, width: float, height: float, size: float, colour: str = INK
) -> Block:
    """A paragraph at `size`, or as much smaller as it takes to fit."""
    while (block := paragraph(markup, width, size, colour)).height > height:
        size *= 0.97
    return block
