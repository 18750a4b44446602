"""The rules of Entanglement and its variants, one move at a time."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeVar

from ...errors import GameError
from ..board import Board

SPLITS = {"classic": 0, "splits": 2, "open": 0, "fork": 2}  # for each player

T = TypeVar("T")


class Move(NamedTuple):
    segment: int
    origin: int  # the node that the pen leaves
    split: bool = False  # it spends a Split


@dataclass(frozen=True)
class Game:
    """A position. `Game.begin(board)` gives the first, and `play` each next one.

    In the fork variant a seat with two heads is `to_move` twice in a row.
    """

    board: Board
    starts: tuple[int, ...]
    heads: tuple[tuple[int, ...], ...]  # for each seat, the nodes where it stands
    nets: tuple[frozenset[int], ...]
    splits: tuple[int, ...]  # left to each seat
    marked: frozenset[int] = frozenset()
    history: tuple[tuple[int, Move], ...] = ()  # (seat, move)
    out: frozenset[int] = frozenset()
    to_move: int = 0
    waiting: tuple[int, ...] = ()  # the heads that have yet to move this turn

    @classmethod
    def begin(cls, board: Board, starts: Iterable[int] | None = None) -> Game:
        """The opening position, from the board's own starts or the nodes given."""
        nodes = board.starts if starts is None else tuple(starts)
        if not nodes:
            raise GameError(
                "This board leaves the starts to the players. Make one with --starts fair.",
                "starts",
            )
        if (
            len(nodes) != board.players
            or len(set(nodes) & set(range(board.crossings))) != board.players
        ):
            raise GameError(
                f"Give {board.players} different nodes, from 0 to {board.crossings - 1}.", "starts"
            )
        heads = tuple((node,) for node in nodes)
        game = cls(
            board,
            nodes,
            heads,
            tuple(map(frozenset, heads)),
            (SPLITS[board.variant],) * board.players,
        )
        return game._turn_of(0)

    @property
    def winner(self) -> int | None:
        """The last seat left, or None while the game goes on."""
        return self.to_move if len(self.out) == self.board.players - 1 else None

    def ways_from(self, node: int) -> list[int]:
        """The unmarked segments from `node` to another node."""
        return [segment for segment, _ in self.board.exits[node] if segment not in self.marked]

    def moves(self) -> list[Move]:
        """Every legal move of the seat `to_move`; none once the game is over."""
        if self.winner is not None:
            return []
        seat, variant = self.to_move, self.board.variant
        origins = self.nets[seat] if variant == "open" else set(self.waiting)
        moves = [
            Move(segment, node) for node in sorted(origins) for segment in self.ways_from(node)
        ]
        if self.splits[seat] and len(self.heads[seat]) < 2 and self.waiting == self.heads[seat]:
            roots = self.nets[seat] if variant == "fork" else self.nets[seat] - origins
            moves += [
                Move(segment, node, True)
                for node in sorted(roots)
                for segment in self.ways_from(node)
            ]
        return moves

    def play(self, move: Move) -> Game:
        if move not in self.moves():
            raise GameError(
                f"Segment {move.segment + 1} is no legal move here. {self._choices()}", "moves"
            )
        seat, end = self.to_move, self.board.segments[move.segment].other_end(move.origin)
        heads, waiting = list(self.heads[seat]), list(self.waiting)
        if self.board.variant != "fork":
            heads, waiting = [end], []
        elif move.split:
            heads.append(end)
        else:
            heads[heads.index(move.origin)] = end
            waiting.remove(move.origin)
        game = replace(self, marked=self.marked | {move.segment})
        for head in [head for head in waiting if not game.ways_from(head)]:
            waiting.remove(head)
            heads.remove(head)
        game = replace(
            game,
            heads=_with(self.heads, seat, tuple(heads)),
            nets=_with(self.nets, seat, self.nets[seat] | {end}),
            splits=_with(self.splits, seat, self.splits[seat] - move.split),
            history=(*self.history, (seat, move)),
            waiting=tuple(waiting),
        )
        return game if waiting else game._turn_of(seat + 1)

    def trace(self, segment: int) -> Game:
        """Play along `segment`, without a Split if that is possible."""
        return self.play(
            next((move for move in self.moves() if move.segment == segment), Move(segment, -1))
        )

    def _choices(self) -> str:
        if self.winner is not None:
            return f"The game is over: seat {self.winner + 1} has won."
        numbers = sorted({move.segment + 1 for move in self.moves()})
        return f"Seat {self.to_move + 1} can play {', '.join(map(str, numbers))}."

    def _turn_of(self, seat: int) -> Game:
        """Give the turn to `seat` or the first after it that can move. Those that can't are out."""
        game = self
        while True:
            seat %= self.board.players
            if seat not in game.out:
                heads = game.heads[seat]
                if self.board.variant == "fork":
                    heads = tuple(head for head in heads if game.ways_from(head))
                game = replace(
                    game, to_move=seat, waiting=heads, heads=_with(game.heads, seat, heads)
                )
                if game.winner is not None or game.moves():
                    return game
                game = replace(game, out=game.out | {seat})
            seat += 1


def _with(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    return (*values[:index], value, *values[index + 1 :])
