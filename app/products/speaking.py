"""Have a product draw its pages in its own language, and say all else in English."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import wraps
from gettext import NullTranslations
from typing import Any

from ...layouts.i18n import translated

DRAWING_METHODS = ("pages", "appendix", "contents")


def in_its_language(method: Callable[[Any], Any]) -> Callable[[Any], Any]:
    """`method` of a product, under its `catalogue`. So are the pages that it draws only later."""

    @wraps(method)
    def drawing(product: Any) -> Any:
        with translated(product.catalogue):
            result = method(product)
        return _one_by_one(result, product.catalogue) if isinstance(result, Iterator) else result

    return drawing


def _one_by_one(pages: Iterator[Any], catalogue: NullTranslations) -> Iterator[Any]:
    """The language mustn't hold between two pages, where the caller's code runs."""
    while True:
        with translated(catalogue):
            page = next(pages, None)
        if page is None:
            return
        yield page
