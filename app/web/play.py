"""A game on the screen. The page keeps only the list of moves, and the rules are asked anew each time."""

from __future__ import annotations

import re
from random import Random
from typing import Any

from ...generator.entanglement import Board, Game, Move, Undecided
from ...generator.entanglement.play.players import PLAYOUTS, look_ahead_move
from ...generator.entanglement.solving.solver import Prover
from ...layouts.entanglement import drawing
from ...layouts.entanglement.wording import screen_rules
from ...print import Page, to_svg
from ...print.page import placed
from ..errors import InputError

BORDER_MM = 7.0
HINT_BUDGET = 30_000_000  # positions: several seconds
MOST_TRIED = 4  # moves that the computer weighs; open net offers dozens


def replay(board: Board, moves: str) -> Game:
    game = Game.begin(board)
    for code in filter(None, moves.split(",")):
        if not (match := re.fullmatch("([0-9]{1,3})-([0-9]{1,3})(s?)", code)):
            raise InputError(f"{code[:20]!r} is no move. Start a new game.")
        game = game.play(Move(int(match[1]), int(match[2]), bool(match[3])))
    return game


def computer_move(game: Game) -> Game:
    if game.winner is not None:
        return game
    playouts = max(2, PLAYOUTS * 30**2 // max(30, game.board.crossings) ** 2)
    return game.play(look_ahead_move(game, Random(), playouts, MOST_TRIED))


def hint(game: Game) -> dict[str, Any]:
    try:
        prover = Prover(game, HINT_BUDGET)
        return {"winning": [_code(move) for move in game.moves() if prover.wins_by(game, move)]}
    except Undecided:
        return {"winning": None}


def state(game: Game) -> dict[str, Any]:
    board = game.board
    corner = BORDER_MM * (1 + 1j)
    page = Page(
        board.width + 2 * BORDER_MM,
        board.height + 2 * BORDER_MM,
        tuple(placed(drawing.position(game), corner)),
    )

    def offer(move: Move) -> dict[str, Any]:
        segment = board.segments[move.segment]
        at = drawing.midway(segment, 0.38 if move.origin == segment.start else 0.62) + corner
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
        "splits": game.splits if board.variant in ("splits", "fork") else None,
        "moves": [offer(move) for move in game.moves()],
        "has_solver": board.players == 2 and board.variant == "classic",
    }


def _code(move: Move) -> str:
    return f"{move.segment}-{move.origin}{'s' * move.split}"
