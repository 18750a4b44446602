"""Printed words. Each is a whole message with named fields, which gettext's tools can find.

Translate where a page is drawn, never where a module is loaded: a constant is marked with
`translatable`, and goes through `tr` when it is used.
"""

from __future__ import annotations

import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from gettext import NullTranslations

from ..generator.i18n import translatable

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
    whole, _, fraction = format(value, "g" if places is None else f".{places}f").partition(".")
    if not fraction:
        return whole
    # Translators: 2.5, with the decimal mark of your language.
    return tr("{whole}.{fraction}", whole=whole, fraction=fraction)


def grouped(count: int) -> str:
    """A whole number with the language's mark between its thousands."""
    thousands, rest = divmod(count, 1000)
    if not thousands:
        return str(rest)
    # Translators: 12,500, with the mark or the no-break space that parts thousands.
    return tr("{thousands},{rest}", thousands=grouped(thousands), rest=f"{rest:03}")


def percent(share: float) -> str:
    """A share of 0 to 1, to a tenth of a point."""
    # Translators: 50%, with a no-break space if your language has one there.
    return tr("{number}%", number=decimal(100 * share, 1))


def _filled(message: str, fields: dict[str, str | float]) -> str:
    """Not `str.format`, with which a translation could reach into the values."""

    def text(field: re.Match[str]) -> str:
        value = fields[field[1]]
        return decimal(value) if isinstance(value, float) else str(value)

    return FIELD.sub(text, message)
