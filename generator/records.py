"""Typed reading of saved pieces, where any field may be missing or of the wrong kind."""

from __future__ import annotations

from typing import Any, TypeVar, cast

from .errors import GameError

T = TypeVar("T")
LARGEST_NUMBER = 1e12  # also keeps out infinity and NaN
NAMES = {
    int: "a whole number",
    float: "a number",
    str: "text",
    bool: "true or false",
    list: "a list",
    dict: "a table",
}


def as_kind(value: Any, kind: type[T], name: str) -> T:
    """`value` if it is a `kind`. Numbers pass as either kind of number where nothing is lost."""
    if kind in (int, float) and type(value) in (int, float):
        if abs(value) < LARGEST_NUMBER and (kind is float or value == int(value)):
            return cast(T, int(value) if kind is int else float(value))
    elif type(value) is kind:
        return value
    raise GameError(f'"{name}" should be {NAMES[kind]}')


def field(record: Any, name: str, kind: type[T]) -> T:
    if not isinstance(record, dict) or name not in record:
        raise GameError(f'"{name}" is missing')
    return as_kind(record[name], kind, name)


def items(record: Any, name: str, kind: type[T]) -> tuple[T, ...]:
    return tuple(
        as_kind(item, kind, f"{name}[{index}]")
        for index, item in enumerate(field(record, name, list))
    )
