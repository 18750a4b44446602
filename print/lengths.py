"""Numbers and lengths as people type them. Every length becomes millimetres here."""

from __future__ import annotations

import re
import unicodedata
from typing import NamedTuple

from .checks import instance, require
from .errors import N_, PrintError, Problem

MM_PER_INCH = 25.4
MM_PER_POINT = MM_PER_INCH / 72
UNITS = {"": 1.0, "mm": 1.0, "cm": 10.0, "m": 1000.0, "pt": MM_PER_POINT} | dict.fromkeys(
    ("in", "inch", "inches", '"', "”", "′′"), MM_PER_INCH
)

_DECIMAL = r"[0-9]{1,9}(?:[.,][0-9]{0,20})?|[.,][0-9]{1,20}"
_QUANTITY = re.compile(rf"(?P<number>[+-]?(?:{_DECIMAL})(?:/[1-9][0-9]?)?) ?(?P<unit>[^0-9]*)")
_THOUSANDS_OR_DECIMALS = re.compile(r"[+-]?[1-9][0-9]{0,2},[0-9]{3}")


class Quantity(NamedTuple):
    """A number, and whatever was typed after it."""

    number: float
    unit: str


def tidy(text: str) -> str:
    """`text` in lower case, with plain spaces, digits and minus signs."""
    text = unicodedata.normalize("NFKC", text)
    text = text.replace("\N{MINUS SIGN}", "-").replace("\N{FRACTION SLASH}", "/")
    return " ".join(text.lower().split())


def split_quantity(text: str) -> Quantity | None:
    """The number that `text` begins with, and its unit. A comma may be the decimal point."""
    if re.search(r"[0-9][¼-¾⅐-⅞]", text):
        return None  # tidied, 2¾ would read as 23/4
    match = _QUANTITY.fullmatch(tidy(text))
    if not match:
        return None
    decimal = match["number"].replace(",", ".")
    if _THOUSANDS_OR_DECIMALS.fullmatch(match["number"]):
        readings = {"whole": decimal.replace(".", ""), "decimal": decimal}
        way_out = N_("Write {whole} or {decimal}.")
        raise PrintError.of(
            Problem(None, N_("{text!r} is ambiguous."), way_out, text=text, **readings)
        )
    numerator, _, denominator = decimal.partition("/")
    return Quantity(float(numerator) / float(denominator or 1), match["unit"])


def parse_length(text: str) -> float:
    """Millimetres from `70`, `7cm`, `2.75in` or `7,5 cm`."""
    require(instance("text", text, str))
    quantity = split_quantity(text)
    if not quantity or quantity.unit not in UNITS:
        way_out = N_("Write a number with mm, cm or in, such as 70, 7cm or 2.75in.")
        raise PrintError.of(Problem(None, N_("{text!r} is not a length."), way_out, text=text))
    return _millimetres(quantity.number, quantity.unit)


def parse_size(text: str) -> tuple[float, float] | None:
    """Two lengths from `5x2`, `300x400mm` or `11in x 17in`. A lone unit counts for both."""
    quantities = [split_quantity(part) for part in re.split(r"[xX×*]", text)]
    lengths = [each for each in quantities if each and each.unit in UNITS]
    if not len(lengths) == len(quantities) == 2:
        return None
    first, second = lengths
    return (
        _millimetres(first.number, first.unit or second.unit),
        _millimetres(second.number, second.unit or first.unit),
    )


def _millimetres(number: float, unit: str) -> float:
    return round(number * UNITS[unit], 4)


def plain(number: float) -> str:
    """The shortest text that reads back as the same length."""
    return f"{round(number, 4) + 0.0:.4f}".rstrip("0").rstrip(".")
