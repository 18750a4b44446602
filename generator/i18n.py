"""Functions that mark English texts for Babel to extract. `layouts` and `app` translate them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any


def translatable(message: str) -> str:
    """Marks words for a sheet. A layout translates them when it prints them."""
    return message


def N_(message: str) -> str:
    """Marks words that the browser page may show: a refusal, a warning or a label."""
    return message


class Plural(str):
    """The English for a `number` of things, which remembers both its forms."""

    forms: tuple[str, str]
    number: int


def Nn_(one: str, several: str, count: int) -> Plural:
    """Like `N_`, for words that depend on a number."""
    words = Plural(one if count == 1 else several)
    words.forms, words.number = (one, several), count
    return words


class Phrase(str):
    """English words among a `Problem`'s values, which remember their template to be translated."""

    template: str
    values: dict[str, Any]


def phrase(template: str, /, **values: Any) -> Phrase:
    """`template` with its fields filled in. Babel finds it here, as it does in `N_`."""
    words = Phrase(template.format(**values))
    words.template, words.values = template, values
    return words


def listing(phrases: Sequence[str], joint: str) -> Phrase:
    """Several phrases as one, with `joint` between them."""
    fields = {f"part{number}": part for number, part in enumerate(phrases)}
    template = joint.join(f"{{{name}}}" for name in fields)
    return phrase(template, **fields)
