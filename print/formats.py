"""The writers, each imported when it is first used."""

from __future__ import annotations

from collections.abc import Collection

from .checks import expect, instance, is_number, require
from .layers import CUTTERS, LAYERS
from .mesh import Mesh, Model
from .page import Document, Page

DPI = 300


def to_pdf(document: Document) -> bytes:
    """All pages, with embedded fonts, bookmarks and hints that keep a printer from scaling them."""
    from .pdf import pdf_bytes

    require(instance("document", document, Document))
    return pdf_bytes(document)


def to_svg(page: Page, layers: Collection[str] = (), cutter: str | None = None) -> bytes:
    """Millimetres, text as outlines, and the layers engrave, magnets, fold and cut.

    `layers` picks some, or `holes`. A `cutter` (laser, silhouette or cricut) gets its own layers
    and colours. With either, a correction for a printer is left out.
    """
    from .svg import svg_bytes

    _check_drawing(page, layers, cutter)
    return svg_bytes(page, layers, cutter)


def to_dxf(page: Page, layers: Collection[str] = (), cutter: str | None = None) -> bytes:
    """The same layers as the SVG, as the polylines that show, and always at true size."""
    from .dxf import dxf_bytes

    _check_drawing(page, layers, cutter)
    return dxf_bytes(page, layers, cutter)


def _check_drawing(page: Page, layers: Collection[str], cutter: str | None) -> None:
    is_list = isinstance(layers, tuple | list | set | frozenset)
    are_known = is_list and all(isinstance(name, str) and name in LAYERS for name in layers)
    is_cutter = cutter is None or (isinstance(cutter, str) and cutter in CUTTERS)
    require(
        instance("page", page, Page),
        expect(are_known, "layers", layers, f"Use a tuple with some of: {', '.join(LAYERS)}."),
        expect(is_cutter, "cutter", cutter, f"Use None or one of: {', '.join(CUTTERS)}."),
    )


def to_png(page: Page, dpi: int = DPI, cut_out: bool = False) -> bytes:
    """A picture that records its resolution. Paper larger than A3 gets a lower one.

    If it is `cut_out`, all but the inside of its closed cuts is transparent.
    """
    from .png import png_bytes

    require(
        instance("page", page, Page),
        expect(is_number(dpi) and dpi >= 1, "dpi", dpi, "Use a number from 1 up."),
        expect(cut_out in (True, False), "cut_out", cut_out, "Use True or False."),
    )
    return png_bytes(page, dpi, cut_out)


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
