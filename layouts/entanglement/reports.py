"""One-page reports on a board: the solver's winning line, and simulated play."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ...generator.entanglement import Board, Game, Playtest, Solution
from ...print import Page
from ...print.page import placed
from ..charts import histogram, win_chart
from ..flow import (
    WIDTH,
    beside,
    booklet_page,
    column_width,
    columns,
    heading,
    masthead,
    prose,
    room,
    stack,
)
from ..style import Sheet
from ..typeset import Block
from . import drawing
from .wording import VARIANT_NAMES


def solution_page(game: Game, solution: Solution, sheet: Sheet) -> Page:
    sheet, end = replace(sheet, paper=sheet.paper.upright), game
    for move in solution.line:
        end = end.play(move)
    winning = ", ".join(str(move.segment + 1) for move in solution.winning_moves)
    verdict = f"Seat {game.to_move + 1} is to move. " + (
        f"Segments that win: {winning}." if winning else "Every move loses."
    )
    head = stack(
        masthead(
            f"Seat {solution.winner + 1} wins",
            verdict if solution.line else "The game is over.",
            sheet,
        ),
        prose(
            "The numbers count the moves of one game from here in which the winner makes no mistake. The marks "
            "stand where it ends."
        ),
    )
    board = game.board.scaled(
        min((WIDTH - 8) / game.board.width, (room(sheet) - head.height - 10) / game.board.height)
    )
    picture = placed(
        drawing.line_of_play(replace(end, board=board), len(game.history)),
        (WIDTH - board.width) / 2 + 3j,
    )
    return booklet_page(
        stack(head, Block(picture, board.height)), sheet, "Entanglement · solution", "Solution"
    )


def playtest_page(board: Board, results: Sequence[Playtest], sheet: Sheet) -> Page:
    sheet, width = replace(sheet, paper=sheet.paper.upright), column_width(len(results))
    facts = (
        f"{board.players} players · {board.crossings} crossings · {VARIANT_NAMES[board.variant]}"
    )
    small = board.scaled(min(88 / board.width, 92 / board.height))
    notes = prose(
        "*Random* players take any move, and a Split only when they are stuck.",
        "*Careful* players avoid a move that leaves them stuck, and otherwise choose at random.",
        "*Look-ahead* players try each careful move in 12 careful games, and take the one that won most.",
        "Whiskers are 95% intervals, and the dashed line is an equal share. These games are simulated: they show "
        "whether a seat is favoured among such players. With perfect play one side always wins.",
        width=88,
    )
    lengths = ((r, "{:.1f} ± {:.1f} moves".format(*r.mean_moves)) for r in results)
    content = stack(
        masthead("Simulated play", f"Entanglement · {facts}", sheet),
        beside(
            notes, Block(drawing.position(Game.begin(small)), small.height), WIDTH - small.width - 3
        ),
        heading("Who wins"),
        columns(
            *(
                win_chart(
                    f"{r.player.capitalize()}: {r.games:,} games", r.win_rates, r.win_margins, width
                )
                for r in results
            )
        ),
        heading("Moves in a game, of all seats together"),
        columns(
            *(
                histogram(f"{r.player.capitalize()}: {mean}", r.lengths, width)
                for r, mean in lengths
            )
        ),
    )
    return booklet_page(content, sheet, "Entanglement · simulated play", "Simulated play")
