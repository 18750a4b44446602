"""Text files as people really save them."""

from __future__ import annotations

import codecs
import json
import re
from pathlib import Path

from .errors import InputError


def read_text(path: Path, most_bytes: int) -> str:
    """UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, and with any kind of line ending."""
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except (OSError, ValueError) as error:
        raise InputError(
            f"Can't read {path}: {getattr(error, 'strerror', error)}. Check its name and folder."
        ) from None
    if len(data) > most_bytes:
        raise InputError(
            f"{path} is larger than the limit of {most_bytes // 1000:,} kB. Is it the right file?"
        )
    try:
        text = codecs.decode(data, json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(
            f"{path} isn't Unicode text (line {line}). If it is the right file, save it as UTF-8."
        ) from None
    if not (text := text.lstrip("\ufeff").rstrip("\x1a\0")).strip():
        raise InputError(f"{path} is empty. Check its name, or make it again.")
    return re.sub(r"\r*\n|\r", "\n", text)
