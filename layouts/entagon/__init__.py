"""Entagon on paper: gons, tokens, the rulebook, the build guide and the playtest report."""

from .box import kit_pages
from .kit import Kit
from .report import playtest_page
from .shopping import shopping_list

__all__ = ["Kit", "kit_pages", "playtest_page", "shopping_list"]
