"""A product draws its pages in the language of its option `lang`."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import wraps
from gettext import NullTranslations
from typing import Any

from ...layouts.i18n import translated
from ..files.text import as_path, read_text
from ..i18n import LANGUAGES
from ..i18n.catalogue import Catalogue, own_catalogue, sheet_catalogue

MOST_BYTES = 2_000_000  # of a user's own catalogue
DRAWING_METHODS = ("pages", "appendix", "contents")


def catalogue_for(lang: str) -> Catalogue:
    """That of one of `LANGUAGES`, or the one in the file `lang`."""
    if lang in LANGUAGES:
        return sheet_catalogue(lang)
    path = as_path("lang", lang)
    return own_catalogue(read_text(path, MOST_BYTES), str(path))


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
