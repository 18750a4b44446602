"""The pages of a product's PDFs, noted while they are written: their names and their boards."""

from __future__ import annotations

import json
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from ...generator.entanglement import Board
from ...generator.entanglement.record import board_to_record
from ...layouts.entanglement.sheet import Table
from ...layouts.words import dotted
from ...print import Document, Page
from ...print.page import Duplex
from ..products.playable import tables_on


class Contents:
    """`watch` is for a `WayIn`."""

    def __init__(self) -> None:
        self.documents: list[list[dict[str, Any]]] = []  # the pages of each
        self.boards: list[bytes] = []
        self.two_sided: Duplex | None = None
        self._tables: dict[int, tuple[int, Table]] = {}  # held, so that no id is used again

    def watch(self, document: Document) -> Document:
        """The same document, whose pages are noted as they pass."""
        self.two_sided = self.two_sided or document.duplex
        self.documents.append([])
        return replace(document, pages=self._noting(document, self.documents[-1]))

    def pages(self, blank_name: str) -> list[dict[str, Any]]:
        """Those of all documents, one after the other."""
        every = (page for pages in self.documents for page in pages)
        return [page | {"name": page["name"] or blank_name} for page in every]

    def _noting(self, document: Document, noted: list[dict[str, Any]]) -> Iterator[Page]:
        section, place = document.title, 0
        for page in document.pages:
            # Only the first page of a section has a bookmark.
            if page.bookmark:
                section, place = page.bookmark, 0
            place += bool(page.shapes)
            name = section if place == 1 else dotted(section, str(place))
            noted.append(
                {
                    "name": name if page.shapes else page.bookmark,
                    "width": round(page.width, 2),
                    "height": round(page.height, 2),
                    "boards": list(self._indexes(tables_on(page))),
                }
            )
            yield page

    def _indexes(self, tables: Iterable[Table]) -> Iterator[int]:
        for table in tables:
            if not isinstance(table.board, Board):
                continue
            if id(table) not in self._tables:
                self._tables[id(table)] = len(self.boards), table
                record = {"board": board_to_record(table.board), "names": table.sheet.names}
                self.boards.append(zlib.compress(json.dumps(record).encode(), 1))
            yield self._tables[id(table)][0]
