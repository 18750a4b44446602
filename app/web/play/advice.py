"""The computer's move, and a hint. Each takes a bounded time, on any board."""

from __future__ import annotations

import time
from random import Random
from threading import Lock, Thread
from typing import Any

from ....generator.entanglement import Game, Move, Undecided
from ....generator.entanglement.play.players import (
    PLAYOUTS,
    careful_moves,
    look_ahead_move,
    play_out,
)
from ....generator.entanglement.solving.solver import Prover, can_solve
from .position import Position, code_of, offered_moves

MOST_TRIED = 6  # moves that are weighed; open net offers dozens
THINKING_SECONDS = 0.25  # a room full of players shares the worker
HINT_THINKING_SECONDS = 0.6
HINT_PLAYOUTS = 4 * PLAYOUTS
SOLVER_SECONDS = 1.5
SOLVER_BUDGET = 5_000_000  # positions, which take about as long

_solving = Lock()


def computer_step(position: Position) -> str:
    """The code of the computer's choice. The game must not be over."""
    if not position.game:
        return _roomy_start(position, Random())
    return code_of(considered_move(position.game, Random()))


def best_hint(position: Position) -> dict[str, Any]:
    """A good `code`, and whether it surely `wins`. That a game is lost helps nobody to play it."""
    if position.game and (winning := _winning_moves_in_time(position.game)):
        return {"code": code_of(winning[0]), "wins": True}
    return look_ahead_hint(position)


def look_ahead_hint(position: Position) -> dict[str, Any]:
    """The same without the solver."""
    rng = Random(",".join(position.codes))
    game = position.game
    if not game:
        return {"code": _roomy_start(position, rng), "wins": False}
    move = considered_move(game, rng, HINT_PLAYOUTS, HINT_THINKING_SECONDS)
    offered = offered_moves(game)
    if move not in offered:
        move = next(other for other in offered if other.segment == move.segment)
    return {"code": code_of(move), "wins": False}


def considered_move(
    game: Game, rng: Random, playouts: int = PLAYOUTS, seconds: float = THINKING_SECONDS
) -> Move:
    """The look-ahead player's move, after as many of its `playouts` as fit into `seconds`."""
    moves = careful_moves(game)
    if len(moves) == 1:
        return moves[0]
    began = time.perf_counter()
    play_out(game, rng)
    affordable = int(seconds / max(time.perf_counter() - began, 1e-6))
    tried = min(len(moves), MOST_TRIED, max(affordable, 1))
    return look_ahead_move(game, rng, min(playouts, affordable // tried), tried)


def winning_moves(game: Game, budget: int) -> list[Move] | None:
    """The moves that force a win, or None if the solver can't tell."""
    if not can_solve(game.board):
        return None
    try:
        prover = Prover(game, budget)
        return [move for move in game.moves() if prover.wins_by(game, move)]
    except Undecided:
        return None


def _winning_moves_in_time(game: Game) -> list[Move]:
    """A search that is late, or has yet to be compiled, runs on in the background."""
    found: list[Move] = []

    def solve() -> None:
        try:
            found.extend(winning_moves(game, SOLVER_BUDGET) or ())
        finally:
            _solving.release()

    if can_solve(game.board) and _solving.acquire(blocking=False):
        solver = Thread(target=solve, daemon=True)
        solver.start()
        solver.join(SOLVER_SECONDS)
    return list(found)


def _roomy_start(position: Position, rng: Random) -> str:
    exits = position.board.exits
    node = max(position.free_starts, key=lambda node: (len(exits[node]), rng.random()))
    return f"@{node}"
