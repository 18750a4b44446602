"""`kitgen entagon`."""

from __future__ import annotations

from typing import Any

import click

from ..entagon import EntagonOrder
from ..options import FORMATS
from .terminal import deliver, flags, given, json_flag, output_flag, targets


@click.command("entagon")
@flags(EntagonOrder.options)
@output_flag(FORMATS)
@json_flag
def entagon_command(outputs: tuple[str, ...], as_json: bool, **typed: Any) -> None:
    """Print the Entagon kit: gons, tokens, ships, reference cards, the rules and a build guide."""
    order, paths = EntagonOrder(given(typed)), targets(outputs, FORMATS)
    advice = ["Print at actual size. Begin with the build guide, at the end."] * (
        "guide" in order.kit.parts
    )
    deliver(order.make(), paths, as_json, *advice)
