"""The kinds of file that a product can become."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import Any, NamedTuple

from ...generator.progress import counted
from ...layouts.i18n import translated
from ...print import Document, Page, to_dxf, to_pdf, to_png, to_svg
from ..version import MAKER
from .saved import attachments


class File(NamedTuple):
    """One file's content. Its `tag` tells it from its siblings: `board-2.svg`, `gons-ship.stl`."""

    data: bytes
    tag: str = ""


class Format(NamedTuple):
    """`files` takes a product, and gives its files in this format. They need not be pages."""

    suffix: str
    files: Callable[[Any], Iterable[File]]


def numbered(contents: Iterable[bytes]) -> Iterator[File]:
    """A file for each of `contents`, tagged 1, 2 and so on if there are several."""
    coming = iter(contents)
    first = list(islice(coming, 2))
    for number, data in enumerate(chain(first, coming), 1):
        yield File(data, str(number) if len(first) > 1 else "")


def filled(pages: Iterable[Page]) -> Iterator[Page]:
    """Those that aren't blank."""
    return (page for page in pages if page.shapes)


def _page_by_page(suffix: str, writer: Callable[[Page], bytes]) -> Format:
    def files(product: Any) -> Iterator[File]:
        return numbered(product.frontend.each_page(writer, filled(product.pages())))

    return Format(suffix, files)


def document_of(product: Any) -> Document:
    """All of its pages, for one PDF."""
    pages = counted(chain(product.pages(), product.appendix()), "pages")
    with translated(product.catalogue):
        title = product.title
    about = product.command, product.duplex, MAKER, product.catalogue.tag
    return product.frontend.watch(Document(title, pages, *about, attachments(product.carried)))


PDF = Format("pdf", lambda product: [File(to_pdf(document_of(product)))])
SVG = _page_by_page("svg", to_svg)
PNG = _page_by_page("png", to_png)
DXF = _page_by_page("dxf", to_dxf)
PAGE_FORMATS = (PDF, SVG, PNG, DXF)

SAVED = Format("json", lambda product: numbered(each.to_json() for each in product.saved()))
