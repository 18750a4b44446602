"""From a file's bytes to its text, or to the news that it is another kind of file."""

from __future__ import annotations

import re
import zlib

from ....generator.i18n import N_, phrase
from ..text import decoded
from .limits import MOST_BYTES, SAVE_AGAIN, DrawingError, too_large

SAVE_AS_SVG = N_("Export the drawing as SVG from the program that made it.")
DRAW_OR_TRACE = N_(
    "Draw over it with the pen of a drawing program such as Inkscape, and save that as SVG."
)

GZIP_MARK = b"\x1f\x8b"
GZIP_WINDOW = 16 + zlib.MAX_WBITS
OTHER_FILES = (
    (rb"\x89PNG", phrase("a PNG picture"), DRAW_OR_TRACE),
    (rb"\xff\xd8\xff", phrase("a JPEG photo"), DRAW_OR_TRACE),
    (rb"GIF8", phrase("a GIF picture"), DRAW_OR_TRACE),
    (rb"RIFF....WEBP", phrase("a WebP picture"), DRAW_OR_TRACE),
    (rb"....ftyp(hei|mif|avif)", phrase("a HEIC or AVIF photo"), DRAW_OR_TRACE),
    (rb"II\*\0|MM\0\*", phrase("a TIFF picture"), DRAW_OR_TRACE),
    (rb"BM....\0\0\0\0", phrase("a BMP picture"), DRAW_OR_TRACE),
    (rb"%PDF", phrase("a PDF or Illustrator document"), SAVE_AS_SVG),
    (rb"%!PS|\xc5\xd0\xd3\xc6", phrase("a PostScript (EPS) file"), SAVE_AS_SVG),
    (rb"PK\x03\x04", phrase("a ZIP archive or an office document"), SAVE_AS_SVG),
    (rb'\s*\{\s*"type":\s*"excalidraw', phrase("Excalidraw's own kind of file"), SAVE_AS_SVG),
    (rb'\s*\{\s*"', phrase("a JSON file"), SAVE_AS_SVG),
)
PADDING = "\ufeff\x1a\0 \t\r\n"


def text_of(data: bytes) -> str:
    """The markup in an .svg or .svgz file, in whichever encoding."""
    if len(data) > MOST_BYTES:
        raise too_large()
    if data.startswith(GZIP_MARK):
        data = _inflated(data)
    for mark, kind, way_out in OTHER_FILES:
        if re.match(mark, data, re.DOTALL):
            cause = N_("{name} is {kind}, not an SVG drawing.")
            raise DrawingError(cause, way_out, code="not-svg", kind=kind)
    text = decoded(data).rstrip(PADDING)
    if not text:
        raise DrawingError(N_("{name} is empty."), N_("Check its name, or save it again."))
    if not text.lstrip(PADDING).startswith("<"):
        raise DrawingError(N_("{name} isn't an SVG drawing."), SAVE_AS_SVG, code="not-svg")
    return text


def _inflated(data: bytes) -> bytes:
    try:
        inflated = zlib.decompressobj(GZIP_WINDOW).decompress(data, MOST_BYTES + 1)
    except zlib.error:
        raise DrawingError(N_("{name} is a compressed file that is damaged."), SAVE_AGAIN) from None
    if len(inflated) > MOST_BYTES:
        raise too_large(N_("{name} unpacks to more than the limit of {most} MB."))
    return inflated
