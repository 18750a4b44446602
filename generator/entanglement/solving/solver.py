"""Who wins the classic two-player game with perfect play, and how."""

from __future__ import annotations

from dataclasses import dataclass

from ...errors import GameError
from ..play.rules import Game, Move

MOST_SEGMENTS = 64  # unmarked and within reach; the search keeps them in one machine word
BUDGET = 200_000_000  # positions
LARGEST_TABLE_BITS = 23  # 134 MB


class Undecided(Exception):
    """The position is too large to solve. The message says which limit it met."""


@dataclass(frozen=True)
class Solution:
    winner: int
    winning_moves: tuple[Move, ...]  # of the seat to move; none if it loses
    line: tuple[Move, ...]  # one way to the end, in which the winner makes no mistake


def solve(game: Game, budget: int = BUDGET) -> Solution:
    """The exact result, or `Undecided` if it takes more than `budget` positions."""
    prover = Prover(game, budget)
    winning = tuple(move for move in game.moves() if prover.wins_by(game, move))
    winner = game.to_move if winning or game.winner is not None else 1 - game.to_move
    line = []
    while game.winner is None:
        # Roomy moves first: the loser then lasts, and the search has met these positions before.
        moves = sorted(game.moves(), key=lambda move, at=game: -len(at.ways_from(_end(at, move))))
        line.append(
            next(move for move in moves if game.to_move != winner or prover.wins_by(game, move))
        )
        game = game.play(line[-1])
    return Solution(winner, winning, tuple(line))


def _end(game: Game, move: Move) -> int:
    return game.board.segments[move.segment].other_end(move.origin)


class Prover:
    """Answers questions about one position and those that follow it, sharing a table and a budget."""

    def __init__(self, game: Game, budget: int = BUDGET) -> None:
        import numpy as np

        if game.board.players != 2 or game.board.variant != "classic":
            raise GameError(
                f"The solver knows the classic game for 2 players, and this board is {game.board.variant} for "
                f"{game.board.players}. Make one with: kitgen board --players 2 --variant classic -o board.json"
            )
        reached = [head for (head,) in game.heads]
        self._nodes = {node: index for index, node in enumerate(dict.fromkeys(reached))}
        self._bits: dict[int, int] = {}
        for node in reached:
            for segment in game.ways_from(node):
                self._bits.setdefault(segment, 1 << len(self._bits))
                end = game.board.segments[segment].other_end(node)
                if end not in self._nodes:
                    self._nodes[end] = len(self._nodes)
                    reached.append(end)
        if len(self._bits) > MOST_SEGMENTS:
            raise Undecided(
                f"{len(self._bits)} unmarked segments are in reach, and the solver takes {MOST_SEGMENTS}. "
                "Ask again later in the game."
            )
        at_node = [
            sum(self._bits[segment] for segment in game.ways_from(node)) for node in self._nodes
        ]
        pairs = [
            (self._nodes[(s := game.board.segments[index]).start], self._nodes[s.end])
            for index in self._bits
        ]
        size = 1 << min(LARGEST_TABLE_BITS, 8 + len(self._bits) // 4)
        self._budget, self._steps_left = budget, np.array([budget])
        self._tables = (
            np.array(at_node, np.uint64),
            np.array([a ^ b for a, b in pairs], np.int64),
            np.array([at_node[a] | at_node[b] for a, b in pairs], np.uint64),
            np.zeros((size, 2), np.uint64),
        )

    def wins_by(self, game: Game, move: Move, within: int | None = None) -> bool:
        """Whether `move` forces a win; with `within`, in at most that many own moves, this one included."""
        import numpy as np

        from . import search

        free = (
            sum(bit for segment, bit in self._bits.items() if segment not in game.marked)
            - self._bits[move.segment]
        )
        rival, end = self._nodes[game.heads[1 - game.to_move][0]], self._nodes[_end(game, move)]
        plies = search.NO_LIMIT if within is None else 2 * (within - 1)
        result = search.mover_wins(
            np.uint64(free), rival, end, plies, *self._tables, self._steps_left
        )
        if result == search.UNDECIDED:
            raise Undecided(
                f"No proof within {self._budget:,} positions. Ask later in the game, or raise --budget."
            )
        return result == search.LOSS

    def moves_to_win(self, game: Game, move: Move) -> int | None:
        """How many own moves the win by `move` takes against the best defence; None if `move` loses."""
        if not self.wins_by(game, move):
            return None
        return next(count for count in range(1, MOST_SEGMENTS) if self.wins_by(game, move, count))

    def best_line(self, game: Game, move: Move) -> tuple[Move, ...]:
        """From the winning `move` on: the quickest win against the longest defence."""
        line, game = [move], game.play(move)
        while game.winner is None:
            answers = {reply: self._quickest(game.play(reply)) for reply in game.moves()}
            reply = max(answers, key=lambda reply: answers[reply][0])
            line += [reply, answers[reply][1]]
            game = game.play(reply).play(line[-1])
        return tuple(line)

    def _quickest(self, game: Game) -> tuple[int, Move]:
        return min(
            (count, move) for move in game.moves() if (count := self.moves_to_win(game, move))
        )
