"""Puzzles in rows and columns: as many as stay legible, each with its caption."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import NamedTuple

from ...generator.entanglement import Board
from ...print.page import Shape, placed
from .. import flow
from ..flow import GAP, column_width, page_scale, prose, stack
from ..i18n import dotted
from ..style import ACCENT, BLACK, SMALL, SUBHEADING, Sheet
from ..typeset import CAP_HEIGHT, LEADING, Block, label
from .blocks import PICTURE_BORDER_MM, booklet_shrinkage
from .write_in import answer_box, handwriting_height, instruction_size

NUMBER_SCALE = 1.3  # a puzzle's number against a subheading, or against larger instructions
CAPTION_GAP = 2  # after the number
NOTE_GAP = 1  # keeps a note clear of a mark at the foot of its picture
SIDE_CAPTION_MM = 24  # on paper: the width of a caption that stands left of its picture
SMALLEST_PICTURE = 10  # wide or high, even where the paper has no room for it


class Sizing(NamedTuple):
    """How far a kind of picture may shrink to share a page."""

    most_across: int  # and as many down
    shortest_mm: float  # the least that its longer side measures on paper


class Caption(NamedTuple):
    """What is written at a picture."""

    number: int
    phrases: Sequence[str]
    has_box: bool = False  # for the reader's answer
    note: str = ""  # under the picture; one of the grid's `notes`


@dataclass(frozen=True)
class Grid:
    """Equal cells on `height` of a page, for boards shaped like `board`. Fill it in `set_for`."""

    board: Board
    sheet: Sheet
    height: float
    across: int
    down: int
    is_caption_beside: bool  # or else above its picture
    notes: frozenset[str] = frozenset()  # each cell has room for the longest

    @property
    def size(self) -> int:
        """The number of cells."""
        return self.across * self.down

    @property
    def picture_size(self) -> tuple[float, float]:
        """The width and height that a cell leaves to its picture."""
        free = complex(column_width(self.across), self._cell_height) - self._picture_corner
        width, height = free.real - self._border, free.imag - self._border - self._note_height
        return max(SMALLEST_PICTURE, width), max(SMALLEST_PICTURE, height)

    @property
    def picture_mm(self) -> float:
        """The longer side of the board on paper."""
        width, height = self.picture_size
        factor = min(width / self.board.width, height / self.board.height)
        return factor * max(self.board.width, self.board.height) * page_scale(self.sheet)

    def cell(self, caption: Caption, picture: Block) -> Block:
        """`picture`, which must be within `picture_size`, with its caption."""
        words = (
            self._caption_beside(caption)
            if self.is_caption_beside
            else self._caption_above(caption)
        )
        spare = self.picture_size[0] - picture.width
        corner = self._picture_corner + spare / 2
        shapes = [*words, *placed(picture.shapes, corner)]
        if caption.note:
            below = corner.imag + picture.height + self._border + NOTE_GAP
            shapes += placed(self._note(caption.note).shapes, 1j * below)
        return Block(shapes, self._cell_height)

    def filled(self, cells: Sequence[Block]) -> Block:
        """`cells` in rows, in reading order."""
        return stack(*flow.grid(cells, self.across))

    def _note(self, text: str) -> Block:
        return prose(text, width=column_width(self.across), size=SMALL)

    @cached_property
    def _note_height(self) -> float:
        return max((self._note(text).height + NOTE_GAP for text in self.notes), default=0)

    @property
    def _cell_height(self) -> float:
        return (self.height + GAP) / self.down - GAP

    @property
    def _border(self) -> float:
        return PICTURE_BORDER_MM / booklet_shrinkage(self.sheet)

    @property
    def _picture_corner(self) -> complex:
        if self.is_caption_beside:
            caption_room = SIDE_CAPTION_MM / booklet_shrinkage(self.sheet)
        else:
            caption_room = 1j * handwriting_height(self.sheet)
        return caption_room + self._border * (1 + 1j)

    def _caption_above(self, caption: Caption) -> list[Shape]:
        size = instruction_size()
        baseline = 1j * (handwriting_height(self.sheet) + CAP_HEIGHT * size) / 2
        start = _number_size() * BLACK.width(str(caption.number)) + CAPTION_GAP
        end = column_width(self.across)
        shapes = [_number(caption.number, baseline)]
        if caption.has_box:
            box = answer_box(self.sheet)
            end -= box.width + self._border
            shapes += placed(box.shapes, end)
        words = dotted(*caption.phrases)
        return [*shapes, label(words, start + baseline, size, width=end - start - CAPTION_GAP)]

    def _caption_beside(self, caption: Caption) -> list[Shape]:
        size = instruction_size()
        width = self._picture_corner.real - self._border
        baseline = 1j * (self._border + _number_size())
        shapes = [_number(caption.number, baseline)]
        for phrase in caption.phrases:
            baseline += 1j * LEADING * size
            shapes.append(label(phrase, baseline, size, width=width))
        if caption.has_box:
            shapes += placed(answer_box(self.sheet).shapes, baseline + 1j * size)
        return shapes


def fullest_grid(
    board: Board, sheet: Sheet, height: float, sizing: Sizing, notes: frozenset[str] = frozenset()
) -> Grid | None:
    """The grid with the most pictures that `sizing` allows, or None if not even one fits."""
    counts = range(1, sizing.most_across + 1)
    grids = [
        Grid(board, sheet, height, across, down, is_caption_beside, notes)
        for across, down, is_caption_beside in product(counts, counts, (False, True))
        if across == 1 or not is_caption_beside
    ]
    legible = (grid for grid in grids if grid.picture_mm >= sizing.shortest_mm)
    return max(legible, key=lambda grid: (grid.size, grid.picture_mm), default=None)


def best_grid(
    board: Board, sheet: Sheet, height: float, sizing: Sizing, notes: frozenset[str] = frozenset()
) -> Grid:
    """The `fullest_grid`, or else one picture as large as it can be."""
    singles = (Grid(board, sheet, height, 1, 1, is_beside, notes) for is_beside in (False, True))
    fullest = fullest_grid(board, sheet, height, sizing, notes)
    return fullest or max(singles, key=lambda grid: grid.picture_mm)


def _number_size() -> float:
    return NUMBER_SCALE * max(SUBHEADING, instruction_size())


def _number(number: int, baseline: complex) -> Shape:
    return label(str(number), baseline, _number_size(), BLACK, ACCENT)
