"""Numbers and lengths as people type them. Every length becomes millimetres here."""

from __future__ import annotations

import re
import unicodedata

from .errors import PrintError

MM_PER_INCH = 25.4
MM_PER_POINT = MM_PER_INCH / 72
UNITS = {"": 1.0, "mm": 1.0, "cm": 10.0, "m": 1000.0, "pt": MM_PER_POINT} | dict.fromkeys(
    ("in", "inch", "inches", '"', "”", "′′"), MM_PER_INCH
)

_QUANTITY = re.compile(
    r"([+-]?(?:[0-9]{1,9}(?:[.,][0-9]{0,20})?|[.,][0-9]{1,20})(?:/[1-9][0-9]?)?) ?([^0-9]*)"
)


def tidy(text: str) -> str:
    """`text` in lower case, with plain spaces, digits and minus signs."""
    return " ".join(
        unicodedata.normalize("NFKC", text).replace("−", "-").replace("⁄", "/").lower().split()
    )


def split_quantity(text: str) -> tuple[float, str] | None:
    """The number at the start of `text` and the unit after it. A comma may stand for the decimal point."""
    if re.search(r"[0-9][¼-¾⅐-⅞]", text):
        return None  # tidied, 2¾ would read as 23/4
    match = _QUANTITY.fullmatch(tidy(text))
    if not match:
        return None
    number, unit = match.groups()
    if re.fullmatch(r"[+-]?[1-9][0-9]{0,2},[0-9]{3}", number):
        raise PrintError(
            f"{text!r} is ambiguous. Write {number.replace(',', '')} or {number.replace(',', '.')}."
        )
    numerator, _, denominator = number.replace(",", ".").partition("/")
    return float(numerator) / float(denominator or 1), unit


def parse_length(text: str) -> float:
    """Millimetres from `70`, `7cm`, `2.75in` or `7,5 cm`."""
    quantity = split_quantity(text)
    if not quantity or quantity[1] not in UNITS:
        raise PrintError(
            f"{text!r} is not a length. Write a number with mm, cm or in, such as 70, 7cm or 2.75in."
        )
    return round(quantity[0] * UNITS[quantity[1]], 4)


def parse_size(text: str) -> tuple[float, float] | None:
    """Two lengths from `5x2`, `300x400mm` or `11in x 17in`. A unit on only one of them counts for both."""
    quantities = [split_quantity(part) for part in re.split(r"[xX×*]", text)]
    if len(quantities) != 2 or not quantities[0] or not quantities[1]:
        return None
    (first, first_unit), (second, second_unit) = quantities[0], quantities[1]
    if first_unit not in UNITS or second_unit not in UNITS:
        return None
    return round(first * UNITS[first_unit or second_unit], 4), round(
        second * UNITS[second_unit or first_unit], 4
    )


def plain(number: float) -> str:
    """The shortest text that reads back as the same length."""
    return f"{round(number, 4) + 0.0:.4f}".rstrip("0").rstrip(".")
