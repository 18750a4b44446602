"""Functions that numba compiles. Importing this loads numba."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from numba import njit
from numba.core.caching import FunctionCache

from .progress import report


class _ForgivingCache(FunctionCache):
    """numba's disk cache, but a damaged file (after a power cut, say) counts as missing."""

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        try:
            return super().load_overload(sig, target_context)
        except Exception:  # unpickling fails in many ways
            self.flush()
            return None


def compiled(function: Callable[..., Any]) -> Any:
    """`function` as machine code that frees the GIL, kept on disk if there is a place for it."""
    dispatcher: Any = njit(nogil=True, error_model="numpy")(function)
    with suppress(RuntimeError):  # neither the installed package nor the user's home can be written
        dispatcher._cache = _ForgivingCache(function)
    return dispatcher


def announce(function: Any) -> None:
    """Tell the user to expect a wait, if the `compiled` function hasn't been loaded yet."""
    if not function.signatures:
        report("loading the game engine, which is slow only the very first time")
