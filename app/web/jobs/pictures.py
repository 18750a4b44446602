"""A page of a finished PDF as a picture. This runs in a worker."""

from __future__ import annotations

import io
import math
import zipfile

MOST_PIXELS = 9e6  # upright A4 at the greatest width


def page_picture(download: bytes, member: str, index: int, width: int) -> bytes:
    """A PNG, `width` pixels wide unless the page is very tall. `member` names a PDF in a zip."""
    import pypdfium2

    data = zipfile.ZipFile(io.BytesIO(download)).read(member) if member else download
    pdf = pypdfium2.PdfDocument(data)
    try:
        page = pdf[index]
        across, down = page.get_size()
        # pdfium rounds up.
        scale = min((width - 0.01) / across, math.sqrt(MOST_PIXELS / (across * down)))
        picture = page.render(scale=scale).to_pil()  # pyright: ignore[reportArgumentType]
    finally:
        pdf.close()
    file = io.BytesIO()
    picture.save(file, "PNG", compress_level=2)
    return file.getvalue()
