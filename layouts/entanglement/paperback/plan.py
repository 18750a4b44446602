"""What stands on which page. It follows from the options alone, before any puzzle is made."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from typing import NamedTuple

from ....generator.entanglement.solving.puzzles import MIXED, level_series
from ....generator.i18n import N_
from ....print import Paper
from ....print.checks import require
from ....print.errors import Problem
from ....print.paper import Margins
from . import terms

USUAL_TRIM = Paper.named("6x9in")
SMALLEST_TRIM = (127.0, 198.0)
TWO_COLUMNS_FROM_MM = 200  # the trim's width

EDGE_MM = 11.0  # at the top, the foot and the outer edge; enough for a book with bleed too
PENCIL_ROOM_MM = 5.0  # added to the inner margin, since nobody can write in the fold
LEAST_WIDTH_MM = {1: 88.0, 2: 162.0}  # within the margins, by the number of columns
LEAST_HEIGHT_MM = 175.0

TITLE_PAGE, IMPRINT_PAGE, CONTENTS_PAGE, RULES_PAGE = 1, 2, 3, 4


class Section(NamedTuple):
    """An opening page on the right, and then the puzzles with `numbers`, or their answers."""

    opening: int
    numbers: range
    across: int
    down: int

    @property
    def pagefuls(self) -> list[range]:
        """The numbers on each page after the opening one."""
        size = self.across * self.down
        return [self.numbers[start : start + size] for start in range(0, len(self.numbers), size)]

    @property
    def last_page(self) -> int:
        """The number of its last page."""
        return self.page_of(self.numbers[-1])

    def page_of(self, number: int) -> int:
        """Where the puzzle with that number is, or its answer."""
        return self.opening + 1 + self.numbers.index(number) // (self.across * self.down)


@dataclass(frozen=True)
class Plan:
    """A book of `count` puzzles of some `kinds`. Its margins are at least those of `trim`."""

    trim: Paper
    count: int
    kinds: tuple[str, ...]

    def lesson_page(self, kind: str) -> int:
        """Where that kind is taught."""
        return RULES_PAGE + 1 + self.kinds.index(kind)

    @cached_property
    def chapters(self) -> list[Section]:
        """A third of the puzzles each."""
        chapters = []
        page, first = self.lesson_page(self.kinds[-1]), 1
        for size in Counter(level_series(MIXED, self.count)).values():
            numbers = range(first, first + size)
            chapters.append(Section(_next_right(page), numbers, self._columns, 2))
            page, first = chapters[-1].last_page, numbers.stop
        return chapters

    @cached_property
    def answers(self) -> Section:
        """They follow the last chapter."""
        rows = 3 if self._columns == 1 else 2
        opening = _next_right(self.chapters[-1].last_page)
        return Section(opening, range(1, self.count + 1), self._columns, rows)

    @property
    def pages(self) -> int:
        """How many there are: an even number."""
        return _next_right(self.answers.last_page) - 1

    @property
    def spare_pages(self) -> list[int]:
        """The left-hand pages that would be blank. Each gets a board to play on."""
        ends = [self.lesson_page(self.kinds[-1])]
        ends += [section.last_page for section in (*self.chapters, self.answers)]
        return [end + 1 for end in ends if is_right_hand(end)]

    @property
    def spine(self) -> float:
        """Its width."""
        return self.pages * terms.SPINE_PER_PAGE

    @cached_property
    def margins(self) -> Margins:
        """Those of a right-hand page."""
        top, outer, bottom, inner = (max(EDGE_MM, edge) for edge in self.trim.margins)
        inner = max(inner, terms.inner_margin(self.pages) + PENCIL_ROOM_MM)
        return Margins(top, outer, bottom, inner)

    @cached_property
    def paper(self) -> Paper:
        """A right-hand page."""
        return replace(self.trim, margin=self.margins)

    def puzzle_page(self, number: int) -> int:
        """Where the puzzle with that number is."""
        return next(each.page_of(number) for each in self.chapters if number in each.numbers)

    def check(self) -> None:
        """Raise `PrintError` if no such book can be printed."""
        require(self._trim_problem())
        require(self._count_problem())
        require(self._margin_problem())

    @property
    def _columns(self) -> int:
        return 2 if self.trim.width >= TWO_COLUMNS_FROM_MM else 1

    def _trim_problem(self) -> Problem | None:
        sides = zip(
            SMALLEST_TRIM, (self.trim.width, self.trim.height), terms.LARGEST_TRIM, strict=True
        )
        if all(least <= round(side, 1) <= most for least, side, most in sides):
            return None
        return Problem(
            "paper",
            N_("A book's pages measure from {smallest} to {largest} mm."),
            N_("Use {@paper:6x9in} or {@paper:A5}."),
            code="no-room",
            smallest="{:g} × {:g}".format(*SMALLEST_TRIM),
            largest="{:g} × {:g}".format(*terms.LARGEST_TRIM),
        )

    def _count_problem(self) -> Problem | None:
        if terms.FEWEST_PAGES <= self.pages <= terms.MOST_PAGES:
            return None
        is_thin = self.pages < terms.FEWEST_PAGES
        nearest = next(
            other
            for other in count(self.count, 1 if is_thin else -1)
            if terms.FEWEST_PAGES <= replace(self, count=other).pages <= terms.MOST_PAGES
        )
        return Problem(
            "count",
            N_("A printed book has {fewest} to {most} pages, and this one would have {pages}."),
            N_("Use {@count:{nearest}} or more.")
            if is_thin
            else N_("Use {@count:{nearest}} or less."),
            code="too-few" if is_thin else "too-large",
            fewest=terms.FEWEST_PAGES,
            most=terms.MOST_PAGES,
            pages=self.pages,
            nearest=nearest,
        )

    def _margin_problem(self) -> Problem | None:
        top, outer, bottom, inner = self.margins
        is_wide_enough = self.trim.width - outer - inner >= LEAST_WIDTH_MM[self._columns]
        if is_wide_enough and self.trim.height - top - bottom >= LEAST_HEIGHT_MM:
            return None
        cause = N_("{@margin} leaves too little room for the book's puzzles.")
        return Problem("margin", cause, N_("Leave it out: a book has its own."), code="no-room")


def is_right_hand(page: int) -> bool:
    """Whether the page with that number lies on the right."""
    return page % 2 == 1


def _next_right(page: int) -> int:
    return page + (2 if is_right_hand(page) else 1)
