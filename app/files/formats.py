"""The kinds of file that a product can become."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import Any, NamedTuple

from ...print import Page, to_dxf, to_pdf, to_png, to_svg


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
        return numbered(product.way_in.each_page(writer, filled(product.pages())))

    return Format(suffix, files)


PDF = Format("pdf", lambda product: [File(to_pdf(product.document()))])
SVG = _page_by_page("svg", to_svg)
PNG = _page_by_page("png", to_png)
DXF = _page_by_page("dxf", to_dxf)
PAGE_FORMATS = (PDF, SVG, PNG, DXF)

SAVED = Format("json", lambda product: numbered(each.to_json() for each in product.saved()))
