"""What was read in a picture. Points are complex, in shares of its longer side, with y down."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from ....generator.i18n import N_
from ..drawings.limits import DrawingError

Points = tuple[complex, ...]
Reading = tuple[Points, ...]  # short lines, each from the end of a stroke to the end of another
Kind = Literal["touch", "three", "gap"]

WHAT_TO_DRAW = N_(
    "Draw one long line that crosses itself often and ends where it began,"
    " with room between its parts."
    " Take the photo from above, in good light, with all of the line in it."
)


@dataclass(frozen=True)
class Spot:
    """A place where the ink doesn't tell how the line runs."""

    at: complex
    radius: float
    kind: Kind
    readings: tuple[Reading, ...]  # the likeliest first


@dataclass(frozen=True)
class Tracing:
    """The sure parts of a line, and the spots between them."""

    strokes: tuple[Points, ...]
    spots: tuple[Spot, ...]

    def line(self, choices: Sequence[int] = ()) -> Points:
        """The closed line, given the index of a reading for each spot. It repeats its start."""
        pieces = list(self.strokes)
        for spot, choice in zip(self.spots, choices, strict=True):
            pieces += spot.readings[choice]
        line = list(pieces.pop(0))
        while line[-1] != line[0]:
            piece = next(piece for piece in pieces if line[-1] in (piece[0], piece[-1]))
            pieces.remove(piece)
            line += piece[1:] if piece[0] == line[-1] else piece[-2::-1]
        if pieces:
            cause = N_("With these choices, the line in {name} falls into separate loops.")
            raise DrawingError(cause, N_("Choose another way at one of the spots."))
        return tuple(line)


def no_line() -> DrawingError:
    """For a picture of anything but a closed line."""
    return DrawingError(N_("No closed line was found in {name}."), WHAT_TO_DRAW)


def several_lines() -> DrawingError:
    """For a line with more beside it than a name or a slip of the pen, or with too many spots."""
    cause = N_("{name} shows more than one line, or lines too close together to follow.")
    return DrawingError(cause, WHAT_TO_DRAW)
