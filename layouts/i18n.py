"""Printed words. Each is a whole message with named fields, which gettext's tools can find.

Translate where a page is drawn, never where a module is loaded: a constant is marked with
`translatable`, and goes through `tr` when it is used.
"""

from __future__ import annotations

import math
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import lru_cache
from gettext import NullTranslations
from typing import TYPE_CHECKING

from ..generator.i18n import translatable
from .style import REGULAR

if TYPE_CHECKING:
    from babel import Locale

__all__ = [
    "decimal",
    "dotted",
    "grouped",
    "percent",
    "tr",
    "tr_plural",
    "translatable",
    "translated",
]

FIELD = re.compile(r"\{(\w+)\}")
ENGLISH = NullTranslations()

_catalogue = ContextVar("catalogue", default=ENGLISH)


@contextmanager
def translated(catalogue: NullTranslations) -> Iterator[None]:
    """Pages that this thread draws inside the `with` block take their words from `catalogue`."""
    token = _catalogue.set(catalogue)
    try:
        yield
    finally:
        _catalogue.reset(token)


def tr(message: str, /, **fields: str | float) -> str:
    """`message` in the sheets' language, with its `{fields}` filled in."""
    return _filled(_catalogue.get().gettext(message), fields)


def tr_plural(one: str, several: str, count: int, /, **fields: str | float) -> str:
    """The form of a message that suits `count`, which also fills the field `{count}`."""
    return _filled(_catalogue.get().ngettext(one, several, count), {"count": count} | fields)


def dotted(*phrases: str) -> str:
    """Phrases that each stand by themselves, in one line."""
    return " · ".join(phrases)


def decimal(value: float, places: int | None = None) -> str:
    """With the language's decimal mark, and with `places` or as few as it needs."""
    if math.isinf(value):
        return "∞"
    digits = format(value, "g" if places is None else f".{places}f")
    if "." not in digits:  # spares most sheets the loading of Babel
        return digits
    from babel.numbers import get_decimal_symbol

    return digits.replace(".", get_decimal_symbol(_locale()))


def grouped(count: int) -> str:
    """A whole number with the language's mark between its thousands."""
    from babel.numbers import format_decimal

    return format_decimal(count, locale=_locale())


def percent(share: float) -> str:
    """A share of 0 to 1, to a tenth of a point."""
    from babel.numbers import format_percent

    locale = _locale()
    pattern = locale.percent_formats[None].pattern.replace("0", "0.0")
    rounded = round(100 * share, 1) / 100  # so that a tie goes as in the terminal's text
    return format_percent(rounded, pattern, locale)


def _locale() -> Locale:
    return _locale_for(getattr(_catalogue.get(), "tag", "en"))


@lru_cache(maxsize=32)
def _locale_for(tag: str) -> Locale:
    """English stands in for a language that Babel doesn't know, or whose marks our font lacks."""
    from babel import Locale, UnknownLocaleError
    from babel.numbers import format_decimal

    for name in (tag.replace("-", "_"), re.split("[-_]", tag)[0]):
        with suppress(ValueError, UnknownLocaleError):
            locale = Locale.parse(name)
            if REGULAR.is_plain(format_decimal(12_345.5, locale=locale)):
                return locale
    return Locale("en")


def _filled(message: str, fields: dict[str, str | float]) -> str:
    """Not `str.format`, with which a translation could reach into the values."""

    def text(field: re.Match[str]) -> str:
        value = fields[field[1]]
        return decimal(value) if isinstance(value, float) else str(value)

    return FIELD.sub(text, message)
