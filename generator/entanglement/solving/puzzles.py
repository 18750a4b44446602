"""The kind `choice`: positions from legal games in which one move of three wins."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cache, cached_property
from random import Random
from typing import NamedTuple

from ...checks import (
    expect,
    is_whole,
    number,
    one_of,
    plain_number,
    require,
)
from ...errors import GameError, Problem
from ...i18n import N_
from ..board import Board
from ..make import make_board
from ..play.players import careful_moves
from ..play.rules import Game, Move
from ..spec import A4_FRAME_MM, FRAME_SIDES_MM, BoardSpec, is_too_narrow, most_crossings
from .base import BasePuzzle
from .effort import Reader
from .solver import Prover


class Level(NamedTuple):
    """A puzzle's size, and how many moves the reader needs to win against the best defence."""

    crossings: int
    fewest_moves: int
    most_moves: int


LEVELS = {"easy": Level(13, 2, 3), "medium": Level(16, 4, 6), "hard": Level(19, 7, 10)}
MIXED = "mixed"  # in place of a level: all of them, from the easiest up
CHOICES = 3  # moves that the reader has
FIRST_MOVES = 6  # at least this many are on the board, so that it looks like a game
GAMES_PER_BOARD = 40
BOARDS = 50
FRAME_MM = (86.0, 100.0)

# The worked example. Its moves are segments' indexes.
EXAMPLE_SPEC = BoardSpec(2, 7, starts="free", width=190, height=150)
EXAMPLE_SEED = 7
EXAMPLE_STARTS = (1, 2)
EXAMPLE_OPENING = (0, 11, 7, 4, 8, 3)
EXAMPLE_LINE = (9, 1, 10)


@dataclass(frozen=True)
class Puzzle(BasePuzzle):
    """A position for two in which the seat to move has three moves, and its way to win."""

    game: Game
    line: tuple[Move, ...]  # the winning move, then the quickest win against the longest defence

    kind = "choice"

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.game.board.players != 2 or len(self.game.moves()) != CHOICES:
            way_out = "Use a game for two in which the seat to move has three moves."
            raise GameError.of(
                Problem("game", "This position is no puzzle.", way_out, code="bad-position")
            )
        if self.end.winner != self.game.to_move:
            cause = "This line doesn't end in a win for the seat that is to move."
            raise GameError.of(
                Problem(
                    "line", cause, "Give the moves of both seats, to the end.", code="bad-value"
                )
            )

    @property
    def moves_to_win(self) -> int:
        """The reader's own moves in `line`."""
        return (len(self.line) + 1) // 2

    @property
    def level(self) -> str:
        """The easiest level whose wins may take as long as this one, or else the hardest."""
        fitting = (name for name, level in LEVELS.items() if self.moves_to_win <= level.most_moves)
        return next(fitting, list(LEVELS)[-1])

    @property
    def guess_chance(self) -> float:
        """The chance of a random answer."""
        return 1 / CHOICES

    @cached_property
    def end(self) -> Game:
        """The position after `line`."""
        return self.game.after(self.line)

    def _attempt(self, reader: Reader) -> None:
        free, own, rival = self._position(reader.network)
        reader.find_win(free, reader.network.ways(free, own), rival)


def make_puzzle(level: str, seed: int | None, width: float = 86.0, height: float = 100.0) -> Puzzle:
    """A puzzle in a frame of `width` by `height` mm, proved by the solver.

    The same arguments give the same puzzle; the seed None gives a new one each time.
    """
    is_seed = seed is None or is_whole(seed) or isinstance(seed, str)  # as `Random` has it
    require(
        one_of("level", level, LEVELS),
        expect(is_seed, "seed", seed, "Use a whole number."),
        number("width", width, *FRAME_SIDES_MM),
        number("height", height, *FRAME_SIDES_MM),
    )
    spec = board_spec(LEVELS[level].crossings, plain_number(width), plain_number(height))
    rng = Random(plain_number(seed) if is_whole(seed) else seed)
    for _ in range(BOARDS):
        board = make_board(spec, rng.getrandbits(32))
        for _ in range(GAMES_PER_BOARD):
            if puzzle := _from_one_game(board, LEVELS[level], rng):
                return puzzle
    raise GameError.of(none_found(level))


def none_found(level: str) -> Problem:
    """The search for a puzzle has run out of boards."""
    cause = N_("Found no puzzle with {@level:{level}}.")
    return Problem("seed", cause, N_("Try another {@seed}."), code="search-failed", level=level)


def level_series(level: str, count: int) -> list[str]:
    """The level of each of `count` puzzles. `MIXED` gives every level an even share, in order."""
    if level != MIXED:
        return [level] * count
    names = list(LEVELS)
    middles = ((index + 0.5) / count for index in range(count))
    return [names[int(middle * len(names))] for middle in middles]


@cache
def example_puzzle() -> Puzzle:
    """A win in two moves that shows the rules which beginners miss. It is always the same.

    The rival stands at a curl, and its only move leads to the crossing where the reader stands.
    """
    game = Game.begin(make_board(EXAMPLE_SPEC, EXAMPLE_SEED), EXAMPLE_STARTS)
    for segment in EXAMPLE_OPENING + EXAMPLE_LINE:
        game = game.trace(segment)
    opening = len(EXAMPLE_OPENING)
    return Puzzle(game.rewound(opening), tuple(move for _, move in game.history[opening:]))


def board_spec(crossings: int, width: float, height: float, variant: str = "classic") -> BoardSpec:
    """A puzzle has no paper of its own, so a frame that won't do is refused here."""
    sheets = width * height / math.prod(A4_FRAME_MM)
    if is_too_narrow(width, height) or crossings > most_crossings(sheets):
        cause = N_(
            "A frame of {width:g} by {height:g} mm is too small or too narrow for this level."
        )
        way_out = "Use a larger {@width} or {@height}."
        option = "width" if width < height else "height"
        raise GameError.of(
            Problem(option, cause, way_out, code="no-room", width=width, height=height)
        )
    return BoardSpec(
        2, crossings, variant=variant, starts="free", width=width, height=height, sheets=sheets
    )


def _from_one_game(board: Board, level: Level, rng: Random) -> Puzzle | None:
    """Play a careful game from random starts, and take one of its positions that suits `level`."""
    game = Game.begin(board, rng.sample(range(board.crossings), 2))
    prover = Prover(game)
    found = []
    while game.winner is None:
        if move := _only_winning_move(game, level, prover):
            found.append((game, move))
        game = game.play(rng.choice(careful_moves(game)))
    if not found:
        return None
    game, move = rng.choice(found)
    return Puzzle(game, prover.best_line(game, move))


def _only_winning_move(game: Game, level: Level, prover: Prover) -> Move | None:
    """The answer, if `game` is a puzzle of that level."""
    if len(game.history) < FIRST_MOVES or not _is_real_choice(game):
        return None
    winning = [move for move in game.moves() if prover.wins_by(game, move)]
    if len(winning) != 1:
        return None
    length = prover.moves_to_win(game, winning[0]) or 0
    return winning[0] if level.fewest_moves <= length <= level.most_moves else None


def _is_real_choice(game: Game) -> bool:
    """Whether the mover has three moves, to different nodes, and none an obvious dead end.

    The two players must also stand on different nodes.
    """
    moves = game.moves()
    ends = {game.end_of(move) for move in moves}
    are_apart = game.heads[0] != game.heads[1]
    return are_apart and len(moves) == len(ends) == len(careful_moves(game)) == CHOICES
