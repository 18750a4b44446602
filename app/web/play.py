"""A game on the screen. The page keeps only the moves, and the rules are asked anew each time."""

from __future__ import annotations

import re
from random import Random
from typing import Any

from ...generator.entanglement import Board, Game, Move, Undecided
from ...generator.entanglement.play.players import PLAYOUTS, look_ahead_move
from ...generator.entanglement.solving.solver import Prover, can_solve
from ...layouts.entanglement import drawing
from ...layouts.entanglement.wording import screen_rules
from ...print import Page, to_svg
from ...print.page import placed
from ..errors import refused

BORDER_MM = 7.0
HINT_BUDGET = 30_000_000  # positions: several seconds
MOST_TRIED = 4  # moves that the computer weighs; open net offers dozens
FULL_THOUGHT_UP_TO = 30  # crossings; on larger boards the computer tries fewer games
OFFER_AT = 0.38  # of a segment's length from the node that a move leaves


def replay(board: Board, moves: str) -> Game:
    """The position after `moves`, which are codes with commas between them."""
    game = Game.begin(board)
    for code in filter(None, moves.split(",")):
        match = re.fullmatch("([0-9]{1,3})-([0-9]{1,3})(s?)", code)
        if not match:
            raise refused(None, "{code!r} is no move.", "Start a new game.", code=code[:20])
        segment, origin, split = match.groups()
        game = game.play(Move(int(segment), int(origin), bool(split)))
    return game


def computer_move(game: Game) -> Game:
    """The position after the look-ahead player's move."""
    if game.winner is not None:
        return game
    crossings = max(FULL_THOUGHT_UP_TO, game.board.crossings)
    playouts = max(2, PLAYOUTS * FULL_THOUGHT_UP_TO**2 // crossings**2)
    return game.play(look_ahead_move(game, Random(), playouts, MOST_TRIED))


def hint(game: Game) -> dict[str, Any]:
    """The moves that force a win, or null if the solver can't tell in time."""
    try:
        prover = Prover(game, HINT_BUDGET)
        return {"winning": [_code(move) for move in game.moves() if prover.wins_by(game, move)]}
    except Undecided:
        return {"winning": None}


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
            "code": _code(move),
            "segment": move.segment + 1,
            "split": move.split,
            "x": at.real / page.width,
            "y": at.imag / page.height,
        }

    return {
        "picture": to_svg(page).decode(),
        "rules": screen_rules(board.variant),
        "history": [
            {"seat": seat, "code": _code(move), "segment": move.segment + 1}
            for seat, move in game.history
        ],
        "to_move": game.to_move,
        "winner": game.winner,
        "out": sorted(game.out),
        "splits": game.splits if board.rules.splits else None,
        "moves": [offer(move) for move in game.moves()],
        "has_solver": can_solve(board),
    }


def _code(move: Move) -> str:
    return f"{move.segment}-{move.origin}{'s' * move.split}"
