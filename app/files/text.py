"""Text files as people really save them."""

from __future__ import annotations

import codecs
import errno
import io
import json
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import BinaryIO

from ...generator.checks import refusal
from ..errors import InputError, refused

BYTE_ORDER_MARK = "\ufeff"
END_OF_FILE_MARKS = "\x1a\0"

_only_files = ContextVar[Mapping[str, bytes] | None]("only_files", default=None)


@contextmanager
def only_files(contents: Mapping[str, bytes]) -> Iterator[None]:
    """Within it, `read_bytes` and `read_text` find these files by name, and none on the disk."""
    token = _only_files.set(contents)
    try:
        yield
    finally:
        _only_files.reset(token)


def as_path(option: str, name: object) -> Path:
    """The path that `name` spells, with `~` for the user's home."""
    if not isinstance(name, str | os.PathLike) or "\0" in os.fsdecode(name):
        raise InputError.of(refusal(option, name, "Give the name of a file."))
    return Path(os.path.expanduser(os.fsdecode(name)))


def read_text(path: Path, most_bytes: int) -> str:
    """UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, and with any line ending."""
    data = read_bytes(path, most_bytes)
    try:
        text = codecs.decode(data, json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        cause = "{path} isn't Unicode text (line {line})."
        way_out = "If it is the right file, save it as UTF-8."
        raise refused(None, cause, way_out, path=path, line=line) from None
    text = text.lstrip(BYTE_ORDER_MARK).rstrip(END_OF_FILE_MARKS)
    if not text.strip():
        raise refused(None, "{path} is empty.", "Check its name, or make it again.", path=path)
    return re.sub(r"\r*\n|\r", "\n", text)


def read_bytes(path: Path, most: int) -> bytes:
    """The content of a file that has at most `most` bytes. No more than that is ever read."""
    try:
        with _opened(path) as file:
            data = file.read(most + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", error)
        cause, way_out = "Can't read {path}: {reason}.", "Check its name and folder."
        raise refused(None, cause, way_out, path=path, reason=reason) from None
    if len(data) > most:
        cause = "{path} is larger than the limit of {limit:,} kB."
        raise refused(None, cause, "Is it the right file?", path=path, limit=most // 1000)
    return data


def _opened(path: Path) -> BinaryIO:
    contents = _only_files.get()
    if contents is None:
        return path.open("rb")
    if str(path) not in contents:
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT))
    return io.BytesIO(contents[str(path)])
