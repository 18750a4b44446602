"""A cut sheet with registration marks. All else lies between them, and clear of each."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property

from ....print.cuts import extent
from ....print.page import Shape
from ...ruler import RULER_DEPTH_MM, RULER_MM
from .bounds import Bounds
from .cut_sheet import QUIET_MM, SHORTEST_RULER_MM, CutSheet
from .registration import (
    CLEAR_MM,
    INSET_MM,
    STROKE_MM,
    clear_zones,
    note,
    note_height,
    registration_marks,
)

INSIDE_MARKS_MM = 0.5  # a cutter may drop a cut that lies on the very line between two marks


@dataclass(frozen=True)
class MarkedSheet(CutSheet):
    """The rulers and the band lie between the corners, and a note on the marks along the foot."""

    @cached_property
    def frame(self) -> Bounds:
        """The rectangle with the marks in its corners. Whole-mm insets are easy to type."""
        paper, printable = self.sheet.paper, super().inked.grown(-STROKE_MM / 2)
        left, top, right, bottom = (
            max(INSET_MM, math.ceil(inset))
            for inset in (
                printable.left,
                printable.top,
                paper.width - printable.right,
                paper.height - printable.bottom,
            )
        )
        return Bounds(left, top, paper.width - right, paper.height - bottom)

    @property
    def inked(self) -> Bounds:
        """Where pieces and furniture may lie: between the marks."""
        return self.frame.grown(-INSIDE_MARKS_MM)

    @property
    def obstacles(self) -> list[Bounds]:
        """What pieces must miss: the ruler, the corners with marks, and the note."""
        further = (*clear_zones(self.frame), self._note)
        return [*super().obstacles, *(each.grown(QUIET_MM) for each in further)]

    @property
    def for_rows(self) -> Bounds:
        """A rectangle free of obstacles: below the upper marks, and above the lower ones."""
        return self.free._replace(top=self._between.top, bottom=self._between.bottom)

    @property
    def foot(self) -> float:
        """How far down the middle of the sheet is free: to just above the note."""
        return self._note.top - QUIET_MM

    @property
    def level_ruler(self) -> Bounds:
        """The place of the ruler along the top, beside the square mark."""
        left, top = self._between.left, self.inked.top
        return Bounds(left, top, left + self._ruler_length, top + RULER_DEPTH_MM)

    @property
    def _between(self) -> Bounds:
        """The frame, shrunk until it clears the blank squares at its corners."""
        return self.frame.grown(-CLEAR_MM - QUIET_MM)

    @property
    def _ruler_length(self) -> int:
        room = self._between.width
        fitting = (length for length in (RULER_MM, RULER_MM // 2) if length <= room)
        return next(fitting, SHORTEST_RULER_MM)

    @property
    def _band(self) -> Bounds:
        return super()._band._replace(top=self._between.top, bottom=self._between.bottom)

    @property
    def _note(self) -> Bounds:
        left, _, right, _ = self._between
        bottom = self.inked.bottom
        return Bounds(left, bottom - note_height(right - left), right, bottom)

    def _for_the_cutter(
        self, pieces: list[Shape], mirrored: bool, file: int
    ) -> tuple[list[Shape], ...]:
        paper = self.sheet.paper
        place = self.turned_over.bounds(self._note) if mirrored else self._note
        corners = extent(pieces)
        cuts = corners and Bounds(*(part for at in corners for part in (at.real, at.imag)))
        words = note(place, self.frame, complex(paper.width, paper.height), cuts, file)
        return words, [registration_marks(self.frame)]
