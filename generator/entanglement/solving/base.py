"""What puzzles of all kinds share."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, NamedTuple

from ...checks import expect, instance, require, store, tuple_of
from ..play.rules import Game, Move, is_move
from .effort import Reader, level_of, mean_effort
from .network import Network, segments_in


class Cut(NamedTuple):
    """The first moment at which the players can't reach each other's segments."""

    plies: int  # moves of both players up to then
    own: tuple[int, ...]  # the segments that the reader can still reach
    rivals: tuple[int, ...]

    @property
    def move(self) -> int:
        """How many moves the reader has made."""
        return (self.plies + 1) // 2

    @property
    def is_readers(self) -> bool:
        """Whether the reader's move made it, so that the rival moves next."""
        return self.plies % 2 == 1


@dataclass(frozen=True)
class BasePuzzle(ABC):
    """A position for two, in which the reader has the seat to move, and its answer."""

    game: Game
    line: tuple[Move, ...]

    kind: ClassVar[str]

    def __post_init__(self) -> None:
        line = tuple_of(self.line, is_move)
        require(
            instance("game", self.game, Game),
            expect(line is not None, "line", self.line, "Use a tuple of Moves."),
        )
        store(self, line=line)

    @cached_property
    def effort(self) -> int:
        """How many positions a simulated reader looks at to solve it."""
        return mean_effort(Network(self.game.board), self._attempt)

    @property
    def level(self) -> str:
        """The band that its `effort` lies in."""
        return level_of(self.effort)

    @property
    @abstractmethod
    def guess_chance(self) -> float:
        """The chance of a random answer, or of one that avoids dead ends if that is higher."""

    @property
    @abstractmethod
    def moves_to_win(self) -> int | None:
        """The reader's own moves against the longest defence; None if nobody defends."""

    @abstractmethod
    def _attempt(self, reader: Reader) -> object:
        """Let `reader` solve it."""

    def _position(self, network: Network) -> tuple[int, int, int]:
        return position_of(self.game, self.game.to_move, network)


def position_of(game: Game, reader: int, network: Network) -> tuple[int, int, int]:
    """The free segments, the node of the seat `reader`, and that of the rival."""
    return network.without(game.marked), game.heads[reader][0], game.heads[1 - reader][0]


def cut_in(puzzle: BasePuzzle) -> Cut:
    """Where the players part in the puzzle's line, which both of them play in turn."""
    game = puzzle.game
    network = Network(game.board)
    free, own, rival = position_of(game, game.to_move, network)
    plies = 0
    for move in puzzle.line:
        plies += 1
        game = game.play(move)
        free, own, rival = position_of(game, puzzle.game.to_move, network)
        if network.are_apart(free, own, rival):
            break
    return Cut(plies, *(segments_in(network.reach(free, node)) for node in (own, rival)))
