"""Our own font, Source Sans Pro, and the quick way to set it: letter by letter."""

from __future__ import annotations

import importlib
import io
import sys
import threading
import unicodedata
from functools import cache
from pathlib import Path
from typing import Any

from ..imported_on_use import ImportedOnUse

WEIGHTS = {400: "Regular", 600: "Semibold", 700: "Bold", 900: "Black"}

# Font objects are shared, and the libraries that read them keep state of their own.
FONT_LOCK = threading.RLock()


def bundled_path(weight: str) -> str:
    """The file for a weight such as `Bold`."""
    import font_source_sans_pro

    return str(Path(font_source_sans_pro.__file__).parent / "files" / f"SourceSansPro-{weight}.ttf")


@cache
def is_bundled(path: str) -> bool:
    """Whether it is one of our own files."""
    file = Path(path)
    is_beside_ours = file.parent == Path(bundled_path("Regular")).parent
    return is_beside_ours and file.suffix == ".ttf" and file.is_file()


@cache
def plain_widths(path: str) -> dict[str, float]:
    """In thousandths of an em, for the letters that need no shaping. Other fonts have none."""
    if not is_bundled(path):
        return {}
    face = embeddable(path).face
    return {
        chr(code): face.charWidths[code]
        for code, glyph in face.charToGlyph.items()
        if glyph and unicodedata.category(chr(code)) not in ("Mn", "Me", "Cf")
    }


@cache
def embeddable(path: str) -> Any:
    """One of our files as reportlab knows it, under a name that depends on its content alone."""
    import hashlib

    load_reportlab()
    from reportlab.pdfbase import pdfmetrics, ttfonts

    data = Path(path).read_bytes()
    with FONT_LOCK:
        font = ttfonts.TTFont("F" + hashlib.sha256(data).hexdigest()[:12], io.BytesIO(data))
        pdfmetrics.registerFont(font)
    return font


def load_reportlab() -> None:
    """Import its fonts. They would import HarfBuzz at once, which English has no use for."""
    with FONT_LOCK:
        stand_in = ImportedOnUse("uharfbuzz")
        sys.modules.setdefault("uharfbuzz", stand_in)
        try:
            importlib.import_module("reportlab.pdfbase.ttfonts")
        finally:
            if sys.modules["uharfbuzz"] is stand_in:
                del sys.modules["uharfbuzz"]
