"""Entagon on paper: gons, tokens, the rulebook, the build guide and the playtest report."""

from importlib import import_module
from typing import TYPE_CHECKING

from .kit import Kit

if TYPE_CHECKING:
    from .assembly import kit_pages
    from .booklets.report import playtest_page
    from .booklets.shopping import shopping_list

__all__ = ["Kit", "kit_pages", "playtest_page", "shopping_list"]


def __getattr__(name: str) -> object:
    """Every command reads `Kit`'s choices, but the drawing code loads only for those that draw gons."""
    home = {
        "kit_pages": ".assembly",
        "playtest_page": ".booklets.report",
        "shopping_list": ".booklets.shopping",
    }.get(name)
    if home is None:
        raise AttributeError(name)
    return getattr(import_module(home, __name__), name)
