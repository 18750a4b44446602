"""Checks on the values that both games take.

An `is_` function answers yes or no. A check that takes an option's name gives a `Problem`, or None
if all is well, and `require` raises them together. Lists pass for tuples, and numpy's numbers for
Python's own.
"""

from __future__ import annotations

import reprlib
from collections.abc import Callable, Collection, Hashable, Mapping
from contextlib import suppress
from numbers import Integral, Real
from typing import Any

from .errors import GameError, Problem
from .i18n import N_

PLAYERS = (2, 4)  # fewest and most, in both games
LENGTHS = ("short", "normal", "long")
LARGEST_NUMBER = 1e100  # keeps out infinity, NaN, and integers that no float can hold


def require(*findings: Problem | None) -> None:
    """Raise one `GameError` with every problem among `findings`."""
    if problems := [finding for finding in findings if finding]:
        raise GameError.of(*problems)


def refusal(option: str, value: object, way_out: str, /, **values: Any) -> Problem:
    """The problem that `option` can't be `value`. `way_out` is a template, filled from `values`."""
    cause = N_("{@} can't be {given}.")
    return Problem(option, cause, way_out, code="bad-value", given=_shown(value), **values)


def expect(
    holds: object, option: str, value: object, way_out: str, /, **values: Any
) -> Problem | None:
    """None if the condition `holds`; otherwise the problem that `option` can't be `value`."""
    return None if holds else refusal(option, value, way_out, **values)


def is_whole(value: object) -> bool:
    """Whether `value` is an integer, numpy's included, and not True or False."""
    return isinstance(value, Integral) and not isinstance(value, bool)


def is_number(value: Any) -> bool:
    """Whether `value` is a finite number, and not True or False."""
    is_real = issubclass(type(value), Real) and type(value) is not bool
    plain: Any = value
    if is_real and hasattr(plain, "item"):
        plain = plain.item()  # numpy's narrow floats can't hold the limit
    return is_real and abs(plain) < LARGEST_NUMBER


def is_count(value: Any) -> bool:
    """Whether `value` is a whole number from 0 up."""
    # Plain ints are tested first, because `is_whole` is slow.
    return (type(value) is int or is_whole(value)) and value >= 0


def is_index(value: Any, count: int) -> bool:
    """Whether `value` is a whole number from 0 to `count` - 1."""
    return is_count(value) and value < count


def is_flag(value: object) -> bool:
    """Whether `value` is true or false, in Python's way or numpy's."""
    return isinstance(value, Hashable) and value in (True, False)


def is_collection(value: object) -> bool:
    """Whether `value` can stand for a tuple: a list, set, range or array, but no text."""
    if isinstance(value, str | bytes | Mapping):
        return False
    has_items = getattr(value, "ndim", 1) > 0  # an array of no dimensions can't be iterated
    return isinstance(value, Collection) and has_items


def whole(option: str, value: Any, low: int, high: int | None = None) -> Problem | None:
    """`value` must be a whole number from `low` to `high`, or from `low` up."""
    if is_whole(value) and low <= value and (high is None or value <= high):
        return None
    if high is None:
        return refusal(option, value, N_("Use a whole number from {low} up."), low=low)
    return refusal(
        option, value, N_("Use a whole number from {low} to {high:,}."), low=low, high=high
    )


def number(option: str, value: Any, low: float, high: float) -> Problem | None:
    """`value` must be a number from `low` to `high`."""
    if is_number(value) and low <= value <= high:
        return None
    return refusal(option, value, N_("Use a number from {low:g} to {high:g}."), low=low, high=high)


def positive(option: str, value: Any) -> Problem | None:
    """`value` must be a number above 0."""
    return expect(is_number(value) and value > 0, option, value, "Use a number above 0.")


def one_of(option: str, value: object, choices: Collection[str]) -> Problem | None:
    """`value` must be one of the words `choices`."""
    if isinstance(value, str) and value in choices:
        return None
    return refusal(option, value, N_("Use one of: {choices}."), choices=", ".join(choices))


def instance(option: str, value: object, kind: type) -> Problem | None:
    """`value` must be a `kind`."""
    if isinstance(value, kind):
        return None
    return refusal(option, value, "Use a value of the type {kind}.", kind=kind.__name__)


def any_whole(option: str, value: object) -> Problem | None:
    """`value` must be a whole number, of any size or sign."""
    return expect(is_whole(value), option, value, "Use a whole number.")


def true_or_false(option: str, value: object) -> Problem | None:
    """`value` must be true or false. 1, 0 and numpy's booleans count."""
    return expect(is_flag(value), option, value, "Use True or False.")


def seed_problem(seed: Any) -> Problem | None:
    """`seed` must be one that numpy takes: a whole number from 0 up, None, or numpy's own kinds."""
    if seed is None or is_count(seed):
        return None
    if not isinstance(seed, bool):
        from numpy.random import default_rng

        with suppress(TypeError, ValueError):
            default_rng(seed)
            return None
    return refusal("seed", seed, "Use a whole number from 0 up.")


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


def indexes(value: Any, count: int) -> tuple[int, ...] | None:
    """`value` as a tuple of plain indexes below `count`, or None if it is anything else."""
    items = tuple_of(value, lambda item: is_index(item, count))
    return None if items is None else tuple(map(int, items))


def plain_number(value: Any) -> float:
    """A number of any library as Python's own. A whole number stays one."""
    return int(value) if is_whole(value) else float(value)


def store(frozen: object, **fields: object) -> None:
    """Set the checked `fields` of a frozen dataclass to their plain, hashable forms."""
    for name, value in fields.items():
        object.__setattr__(frozen, name, value)


def _shown(value: object) -> str:
    try:
        return reprlib.repr(value)
    except ValueError:  # Python refuses to write out a number of thousands of digits
        return "so long a number"
