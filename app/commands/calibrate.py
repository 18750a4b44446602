"""`kitgen calibrate`."""

from __future__ import annotations

from typing import Any

import click

from ..calibration import CalibrationOrder
from .terminal import PAGE_FORMATS, deliver, flags, given, json_flag, output_flag, targets


@click.command("calibrate")
@flags(CalibrationOrder.options)
@output_flag(PAGE_FORMATS)
@json_flag
def calibrate_command(outputs: tuple[str, ...], as_json: bool, **typed: Any) -> None:
    """Print a two-sided sheet from which you read your printer's --offset and --scale."""
    order, paths = CalibrationOrder(given(typed)), targets(outputs, PAGE_FORMATS)
    deliver(
        order.make(),
        paths,
        as_json,
        "Print it on both sides of one sheet, and follow the steps on it.",
    )
