"""The writers, each imported when it is first used."""

from __future__ import annotations

from .page import Document, Page


def to_pdf(document: Document) -> bytes:
    """All pages, with embedded fonts, bookmarks and the hints that keep a printer from scaling them."""
    from .pdf import pdf_bytes

    return pdf_bytes(document)


def to_svg(page: Page) -> bytes:
    """True millimetres, text as outlines, and the layers engrave, magnets, fold and cut."""
    from .svg import svg_bytes

    return svg_bytes(page)


def to_dxf(page: Page) -> bytes:
    """The same layers as the SVG, as polylines."""
    from .dxf import dxf_bytes

    return dxf_bytes(page)


def to_png(page: Page, dpi: int = 300) -> bytes:
    """A picture that records its resolution. Paper larger than A3 gets a lower one."""
    from .png import png_bytes

    return png_bytes(page, dpi)
