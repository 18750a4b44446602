"""All that goes into one book, and the frame of its pages: margins, running heads and numbers."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace

from ....generator.entanglement import Board
from ....generator.entanglement.solving.base import BasePuzzle
from ....print import Font, Page, Paper
from ....print.hairlines import thickened
from ....print.page import Shape, placed
from ...flow import page_scale
from ...i18n import tr
from ...own_words import own_words
from ...style import BLACK, BOLD, REGULAR, SOFT_INK, Sheet
from ...typeset import Block, label, legible
from . import terms
from .plan import Plan, is_right_hand

HEAD_MM, FOOT_MM = 8.0, 8.0  # for the running head and the page number
RUNNING_HEAD_MM, PAGE_NUMBER_MM = 2.8, 3.4
TEXT_MM, NOTE_MM = 3.6, 3.2  # at the usual width
USUAL_WIDTH_MM = 126
LEAST_GROWTH, MOST_GROWTH = 0.88, 1.12


@dataclass(frozen=True)
class Volume:
    """`puzzles` rise in hardness. `sheet` has the title, its font and the ink."""

    plan: Plan
    puzzles: Sequence[BasePuzzle]
    sheet: Sheet
    author: str
    boards: Mapping[int, Board]  # made to its `board_specs`

    @property
    def title(self) -> str:
        """The user's, or else ours."""
        return self.sheet.title or tr("Think ahead")

    @property
    def own_font(self) -> Font:
        """For the user's words in small type."""
        return self.sheet.font or REGULAR

    @property
    def paper(self) -> Paper:
        """A right-hand page."""
        return self.plan.paper

    @property
    def width(self) -> float:
        """Of what a page holds."""
        return self.paper.inner_width

    @property
    def height(self) -> float:
        """Of what a page holds, between its running head and its number."""
        return self.paper.inner_height - HEAD_MM - FOOT_MM

    @property
    def growth(self) -> float:
        """How large its type is, against that of a book of the usual size."""
        return min(MOST_GROWTH, max(LEAST_GROWTH, self.width / USUAL_WIDTH_MM))

    @property
    def text_size(self) -> float:
        """Of rules."""
        return TEXT_MM * self.growth

    @property
    def note_size(self) -> float:
        """Of what stands at a picture."""
        return NOTE_MM * self.growth

    def legible(self, scale: float = 1) -> AbstractContextManager[None]:
        """A context for making its blocks, in which no type is too small for the printer."""
        return legible(self.paper, scale, terms.SMALLEST_PT)

    def legend(self, key: Callable[[Sheet], Block], width: float | None = None) -> Block:
        """One of the worksheets' keys, in millimetres and within the page or a `width`."""
        margin = (self.paper.width - (width or self.width)) / 2
        sheet = replace(self.sheet, paper=replace(self.paper, margin=(0, margin, 0, margin)))
        scale = page_scale(sheet)
        with self.legible(scale):
            block = key(sheet)
        return Block(placed(block.shapes, 0, scale), block.height * scale)

    def page(
        self, number: int, content: Block, section: str = "", bookmark: str = "", folio: bool = True
    ) -> Page:
        """`content` on its side of the spine. Only a page within a `section` has a running head."""
        shapes = placed(content.shapes, 1j * HEAD_MM)
        with self.legible():
            if section:
                shapes += self._running_head(number, section)
            if folio:
                shapes.append(self._page_number(number))
        top, outer, _, inner = self.plan.margins
        corner = complex(inner if is_right_hand(number) else outer, top)
        return thickened(self.sheet.page(placed(shapes, corner), bookmark), terms.THINNEST_LINE)

    def _running_head(self, number: int, section: str) -> list[Shape]:
        """The book's title on the left, and the section's on the right."""
        size, baseline = RUNNING_HEAD_MM, 1j * RUNNING_HEAD_MM
        if is_right_hand(number):
            at = self.width + baseline
            return [label(section, at, size, BOLD, SOFT_INK, "right", self.width)]
        font = self.sheet.font if self.sheet.font and self.sheet.title else BOLD
        return own_words(self.title, baseline, size, font, SOFT_INK, self.width, (0, HEAD_MM - 1))

    def _page_number(self, number: int) -> Shape:
        baseline = 1j * (self.paper.inner_height - 1)
        if is_right_hand(number):
            return label(str(number), self.width + baseline, PAGE_NUMBER_MM, BLACK, align="right")
        return label(str(number), baseline, PAGE_NUMBER_MM, BLACK)
