"""A page as a picture, rendered from its PDF."""

from __future__ import annotations

import io
import math
import threading

import pypdfium2
from PIL.PngImagePlugin import PngInfo

from .lengths import MM_PER_INCH
from .page import Document, Page
from .pdf import pdf_bytes

MOST_PIXELS = 18e6  # A3 at full resolution; larger paper gets less, and stays true to size
JUST_UNDER = 1 - 1e-6  # pdfium rounds sizes up, so the least error in a whole one adds a pixel

_PDFIUM_LOCK = threading.Lock()  # pdfium is not safe for threads


def png_bytes(page: Page, dpi: int) -> bytes:
    """The file for `page`, at `dpi` or as near to it as `MOST_PIXELS` allows."""
    dpi = min(dpi, int(MM_PER_INCH * math.sqrt(MOST_PIXELS / (page.width * page.height))))
    data = pdf_bytes(Document("", [page]))
    with _PDFIUM_LOCK:
        pdf = pypdfium2.PdfDocument(data)
        picture = pdf[0].render(scale=dpi / 72 * JUST_UNDER).to_pil()  # pyright: ignore[reportArgumentType]
        pdf.close()
    file = io.BytesIO()
    about = PngInfo()
    about.add_text("Software", "kitgen")  # so that a later run knows it may replace the file
    picture.save(file, "PNG", dpi=(dpi, dpi), compress_level=4, pnginfo=about)
    return file.getvalue()
