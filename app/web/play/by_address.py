"""The answers of /api/play/, where the address holds a board's options and the moves."""

from __future__ import annotations

from random import Random
from typing import Any

from ....generator.entanglement import Board, Game, Move
from ....generator.entanglement.solving.solver import can_solve
from ....layouts.entanglement import drawing
from ....layouts.entanglement.wording import screen_rules
from ....print import Page, to_svg
from ....print.page import placed
from .advice import considered_move, winning_moves
from .position import code_of, move_of

BORDER_MM = 7.0
HINT_BUDGET = 30_000_000  # positions: several seconds
OFFER_AT = 0.38  # of a segment's length from the node that a move leaves


def replay(board: Board, moves: str) -> Game:
    """The position after `moves`, which are codes with commas between them."""
    return Game.begin(board).after(map(move_of, filter(None, moves.split(","))))


def computer_move(game: Game) -> Game:
    """The position after the look-ahead player's move."""
    return game if game.winner is not None else game.play(considered_move(game, Random()))


def hint(game: Game) -> dict[str, Any]:
    """The moves that force a win, or null if the solver can't tell in time."""
    winning = winning_moves(game, HINT_BUDGET)
    return {"winning": None if winning is None else [code_of(move) for move in winning]}


def state(game: Game) -> dict[str, Any]:
    """All that the page shows of a position."""
    board = game.board
    corner = BORDER_MM * (1 + 1j)
    shapes = tuple(placed(drawing.position(game), corner))
    page = Page(board.width + 2 * BORDER_MM, board.height + 2 * BORDER_MM, shapes)

    def offer(move: Move) -> dict[str, Any]:
        segment = board.segments[move.segment]
        share = OFFER_AT if move.origin == segment.start else 1 - OFFER_AT
        at = drawing.midway(segment, share) + corner
        return {
            "code": code_of(move),
            "segment": move.segment + 1,
            "split": move.split,
            "x": at.real / page.width,
            "y": at.imag / page.height,
        }

    return {
        "picture": to_svg(page).decode(),
        "rules": screen_rules(board.variant),
        "history": [
            {"seat": seat, "code": code_of(move), "segment": move.segment + 1}
            for seat, move in game.history
        ],
        "to_move": game.to_move,
        "winner": game.winner,
        "out": sorted(game.out),
        "splits": game.splits if board.rules.splits else None,
        "moves": [offer(move) for move in game.moves()],
        "has_solver": can_solve(board),
    }
