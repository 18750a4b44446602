"""Corrections for a printer that shifts its second side or stretches the page."""

from __future__ import annotations

from dataclasses import dataclass, replace

from .errors import PrintError
from .page import Page, placed

LARGEST_OFFSET_MM = 8.0
SCALES = (
    95.0,
    105.0,
)  # anything further off is a print dialog's "fit to page", which should be turned off


@dataclass(frozen=True)
class Printer:
    """`offset` moves the second side right and down, in mm. `scale` is what 100 mm measure, across and down."""

    offset: tuple[float, float] = (0.0, 0.0)
    scale: tuple[float, float] = (100.0, 100.0)

    def __post_init__(self) -> None:
        if not all(abs(shift) <= LARGEST_OFFSET_MM for shift in self.offset):
            raise PrintError(
                f"--offset goes up to {LARGEST_OFFSET_MM:g} mm either way. Check the paper size in the print dialog, "
                "then measure again with kitgen calibrate.",
                "offset",
            )
        if not all(SCALES[0] <= scale <= SCALES[1] for scale in self.scale):
            raise PrintError(
                f"--scale is what the 100 mm rulers measure, from {SCALES[0]:g} to {SCALES[1]:g}. If they are further "
                'off, turn off "fit to page" in the print dialog.',
                "scale",
            )

    def lost_edge(self, width: float, height: float) -> complex:
        """How much further from each edge the ink must stay, so that correcting it keeps the margin clear."""
        across, down = (
            abs(shift) + max(0, side / 2 * (1 - scale / 100))
            for shift, scale, side in zip(self.offset, self.scale, (width, height), strict=True)
        )
        return complex(across, down)

    def corrected(self, page: Page, second_side: bool = False) -> Page:
        if self == Printer():
            return page
        centre, shift = (
            complex(page.width, page.height) / 2,
            complex(*self.offset) if second_side else 0,
        )
        across, down = 100 / self.scale[0], 100 / self.scale[1]
        centred = placed(page.shapes, shift - centre)
        return replace(
            page, shapes=tuple(placed(centred, centre, (across + down) / 2, (across - down) / 2))
        )
