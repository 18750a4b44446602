"""Pages that know which games are on them, so that the browser can offer to play those."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, fields

from ...layouts.entanglement.sheet import Table
from ...print import Page


@dataclass(frozen=True, eq=False)
class _PageWithTables(Page):
    tables: tuple[Table, ...] = field(default=(), repr=False)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Page) and _as_drawn(self) == _as_drawn(other)

    __hash__ = Page.__hash__


def with_tables(page: Page, tables: Iterable[Table]) -> Page:
    """A page equal to `page`, which shows `tables` or a piece of them."""
    return _PageWithTables(**_as_drawn(page), tables=tuple(tables))


def tables_on(*pages: Page) -> list[Table]:
    """The games on `pages`."""
    return [table for page in pages if isinstance(page, _PageWithTables) for table in page.tables]


def _as_drawn(page: Page) -> dict:
    return {each.name: getattr(page, each.name) for each in fields(Page)}
