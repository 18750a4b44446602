"""`kitgen board`."""

from __future__ import annotations

from typing import Any

import click

from ..entanglement import BoardOrder
from ..options import FORMATS
from .terminal import deliver, flags, given, json_flag, output_flag, targets, with_progress


@click.command("board")
@flags(BoardOrder.options)
@output_flag(FORMATS)
@json_flag
def board_command(outputs: tuple[str, ...], as_json: bool, **typed: Any) -> None:
    """Draw Entanglement sheets. With --count, a PDF ends with a rules page."""
    order, paths = BoardOrder(given(typed)), targets(outputs, FORMATS)
    hint = f"For the gon tiles of Entagon, run: kitgen entagon --players {order.values['players']}"
    deliver(order.make(with_progress), paths, as_json, hint)
