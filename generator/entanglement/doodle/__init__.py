"""From a drawing to a legible curve with the same crossings in the same order.

`loop` makes one closed line of the strokes: `jitter` smooths them, `retracing` drops those that
repeat others, `joining` links their ends, and `repair_checks` refuses if any of that changed a
crossing.

`tidying` then moves the line, in `gauss_newton` steps, until it meets its `constraints`, and
`fitting` turns it into Bézier pieces. `scribbling` draws a random line in place of a person's.

Points are complex numbers. A pass is one of the two times that the line goes through a crossing.
"""

from .drawing import Doodle

__all__ = ["Doodle"]
