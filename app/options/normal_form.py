"""The one way to write a command, as it is printed on a sheet."""

from __future__ import annotations

import os
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from ..errors import BAD_INPUT, as_flag
from .declaration import Declared
from .option import Option
from .quoting import file_argument, flag_with, suits_all_shells

UNTYPABLE = ("Cc", "Cs", "Zl", "Zp")  # line ends and stray bytes, which a file's name may have


def command_text(product: str, declared: Declared, texts: Mapping[str, str]) -> str:
    """The command for `product`, with the options `texts` in their order; or none to type."""
    arguments, flags = [], []
    for name, text in texts.items():
        option = declared[name]
        if option.names_file(text):
            text = os.path.basename(text)  # its folder is nobody else's business
        if any(unicodedata.category(letter) in UNTYPABLE for letter in text):
            return ""
        if option.is_argument:
            arguments.append(file_argument(text))
        elif option.is_switch:
            flags.append(as_flag(name))
        elif " " in option.metavar:  # two numbers
            flags.append(as_flag(name, text or '"" ""'))
        else:
            flags.append(flag_with(as_flag(name), _easiest_to_quote(option, text)))
    return " ".join(["kitgen", product, *arguments, *flags])


def _easiest_to_quote(option: Option[Any], text: str) -> str:
    """Shells agree on no way to pass a double quote, and a single one keeps a name whole too."""
    other = text.replace('"', "'")
    if other != text and suits_all_shells(other):
        with suppress(*BAD_INPUT):
            if option.read(other) == option.read(text):
                return other
    return text
