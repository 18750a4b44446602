"""The kinds of file that a product can become."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, islice
from typing import Any, NamedTuple

from ...generator.progress import counted
from ...print import Document, Page, to_dxf, to_pdf, to_png, to_svg
from ..version import MAKER
from .saved import Saved, attachments


class File(NamedTuple):
    """One file's content. Its `tag` tells it from its siblings: `board-2.svg`, `gons-ship.stl`."""

    data: bytes
    tag: str = ""


# By suffix, a function from a product to its files, which need not be pages. The first is usual.
Formats = dict[str, Callable[[Any], Iterable[File]]]


def numbered(contents: Iterable[bytes]) -> Iterator[File]:
    """A file for each of `contents`, tagged 1, 2 and so on if there are several."""
    coming = iter(contents)
    first = list(islice(coming, 2))
    for number, data in enumerate(chain(first, coming), 1):
        yield File(data, str(number) if len(first) > 1 else "")


def filled(pages: Iterable[Page]) -> Iterator[Page]:
    """Those that aren't blank."""
    return (page for page in pages if page.shapes)


def page_by_page(writer: Callable[[Page], bytes], product: Any) -> Iterator[File]:
    """A file for each of its pages."""
    return numbered(product.frontend.each_page(writer, filled(product.pages())))


def document_of(product: Any) -> Document:
    """All of its pages, for one PDF."""
    pages = counted(chain(product.pages(), product.appendix()), "pages")
    about = product.about
    command = product.command_in_files if about.is_signed else ""
    facts = command, about.duplex, MAKER, product.catalogue.tag
    carried = attachments(product.carried)
    document = Document(about.title, pages, *facts, carried, about.bleed, about.is_bound)
    return product.frontend.watch(document)


PAGE_FORMATS: Formats = {
    "pdf": lambda product: [File(to_pdf(document_of(product)))],
    "svg": partial(page_by_page, to_svg),
    "png": partial(page_by_page, to_png),
    "dxf": partial(page_by_page, to_dxf),
}
SAVED_FORMAT: Formats = {"json": lambda product: numbered(map(Saved.to_json, product.saved()))}
