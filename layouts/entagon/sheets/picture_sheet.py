"""A cut sheet as a picture for Cricut's Design Space, which prints it with marks of its own.

Design Space trims a picture to what is opaque, and guesses its size. So a label spans the top of
each, which makes them all equally wide and says how wide that is.
"""

from __future__ import annotations

from dataclasses import dataclass

from ....generator.i18n import N_
from ....print import Page
from ....print.errors import Problem
from ....print.lengths import MM_PER_INCH
from ....print.page import Group, Shape, placed
from ....print.paper import SIZES, Paper
from ....print.shapes import marked, polygon
from ...i18n import tr
from ..cutters import BETWEEN_PIECES_MM, PICTURE_HEIGHT_MM, PICTURE_WIDTH_MM
from .bounds import Bounds, Mirror
from .cut_sheet import FURNITURE, CutSheet

LABEL_MM = 14.4  # high
WRITING_AT = 2.5 + 1.1j
SMALLEST_PAPER_MM = SIZES["A4"][0], SIZES["Letter"][1]


@dataclass(frozen=True)
class PictureSheet(CutSheet):
    """The picture lies in the middle of the page. Its only furniture is the label."""

    @property
    def inked(self) -> Bounds:
        """The largest picture that Design Space takes, in the middle of the page."""
        paper = self.sheet.paper
        left, top = (paper.width - PICTURE_WIDTH_MM) / 2, (paper.height - PICTURE_HEIGHT_MM) / 2
        return Bounds(left, top, left + PICTURE_WIDTH_MM, top + PICTURE_HEIGHT_MM)

    @property
    def free(self) -> Bounds:
        """Where pieces may lie. Half of the gap round each may overhang the picture."""
        return self.for_rows.grown(BETWEEN_PIECES_MM / 2)

    @property
    def for_rows(self) -> Bounds:
        """The picture below its label."""
        return self.inked._replace(top=self.inked.top + LABEL_MM + BETWEEN_PIECES_MM)

    @property
    def obstacles(self) -> list[Bounds]:
        """None: the label lies outside `free`, and holds the ruler."""
        return []

    @property
    def turned_over(self) -> Mirror:
        """Its backs are on a sheet of their own, and mirror it from left to right."""
        return Mirror(upright=True, at=self.sheet.paper.width / 2)

    def page(
        self, pieces: list[Shape], name: str, advice: str, mirrored: bool = False, file: int = 0
    ) -> Page:
        """`pieces` under the label. Design Space does the printing, so nothing is corrected."""
        advice = tr(
            "In Design Space, set the width to {cm} cm ({inches} in).",
            cm=PICTURE_WIDTH_MM / 10,
            inches=round(PICTURE_WIDTH_MM / MM_PER_INCH, 3),
        )
        inked = self.inked
        with self.legible():
            writing = self._band_writing(name, advice, inked.width - 2 * WRITING_AT.real)
        words = Group(tuple(placed(writing, inked.top_left + WRITING_AT)), classes=FURNITURE)
        outline = polygon(inked._replace(bottom=inked.top + LABEL_MM).corners)
        return self.sheet.page([*pieces, words, marked("cut", outline)], name)

    def _reminders(self) -> tuple[str, ...]:
        return ()


def paper_problem(paper: Paper) -> Problem | None:
    """Upright `paper` must hold the picture, and the marks that Design Space puts round it."""
    width, height = SMALLEST_PAPER_MM
    if paper.width < width or paper.height < height:
        cause = N_("{@cutter:cricut} needs room for its marks, and {paper} is too small.")
        return Problem(
            "paper",
            cause,
            N_("Use {@paper:A4} or {@paper:Letter}."),
            code="no-room",
            paper=paper.name,
        )
    top, right, bottom, left = paper.margins
    across, down = paper.width - PICTURE_WIDTH_MM, paper.height - PICTURE_HEIGHT_MM
    if 2 * max(left, right) < across and 2 * max(top, bottom) < down:
        return None
    cause = N_(
        "Design Space prints a picture of a fixed size, which this {@margin} has no room for."
    )
    return Problem("margin", cause, N_("Use a smaller {@margin}."), code="no-room")
