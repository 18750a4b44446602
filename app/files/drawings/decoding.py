"""From a file's bytes to its text, or to the news that it is another kind of file."""

from __future__ import annotations

import re
import zlib

from ....generator.i18n import N_, phrase
from ..text import decoded
from .limits import MOST_BYTES, SAVE_AGAIN, DrawingError, too_large

NO_DRAWING = N_("{name} is neither a picture nor an SVG drawing.")
KINDS_READ = N_("Use a photo or a scan as JPEG, PNG, HEIC or PDF, or a drawing as SVG.")

GZIP_MARK = b"\x1f\x8b"
GZIP_WINDOW = 16 + zlib.MAX_WBITS
OTHER_FILES = (
    (rb"%!PS|\xc5\xd0\xd3\xc6", phrase("a PostScript (EPS) file")),
    (rb"PK\x03\x04", phrase("a ZIP archive or an office document")),
    (rb'\s*\{\s*"type":\s*"excalidraw', phrase("Excalidraw's own kind of file")),
    (rb'\s*\{\s*"', phrase("a JSON file")),
)
PADDING = "\ufeff\x1a\0 \t\r\n"


def text_of(data: bytes) -> str:
    """The markup in an .svg or .svgz file, in whichever encoding."""
    if len(data) > MOST_BYTES:
        raise too_large()
    if data.startswith(GZIP_MARK):
        data = _inflated(data)
    for mark, kind in OTHER_FILES:
        if re.match(mark, data, re.DOTALL):
            cause = N_("{name} is {kind}, not an SVG drawing.")
            raise DrawingError(cause, KINDS_READ, code="not-svg", kind=kind)
    text = decoded(data).rstrip(PADDING)
    if not text:
        raise DrawingError(N_("{name} is empty."), N_("Check its name, or save it again."))
    if not text.lstrip(PADDING).startswith("<"):
        raise DrawingError(NO_DRAWING, KINDS_READ, code="not-svg")
    return text


def _inflated(data: bytes) -> bytes:
    try:
        inflated = zlib.decompressobj(GZIP_WINDOW).decompress(data, MOST_BYTES + 1)
    except zlib.error:
        raise DrawingError(N_("{name} is a compressed file that is damaged."), SAVE_AGAIN) from None
    if len(inflated) > MOST_BYTES:
        raise too_large(N_("{name} unpacks to more than the limit of {most} MB."))
    return inflated
