"""Words that a record or a problem carries, for another room to translate."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any


def translatable(message: str) -> str:
    """`message` as it is. gettext's tools find it here, and a layout translates it to print it."""
    return message


class Phrase(str):
    """English words among a `Problem`'s values, which remember how they were made."""

    template: str
    values: dict[str, Any]


def phrase(template: str, /, **values: Any) -> Phrase:
    """`template` with its fields filled in."""
    words = Phrase(template.format(**values))
    words.template, words.values = template, values
    return words


def listing(phrases: Sequence[str], joint: str) -> Phrase:
    """Several phrases as one."""
    fields = {f"part{number}": part for number, part in enumerate(phrases)}
    return phrase(joint.join(f"{{{name}}}" for name in fields), **fields)
