"""How this game's types and functions take their arguments: lists for tuples, numpy's numbers."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from ..checks import is_number, is_whole, refusal
from ..errors import Problem

if TYPE_CHECKING:
    from numpy.random import Generator


def tuple_of(value: Any, is_item: Callable[[Any], object]) -> tuple[Any, ...] | None:
    """The items of a tuple, list, array or the like, if each passes `is_item`; otherwise None."""
    if type(value) is not tuple:
        if isinstance(value, str | bytes | Mapping):
            return None
        try:
            value = iter(value)
        except TypeError:
            return None
    items = tuple(value)
    return items if all(map(is_item, items)) else None


def is_count(value: Any) -> bool:
    """Whether `value` is a whole number from 0 up."""
    # The first test spares a plain int the slow second one.
    return (type(value) is int or is_whole(value)) and value >= 0


def is_index(value: Any, count: int) -> bool:
    """Whether `value` is a whole number from 0 to `count` - 1."""
    return is_count(value) and value < count


def indexes(value: Any, count: int) -> tuple[int, ...] | None:
    """`value` as a tuple of plain indexes below `count`, or None if it is anything else."""
    items = tuple_of(value, lambda item: is_index(item, count))
    return None if items is None else tuple(map(int, items))


def is_flag(value: object) -> bool:
    """Whether `value` is true or false, in Python's way or numpy's."""
    return isinstance(value, Hashable) and any(value == flag for flag in (True, False))


def plain_number(value: Any) -> float:
    """A number of any library as Python's own. A whole number stays one."""
    return int(value) if is_whole(value) else float(value)


def expect(
    holds: object, option: str, value: object, way_out: str, /, **values: Any
) -> Problem | None:
    """Unless something `holds`, the problem that `option` can't be `value`."""
    return None if holds else refusal(option, value, way_out, **values)


def positive(option: str, value: Any) -> Problem | None:
    """`value` must be a number above 0, and small enough to compute with."""
    return expect(is_number(value) and 0 < value < 1e100, option, value, "Use a number above 0.")


def seed_problem(seed: Any) -> Problem | None:
    """`seed` must be one that numpy takes: a whole number from 0 up, None, or numpy's own kinds."""
    if seed is None or is_count(seed):
        return None
    if not isinstance(seed, bool):
        with suppress(TypeError, ValueError):
            random_source(seed)
            return None
    return refusal("seed", seed, "Use a whole number from 0 up.")


def random_source(seed: Any) -> Generator:
    """numpy's generator for `seed`. numpy is loaded only now."""
    from numpy.random import default_rng

    return default_rng(seed)


def settle(frozen: object, **fields: object) -> None:
    """Replace fields of a frozen dataclass that is being made with their checked, plain forms."""
    vars(frozen).update(fields)
