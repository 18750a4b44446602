"""Pages that know which games are on them, so that the browser can offer to play those."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any

from ...layouts.entanglement.sheet import Table
from ...print import Page


@dataclass(frozen=True, eq=False)
class _PageWithTables(Page):
    tables: Mapping[int, Table] = field(default_factory=dict, repr=False)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Page) and _as_drawn(self) == _as_drawn(other)

    __hash__ = Page.__hash__


def with_tables(page: Page, tables: Mapping[int, Table]) -> Page:
    """A page equal to `page`, which shows `tables` or a piece of them, each by its number."""
    return _PageWithTables(**_as_drawn(page), tables=tables)


def tables_on(*pages: Page) -> dict[int, Table]:
    """The games on `pages`, by their numbers."""
    shown = (page.tables for page in pages if isinstance(page, _PageWithTables))
    return {number: table for tables in shown for number, table in tables.items()}


def _as_drawn(page: Page) -> dict[str, Any]:
    return {each.name: getattr(page, each.name) for each in fields(Page)}
