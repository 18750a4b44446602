"""How much a drawing may hold, and the error that the reader's parts raise."""

from __future__ import annotations

from typing import Any

from ....generator.i18n import N_

MOST_BYTES = 5_000_000
MOST_POINTS = 200_000
MOST_ELEMENTS = 250_000  # leaves room for groups round the most points
MOST_SEGMENTS = 300_000  # once arcs are cut into curves, up to eight each
MOST_LEVELS = 100
LARGEST_NUMBER = 1e15

TOO_LARGE = N_("{name} is larger than the limit of {most} MB.")
SAVE_AGAIN = N_("Open it in a drawing program, and save it again as a plain SVG.")
SAVE_LESS = N_("Save a simpler drawing, with nothing else in the file.")


class DrawingError(Exception):
    """A refusal that still lacks its option, and the file's name for the field `{name}`."""

    def __init__(
        self, cause: str, way_out: str, /, *, code: str = "invalid", **values: Any
    ) -> None:
        super().__init__(cause)
        self.cause = cause
        self.way_out = way_out
        self.code = code
        self.values = values


class Unclear(Exception):
    """The ink doesn't tell how the line runs at `spot`."""

    def __init__(self, spot: complex) -> None:
        super().__init__(spot)
        self.spot = spot


def too_large(cause: str = TOO_LARGE) -> DrawingError:
    """For a file over `MOST_BYTES`, as it is or once expanded."""
    return DrawingError(cause, SAVE_LESS, most=MOST_BYTES // 1_000_000)


def too_intricate() -> DrawingError:
    """For a file within the limits that would still take minutes to work out."""
    return DrawingError(N_("{name} has too much detail to work with."), SAVE_LESS)


def check_counts(*, points: int = 0, elements: int = 0, levels: int = 0, segments: int = 0) -> None:
    """Refuse a drawing that is past a limit."""
    if points > MOST_POINTS:
        raise DrawingError(N_("{name} has more than {most:,} points."), SAVE_LESS, most=MOST_POINTS)
    if elements > MOST_ELEMENTS:
        raise DrawingError(
            N_("{name} has more than {most:,} parts."), SAVE_LESS, most=MOST_ELEMENTS
        )
    if segments > MOST_SEGMENTS:
        raise too_intricate()
    if levels > MOST_LEVELS:
        cause = N_("{name} has groups or copies nested more than {most} levels deep.")
        raise DrawingError(cause, N_("Ungroup the drawing, and save it again."), most=MOST_LEVELS)
