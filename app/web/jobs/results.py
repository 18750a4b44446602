"""What passes between the server and a worker: an order, and what was made of it."""

from __future__ import annotations

import io
import zipfile
from collections.abc import Iterable
from typing import Any, NamedTuple

NEXT_ROUND = "next-round"  # the product of an order that brings a saved tournament


class Upload(NamedTuple):
    """A visitor's file. Its name has no folder."""

    name: str
    data: bytes


class Order(NamedTuple):
    """`lang` is the language of the messages; that of the sheets is among the `texts`."""

    product: str
    texts: dict[str, str]
    uploads: dict[str, Upload]
    suffix: str
    lang: str


class Refusal(NamedTuple):
    """Every bad field, in the visitor's words."""

    problems: list[dict[str, Any]]


class Made(NamedTuple):
    """A finished job."""

    result: bytes  # the JSON that the page gets
    filename: str
    download: bytes
    pages: list[tuple[str, int]]  # each one's PDF within the zip, or "", and its index there
    boards: list[bytes]  # the JSON of each, packed with zlib

    @property
    def size(self) -> int:
        """In bytes, roughly."""
        return len(self.result) + len(self.download) + sum(map(len, self.boards))


def zipped(files: Iterable[tuple[str, bytes]]) -> bytes:
    """One archive, which is the same on every run."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, data in files:
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return file.getvalue()
