"""The commands that make one thing to print."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from ..calibration import CalibrationOrder
from ..entagon import EntagonOrder
from ..entanglement import PUZZLES, BoardOrder, PuzzleOrder
from ..options import FORMATS
from ..reprint import REPRINT_OPTIONS, reprint
from ..saved import MOST_BYTES
from .terminal import PAGE_FORMATS, deliver, flags, given, json_flag, output_flag, targets, with_progress


@click.command("board")
@flags(BoardOrder.options)
@output_flag(FORMATS)
@json_flag
def board_command(outputs: tuple[str, ...], as_json: bool, **typed: Any) -> None:
    """Draw Entanglement sheets. With --count, a PDF ends with a rules page."""
    order, paths = BoardOrder(given(typed)), targets(outputs, FORMATS)
    hint = f"For the gon tiles of Entagon, run: kitgen entagon --players {order.values['players']}"
    deliver(order.make(with_progress), paths, as_json, hint)


@click.command("entagon")
@flags(EntagonOrder.options)
@output_flag(FORMATS)
@json_flag
def entagon_command(outputs: tuple[str, ...], as_json: bool, **typed: Any) -> None:
    """Print the Entagon kit: gons, tokens, ships, reference cards, the rules and a build guide."""
    order, paths = EntagonOrder(given(typed)), targets(outputs, FORMATS)
    advice = ["Print at actual size. Begin with the build guide, at the end."] * ("guide" in order.kit.parts)
    deliver(order.make(), paths, as_json, *advice)


@click.command(
    "puzzles", help=f"Make a booklet of move-and-win puzzles, {PUZZLES} by default, with the answers at the back."
)
@flags(PuzzleOrder.options)
@output_flag(PAGE_FORMATS)
@json_flag
def puzzles_command(outputs: tuple[str, ...], as_json: bool, **typed: Any) -> None:
    order, paths = PuzzleOrder(given(typed)), targets(outputs, PAGE_FORMATS)
    deliver(order.make(with_progress), paths, as_json)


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


@click.command("calibrate")
@flags(CalibrationOrder.options)
@output_flag(PAGE_FORMATS)
@json_flag
def calibrate_command(outputs: tuple[str, ...], as_json: bool, **typed: Any) -> None:
    """Print a two-sided sheet from which you read your printer's --offset and --scale."""
    order, paths = CalibrationOrder(given(typed)), targets(outputs, PAGE_FORMATS)
    deliver(order.make(), paths, as_json, "Print it on both sides of one sheet, and follow the steps on it.")
