"""`--booklet`: one product's pages, or those of several, as a book to fold and staple."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from pathlib import Path
from typing import Any, Protocol, runtime_checkable

from ...generator.i18n import N_
from ...layouts import Sheet
from ...layouts.booklet import FLIP, imposed
from ...layouts.entanglement.book import Contents, book_pages
from ...print import Page
from ..options.option import FormField, Group, Scope, switch
from .playable import tables_on, with_tables
from .product import About, Product
from .saved import Saved

BOOKLET = switch(
    "booklet",
    "Half-size pages with a cover, rules and scores, in the order for folding and stapling.",
    scope=Scope.RUN,
    form=FormField(N_("Folded booklet"), N_("Print two-sided, then fold and staple.")),
    group=Group.PRINTING,
)
ADVICE = "Print it two-sided, flipped on the short edge. Then fold the pile and staple it."


@runtime_checkable
class Chapter(Protocol):
    """A product whose pages can go into a book."""

    options: Any  # with `booklet` and a `sheet`

    def contents(self) -> Contents:
        """Its share of the book."""
        ...

    def files_beside_book(self, path: Path) -> Iterable[tuple[Path, bytes]]:
        """Those of its files that aren't part of the book."""
        ...


def book_of(chapters: Sequence[Chapter], sheet: Sheet) -> Iterator[Page]:
    """The sheets of one book with all `chapters`. Its cover and its own pages are on `sheet`."""
    from ...generator.entanglement.play.example import example_game

    contents = reduce(Contents.joined, (chapter.contents() for chapter in chapters))
    pages = book_pages(contents, sheet, example_game())
    # Each side of a sheet pairs a page from the front with one as far from the back.
    pairs = zip(imposed(pages), pages, reversed(pages), strict=False)
    return (with_tables(side, tables_on(early, late)) for side, early, late in pairs)


class Book(Product[Any]):
    """Several parts of a kit under one cover. It takes its title and its paper from the first."""

    def __init__(self, chapters: Sequence[Any]) -> None:
        super().__init__(chapters[0].options, chapters[0].frontend)
        self.chapters = chapters

    def describe(self) -> About:
        options = self.options
        bleed = max(chapter.about.bleed for chapter in self.chapters)
        return About(title=options.title or "Entanglement", duplex=FLIP, bleed=bleed)

    def command_with(self, **changes: Any) -> str:
        """No one command makes it; each chapter's pages have their own."""
        return ""

    def carried(self) -> Iterator[Saved]:
        return (each for chapter in self.chapters for each in chapter.carried())

    def pages(self) -> Iterator[Page]:
        return book_of(self.chapters, self.options.sheet)
