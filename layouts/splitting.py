"""Splits a block that is too tall for its page, along a horizontal line that crosses nothing."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..print.page import STILL, Group, Motion, Moved, Shape, Text, leaves, placed
from .typeset import FIRST_BASELINE, Block

FRAME = "frame"  # the class of a border round text, which is left out if that text is parted
DESCENT = 0.22  # ems below the baseline
WORTH_A_PARAGRAPH_BREAK = 0.8  # of the room: a page may end this early, to end at a wider gap


class _Piece(NamedTuple):
    """Something that is never parted: a line of text, a path or a group."""

    shape: Shape
    top: float
    bottom: float
    is_frame: bool


class _Gap(NamedTuple):
    """Blank paper right across a block."""

    top: float
    bottom: float


def split(block: Block, height: float) -> tuple[Block, Block] | None:
    """The start of `block` within `height`, and the rest. None if no gap comes early enough."""
    pieces = list(_pieces(block.shapes, STILL))
    contents = [piece for piece in pieces if not piece.is_frame]
    gaps = [gap for gap in _gaps(contents) if gap.top <= height]
    if not gaps:
        return None
    late = [gap for gap in gaps if gap.top >= WORTH_A_PARAGRAPH_BREAK * height] or gaps[-1:]
    gap = max(late, key=lambda gap: (round(gap.bottom - gap.top, 1), gap.top))
    above = [piece.shape for piece in pieces if piece.bottom <= gap.top]
    below = [piece.shape for piece in pieces if piece.top >= gap.bottom]
    return Block(above, gap.top), Block(placed(below, -1j * gap.bottom), block.height - gap.bottom)


def _pieces(shapes: Iterable[Shape], motion: Motion) -> Iterator[_Piece]:
    for shape in shapes:
        if isinstance(shape, Moved):
            yield from _pieces(shape.shapes, motion.after(shape.motion))
            continue
        moved = Moved((shape,), motion)
        if levels := list(_levels(moved)):
            is_frame = isinstance(shape, Group) and shape.classes == FRAME
            yield _Piece(moved, min(levels), max(levels), is_frame)


def _levels(shape: Shape) -> Iterator[float]:
    for leaf in leaves([shape]):
        if isinstance(leaf, Text):
            yield leaf.at.imag - FIRST_BASELINE * leaf.size
            yield leaf.at.imag + DESCENT * leaf.size
        else:
            yield from (point.imag for contour in leaf.contours for point in contour.points)


def _gaps(pieces: list[_Piece]) -> Iterator[_Gap]:
    reached = None
    for piece in sorted(pieces, key=lambda piece: piece.top):
        if reached is not None and piece.top > reached:
            yield _Gap(reached, piece.top)
        reached = piece.bottom if reached is None else max(reached, piece.bottom)
