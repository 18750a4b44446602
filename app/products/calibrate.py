"""`kitgen calibrate`: a sheet that measures a printer."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import cast

from ...layouts import calibration_pages
from ...layouts.i18n import tr
from ...print import Page, Paper, Printer
from ...print.page import Duplex
from ..options import shared
from ..options.declaration import Options, checked
from .product import About, Product


@dataclass(frozen=True, kw_only=True)
class CalibrationOptions(Options):
    """The paper, and the corrections that are to be tried."""

    flip: str = shared.FLIP.field()
    offset: tuple[float, float] = shared.OFFSET.field()
    scale: tuple[float, float] = shared.SCALE.field()
    lang: str = shared.LANG.field()
    paper: Paper = shared.PAPER.field()
    margin: shared.Margin = shared.MARGIN.field()
    ink: str = shared.INK.field()

    sheet = checked(shared.sheet_of)

    @checked
    def printer(self) -> Printer:
        """The corrections."""
        return Printer(self.offset, self.scale)


class Calibration(Product[CalibrationOptions]):
    """Print a two-sided sheet from which you read your printer's --offset and --scale.

    kitgen calibrate
    kitgen calibrate --offset -1.5 0.5 --scale 99.5 100
    """

    def describe(self) -> About:
        options = self.options
        return About(
            stem="kitgen-calibration",
            title=tr("Calibration"),
            summary=f"a calibration sheet for {options.paper.name}",
            duplex=cast(Duplex, options.flip),
        )

    def pages(self) -> list[Page]:
        options = self.options
        return calibration_pages(self.signed(options.sheet), options.flip, options.printer)

    def lines(self, written: Sequence[Path]) -> list[str]:
        return [
            *super().lines(written),
            "Print it on both sides of one sheet, and follow the steps on it.",
        ]


PRODUCT = Calibration
