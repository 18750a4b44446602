"""One-page reports on a board: the solver's winning line, and simulated play."""

from __future__ import annotations

import math
from collections.abc import Sequence

from ...generator.checks import tuple_of
from ...generator.entanglement import Board, Game, Playtest, Solution
from ...generator.entanglement.play.playtests import GAMES_PER_TRIED_MOVE
from ...print import Page, PrintError
from ...print.checks import expect, instance, require
from ...print.errors import Problem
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
    set_for,
    stack,
)
from ..i18n import decimal, dotted, grouped, tr, tr_plural, translatable
from ..style import Sheet
from ..typeset import Block, is_full_size
from . import legend
from .blocks import booklet_position, booklet_shrinkage
from .board_texts import board_facts
from .drawing import undrawable

PLAYER_TITLES = {
    "random": translatable("Random"),
    "careful": translatable("Careful"),
    "look-ahead": translatable("Look-ahead"),
}
MOST_RESULTS = 8  # side by side; in narrower charts the figures would overlap

PICTURE_BORDER_MM = 4  # on paper, for the marks on a board's outline
CLOSEST_NUMBERED_MM = 12  # between crossings, for the numbers of the moves to stay apart

# The notes on simulated play, and the board at their right.
NOTES_WIDTH = 88
SMALL_PAPER_NOTES_WIDTH = 124  # their type is larger there, and the charts must still fit
BOARD_HEIGHT = 92
CLOSEST_CROSSINGS_MM = 5  # on small paper; a denser picture would be a blot, and is left out


def solution_page(game: Game, solution: Solution, sheet: Sheet) -> Page:
    """Who wins `game`, and the line of `solution` drawn on its board. It must be that game's."""
    require(
        instance("game", game, Game) or undrawable("game", game.board),
        instance("solution", solution, Solution),
        instance("sheet", sheet, Sheet),
    )
    end = game.after(solution.line)
    if end.winner != solution.winner or not set(solution.winning_moves) <= set(game.moves()):
        cause = "This solution belongs to another position."
        raise PrintError.of(
            Problem("solution", cause, "Use the one that solve gives for it.", code="conflict")
        )

    with set_for(sheet.upright):
        return _solution_page(game, solution, sheet.upright)


def _solution_page(game: Game, solution: Solution, sheet: Sheet) -> Page:
    title = tr("Seat {seat} wins", seat=solution.winner + 1)
    key = tr(
        "The numbers count the moves of one game from here in which the winner makes no mistake. "
        "The marks stand where it ends."
    )
    top = masthead(title, dotted("Entanglement", board_facts(game.board)), sheet)
    verdict, seats = _verdict(game, solution), legend.of_seats(sheet)
    border = PICTURE_BORDER_MM / booklet_shrinkage(sheet)

    def picture_under(head: Block) -> Block:
        size = WIDTH - 2 * border, room(sheet) - head.height - 3 * border
        style = {"numbered_after": len(game.history), "pawns": True}
        return booklet_position(game.after(solution.line), *size, sheet, **style)

    head = stack(top, prose(verdict, key), seats)
    picture = picture_under(head)
    if _spacing_mm(picture, game.board, sheet) < CLOSEST_NUMBERED_MM:  # the words give way
        head = stack(top, prose(verdict))
        picture = picture_under(head)
    corner = complex((WIDTH - picture.width) / 2, border)
    content = stack(head, Block(placed(picture.shapes, corner), picture.height))
    return booklet_page(content, sheet, dotted("Entanglement", tr("solution")), tr("Solution"))


def playtest_page(board: Board, results: Sequence[Playtest], sheet: Sheet) -> Page:
    """`board` with its starts, and a column of charts for each of the `results` on it."""
    listed = tuple_of(results, lambda item: isinstance(item, Playtest)) or ()
    way_out = f"Use a list of 1 to {MOST_RESULTS} Playtests."
    require(
        undrawable("board", board),
        expect(0 < len(listed) <= MOST_RESULTS, "results", results, way_out),
        instance("sheet", sheet, Sheet),
    )
    if any(len(result.wins) != board.players for result in listed):
        cause = "These results are for another number of players."
        raise PrintError.of(
            Problem("results", cause, "Use those that playtest gives for it.", code="conflict")
        )

    with set_for(sheet.upright):
        return _playtest_page(board, listed, sheet.upright)


def _playtest_page(board: Board, results: Sequence[Playtest], sheet: Sheet) -> Page:
    width = column_width(len(results))
    head = masthead(tr("Simulated play"), dotted("Entanglement", board_facts(board)), sheet)
    charts = stack(
        heading(tr("Who wins")),
        columns(*(_wins_chart(result, width) for result in results)),
        heading(tr("Moves in a game, of all seats together")),
        columns(*(_lengths_chart(result, width) for result in results)),
    )
    content = stack(head, _notes_and_board(board, sheet), charts)
    if content.height > room(sheet):  # paper smaller than A6 has room for the results alone
        content = stack(head, charts)
    caption = dotted("Entanglement", tr("simulated play"))
    return booklet_page(content, sheet, caption, tr("Simulated play"))


def _notes_and_board(board: Board, sheet: Sheet) -> Block:
    is_large = is_full_size(sheet.paper)
    notes_width = NOTES_WIDTH if is_large else SMALL_PAPER_NOTES_WIDTH
    shrinkage = booklet_shrinkage(sheet)
    border = PICTURE_BORDER_MM / shrinkage
    board_width = WIDTH - notes_width - 2 * border
    picture = booklet_position(Game.begin(board), board_width, BOARD_HEIGHT, sheet)
    if not is_large and _spacing_mm(picture, board, sheet) < CLOSEST_CROSSINGS_MM:
        return _notes_on_players(board, WIDTH)
    return beside(_notes_on_players(board, notes_width), picture, WIDTH - picture.width - border)


def _spacing_mm(picture: Block, board: Board, sheet: Sheet) -> float:
    """Between the crossings of `board` in `picture`, on paper."""
    return booklet_shrinkage(sheet) * math.sqrt(picture.width * picture.height / board.crossings)


def _verdict(game: Game, solution: Solution) -> str:
    if not solution.line:
        return tr("The game is over.")
    seat = game.to_move + 1
    if not solution.winning_moves:
        return tr("Seat {seat} is to move. Every move loses.", seat=seat)
    numbers = ", ".join(str(move.segment + 1) for move in solution.winning_moves)
    return tr("Seat {seat} is to move. Segments that win: {numbers}.", seat=seat, numbers=numbers)


def _notes_on_players(board: Board, width: float) -> Block:
    if board.rules.splits:
        random = tr("*Random* players take any move, and a Split only when they are stuck.")
    else:
        random = tr("*Random* players take any move.")
    return prose(
        random,
        tr(
            "*Careful* players avoid a move that leaves them stuck, and otherwise choose at random."
        ),
        tr_plural(
            "*Look-ahead* players try each careful move in {count} careful game, and take the one "
            "that won most.",
            "*Look-ahead* players try each careful move in {count} careful games, and take the one "
            "that won most.",
            GAMES_PER_TRIED_MOVE,
        ),
        tr(
            "Whiskers are 95% intervals, and the dashed line is an equal share. These games are "
            "simulated: they show whether a seat is favoured among such players. With perfect play "
            "one side always wins."
        ),
        width=width,
    )


def _wins_chart(result: Playtest, width: float) -> Block:
    title = tr_plural(
        "{player}: {games} game",
        "{player}: {games} games",
        result.games,
        player=tr(PLAYER_TITLES[result.player]),
        games=grouped(result.games),
    )
    return win_chart(title, result.win_rates, result.win_margins, width)


def _lengths_chart(result: Playtest, width: float) -> Block:
    mean, margin = result.mean_moves
    title = tr(
        "{player}: {mean} ± {margin} moves",
        player=tr(PLAYER_TITLES[result.player]),
        mean=decimal(mean, 1),
        margin=decimal(margin, 1),
    )
    return histogram(title, result.lengths, width)
