"""`kitgen solve`."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from ...generator import GameError
from ...generator.entanglement import Game, Undecided, solve
from ...generator.entanglement.solving.solver import MOST_SEGMENTS
from ...layouts.entanglement import solution_page
from ..errors import InputError
from ..normal_form import command_text
from ..orders import Order
from ..product import Product
from ..saved import load_board
from ..workers import interruptibly
from .terminal import (
    PAGE_FORMATS,
    flags,
    given,
    json_flag,
    listed,
    output_flag,
    report,
    targets,
    write,
)

HELP = f"""Say who wins the classic two-player game on a saved board with perfect play, and with which moves.

The answer is "undecided" if more than {MOST_SEGMENTS} unmarked segments are in reach, or if --budget runs out.
"""


class SolveOrder(Order):
    options = ("moves", "budget", "paper", "margin")


@click.command("solve", help=HELP)
@click.argument("saved", metavar="BOARD.json", type=click.Path(path_type=Path))
@click.argument("more_moves", nargs=-1, metavar="")
@flags(SolveOrder.options)
@output_flag(PAGE_FORMATS, "none; a file shows the winning line")
@json_flag
def solve_command(
    saved: Path, more_moves: tuple[str, ...], outputs: tuple[str, ...], as_json: bool, **typed: Any
) -> None:
    order = SolveOrder(given(typed | {"moves": typed["moves"] + more_moves}))
    paths = targets(outputs, PAGE_FORMATS, optional=True)
    game = Game.begin(load_board(saved)[0])
    for count, number in enumerate(order.values["moves"], 1):
        try:
            game = game.trace(number - 1)
        except GameError as error:
            raise InputError(f"Move {count} of --moves: {error}") from None
    facts: dict[str, Any] = {"to_move": game.to_move + 1}
    try:
        solution = interruptibly(lambda: solve(game, order.values["budget"]))
    except Undecided as reason:
        facts |= {"winner": None, "winning_moves": None, "line": None, "undecided": str(reason)}
        report(
            [],
            facts,
            ["There is no winning line to draw."] * bool(paths),
            [f"Undecided. {reason}"],
            as_json,
        )
        return
    winning, line = (
        [move.segment + 1 for move in moves] for moves in (solution.winning_moves, solution.line)
    )
    facts |= {
        "winner": solution.winner + 1,
        "winning_moves": sorted(winning),
        "line": line,
        "undecided": None,
    }
    verdict = (
        f"Winning moves: {', '.join(map(str, sorted(winning)))}."
        if winning
        else "Every move loses."
    )
    lines = [f"Seat {solution.winner + 1} wins."]
    if line:
        lines += [
            f"Seat {game.to_move + 1} is to move. {verdict}",
            f"One way to the end: {','.join(map(str, line))}",
        ]
    if paths:
        command = command_text(("solve", saved.name), order.texts())
        paths = write(
            Product(
                "",
                "Solution",
                command,
                lambda: [solution_page(game, solution, order.sheet(command))],
            ),
            paths,
        )
        lines.append(f"Wrote {listed(paths)}.")
    report(paths, facts, [], lines, as_json)
