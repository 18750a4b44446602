"""A stand-in for a module that a library imports at once, and that kitgen seldom or never uses."""

from __future__ import annotations

import importlib
import sys
import threading
from types import ModuleType
from typing import Any

_LOCK = threading.Lock()


class ImportedOnUse(ModuleType):
    """Put into `sys.modules`, it gives way to the real module when something is asked of it."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__") and name != "__path__":  # which importing a submodule asks for
            raise AttributeError(name)
        with _LOCK:
            if sys.modules.get(self.__name__) is self:
                del sys.modules[self.__name__]
        return getattr(importlib.import_module(self.__name__), name)
