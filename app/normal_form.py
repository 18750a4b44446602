"""The one way to write a command, as it is printed on a sheet."""

from __future__ import annotations

import os
import re
import shlex
from collections.abc import Iterable, Mapping

from .options import OPTIONS, Values


def spelled_out(values: Values, names: Iterable[str]) -> dict[str, str]:
    """Those of `names` that differ from their defaults, in their normal form."""
    differing = (name for name in names if values.get(name) not in (None, OPTIONS[name].default))
    return {name: OPTIONS[name].spell(values[name]) for name in differing}


def command_text(words: Iterable[str], texts: Mapping[str, str]) -> str:
    parts = ["kitgen", *map(_quoted, words)]
    for name, text in texts.items():
        option = OPTIONS[name]
        # A font is named without its folder, which is nobody else's business.
        value = (
            text
            if option.joint == " "
            else _quoted(os.path.basename(text) if name == "font" else text)
        )
        parts += [option.flag, value] if option.metavar else [option.flag]
    return "".join(
        letter if letter.isprintable() else "?" for letter in " ".join(parts)
    )  # a file's name may be odd


def _quoted(text: str) -> str:
    """Double quotes work in every shell, Windows' too, unless the text has something that they would expand."""
    if re.fullmatch(r"[A-Za-z0-9_.,:+-]+", text):
        return text
    return shlex.quote(text) if re.search(r'["$`\\!]', text) else f'"{text}"'
