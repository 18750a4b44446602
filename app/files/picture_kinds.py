"""Which files are pictures, and how large they may be. Telling this loads no library."""

import re

MOST_BYTES = 50_000_000
MOST_MEGAPIXELS = 70  # a phone's 64 fit
SUFFIXES = (
    *(".jpg", ".jpeg", ".jfif", ".png", ".webp", ".heic", ".heif"),
    *(".tif", ".tiff", ".bmp", ".gif"),
)
PDF_MARK = b"%PDF"
# How each kind begins. The page's script uses the same pattern.
MARKS = (
    r"\xff\xd8\xff|\x89PNG|RIFF....WEBP|....ftyp(he[iv]|m[is]f|avif)"
    r"|II\*\x00|MM\x00\*|BM....\x00{4}|GIF8|%PDF"
)


def is_picture(data: bytes) -> bool:
    """Whether it begins as a photo or a scan does, whatever its file is called."""
    return bool(re.match(MARKS.encode(), data, re.DOTALL))
