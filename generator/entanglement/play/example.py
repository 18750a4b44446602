"""The short game that the rules page shows."""

from __future__ import annotations

from functools import cache
from random import Random

from ..make import make_board
from ..spec import BoardSpec
from .players import play_out
from .rules import Game

SPEC = BoardSpec(players=2, crossings=8, width=190, height=150)
BOARD_SEED = 5
GAMES_TRIED = 40
BEST_LENGTH = 9  # moves
OPENING = 6  # moves in which a reader is still learning to follow the pens


@cache
def example_game() -> Game:
    """A finished classic game for two that is easy to follow. It is the same one every time."""
    opening = Game.begin(make_board(SPEC, BOARD_SEED))
    games = (play_out(opening, Random(seed)) for seed in range(GAMES_TRIED))
    return max(games, key=_clarity)


def _clarity(game: Game) -> int:
    """A score for an example: near the best length, and with no node revisited early on."""
    nodes_left = {move.origin for _, move in game.history[:OPENING]}
    return 3 * len(nodes_left) - abs(len(game.history) - BEST_LENGTH)
