"""Corrections for a printer that shifts its second side or stretches the page."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from .checks import expect, instance, is_number, require
from .errors import N_, Problem
from .page import Motion, Moved, Page, Shape

LARGEST_OFFSET_MM = 8.0
SCALES = (95.0, 105.0)  # anything further off is a print dialog's "fit to page"


@dataclass(frozen=True)
class Printer:
    """A printer's faults, each across and down.

    `offset` moves the second side right and down, in mm. `scale` is what 100 mm measure.
    """

    offset: tuple[float, float] = (0.0, 0.0)
    scale: tuple[float, float] = (100.0, 100.0)

    def __post_init__(self) -> None:
        way_out = "Give two numbers, across and down."
        require(
            expect(_is_pair(self.offset), "offset", self.offset, way_out),
            expect(_is_pair(self.scale), "scale", self.scale, way_out),
        )
        require(self._offset_problem(), self._scale_problem())

    def _offset_problem(self) -> Problem | None:
        if all(abs(shift) <= LARGEST_OFFSET_MM for shift in self.offset):
            return None
        return Problem(
            "offset",
            N_("{@offset} goes up to {largest:g} mm either way."),
            N_(
                "Check the paper size in the print dialog, then measure again on a "
                "calibration sheet."
            ),
            largest=LARGEST_OFFSET_MM,
        )

    def _scale_problem(self) -> Problem | None:
        least, most = SCALES
        if all(least <= scale <= most for scale in self.scale):
            return None
        return Problem(
            "scale",
            N_("{@scale} takes the lengths of both rulers, from {least:g} to {most:g} mm."),
            N_('If they are further off, turn off "fit to page" in the print dialog.'),
            least=least,
            most=most,
        )

    @property
    def shrinkage(self) -> float:
        """The least factor by which a correction scales a page, or 1 if it only enlarges."""
        return min(1, 100 / max(self.scale))

    def lost_edge(self, width: float, height: float) -> complex:
        """How much further ink must stay from each edge, to clear the margin once corrected."""
        way_out = "Use a number of millimetres."
        require(
            expect(is_number(width), "width", width, way_out),
            expect(is_number(height), "height", height, way_out),
        )
        across, down = (
            abs(shift) + max(0, side / 2 * (1 - scale / 100))
            for shift, scale, side in zip(self.offset, self.scale, (width, height), strict=True)
        )
        return complex(across, down)

    def corrected(self, page: Page, second_side: bool = False) -> Page:
        """`page` distorted so that this printer prints it true."""
        require(instance("page", page, Page))
        if self == Printer():
            return page
        centre = complex(page.width, page.height) / 2
        shift = complex(*self.offset) if second_side else 0
        across, down = (100 / scale for scale in self.scale)
        stretch = Motion(centre, by=(across + down) / 2, skew=(across - down) / 2)
        motion = stretch.after(Motion(shift - centre))
        return replace(page, shapes=(Moved(page.shapes, motion, is_correction=True),))


def uncorrected(page: Page) -> Page:
    """`page` at its true size and place, whatever printer it was corrected for."""
    return replace(page, shapes=tuple(_uncorrected(page.shapes)))


def _uncorrected(shapes: Iterable[Shape]) -> Iterator[Shape]:
    for shape in shapes:
        if not isinstance(shape, Moved):
            yield shape
        elif shape.is_correction:
            yield from shape.shapes
        else:
            yield shape._replace(shapes=tuple(_uncorrected(shape.shapes)))


def _is_pair(value: Any) -> bool:
    has_two = isinstance(value, Collection) and len(value) == 2
    return has_two and all(map(is_number, value))
