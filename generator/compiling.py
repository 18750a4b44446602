"""Functions that numba compiles. Importing this loads numba."""

from __future__ import annotations

import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import FunctionType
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

    def save_overload(self, sig: Any, data: Any) -> None:
        with suppress(OSError):  # the disk is full
            super().save_overload(sig, data)


# Nothing compiled here allocates, and counting references would take half the time.
_OPTIONS: dict[str, Any] = {"error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}

# For functions that only compiled code calls. Wrappers for Python are slow to compile.
_INLINED: dict[str, Any] = _OPTIONS | {"forceinline": True, "no_cpython_wrapper": True}
inlined: Any = njit(**_INLINED)


def compiled(function: Any) -> Any:
    """`function` as machine code that frees the GIL, kept on disk if there is a place for it."""
    dispatcher: Any = njit(nogil=True, **_OPTIONS)(function)
    with suppress(RuntimeError):  # neither the installed package nor the user's home can be written
        is_app = getattr(sys, "frozen", False)
        dispatcher._cache = _ForgivingCache(_named_for_this_app(function) if is_app else function)
    return dispatcher


def compiled_copy(function: Callable[..., Any], **stand_ins: object) -> Any:
    """`function` and the functions of its module, compiled with `stand_ins` for those globals.

    The module itself stays plain Python, and needs no numba.
    """
    names = dict(function.__globals__)
    for name, value in function.__globals__.items():
        if isinstance(value, FunctionType):
            names[name] = inlined(FunctionType(value.__code__, names))
    names.update(stand_ins)
    return compiled(FunctionType(function.__code__, names))


def _named_for_this_app(function: FunctionType) -> FunctionType:
    """`function` with a source path that differs for each build of the app, and doesn't exist.

    numba then uses the user's cache folder, and names its own folder there after that path. A
    frozen function's real path is relative, and would give one for each working directory.
    """
    program = Path(sys.executable).stat()
    build = f"kitgen-{program.st_size}-{int(program.st_mtime)}"
    source = Path.home() / build / Path(function.__code__.co_filename).name
    return FunctionType(function.__code__.replace(co_filename=str(source)), function.__globals__)


def announce(function: Any) -> None:
    """Tell the user to expect a wait, if the `compiled` function hasn't been loaded yet."""
    if not function.signatures:
        report("loading the game engine, which is slow only the very first time")
