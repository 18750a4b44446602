"""Checks on the values that this room takes. Each gives a `Problem`, or None if all is well."""

from __future__ import annotations

import reprlib
from numbers import Real
from typing import Any

from .errors import N_, PrintError, Problem

LARGEST_NUMBER = 1e100  # keeps out infinity, NaN, and integers that no float can hold


def require(*findings: Problem | None) -> None:
    """Raise one `PrintError` with every problem among `findings`."""
    if problems := [finding for finding in findings if finding]:
        raise PrintError.of(*problems)


def expect(holds: object, option: str, value: object, way_out: str) -> Problem | None:
    """Unless something `holds`, the problem that `option` can't be `value`."""
    if holds:
        return None
    cause = N_("{@} can't be {given}.")
    try:
        given = reprlib.repr(value)
    except ValueError:  # Python refuses to write out a number of thousands of digits
        given = "so long a number"
    return Problem(option, cause, way_out, code="bad-value", given=given)


def instance(option: str, value: object, kind: type) -> Problem | None:
    """`value` must be a `kind`."""
    way_out = f"Use a value of the type {kind.__name__}."
    return expect(isinstance(value, kind), option, value, way_out)


def is_number(value: Any) -> bool:
    """Whether `value` is a finite number, and not True or False."""
    is_real = issubclass(type(value), Real) and type(value) is not bool
    return is_real and abs(value) < LARGEST_NUMBER
