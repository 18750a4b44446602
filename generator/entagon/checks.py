"""Checks that Entagon's types need besides those of both games."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Mapping
from typing import Any

from ..checks import is_number, is_whole, refusal
from ..errors import Problem

LARGEST_MEASURE = 1e300  # a larger whole number has no float


def is_collection(value: object) -> bool:
    """Whether `value` can stand for a tuple: a list, set, range or array, but no text."""
    if isinstance(value, str | bytes | Mapping):
        return False
    has_items = getattr(value, "ndim", 1) > 0  # an array of no dimensions can't be iterated
    return isinstance(value, Collection) and has_items


def is_measure(value: Any) -> bool:
    """Whether `value` is a finite number that a float can hold."""
    return is_number(value) and (not is_whole(value) or abs(value) < LARGEST_MEASURE)


def any_whole(option: str, value: object) -> Problem | None:
    """`value` must be a whole number, of any size or sign."""
    return None if is_whole(value) else refusal(option, value, "Use a whole number.")


def true_or_false(option: str, value: object) -> Problem | None:
    """`value` must be true or false. 1, 0 and numpy's booleans count."""
    if isinstance(value, Hashable) and value in (True, False):
        return None
    return refusal(option, value, "Use True or False.")


def store(frozen: object, **fields: object) -> None:
    """Set the checked `fields` of a frozen dataclass to their plain, hashable forms."""
    for name, value in fields.items():
        object.__setattr__(frozen, name, value)
