"""Spare a command the parts of numpy and scipy that scipy imports and a board never uses."""

import sys

from ..print.imported_on_use import ImportedOnUse

# Together, a sixth of the time of one board.
IN_NUMPY = ("f2py", "testing", "polynomial")
ROTATIONS = "scipy.spatial.transform"


def put_off_unused_imports() -> None:
    """Call it before scipy loads, which copies all of numpy's names and would load them by that."""
    import numpy

    for name in IN_NUMPY:
        module = sys.modules.setdefault(f"numpy.{name}", ImportedOnUse(f"numpy.{name}"))
        setattr(numpy, name, module)
    sys.modules.setdefault(ROTATIONS, ImportedOnUse(ROTATIONS))
