"""What every cut sheet has besides its pieces: a band with its name, a ruler along each axis, and a QR code.

Cut sheets are always upright. A driver may turn a landscape page either way, which would leave the flip edge and
the sign of an offset to chance.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from ....print import Page
from ....print.page import Group, Shape, placed
from ....print.shapes import filled, rectangle
from ...imprint import command_code, command_line
from ...ruler import RULER_DEPTH_MM, RULER_MM, ruler
from ...style import BLACK, BODY, FINE, SOFT_INK, Sheet
from ...typeset import label
from ..kit import Kit

BAND_MM = 13.0
CODE_MM = 17.0
QUIET_MM = 1.5  # blank paper between the furniture and a piece
MARK_INSET_MM, MARK_MM, MARK_LANE_MM = (
    10.0,
    5.0,
    7.0,
)  # registration marks: from the edge, their size, their lane


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def corners(self) -> list[complex]:
        return [
            complex(self.left, self.top),
            complex(self.right, self.top),
            complex(self.right, self.bottom),
            complex(self.left, self.bottom),
        ]

    def grown(self, by: float) -> Box:
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)


class Mirror(NamedTuple):
    """A reflection in the upright line x = `at`, or else in the level line y = `at`."""

    upright: bool
    at: float

    def point(self, point: complex) -> complex:
        return 2 * self.at - point.conjugate() if self.upright else point.conjugate() + 2j * self.at

    def box(self, box: Box) -> Box:
        a, b = (self.point(corner) for corner in box.corners[::2])
        return Box(
            min(a.real, b.real), min(a.imag, b.imag), max(a.real, b.real), max(a.imag, b.imag)
        )


@dataclass(frozen=True)
class CutSheet:
    sheet: Sheet
    kit: Kit
    ruler_shift: float = 0.0  # of the level ruler, to the right, into a gap between gons

    @property
    def inked(self) -> Box:
        paper = self.sheet.paper
        margin = (
            max(paper.margin, MARK_INSET_MM) + MARK_LANE_MM
            if self.kit.registration
            else paper.margin
        )
        lost = self.kit.printer.lost_edge(paper.width, paper.height) + (margin + 0.1) * (1 + 1j)
        return Box(lost.real, lost.imag, paper.width - lost.real, paper.height - lost.imag)

    @property
    def free(self) -> Box:
        """Where pieces may lie, but for the two `obstacles`."""
        return self.inked._replace(right=self.inked.right - BAND_MM)

    @property
    def obstacles(self) -> tuple[Box, Box]:
        """The level ruler and the QR code."""
        left, top, right, bottom = self.inked
        start = left + self.ruler_shift
        return Box(start, top, start + self._ruler_length, top + RULER_DEPTH_MM), Box(
            right - CODE_MM, bottom - CODE_MM, right, bottom
        )

    @property
    def turned_over(self) -> Mirror:
        """From a place on this sheet to the same place on its other side."""
        paper = self.sheet.paper
        short = self.kit.backs == "duplex" and self.kit.flip == "short"
        return Mirror(False, paper.height / 2) if short else Mirror(True, paper.width / 2)

    @property
    def _ruler_length(self) -> int:
        return RULER_MM if self.free.right - self.free.left > 1.5 * RULER_MM else RULER_MM // 2

    def page(self, pieces: list[Shape], name: str, advice: str, reverse: bool = False) -> Page:
        """`reverse` mirrors the furniture's places, for a sheet whose pieces are mirrored."""
        paper, inked = self.sheet.paper, self.inked
        band = Box(
            inked.right - BAND_MM + QUIET_MM, inked.top, inked.right, inked.bottom - CODE_MM - 2
        )
        band, level, code = (
            self.turned_over.box(box) if reverse else box for box in (band, *self.obstacles)
        )
        length = band.bottom - band.top
        room, brand = length - self._ruler_length - 5, "Entagon"
        after_brand = BODY * 1.2 * BLACK.width(brand) + 2
        writing = [
            label(brand, 3.4j, BODY * 1.2, BLACK),
            label(name, after_brand + 3.4j, BODY, width=room - after_brand),
            label(
                f"{advice} Print at actual size, and check both rulers.",
                7.4j,
                FINE * 1.1,
                colour=SOFT_INK,
                width=length,
            ),
            *placed([ruler(self._ruler_length)], length - self._ruler_length + 4.7j),
            *command_line(self.sheet, 10.9j, length, FINE * 0.9),
        ]
        furniture = [
            *placed(writing, complex(band.left, band.bottom), -1j),
            *placed([ruler(self._ruler_length)], complex(level.left, level.bottom)),
            *command_code(self.sheet, complex(code.left, code.top), CODE_MM),
            *(self._registration_marks() if self.kit.registration else ()),
        ]
        page = Page(paper.width, paper.height, (*pieces, *furniture), name, self.sheet.command)
        return self.kit.printer.corrected(page, second_side=reverse and self.kit.backs == "duplex")

    def _registration_marks(self) -> list[Shape]:
        """A square and two angles, the pattern that print-then-cut cameras look for."""
        top_left, top_right, _, bottom_left = self.inked.grown(MARK_LANE_MM).corners
        arm, thick = 20.0, 0.5
        bars = (
            rectangle(top_left, MARK_MM, MARK_MM),
            rectangle(top_right - arm, arm, thick),
            rectangle(top_right - thick, thick, arm),
            rectangle(bottom_left - 1j * thick, arm, thick),
            rectangle(bottom_left - 1j * arm, thick, arm),
        )
        return [Group((filled("#000000", *bars),), id="registration")]
