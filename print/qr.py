"""QR codes as shapes."""

from __future__ import annotations

import re
from functools import lru_cache

from .page import Path
from .shapes import filled, rectangle

SMALLEST_MODULE_MM = 0.4  # finer ones blur on an inkjet, and in a phone's camera
QUIET_MODULES = 4  # of blank paper on every side


def modules_across(text: str) -> float:
    """Of the code for `text`; infinite if no code holds it."""
    return len(_rows(text)) or float("inf")


@lru_cache(maxsize=8)  # the pages of a kit share theirs
def qr_code(text: str, corner: complex, side: float) -> Path:
    """A square of `side` mm. Leave `QUIET_MODULES` of blank paper round it."""
    rows = _rows(text)
    cell = side / len(rows)
    bars = [
        rectangle(corner + cell * complex(dark.start(), y), cell * len(dark[0]), cell)
        for y, row in enumerate(rows)
        for dark in re.finditer(b"\x01+", row)
    ]
    return filled("#000000", *bars)


@lru_cache(maxsize=8)
def _rows(text: str) -> tuple[bytes, ...]:
    import segno

    try:
        # Any mask reads, and choosing the best of eight takes a fifth as long as making a board.
        return tuple(map(bytes, segno.make_qr(text, error="l", mask=2, encoding="utf-8").matrix))
    except segno.DataOverflowError:
        return ()
