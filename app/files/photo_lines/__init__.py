"""From a photo of a drawing to the line that was drawn, or to the spots that are in doubt.

`ink` finds the pen's pixels, once `rules` has taken out the paper's own lines. `thinning` follows
them through their junctions as strokes, `closing` joins the strokes' ends, and `doubts` finds
where the result could also be read in another way, `blots` among them. `readings` lists those
ways. Until then, lengths are in pixels.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..drawings.limits import DrawingError
from .tracing import Spot, Tracing, no_line

if TYPE_CHECKING:
    from PIL import Image

__all__ = ["WORKING_PIXELS", "Spot", "Tracing", "trace"]

WORKING_PIXELS = 1600  # along the longer side; a biro's line on a whole page is then two wide


def trace(image: Image.Image) -> Tracing:
    """The line in `image`, in shares of its longer side, or a `DrawingError`."""
    from .closing import closed_loops
    from .doubts import tracing_of
    from .ink import inks_in
    from .thinning import strokes_in

    tracings, errors = [], []
    for ink in inks_in(image, WORKING_PIXELS):
        try:
            loops = closed_loops(strokes_in(ink), ink)
            tracings.append(tracing_of(loops, ink, WORKING_PIXELS))
        except DrawingError as error:
            errors.append(error)
            continue
        if not any(spot.kind == "gap" for spot in tracings[-1].spots):
            break
    if not tracings:
        raise errors[0] if errors else no_line()
    return min(tracings, key=lambda tracing: len(tracing.spots))
