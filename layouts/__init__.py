"""Pieces become pages of shapes. Each game has a package: `entanglement` and `entagon`.

What holds throughout:

- A point is a complex number, x + yj, in millimetres with y down. Adding moves it, and multiplying
  turns and scales it: `placed(shapes, at, by)` does both.
- A `Sheet` is the paper and the user's words for it. A `Block` is shapes with a height, which
  `flow` stacks into pages.
- A *booklet* page is laid out `flow.WIDTH` units wide, and then scaled to the paper.
- Inside `legible` or `set_for`, text is never set so small that it can't be read after that
  scaling. `smallest()` gives those least sizes.
- An *em* is the size of the type. *Level* means horizontal, and *upright* vertical or portrait.
"""

from .calibration import calibration_pages
from .poster import poster_pages
from .style import Sheet

__all__ = ["Sheet", "calibration_pages", "poster_pages"]
