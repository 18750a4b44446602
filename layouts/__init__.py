"""Pieces become pages of shapes. Each game has a package: `entanglement` and `entagon`."""

from .calibration import calibration_pages
from .poster import poster_pages
from .style import Sheet

__all__ = ["Sheet", "calibration_pages", "poster_pages"]
