"""Move-and-win puzzles: positions from legal games in which one move of three wins."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random

from ...checks import one_of, require
from ...errors import GameError
from ..make import make_board
from ..play.players import careful_moves
from ..play.rules import Game, Move
from ..spec import BoardSpec
from .solver import Prover

# The board's crossings, and the fewest and most own moves that the win takes against the best defence.
LEVELS = {"easy": (13, 2, 3), "medium": (16, 4, 6), "hard": (19, 7, 10)}
FIRST_MOVES = 6  # at least this many are on the board, so that it looks like a game
GAMES_PER_BOARD = 40
BOARDS = 50


@dataclass(frozen=True)
class Puzzle:
    game: Game
    line: tuple[Move, ...]  # the winning move, then the quickest win against the longest defence

    @property
    def moves_to_win(self) -> int:
        return (len(self.line) + 1) // 2


def make_puzzle(level: str, seed: int, width: float = 86.0, height: float = 100.0) -> Puzzle:
    """A puzzle in a frame of `width` by `height` mm, proved by the solver."""
    require(one_of("level", level, LEVELS))
    crossings, fewest, most = LEVELS[level]
    spec = BoardSpec(
        2, crossings, "classic", "free", width, height, sheets=width * height / (180 * 225)
    )
    rng = Random(seed)
    for _ in range(BOARDS):
        board = make_board(spec, rng.getrandbits(32))
        for _ in range(GAMES_PER_BOARD):
            game = Game.begin(board, rng.sample(range(crossings), 2))
            prover, found = Prover(game), []
            while game.winner is None:
                moves = game.moves()
                if len(game.history) >= FIRST_MOVES and _is_real_choice(game, moves):
                    winning = [move for move in moves if prover.wins_by(game, move)]
                    if (
                        len(winning) == 1
                        and fewest <= (prover.moves_to_win(game, winning[0]) or 0) <= most
                    ):
                        found.append((game, winning[0]))
                game = game.play(rng.choice(careful_moves(game)))
            if found:
                game, move = rng.choice(found)
                return Puzzle(game, prover.best_line(game, move))
    raise GameError(f"Found no {level} puzzle. Try another --seed.", "seed")


def _is_real_choice(game: Game, moves: list[Move]) -> bool:
    """Three moves to three different nodes, none a plain dead end, and the two players on nodes of their own."""
    ends = {game.board.segments[move.segment].other_end(move.origin) for move in moves}
    return (
        len(moves) == len(ends) == len(careful_moves(game)) == 3 and game.heads[0] != game.heads[1]
    )
