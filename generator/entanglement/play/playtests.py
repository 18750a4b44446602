"""Win rates and game length on one board, for three kinds of simulated player."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

from ...checks import one_of, require, whole
from ...rates import margin, mean_with_margin
from ..board import Board
from .rules import Game

PLAYER_KINDS = ("random", "careful", "look-ahead")
MOST_GAMES = 1_000_000
BLOCK_NODES = 500_000  # games times crossings at a time, which bounds the memory


@dataclass(frozen=True)
class Playtest:
    """Margins are half-widths of 95% intervals."""

    player: str
    games: int
    wins: tuple[int, ...]  # of each seat
    lengths: dict[int, int]  # how many games took so many moves, of all seats together

    @property
    def win_rates(self) -> tuple[float, ...]:
        return tuple(wins / self.games for wins in self.wins)

    @property
    def win_margins(self) -> tuple[float, ...]:
        return tuple(margin(rate, self.games) for rate in self.win_rates)

    @property
    def mean_moves(self) -> tuple[float, float]:
        """The mean length and its margin."""
        return mean_with_margin(self.lengths)


def playtest(board: Board, player: str = "careful", games: int = 4000, seed: int = 0) -> Playtest:
    """Play `board` from its starts, with the same kind of player in every seat."""
    import numpy as np

    from . import batch_engine

    require(one_of("player", player, PLAYER_KINDS))
    require(whole("games", games, 1, MOST_GAMES))
    starts, wires, rng = (
        Game.begin(board).starts,
        batch_engine.wiring(board),
        np.random.default_rng(seed),
    )
    wins, lengths, block = (
        np.zeros(board.players, int),
        Counter[int](),
        BLOCK_NODES // board.crossings,
    )
    for done in range(0, games, block):
        rows = np.tile(starts, (min(block, games - done), 1))
        if player == "look-ahead":
            from . import look_ahead_engine

            outcomes = look_ahead_engine.play_games(wires, board.variant, rows, rng)
        else:
            outcomes = batch_engine.play_games(
                wires, board.variant, rows, rng, careful=player == "careful"
            )
        wins += np.bincount(outcomes.winners, minlength=board.players)
        lengths.update(outcomes.moves.tolist())
    return Playtest(player, games, tuple(wins.tolist()), dict(lengths))
