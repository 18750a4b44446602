"""Simulated players, one move at a time.

They are the reference for `batch_engine` and `look_ahead_engine`, which play many games at once.
"""

from __future__ import annotations

from random import Random

from .rules import Game, Move

PLAYOUTS = 12  # careful games that the look-ahead player tries after each move
TIE_BREAK_SIDES = 1000  # of the die that decides between moves that won equally often


def random_moves(game: Game) -> list[Move]:
    """The moves among which a random player draws: any, but a Split only when it is stuck."""
    plain, splits = _plain_moves_and_splits(game)
    return plain or splits


def careful_moves(game: Game) -> list[Move]:
    """The moves that leave a further move, or all if none does.

    A Split is only for getting out of trouble.
    """
    if game.board.rules.grows_anywhere:
        return game.moves()  # whichever is taken, the others remain
    plain, splits = _plain_moves_and_splits(game)
    return _safe(game, plain) or _safe(game, splits) or plain or splits


def play_out(game: Game, rng: Random) -> Game:
    """The end of the game when every seat plays carefully."""
    while game.winner is None:
        game = game.play(rng.choice(careful_moves(game)))
    return game


def look_ahead_move(
    game: Game, rng: Random, playouts: int = PLAYOUTS, most_tried: int | None = None
) -> Move:
    """The careful move after which most of `playouts` careful games are won.

    With `most_tried`, only so many moves are drawn and weighed. The game must not be over.
    """
    moves = careful_moves(game)
    if most_tried and len(moves) > most_tried:
        moves = rng.sample(moves, most_tried)
    if len(moves) == 1:
        return moves[0]

    best_move, best_score = moves[0], -1
    for move in moves:
        score = rng.randrange(TIE_BREAK_SIDES)  # a random tie-break, worth less than one win
        position = game.play(move)
        for to_play in range(playouts, 0, -1):
            is_beaten = score + to_play * TIE_BREAK_SIDES <= best_score
            if is_beaten or (move is moves[-1] and score > best_score):
                break  # the rest of its games can't change the choice
            score += TIE_BREAK_SIDES * (play_out(position, rng).winner == game.to_move)
        if score > best_score:
            best_move, best_score = move, score
    return best_move


def _plain_moves_and_splits(game: Game) -> tuple[list[Move], list[Move]]:
    """The moves of the head that goes next, and the moves that spend a Split."""
    moves = game.moves()
    plain = [move for move in moves if not move.split]
    splits = [move for move in moves if move.split]
    if len(game.waiting) == 2:
        head = game.waiting[0]
        plain = [move for move in plain if move.origin == head]
    return plain, splits


def _safe(game: Game, moves: list[Move]) -> list[Move]:
    """Those of `moves` that lead to a node with a way out besides the way in."""
    return [move for move in moves if len(game.ways_from(game.end_of(move))) > 1]
