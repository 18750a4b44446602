"""Reading a font file that the user names, and saying why it won't do."""

from __future__ import annotations

import os
import struct
import zlib
from pathlib import Path
from typing import Any

from ..errors import N_, PrintError, Problem

LARGEST_FONT_MB = 100
SIGNATURES = (b"\0\1\0\0", b"true", b"OTTO", b"ttcf")
DAMAGED = N_("The font {path} is damaged.")

_held: dict[str, bytes] = {}


def unusable(cause: str, **values: Any) -> PrintError:
    """The error for a font that can't be used."""
    way_out = "Give {@font} a .ttf, .otf, .ttc or .woff file."
    return PrintError.of(Problem("font", cause, way_out, **values))


def hold_font(name: str, data: bytes) -> None:
    """From now on `name` stands for this font, and for no file."""
    _held[name] = data


def _read(path: str) -> bytes:
    if not os.path.isfile(path):
        raise unusable("Can't use the font {path}: there is no such file.", path=path)
    if os.path.getsize(path) > LARGEST_FONT_MB * 1e6:
        cause = "The font {path} is larger than {limit} MB."
        raise unusable(cause, path=path, limit=LARGEST_FONT_MB)
    try:
        return Path(path).read_bytes()
    except OSError as error:
        cause = "Can't read the font {path}: {reason}."
        raise unusable(cause, path=path, reason=error.strerror) from None


def font_data(path: str) -> bytes:
    """The font at `path`, unpacked if it is a WOFF."""
    data = _held[path] if path in _held else _read(path)
    if data.startswith(b"wOF2"):
        raise unusable(N_("The font {path} is a WOFF2, which kitgen can't unpack."), path=path)
    if not data.startswith((*SIGNATURES, b"wOFF")):
        raise unusable(N_("The file {path} isn't a TrueType or OpenType font."), path=path)
    try:
        data = _unpacked(data) if data.startswith(b"wOFF") else data
        if _end_of_tables(data) <= len(data):
            return data
    except (struct.error, zlib.error, ValueError):
        pass
    raise unusable(DAMAGED, path=path)


def _end_of_tables(data: bytes) -> int:
    """HarfBuzz would quietly do without the tables that a broken download lacks."""
    start = struct.unpack_from(">L", data, 12)[0] if data.startswith(b"ttcf") else 0
    (count,) = struct.unpack_from(">H", data, start + 4)
    return max(sum(struct.unpack_from(">2L", data, start + 20 + 16 * k)) for k in range(count))


def _unpacked(woff: bytes) -> bytes:
    (count,) = struct.unpack_from(">H", woff, 12)
    head, body = bytearray(woff[4:8] + struct.pack(">H6x", count)), bytearray()
    for index in range(count):
        tag, start, packed, size, checksum = struct.unpack_from(">4s4L", woff, 44 + 20 * index)
        if len(body) + size > LARGEST_FONT_MB * 1e6:
            raise ValueError("a table is too large")
        table = woff[start : start + packed]
        if packed < size:
            table = zlib.decompressobj().decompress(table, size)
        if len(table) != size:
            raise ValueError("a table has the wrong size")
        head += struct.pack(">4s3L", tag, checksum, 12 + 16 * count + len(body), size)
        body += table + bytes(-size % 4)
    return bytes(head + body)
