"""What a command has made, and the files that it becomes."""

from __future__ import annotations

import json
import pathlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice
from typing import Any, Literal

from ..print import Document, Page, to_dxf, to_pdf, to_png, to_svg
from .version import VERSION

MAKER = f"kitgen {VERSION}"


@dataclass
class Product:
    """Its contents are functions, so that a batch can be written while the workers are still making it."""

    stem: str  # a telling file name
    title: str
    command: str
    pages: Callable[[], Iterable[Page]]
    summary: str = ""  # for the terminal
    facts: Callable[[], dict[str, Any]] = dict  # for --json
    warnings: Callable[[], list[str]] = list
    appendix: Callable[[], Iterable[Page]] = tuple  # pages that only a PDF gets
    records: Callable[[], Iterable[dict[str, Any]]] = tuple  # a saved file each
    duplex: Literal["long", "short"] | None = None

    def files(self, path: pathlib.Path) -> Iterator[tuple[pathlib.Path, bytes]]:
        """In the format of `path`'s suffix. One without pages gives name-1, name-2 and so on if there are several."""
        contents = self._contents(path.suffix.lower())
        first = list(islice(contents, 2))
        for number, data in enumerate(chain(first, contents), 1):
            yield (path.with_stem(f"{path.stem}-{number}") if len(first) > 1 else path), data

    def _contents(self, suffix: str) -> Iterator[bytes]:
        if suffix == ".pdf":
            yield to_pdf(
                Document(
                    self.title,
                    chain(self.pages(), self.appendix()),
                    self.command,
                    self.duplex,
                    MAKER,
                )
            )
        elif suffix == ".json":
            yield from (
                f"{json.dumps(record, ensure_ascii=False)}\n".encode() for record in self.records()
            )
        else:
            writer = {".svg": to_svg, ".png": to_png, ".dxf": to_dxf}[suffix]
            yield from (writer(page) for page in self.pages() if page.shapes)
