"""What earlier versions wrote in saved files and kit files, in today's terms.

The pieces need nothing so far: format version 2 only adds a board's outline.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

BUILD_OF_MAGNETS = {"none": "dots"}  # flap and pair kept their names


def migrated(options: Mapping[str, Any]) -> dict[str, Any]:
    """The options of a saved file, or the keys of a kit file's table."""
    current = dict(options)
    if "magnets" in current:  # until version 2.0, a second name for `build`
        magnets = str(current.pop("magnets")).strip().lower()
        current.setdefault("build", BUILD_OF_MAGNETS.get(magnets, magnets))
    return current
