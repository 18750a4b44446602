"""A page as a picture, rendered from its PDF."""

from __future__ import annotations

import io
import math
import threading

import pypdfium2

from .lengths import MM_PER_INCH
from .page import Document, Page
from .pdf import pdf_bytes

DPI = 300
MOST_PIXELS = 18e6  # A3 at full resolution; larger paper gets less, and stays true to size

_PDFIUM_LOCK = threading.Lock()  # pdfium is not safe for threads


def png_bytes(page: Page, dpi: int = DPI) -> bytes:
    dpi = min(dpi, int(MM_PER_INCH * math.sqrt(MOST_PIXELS / (page.width * page.height))))
    data, file = pdf_bytes(Document("", [page])), io.BytesIO()
    with _PDFIUM_LOCK:
        pdf = pypdfium2.PdfDocument(data)
        picture = pdf[0].render(scale=dpi / 72).to_pil()  # pyright: ignore[reportArgumentType]
        pdf.close()
    picture.save(file, "PNG", dpi=(dpi, dpi), compress_level=4)
    return file.getvalue()
