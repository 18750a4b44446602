"""From a drawing to a legible curve with the same crossings in the same order.

`loop` makes one closed `line` of the strokes. `tidying` is `moving` that line by its `wishes` until
it is legible, and `fitting` gives it Bézier pieces. `scribbling` draws such a line by chance.
"""

from .drawing import Doodle

__all__ = ["Doodle"]
