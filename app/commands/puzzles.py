"""`kitgen puzzles`."""

from __future__ import annotations

from typing import Any

import click

from ..entanglement import PUZZLES, PuzzleOrder
from .terminal import (
    PAGE_FORMATS,
    deliver,
    flags,
    given,
    json_flag,
    output_flag,
    targets,
    with_progress,
)


@click.command(
    "puzzles",
    help=f"Make a booklet of move-and-win puzzles, {PUZZLES} by default, with the answers at the back.",
)
@flags(PuzzleOrder.options)
@output_flag(PAGE_FORMATS)
@json_flag
def puzzles_command(outputs: tuple[str, ...], as_json: bool, **typed: Any) -> None:
    order, paths = PuzzleOrder(given(typed)), targets(outputs, PAGE_FORMATS)
    deliver(order.make(with_progress), paths, as_json)
