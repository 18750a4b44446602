"""The writers, each imported when it is first used."""

from __future__ import annotations

from .checks import expect, instance, is_number, require
from .mesh import Mesh, Model
from .page import Document, Page

DPI = 300


def to_pdf(document: Document) -> bytes:
    """All pages, with embedded fonts, bookmarks and hints that keep a printer from scaling them."""
    from .pdf import pdf_bytes

    require(instance("document", document, Document))
    return pdf_bytes(document)


def to_svg(page: Page) -> bytes:
    """True millimetres, text as outlines, and the layers engrave, magnets, fold and cut."""
    from .svg import svg_bytes

    require(instance("page", page, Page))
    return svg_bytes(page)


def to_dxf(page: Page) -> bytes:
    """The same layers as the SVG, as polylines."""
    from .dxf import dxf_bytes

    require(instance("page", page, Page))
    return dxf_bytes(page)


def to_png(page: Page, dpi: int = DPI) -> bytes:
    """A picture that records its resolution. Paper larger than A3 gets a lower one."""
    from .png import png_bytes

    require(
        instance("page", page, Page),
        expect(is_number(dpi) and dpi >= 1, "dpi", dpi, "Use a number from 1 up."),
    )
    return png_bytes(page, dpi)


def to_stl(mesh: Mesh) -> bytes:
    """One part as binary STL, in millimetres."""
    from .stl import stl_bytes

    require(instance("mesh", mesh, Mesh))
    return stl_bytes(mesh)


def to_3mf(model: Model) -> bytes:
    """Named parts that lie apart on the bed. Raises `PrintError` if it has no room for them."""
    from .three_mf import three_mf_bytes

    require(instance("model", model, Model))
    return three_mf_bytes(model)
