"""Win rates and game length on one board, for three kinds of simulated player."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

from ...checks import (
    PLAYERS,
    expect,
    instance,
    is_count,
    one_of,
    require,
    seed_problem,
    store,
    tuple_of,
    whole,
)
from ...errors import GameError, Problem
from ...i18n import N_
from ...progress import report
from ...rates import MOST_GAMES, margin, mean_with_margin
from ..board import Board
from .players import PLAYOUTS
from .rules import Game

if TYPE_CHECKING:
    from .wiring import Outcomes

PLAYER_KINDS = ("random", "careful", "look-ahead")
GAMES_PER_TRIED_MOVE = PLAYOUTS  # of the look-ahead player, as a report tells its reader
BLOCK_NODES = 500_000  # games times crossings at a time, which bounds the memory
# Look-ahead play is counted in `_look_ahead_work`, not in seconds, so that a seed gives one result.
USUAL_WORK = 42_000_000  # some seconds
BLOCK_WORK = USUAL_WORK // 12  # between two reports of progress
FEWEST_IN_BLOCK = 8  # games, to share among the cores
FEWEST_USUAL_GAMES = 8


@dataclass(frozen=True)
class Playtest:
    """How `games` games between one kind of player ended. Margins are half a 95% interval."""

    player: str
    games: int
    wins: tuple[int, ...]  # of each seat
    lengths: dict[int, int]  # how many games took so many moves, of all seats together

    def __post_init__(self) -> None:
        wins = tuple_of(self.wins, is_count) or ()
        has_seats = PLAYERS[0] <= len(wins) <= PLAYERS[1]
        has_lengths = _is_histogram(self.lengths)
        require(
            one_of("player", self.player, PLAYER_KINDS),
            whole("games", self.games, 1),
            expect(has_seats, "wins", self.wins, "Use a number of wins for each of 2 to 4 seats."),
            expect(has_lengths, "lengths", self.lengths, "Use a dict from moves to games."),
        )
        lengths = {int(moves): int(games) for moves, games in self.lengths.items()}
        store(self, games=int(self.games), wins=tuple(map(int, wins)), lengths=lengths)
        wins_add_up = sum(self.wins) == self.games
        lengths_add_up = sum(lengths.values()) == self.games
        way_out = "Use counts that add up to {@games}, which is {games}."
        require(
            expect(wins_add_up, "wins", self.wins, way_out, games=self.games),
            expect(lengths_add_up, "lengths", lengths, way_out, games=self.games),
        )

    @property
    def win_rates(self) -> tuple[float, ...]:
        """Each seat's share of the wins."""
        return tuple(wins / self.games for wins in self.wins)

    @property
    def win_margins(self) -> tuple[float, ...]:
        """The margin of each seat's win rate."""
        return tuple(margin(rate, self.games) for rate in self.win_rates)

    @property
    def mean_moves(self) -> tuple[float, float]:
        """The mean length and its margin."""
        return mean_with_margin(self.lengths)


def playtest(
    board: Board, player: str = "careful", games: int = 4000, seed: int | None = 0
) -> Playtest:
    """Play `board` from its starts, with the same kind of player in every seat."""
    require(
        instance("board", board, Board),
        one_of("player", player, PLAYER_KINDS),
        whole("games", games, 1, MOST_GAMES),
        seed_problem(seed),
    )
    games = int(games)
    starts = Game.begin(board).starts

    import numpy as np

    from .wiring import wiring

    play_games = _engine(player, board)
    wires = wiring(board)
    rng = np.random.default_rng(seed)
    wins = np.zeros(board.players, int)
    lengths = Counter[int]()
    block = max(1, BLOCK_NODES // board.crossings)
    if player == "look-ahead":
        block = min(block, max(FEWEST_IN_BLOCK, BLOCK_WORK // _look_ahead_work(board)))
    for done in range(0, games, block):
        report(f"{player} games", done, games)
        rows = np.tile(starts, (min(block, games - done), 1))
        outcomes = play_games(wires, board.rules, rows, rng)
        wins += np.bincount(outcomes.winners, minlength=board.players)
        lengths.update(outcomes.moves.tolist())
    return Playtest(player, games, tuple(wins.tolist()), dict(lengths))


def affordable_games(board: Board, player: str, games: int) -> int:
    """`games`, or a rounder, smaller number if so many would take more than some seconds."""
    if player != "look-ahead":
        return games
    affordable = max(FEWEST_USUAL_GAMES, USUAL_WORK // _look_ahead_work(board))
    return min(games, int(float(f"{affordable:.1e}")))


def _look_ahead_work(board: Board) -> int:
    """Roughly in proportion to the time of one game, as measured from 20 to 400 crossings."""
    rules, crossings = board.rules, board.crossings
    if rules.grows_anywhere:  # the moves to weigh grow with the board, and so does each throw
        return int(crossings**3 * (0.6 + crossings / 130))
    return crossings**2 * (7 if rules.splits else 2)


def _engine(player: str, board: Board) -> Callable[..., Outcomes]:
    """The `play_games` of that kind of player. Only look-ahead play loads numba."""
    if player != "look-ahead":
        from . import batch_engine

        return partial(batch_engine.play_games, careful=player == "careful")

    from . import look_ahead_engine

    most = look_ahead_engine.MOST_NODES
    if board.crossings > most:
        cause = N_("Look-ahead players take boards of at most {most} crossings.")
        raise GameError.of(
            Problem("player", cause, "Use {@player:careful}.", code="too-large", most=most)
        )
    return look_ahead_engine.play_games


def _is_histogram(value: Any) -> bool:
    return isinstance(value, Mapping) and all(map(is_count, [*value.keys(), *value.values()]))
