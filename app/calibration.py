"""The order for a calibration sheet."""

from __future__ import annotations

from ..layouts import calibration_pages
from .orders import Order
from .product import Product
from .workers import Runner, in_turn


class CalibrationOrder(Order):
    words = ("calibrate",)
    options = ("flip", "offset", "scale", "paper", "margin")

    def make(self, run: Runner = in_turn) -> Product:
        pages = calibration_pages(self.sheet(self.command()), self.values["flip"], self.printer())
        summary = f"a calibration sheet for {self.paper.name}"
        return Product(
            "kitgen-calibration",
            "Calibration",
            self.command(),
            lambda: pages,
            summary,
            duplex=self.values["flip"],
        )
