"""Functions that numba compiles. Importing this loads numba."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from numba import njit

from .progress import report


def compiled(function: Callable[..., Any]) -> Any:
    """`function` as machine code that frees the GIL, kept on disk if there is a place for it."""
    try:
        return njit(cache=True, nogil=True, error_model="numpy")(function)
    except RuntimeError:  # neither the installed package nor the user's home can be written
        return njit(nogil=True, error_model="numpy")(function)


def announce(function: Any) -> None:
    """Report the wait that the first call of a `compiled` function brings."""
    if not function.signatures:
        report("loading the game engine, which is slow only the very first time")
