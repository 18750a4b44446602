"""Spare a command the parts of numpy that scipy imports and never uses."""

import importlib.util
import sys

UNUSED = ("f2py", "testing")  # a tenth of the time of one board


def import_numpy() -> None:
    """Import numpy, and leave its `UNUSED` packages to load when something is first asked of them.

    scipy copies all of numpy's names, and would load them by that alone.
    """
    import numpy

    for name in UNUSED:
        if f"numpy.{name}" in sys.modules:
            continue
        spec = importlib.util.find_spec(f"numpy.{name}")
        assert spec and spec.loader
        spec.loader = importlib.util.LazyLoader(spec.loader)
        sys.modules[spec.name] = module = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
        setattr(numpy, name, module)
