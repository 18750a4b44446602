"""The computer's move, and a hint. Work is counted and never timed, so a position has one hint."""

from __future__ import annotations

from random import Random
from typing import Any

from ....generator.entanglement import Game, Move, Undecided
from ....generator.entanglement.play.players import PLAYOUTS, careful_moves, look_ahead_move
from ....generator.entanglement.solving.solver import Prover, can_solve
from .position import Position, code_of, offered_moves

MOST_TRIED = 6  # moves that are weighed; open net offers dozens
THINKING_STEPS = 4000  # simulated moves, about 0.25 s: a room full of players shares the worker
HINT_STEPS = 10_000
HINT_PLAYOUTS = 4 * PLAYOUTS
SOLVER_BUDGET = 3_000_000  # positions for each move: about a second


def computer_step(position: Position) -> str:
    """The code of the computer's choice. The game must not be over."""
    if not position.game:
        return _roomy_start(position, Random())
    return code_of(considered_move(position.game, Random()))


def best_hint(position: Position) -> dict[str, Any]:
    """A good `code`, and whether it surely `wins`. That a game is lost helps nobody to play it."""
    rng = Random(",".join(position.codes))
    game = position.game
    if not game:
        return {"code": _roomy_start(position, rng), "wins": False}
    undecided = []
    for move in game.moves() if can_solve(game.board) else ():
        try:
            if Prover(game, SOLVER_BUDGET).wins_by(game, move):
                return {"code": code_of(move), "wins": True}
        except Undecided:
            undecided.append(move)
    move = considered_move(game, rng, HINT_PLAYOUTS, HINT_STEPS)
    if undecided and move not in undecided:  # it is proven to lose
        move = undecided[0]
    offered = offered_moves(game)
    if move not in offered:
        move = next(other for other in offered if other.segment == move.segment)
    return {"code": code_of(move), "wins": False}


def considered_move(
    game: Game, rng: Random, playouts: int = PLAYOUTS, steps: int = THINKING_STEPS
) -> Move:
    """The look-ahead player's move, after as many of its `playouts` as fit into `steps`."""
    affordable = steps // (len(game.board.segments) - len(game.marked))
    tried = min(len(careful_moves(game)), MOST_TRIED, affordable)
    return look_ahead_move(game, rng, min(playouts, affordable // tried), tried)


def _roomy_start(position: Position, rng: Random) -> str:
    exits = position.board.exits
    node = max(position.free_starts, key=lambda node: (len(exits[node]), rng.random()))
    return f"@{node}"
