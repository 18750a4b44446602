"""Text files as people really save them."""

from __future__ import annotations

import errno
import io
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import BinaryIO

from ...generator.checks import refusal
from ...generator.i18n import N_
from ..errors import InputError, too_large, unreadable

BYTE_ORDER_MARK = "\ufeff"
END_OF_FILE_MARKS = "\x1a\0"
LOST_LETTER = "\N{REPLACEMENT CHARACTER}"
# Unicode, and what spreadsheets in Europe and the Americas save. Each further one adds misreadings.
ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "mac-roman", "cp850", "iso8859-2"),
)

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


def absolute(name: str) -> str:
    """The name that finds a file from any folder. Those of `only_files` are in none."""
    return name if _only_files.get() is not None else os.path.abspath(os.path.expanduser(name))


def decoded(data: bytes) -> str:
    """The text in `data`, with plain line ends. Bytes that are no letter become `LOST_LETTER`."""
    import chardet

    guess = chardet.detect(data, include_encodings=ENCODINGS, max_bytes=len(data) + 1)
    text = data.decode(guess["encoding"] or "utf-8", "replace")
    return re.sub(r"\r{0,2}\n|\r", "\n", text.lstrip(BYTE_ORDER_MARK).rstrip(END_OF_FILE_MARKS))


def read_text(path: Path, most_bytes: int) -> str:
    """The text of a file that has some, and at most `most_bytes`."""
    text = decoded(read_bytes(path, most_bytes))
    if LOST_LETTER in text:
        line = text.count("\n", 0, text.index(LOST_LETTER)) + 1
        cause = N_("{path} has something that isn't text in line {line}.")
        way_out = N_("If it is the right file, mend that line and save it as UTF-8.")
        raise unreadable(None, cause, way_out, path=path, line=line)
    if not text.strip():
        way_out = N_("Check its name, or make it again.")
        raise unreadable(None, N_("{path} is empty."), way_out, path=path)
    return text


def read_bytes(path: Path, most: int) -> bytes:
    """The content of a file that has at most `most` bytes. No more than that is ever read."""
    try:
        with _opened(path) as file:
            data = file.read(most + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", error)
        cause, way_out = "Can't read {path}: {reason}.", "Check its name and folder."
        raise unreadable(None, cause, way_out, path=path, reason=reason) from None
    if len(data) > most:
        cause = N_("{path} is larger than the limit of {limit:,} kB.")
        way_out = N_("Is it the right file?")
        raise too_large(None, cause, way_out, path=path, limit=most // 1000)
    return data


def files_in(folder: Path) -> list[Path]:
    """The files in `folder`, by name."""
    if (contents := _only_files.get()) is not None:
        return sorted(path for path in map(Path, contents) if path.parent == folder)
    try:
        return sorted(path for path in folder.iterdir() if path.is_file())
    except OSError as error:
        cause, way_out = "Can't read the folder {path}: {reason}.", "Give the name of a folder."
        raise unreadable(None, cause, way_out, path=folder, reason=error.strerror) from None


def _opened(path: Path) -> BinaryIO:
    contents = _only_files.get()
    if contents is None:
        return path.open("rb")
    if str(path) not in contents:
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT))
    return io.BytesIO(contents[str(path)])
