"""A page as a picture, rendered from its PDF."""

from __future__ import annotations

import io
import math
import threading
from collections.abc import Iterable, Iterator
from dataclasses import replace

import pypdfium2
from PIL.Image import Image
from PIL.PngImagePlugin import PngInfo

from .lengths import MM_PER_INCH
from .monochrome import BLACK, WHITE
from .page import Document, Group, Moved, Page, Shape, marks, role_of
from .pdf import pdf_bytes
from .shapes import filled

MOST_PIXELS = 18e6  # A3 at full resolution; larger paper gets less, and stays true to size
JUST_UNDER = 1 - 1e-6  # pdfium rounds sizes up, so the least error in a whole one adds a pixel

_PDFIUM_LOCK = threading.Lock()  # pdfium is not safe for threads


def png_bytes(page: Page, dpi: int, cut_out: bool = False) -> bytes:
    """The file for `page`, at `dpi` or as near to it as `MOST_PIXELS` allows."""
    dpi = min(dpi, int(MM_PER_INCH * math.sqrt(MOST_PIXELS / (page.width * page.height))))
    picture = _cut_out(page, dpi) if cut_out else _rendered(page, dpi)
    file = io.BytesIO()
    about = PngInfo()
    about.add_text("Software", "kitgen")  # so that a later run knows it may replace the file
    picture.save(file, "PNG", dpi=(dpi, dpi), compress_level=4, pnginfo=about)
    return file.getvalue()


def _rendered(page: Page, dpi: int) -> Image:
    data = pdf_bytes(Document("", [page]))
    with _PDFIUM_LOCK:
        pdf = pypdfium2.PdfDocument(data)
        picture = pdf[0].render(scale=dpi / 72 * JUST_UNDER).to_pil()  # pyright: ignore[reportArgumentType]
        pdf.close()
    return picture


def _cut_out(page: Page, dpi: int) -> Image:
    """Its cuts aren't drawn, since the cutter's software would smear them into a dark bleed."""
    picture = _rendered(replace(page, shapes=tuple(_without_cuts(page.shapes))), dpi)
    stencil = [
        filled(colour, *(contour for contour in path.contours if contour.closed))
        for paths, colour in ((marks(page, "cut"), BLACK), (marks(page, "hole"), WHITE))
        for path in paths
    ]
    shades = _rendered(replace(page, shapes=tuple(stencil)), dpi).convert("L")
    # All or nothing, so that there is no doubt where the outline runs.
    picture.putalpha(shades.point([255] * 128 + [0] * 128))
    return picture


def _without_cuts(shapes: Iterable[Shape]) -> Iterator[Shape]:
    for shape in shapes:
        if isinstance(shape, Group | Moved):
            yield shape._replace(shapes=tuple(_without_cuts(shape.shapes)))
        elif role_of(shape) not in ("cut", "hole"):
            yield shape
