"""QR codes as shapes."""

from __future__ import annotations

import re
from functools import lru_cache

from .page import Path
from .shapes import filled, rectangle


@lru_cache(maxsize=8)  # the pages of a kit share theirs
def qr_code(text: str, corner: complex, side: float) -> Path:
    """A square of `side` mm. Leave 1.5 mm of blank paper round it."""
    import segno

    # Any mask reads, and choosing the best of eight would take a fifth as long as making a board.
    rows = segno.make_qr(text, error="l", mask=2, encoding="utf-8").matrix
    cell = side / len(rows)
    bars = [
        rectangle(corner + cell * complex(dark.start(), y), cell * len(dark[0]), cell)
        for y, row in enumerate(rows)
        for dark in re.finditer(b"\x01+", bytes(row))
    ]
    return filled("#000000", *bars)
