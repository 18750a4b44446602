"""`kitgen print`."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from ..options import FORMATS
from ..reprint import REPRINT_OPTIONS, reprint
from ..saved import MOST_BYTES
from .terminal import deliver, flags, given, json_flag, output_flag, targets


@click.command(
    "print",
    help=(
        f"Print a saved board or deck (up to {MOST_BYTES // 10**6} MB) again. Options that you leave out stay as they "
        "were saved."
    ),
)
@click.argument("saved", metavar="SAVED.json", type=click.Path(path_type=Path))
@flags(REPRINT_OPTIONS)
@output_flag(FORMATS)
@json_flag
def print_command(saved: Path, outputs: tuple[str, ...], as_json: bool, **typed: Any) -> None:
    values, paths = given(typed), targets(outputs, FORMATS)
    deliver(reprint(saved, values), paths, as_json)
