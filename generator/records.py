"""Typed reading of saved pieces, where any field may be missing or of the wrong kind.

These problems have a cause alone. The way out depends on where the record came from.
"""

from __future__ import annotations

from typing import Any, TypeVar, cast

from .errors import GameError, Problem
from .i18n import N_

T = TypeVar("T")
LARGEST_NUMBER = 1e12  # also keeps out infinity and NaN
WRONG_KIND = {
    int: N_('The field "{name}" should be a whole number.'),
    float: N_('The field "{name}" should be a number.'),
    str: N_('The field "{name}" should be text.'),
    bool: N_('The field "{name}" should be true or false.'),
    list: N_('The field "{name}" should be a list.'),
    dict: N_('The field "{name}" should be a table.'),
}


def as_kind(value: Any, kind: type[T], name: str) -> T:
    """`value` if it is a `kind`. Numbers pass as either kind of number where nothing is lost."""
    if kind in (int, float):
        is_number = type(value) in (int, float) and abs(value) < LARGEST_NUMBER
        if is_number and kind is float:
            return cast(T, float(value))
        if is_number and value == int(value):
            return cast(T, int(value))
    elif type(value) is kind:
        return value
    raise GameError.of(Problem(None, WRONG_KIND[kind], code="damaged", name=name))


def field(record: Any, name: str, kind: type[T]) -> T:
    """The field `name` of `record`, which must be there and be a `kind`."""
    if not isinstance(record, dict) or name not in record:
        raise GameError.of(
            Problem(None, N_('The field "{name}" is missing.'), code="damaged", name=name)
        )
    return as_kind(record[name], kind, name)


def items(record: Any, name: str, kind: type[T]) -> tuple[T, ...]:
    """The items of the list `name` in `record`, each of which must be a `kind`."""
    listed = field(record, name, list)
    return tuple(as_kind(item, kind, f"{name}[{index}]") for index, item in enumerate(listed))
