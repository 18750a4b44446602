"""The pages of a product's PDFs, noted while they are written: their names and their boards."""

from __future__ import annotations

import json
import zlib
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ....generator.entanglement import Board
from ....generator.entanglement.record import board_to_record
from ....layouts.entanglement.sheet import Table
from ....layouts.i18n import dotted
from ....print import Document, Page
from ....print.page import Duplex
from ...products.playable import tables_on

Place = tuple[int, int]  # of a game: its document, and its number there


class Contents:
    """`watch` is for a `Frontend`."""

    def __init__(self) -> None:
        self.documents: list[list[dict[str, Any]]] = []  # the pages of each
        self.two_sided: Duplex | None = None
        self._tables: dict[Place, Table] = {}

    def watch(self, document: Document) -> Document:
        """The same document, whose pages are noted as they pass."""
        self.two_sided = self.two_sided or document.duplex
        self.documents.append([])
        return replace(document, pages=self._noting(document, len(self.documents) - 1))

    def pages(self, blank_name: str) -> list[dict[str, Any]]:
        """Those of all documents, one after the other, with indexes into `boards`."""
        index = {place: index for index, place in enumerate(sorted(self._tables))}
        return [
            page | {"name": page["name"] or blank_name, "boards": [*map(index.get, page["boards"])]}
            for pages in self.documents
            for page in pages
        ]

    def boards(self) -> list[bytes]:
        """Each one's JSON, packed. They are in the order of play, even in a booklet."""
        records = (
            {"board": board_to_record(table.board), "names": table.sheet.names}
            for _, table in sorted(self._tables.items())
            if isinstance(table.board, Board)
        )
        return [zlib.compress(json.dumps(record).encode(), 1) for record in records]

    def _noting(self, document: Document, index: int) -> Iterator[Page]:
        section, count = document.title, 0
        for page in document.pages:
            if page.bookmark:  # only the first page of a section has one
                section, count = page.bookmark, 0
            count += bool(page.shapes)
            name = section if count == 1 else dotted(section, str(count))
            tables = {
                (index, number): table
                for number, table in tables_on(page).items()
                if isinstance(table.board, Board)
            }
            self._tables |= tables
            self.documents[index].append(
                {
                    "name": name if page.shapes else page.bookmark,
                    "width": round(page.width, 2),
                    "height": round(page.height, 2),
                    "boards": sorted(tables),
                }
            )
            yield page
