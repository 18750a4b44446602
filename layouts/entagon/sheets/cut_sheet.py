"""What every sheet of pieces to cut out has besides the pieces: its *furniture*.

That is a band with its name down the right edge, and a ruler along each axis.
"""

from __future__ import annotations

from contextlib import AbstractContextManager
from dataclasses import dataclass, replace

from ....print import Page
from ....print.page import Group, Shape, placed
from ....print.printer import uncorrected
from ...fitting import least_width
from ...i18n import tr
from ...imprint import command_line
from ...ruler import RULER_DEPTH_MM, RULER_MM, ruler
from ...style import BLACK, BODY, REGULAR, SOFT_INK, Sheet
from ...typeset import label, legible, plain_rows, smallest
from ..art.magnet_sign import DANGER
from ..backs import FLIPS
from ..kit import Kit
from .bounds import Bounds, Mirror

BAND_MM = 13.0
QUIET_MM = 1.5  # blank paper between the furniture and a piece
HALF_STROKE_MM = 0.1  # keeps the width of a line out of the margin

# The band is laid out level, and then turned to read upwards.
READING_UPWARDS = -1j
BESIDE_PIECES_MM = 0.7  # this much of the band stays blank
NAME_BASELINE = 3.4j
RULER_BASELINE = 4.35j
ADVICE_BASELINE = 7.15j
SECOND_ADVICE_BASELINE = 10.6j
COMMAND_BASELINE = 11.78j
GAME_NAME_MM = BODY * 1.2
AFTER_GAME_NAME_MM = 2
BEFORE_RULER_MM = 5
SHORTEST_NAME_MM = 36  # holds the name of any sheet in English at 6 pt
SHORTEST_RULER_MM = 20

ABOVE_ROWS_MM = 3.0  # below the level ruler
FURNITURE = "furniture"  # the class of its group


@dataclass(frozen=True)
class CutSheet:
    """The places on an upright page of pieces to cut out."""

    sheet: Sheet
    kit: Kit
    ruler_shift: float = 0.0  # of the level ruler, to the right, into a gap between gons

    @property
    def inked(self) -> Bounds:
        """Where pieces and furniture may lie."""
        paper = self.sheet.paper
        top, right, bottom, left = paper.margins
        # Backs are the mirror image of their faces, so both must clear the wider of two margins.
        if not self.turned_over.upright:
            top = bottom = max(top, bottom)
        elif self.kit.backing.on_reverse or self.kit.backing.on_own_sheet:
            left = right = max(left, right)
        top, right, bottom, left = (edge + HALF_STROKE_MM for edge in (top, right, bottom, left))
        lost = self.kit.printer.lost_edge(paper.width, paper.height)
        return Bounds(
            left + lost.real,
            top + lost.imag,
            paper.width - (right + lost.real),
            paper.height - (bottom + lost.imag),
        )

    def legible(self) -> AbstractContextManager[None]:
        """Text that is set inside the `with` block can be read on this sheet."""
        return legible(self.sheet.paper, self.kit.printer.shrinkage)

    @property
    def free(self) -> Bounds:
        """Where pieces may lie, but for the `obstacles`."""
        inked = self.inked
        return inked._replace(right=inked.right - BAND_MM)

    @property
    def obstacles(self) -> list[Bounds]:
        """What pieces must miss, with the blank paper round it."""
        return [self.level_ruler.grown(QUIET_MM)]

    @property
    def for_rows(self) -> Bounds:
        """A rectangle that is free of obstacles."""
        top = self.level_ruler.bottom + ABOVE_ROWS_MM
        return self.free._replace(top=top)

    @property
    def foot(self) -> float:
        """How far down the middle of the sheet is free."""
        return self.free.bottom

    @property
    def level_ruler(self) -> Bounds:
        """The place of the ruler along the top."""
        inked = self.inked
        left = inked.left + self.ruler_shift
        return Bounds(left, inked.top, left + self._ruler_length, inked.top + RULER_DEPTH_MM)

    @property
    def turned_over(self) -> Mirror:
        """From a place on this sheet to the same place on its other side."""
        paper = self.sheet.paper
        edge = self.kit.duplex
        if edge is None or FLIPS[edge].swaps_left_and_right:
            return Mirror(upright=True, at=paper.width / 2)
        return Mirror(upright=False, at=paper.height / 2)

    def page(
        self, pieces: list[Shape], name: str, advice: str, mirrored: bool = False, file: int = 0
    ) -> Page:
        """`pieces` and the furniture, corrected for the printer.

        For `mirrored` pieces, the furniture moves to the mirrored places. A sheet with marks names
        the number of its `file`, if it has one.
        """
        with self.legible():
            words, marks = self._for_the_cutter(pieces, mirrored, file)
            furniture = (*self._furniture(name, advice, mirrored), *words)
        page = self.sheet.page([*pieces, Group(furniture, classes=FURNITURE), *marks], name)
        second_side = mirrored and self.kit.backing.on_reverse
        return self.kit.printer.corrected(page, second_side=second_side)

    def _for_the_cutter(
        self, pieces: list[Shape], mirrored: bool, file: int
    ) -> tuple[list[Shape], ...]:
        """A note for the cutter's user, and registration marks. A plain sheet has neither."""
        return [], []

    @property
    def _ruler_length(self) -> int:
        return RULER_MM if self.free.width > 1.5 * RULER_MM else RULER_MM // 2

    @property
    def _band(self) -> Bounds:
        inked = self.inked
        return inked._replace(left=inked.right - BAND_MM + BESIDE_PIECES_MM)

    def _furniture(self, name: str, advice: str, mirrored: bool) -> list[Shape]:
        places = [self._band, self.level_ruler]
        if mirrored:
            places = [self.turned_over.bounds(place) for place in places]
        band, level_ruler = places
        writing = self._band_writing(name, advice, length=band.height)
        return [
            *placed(writing, band.bottom_left, READING_UPWARDS),
            *placed([ruler(self._ruler_length)], level_ruler.bottom_left),
        ]

    def _band_writing(self, name: str, advice: str, length: float) -> list[Shape]:
        ruler_length = self._ruler_length
        if length - ruler_length < _name_room(name) + BEFORE_RULER_MM:
            ruler_length = SHORTEST_RULER_MM
        ruler_start = length - ruler_length
        return [
            *_title(name, ruler_start - BEFORE_RULER_MM),
            *placed([ruler(ruler_length)], ruler_start + RULER_BASELINE),
            *self._small_print(advice, length),
        ]

    def _reminders(self) -> tuple[str, ...]:
        """The advice on printing in several lengths, the longest first."""
        return tr("Print at actual size, and check both rulers."), tr("Print at actual size.")

    def _small_print(self, advice: str, length: float) -> list[Shape]:
        """`advice`, a reminder and the command, as far as a band of `length` has room."""
        if self.kit.has_magnets:
            advice = " ".join((tr(DANGER), advice))
        signed = self.sheet
        if "rules" in self.kit.parts:  # the rulebook shows the command, and isn't cut up
            signed = replace(signed, command="", note="")
        size = smallest().prose
        for text in (*(" ".join((advice, reminder)) for reminder in self._reminders()), advice):
            if size * REGULAR.width(text) <= length:
                return [
                    label(text, ADVICE_BASELINE, size, colour=SOFT_INK),
                    *command_line(signed, COMMAND_BASELINE, length, smallest().label),
                ]
        first, *rest = plain_rows(advice, length, size)
        return [
            label(first, ADVICE_BASELINE, size, colour=SOFT_INK),
            label(" ".join(rest), SECOND_ADVICE_BASELINE, size, colour=SOFT_INK, width=length),
        ]


def _name_room(name: str) -> float:
    return max(SHORTEST_NAME_MM, least_width(name))


def _title(name: str, width: float) -> list[Shape]:
    """The sheet's `name`, after the game's if there is room for both."""
    game = "Entagon"
    start = GAME_NAME_MM * BLACK.width(game) + AFTER_GAME_NAME_MM
    if width - start < _name_room(name):
        return [label(name, NAME_BASELINE, BODY, width=width)]
    return [
        label(game, NAME_BASELINE, GAME_NAME_MM, BLACK),
        label(name, start + NAME_BASELINE, BODY, width=width - start),
    ]


def without_furniture(page: Page) -> Page:
    """The pieces and any marks of a cut sheet, at true size."""
    page = uncorrected(page)
    kept = (each for each in page.shapes if getattr(each, "classes", None) != FURNITURE)
    return replace(page, shapes=tuple(kept))


def one_sided(page: Page, kit: Kit) -> list[Page]:
    """`page` and, in a duplex job, a blank page that keeps the next one off its back."""
    if not kit.duplex:
        return [page]
    return [page, Page(page.width, page.height, (), command=page.command, is_black=page.is_black)]
