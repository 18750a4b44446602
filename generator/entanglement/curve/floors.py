"""What a board must measure on paper to be easy to read. Lengths are millimetres, angles degrees."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

MOST_PER_SHEET = 120  # crossings on one A4 sheet
VOID_MM = 60.0  # the widest empty circle on A4
VOID_FROM = 25  # fewer crossings can't fill a page that evenly


@dataclass(frozen=True)
class Floors:
    angle: float  # at a shallow crossing nobody can tell which line goes on where
    node_gap: float  # a segment must be long enough to mark with a felt pen
    clearance: float  # two lines that nearly touch look like a crossing
    radius: float  # a tight bend looks like a kink
    face_width: float  # a sliver fills up with ink
    void: float = math.inf  # a ceiling: the doodle uses the whole page

    def met_by(self, measured: Floors) -> bool:
        """With a little to spare, since every way of measuring ink has its own small error."""
        return (
            measured.angle >= self.angle + 1
            and measured.node_gap >= self.node_gap + 0.05
            and measured.clearance >= self.clearance + 0.05
            and measured.radius >= self.radius * 1.03
            and measured.face_width >= self.face_width + 0.2
            and measured.void <= self.void * 0.985
        )


ROOMY = Floors(60, 17, 4.5, 6, 10)
BUSY = Floors(55, 12, 4, 4, 7)
DENSE = Floors(50, 9, 3.5, 3, 5)


def floors_for(crossings: int, sheets: float) -> Floors:
    """The floors for that many crossings on paper with the area of `sheets` A4 sheets."""
    per_sheet = crossings / sheets
    floors = ROOMY if per_sheet <= 40 else BUSY if per_sheet <= 80 else DENSE
    return replace(floors, void=VOID_MM * math.sqrt(sheets)) if crossings >= VOID_FROM else floors
