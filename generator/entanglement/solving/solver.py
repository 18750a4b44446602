"""Who wins the classic two-player game with perfect play, and how."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any, Self

from ...checks import expect, instance, require, store, tuple_of, whole
from ...cores import finished, in_background
from ...errors import Problem
from ...i18n import N_, Nn_
from ...progress import report
from ..board import Board
from ..play.rules import Game, Move, is_move
from . import search

MOST_SEGMENTS = 64  # unmarked and within reach; the search keeps them in one machine word
BUDGET = 200_000_000  # positions
LARGEST_BUDGET = 2**63 - 1  # the search counts it down in one machine word
LARGEST_TABLE_BITS = 23  # 134 MB
SMALL_SEGMENTS = 34  # up to here, a search in plain Python ends before numba would have loaded
PLAIN_POSITIONS = 30_000  # take as long as loading it, so after those in one process it is loaded
PATIENT_POSITIONS = 150_000  # take as long as compiling it, and do for a dozen hard puzzles


class Undecided(Exception):
    """The position is too large to solve. `problem` says which limit it met, and the way out."""

    def __init__(self, message: str = "") -> None:
        super().__init__(message)
        self.problem = Problem(None, "{message}", code="search-failed", message=message)

    @classmethod
    def of(cls, problem: Problem) -> Self:
        """The exception for `problem`."""
        undecided = cls(problem.worded())
        undecided.problem = problem
        return undecided


@dataclass(frozen=True)
class Solution:
    """The result of a position with perfect play."""

    winner: int
    winning_moves: tuple[Move, ...]  # of the seat to move; none if it loses
    line: tuple[Move, ...]  # one way to the end, in which the winner makes no mistake

    def __post_init__(self) -> None:
        winning = tuple_of(self.winning_moves, is_move)
        line = tuple_of(self.line, is_move)
        way_out = "Use a tuple of Moves."
        require(
            whole("winner", self.winner, 0, 1),
            expect(winning is not None, "winning_moves", self.winning_moves, way_out),
            expect(line is not None, "line", self.line, way_out),
        )
        store(self, winner=int(self.winner), winning_moves=winning, line=line)


def can_solve(board: Board) -> bool:
    """Whether the solver knows the game on `board`: two players, who move only from their heads."""
    return board.players == 2 and board.rules.is_plain


def solve(game: Game, budget: int = BUDGET) -> Solution:
    """The exact result, or `Undecided` if a move takes more than `budget` positions."""
    Prover(game, budget)  # checks both, even where no move is left
    if game.winner is not None:
        return Solution(game.winner, (), ())
    moves = game.moves()
    # No two searches share a table, so the answer doesn't depend on which is quicker.
    provers = {move: Prover(game, budget, is_one_of_many=len(moves) > 1) for move in moves}
    winning = _winning_side_by_side(game, provers)
    winner = game.to_move if winning else 1 - game.to_move
    first = next(move for move in _roomiest_first(game) if move in winning or not winning)
    rest = _to_the_end(game.play(first), winner, provers[first])
    return Solution(winner, winning, (first, *rest))


def _winning_side_by_side(game: Game, provers: dict[Move, Prover]) -> tuple[Move, ...]:
    """The moves that win. Each is searched in a thread of its own."""

    def tell() -> None:
        report("positions searched", sum(prover.searched for prover in provers.values()))

    searches = {move: in_background(partial(provers[move].wins_by, game, move)) for move in provers}
    try:
        return tuple(move for move, search in searches.items() if finished(search, tell))
    except BaseException:
        for prover in provers.values():
            prover.give_up()
        raise


def _to_the_end(game: Game, winner: int, prover: Prover) -> Iterator[Move]:
    """Moves in which `winner` makes no mistake."""
    while game.winner is None:
        moves = _roomiest_first(game)
        if game.to_move == winner:
            move = next(move for move in moves if prover.wins_by(game, move))
        else:
            move = moves[0]
        yield move
        game = game.play(move)


def _roomiest_first(game: Game) -> list[Move]:
    """Moves with the most ways on come first.

    The loser then lasts longer, and the search has met those positions before.
    """
    return sorted(game.moves(), key=lambda move: -len(game.ways_from(game.end_of(move))))


class Prover:
    """Answers questions about one position and those that follow it, with one table and budget.

    Making one, and each answer, may raise `Undecided`. With `is_one_of_many`, its table takes half
    the memory.
    """

    def __init__(self, game: Game, budget: int = BUDGET, *, is_one_of_many: bool = False) -> None:
        if isinstance(budget, float) and budget.is_integer():  # such as 1e9
            budget = int(budget)
        require(instance("game", game, Game), whole("budget", budget, 1, LARGEST_BUDGET))
        require(_unknown_game(game) or _unreachable_position(game))

        self._node_index, self._segment_bit = _within_reach(game)
        if len(self._segment_bit) > MOST_SEGMENTS:
            problem = Problem(
                None,
                Nn_(
                    "{count} unmarked segment is in reach, and the solver takes {most}.",
                    "{count} unmarked segments are in reach, and the solver takes {most}.",
                    len(self._segment_bit),
                ),
                N_("Ask again later in the game."),
                code="too-large",
                count=len(self._segment_bit),
                most=MOST_SEGMENTS,
            )
            raise Undecided.of(problem)
        self._budget = budget
        self._positions_left = _counter(budget)
        self._tables = self._search_tables(game, is_one_of_many)

    @property
    def searched(self) -> int:
        """How many positions have been searched so far."""
        return self._budget - int(self._positions_left[0])

    def give_up(self) -> None:
        """Use up the budget, so that a search in another thread ends as undecided."""
        self._positions_left[0] = 0

    def wins_by(self, game: Game, move: Move, within: int | None = None) -> bool:
        """Whether `move` forces a win; with `within`, in at most that many own moves in all."""
        bits = self._segment_bit
        unmarked = sum(bit for segment, bit in bits.items() if segment not in game.marked)
        free = unmarked - bits[move.segment]
        rival = self._node_index[game.heads[1 - game.to_move][0]]
        end = self._node_index[game.end_of(move)]
        plies = search.NO_LIMIT if within is None else 2 * (within - 1)
        for_rival = _ENGINE.mover_wins(free, rival, end, plies, *self._tables, self._positions_left)
        if for_rival == search.UNDECIDED:
            cause = N_("No proof within {budget:,} positions.")
            way_out = N_("Ask later in the game, or raise {@budget}.")
            raise Undecided.of(
                Problem("budget", cause, way_out, code="search-failed", budget=self._budget)
            )
        return for_rival == search.LOSS

    def moves_to_win(self, game: Game, move: Move) -> int | None:
        """The own moves that the win by `move` takes against the best defence; None if it loses."""
        if not self.wins_by(game, move):
            return None
        return next(count for count in range(1, MOST_SEGMENTS) if self.wins_by(game, move, count))

    def best_line(self, game: Game, move: Move) -> tuple[Move, ...]:
        """From the winning `move` on: the quickest win against the longest defence."""
        line = [move]
        game = game.play(move)
        while game.winner is None:
            defence, answer = self._longest_defence(game)
            line += [defence, answer]
            game = game.play(defence).play(answer)
        return tuple(line)

    def _longest_defence(self, game: Game) -> tuple[Move, Move]:
        """The loser's move that holds out longest, and the winner's best answer to it."""
        lengths = {}
        answers = {}
        for defence in game.moves():
            lengths[defence], answers[defence] = self._quickest_win(game.play(defence))
        longest = max(lengths, key=lambda defence: lengths[defence])
        return longest, answers[longest]

    def _quickest_win(self, game: Game) -> tuple[int, Move]:
        lengths = {move: self.moves_to_win(game, move) for move in game.moves()}
        return min((length, move) for move, length in lengths.items() if length)

    def _search_tables(self, game: Game, is_halved: bool) -> tuple[Any, ...]:
        at_node = [
            sum(self._segment_bit[segment] for segment in game.ways_from(node))
            for node in self._node_index
        ]
        segments = [game.board.segments[index] for index in self._segment_bit]
        pairs = [(self._node_index[each.start], self._node_index[each.end]) for each in segments]
        bits = min(LARGEST_TABLE_BITS, 8 + len(segments) // 4)
        rows = 1 << (bits - 1 if is_halved else bits)
        return _search_arrays(at_node, pairs, rows)


class _Engine:
    """Runs `search`: as plain Python while the work is small, so that it waits for no compiler.

    Both ways visit the same positions, and so give the same answers within any budget.
    """

    def __init__(self) -> None:
        self.plain_positions_left = PLAIN_POSITIONS

    def mover_wins(self, free: int, mover: int, other: int, plies: int, *arrays: Any) -> int:
        if free.bit_count() > SMALL_SEGMENTS or self.plain_positions_left <= 0:
            return self.compiled_mover_wins(free, mover, other, plies, *arrays)
        budget = arrays[-1]
        before = int(budget[0])
        result = search.mover_wins(free, mover, other, plies, *map(memoryview, arrays))
        self.plain_positions_left -= before - int(budget[0])
        return result

    def compiled_mover_wins(self, free: int, *rest: Any) -> int:
        import numpy as np

        from . import compiled_search

        result = compiled_search.mover_wins(np.uint64(free), *rest)
        self.plain_positions_left = 0  # it is loaded now
        return result


_ENGINE = _Engine()


def put_off_compiling() -> None:
    """Stay with plain Python for longer, while another process fills numba's cache."""
    _ENGINE.plain_positions_left = PATIENT_POSITIONS


def load_solver() -> None:
    """Load the compiled search, or compile it, before a large position needs it."""
    _ENGINE.compiled_mover_wins(0, 0, 0, 0, *_search_arrays([0], [], 1), _counter(0))


def _counter(positions: int) -> Any:
    import numpy as np

    return np.array([positions], np.int64)


def _search_arrays(at_node: list[int], pairs: list[tuple[int, int]], rows: int) -> tuple[Any, ...]:
    """Those of `search.mover_wins` from `at_node` to `waiting`, for segments between `pairs`."""
    import numpy as np

    return (
        np.array(at_node, np.uint64),
        np.array([start ^ end for start, end in pairs], np.int64),
        np.array([at_node[start] | at_node[end] for start, end in pairs], np.uint64),
        np.zeros((rows, 2), np.uint64),
        np.zeros((search.DEEPEST, search.MOST_WAYS, search.CHILD_FIELDS), np.uint64),
        np.zeros(search.DEEPEST, np.int64),
    )


def _within_reach(game: Game) -> tuple[dict[int, int], dict[int, int]]:
    """A new index for each node that a player can still reach, and a bit for each such segment."""
    reached = list(dict.fromkeys(head for (head,) in game.heads))
    node_index = {node: index for index, node in enumerate(reached)}
    segment_bit: dict[int, int] = {}
    for node in reached:  # grows as we go
        for segment in game.ways_from(node):
            segment_bit.setdefault(segment, 1 << len(segment_bit))
            end = game.board.segments[segment].other_end(node)
            if end not in node_index:
                node_index[end] = len(node_index)
                reached.append(end)
    return node_index, segment_bit


def _unknown_game(game: Game) -> Problem | None:
    board = game.board
    if can_solve(board):
        return None
    return Problem(
        None,
        N_(
            "The solver knows the classic game for 2 players, and this board has "
            "{@players:{players}} and {@variant:{variant}}."
        ),
        N_("Make one with {@players:2} and {@variant:classic}."),
        code="unsupported",
        variant=board.variant,
        players=board.players,
    )


def _unreachable_position(game: Game) -> Problem | None:
    """Refuse a position that no game leads to.

    The search relies on the marked segments being trails from the starts to the heads.
    """
    loose_ends: set[int] = set()
    for start, (head,) in zip(game.starts, game.heads, strict=True):
        loose_ends ^= {start} ^ {head}
    for index in game.marked:
        segment = game.board.segments[index]
        loose_ends ^= {segment.start} ^ {segment.end}
    if not loose_ends and not any(game.splits):
        return None
    cause = "No classic game leads to this position."
    return Problem("game", cause, "Reach it from Game.begin, move by move.", code="bad-position")
