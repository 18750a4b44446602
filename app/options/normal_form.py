"""The one way to write a command, as it is printed on a sheet."""

from __future__ import annotations

import os
import re
import shlex
from collections.abc import Mapping

from ..errors import as_flag
from .declaration import Declared


def command_text(product: str, declared: Declared, texts: Mapping[str, str]) -> str:
    """The command for `product`, with the options `texts` in their order."""
    arguments, flags = [], []
    for name, text in texts.items():
        option = declared[name]
        if option.names_file(text):
            text = os.path.basename(text)  # its folder is nobody else's business
        if option.is_argument:
            arguments.append(_quoted(text))
        elif option.is_switch:
            flags.append(as_flag(name))
        else:
            is_several_words = option.joint == " "
            flags.append(as_flag(name, text if is_several_words else _quoted(text)))
    command = " ".join(["kitgen", product, *arguments, *flags])
    # A file's name may be odd.
    return "".join(letter if letter.isprintable() else "?" for letter in command)


def _quoted(text: str) -> str:
    """Double quotes work in every shell, Windows' too, unless they would expand something."""
    if re.fullmatch(r"[A-Za-z0-9_.,:+-]+", text):
        return text
    return shlex.quote(text) if re.search(r'["$`\\!]', text) else f'"{text}"'
