"""What a board must measure on paper to be easy to read, in millimetres and degrees."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

# Crossings on one A4 sheet.
MOST_ROOMY = 40
MOST_BUSY = 80
MOST_PER_SHEET = 120

VOID_MM = 60.0  # the widest empty circle on A4
VOID_FROM = 25  # fewer crossings can't fill a page that evenly
RIM_CLEARANCE_MM = 1.0  # from the middle of the line to the edge of a shape that it fills


@dataclass(frozen=True)
class Floors:
    """The least that a curve may measure anywhere, or the worst that one does measure."""

    angle: float  # at a shallow crossing nobody can tell which line goes on where
    node_gap: float  # a segment must be long enough to mark with a felt pen
    clearance: float  # two lines that nearly touch look like a crossing
    radius: float  # a tight bend looks like a kink
    face_width: float  # a sliver fills up with ink
    void: float = math.inf  # a ceiling: the curve uses the whole page

    def met_by(self, measured: Floors) -> bool:
        """Whether `measured` passes with a little to spare: every measure of ink has its error."""
        return (
            measured.angle >= self.angle + 1
            and measured.node_gap >= self.node_gap + 0.05
            and measured.clearance >= self.clearance + 0.05
            and measured.radius >= self.radius * 1.03
            and measured.face_width >= self.face_width + 0.2
            and measured.void <= self.void * 0.985
        )


ROOMY = Floors(angle=60, node_gap=17, clearance=4.5, radius=6, face_width=10)
BUSY = Floors(angle=55, node_gap=12, clearance=4, radius=4, face_width=7)
DENSE = Floors(angle=50, node_gap=9, clearance=3.5, radius=3, face_width=5)


def floors_for(crossings: int, sheets: float) -> Floors:
    """The floors for that many crossings on paper with the area of `sheets` A4 sheets."""
    per_sheet = crossings / sheets
    if per_sheet <= MOST_ROOMY:
        floors = ROOMY
    elif per_sheet <= MOST_BUSY:
        floors = BUSY
    else:
        floors = DENSE
    if crossings < VOID_FROM:
        return floors
    return replace(floors, void=VOID_MM * math.sqrt(sheets))


def denser(floors: Floors) -> Floors:
    """The next lower floors, which are those of a more crowded board. The void stays."""
    return replace(BUSY if floors.node_gap > BUSY.node_gap else DENSE, void=floors.void)
