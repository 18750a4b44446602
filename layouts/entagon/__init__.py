"""Entagon on paper: gons, tokens, the rulebook, the build guide and the playtest report.

`art` draws single things, `sheets` lays them out for cutting, `booklets` explains them, and
`assembly` puts the pages in order. A *kerf* is the width that a cut takes away.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from .kit import Kit
from .suggestions import Suggestions

if TYPE_CHECKING:
    from .assembly import cutter_pages, kit_pages
    from .booklets.report import playtest_page, playtest_pages
    from .booklets.shopping import shopping_list

__all__ = [
    "Kit",
    "Suggestions",
    "cutter_pages",
    "kit_pages",
    "playtest_page",
    "playtest_pages",
    "shopping_list",
]

# Every command reads `Kit`'s choices, but the drawing code loads only for those that draw gons.
_LAZY_MODULES = {
    "cutter_pages": ".assembly",
    "kit_pages": ".assembly",
    "playtest_page": ".booklets.report",
    "playtest_pages": ".booklets.report",
    "shopping_list": ".booklets.shopping",
}


def __getattr__(name: str) -> object:
    if name not in _LAZY_MODULES:
        raise AttributeError(name)
    return getattr(import_module(_LAZY_MODULES[name], __name__), name)
