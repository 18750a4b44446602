"""Simulated players, one move at a time. `crowd` and `foresight` play the same way, many games at once."""

from __future__ import annotations

from random import Random

from .rules import Game, Move

PLAYOUTS = 12  # careful games that the look-ahead player tries after each move


def careful_moves(game: Game) -> list[Move]:
    """The moves that leave a further move, or all if none does. A Split is only for getting out of trouble."""
    moves = game.moves()
    if game.board.variant == "open":
        return moves  # whichever is taken, the others remain
    plain = [move for move in moves if not move.split and move.origin == game.waiting[0]]
    splits = [move for move in moves if move.split]

    def safe(choices: list[Move]) -> list[Move]:
        segments = game.board.segments
        return [
            move
            for move in choices
            if len(game.ways_from(segments[move.segment].other_end(move.origin))) > 1
        ]

    return safe(plain) or safe(splits) or plain or splits


def play_out(game: Game, rng: Random) -> Game:
    """The end of the game when every seat plays carefully."""
    while game.winner is None:
        game = game.play(rng.choice(careful_moves(game)))
    return game


def look_ahead_move(
    game: Game, rng: Random, playouts: int = PLAYOUTS, most_tried: int | None = None
) -> Move:
    """The careful move after which most careful games are won."""
    moves = careful_moves(game)
    moves = rng.sample(moves, min(len(moves), most_tried or len(moves)))
    if len(moves) == 1:
        return moves[0]
    return max(
        moves,
        key=lambda m: sum(
            play_out(game.play(m), rng).winner == game.to_move for _ in range(playouts)
        ),
    )
