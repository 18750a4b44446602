"""Checks on the values that both games take. Each gives a `Problem`, or None if all is well."""

from __future__ import annotations

import reprlib
from collections.abc import Collection, Hashable, Mapping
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


def is_collection(value: object) -> bool:
    """Whether `value` can stand for a tuple: a list, set, range or array, but no text."""
    if isinstance(value, str | bytes | Mapping):
        return False
    has_items = getattr(value, "ndim", 1) > 0  # an array of no dimensions can't be iterated
    return isinstance(value, Collection) and has_items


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


def _shown(value: object) -> str:
    try:
        return reprlib.repr(value)
    except ValueError:  # Python refuses to write out a number of thousands of digits
        return "so long a number"
