"""The solver against a plain search, which knows nothing of tables or Euler trails."""

from functools import cache, lru_cache
from itertools import product
from random import Random
from threading import Barrier
from zlib import crc32

import pytest
from kitgen.generator import GameError
from kitgen.generator.entanglement import BoardSpec, Game, Undecided, make_board, make_puzzle, solve
from kitgen.generator.entanglement.solving import solver
from kitgen.generator.entanglement.solving.solver import Prover
from kitgen.generator.progress import watching


@lru_cache(maxsize=1)  # the games on one board meet the same positions
def searcher(board):
    exits = board.exits

    @cache
    def value(marked, mover, other):
        """Plies to the end with best play; the mover wins if that is odd. A bit marks a segment."""
        lengths = [
            1 + value(marked | 1 << segment, other, end)
            for segment, end in exits[mover]
            if not marked >> segment & 1
        ]
        return min([plies for plies in lengths if plies % 2] or [max(lengths, default=0)])

    return value


def plain_search(game):
    """For each move, the own moves in which it wins against the best defence, or None."""
    value = searcher(game.board)
    marked = sum(1 << segment for segment in game.marked)
    rival = game.heads[1 - game.to_move][0]
    ends = {move: game.board.segments[move.segment].other_end(move.origin) for move in game.moves()}
    plies = {move: value(marked | 1 << move.segment, rival, end) for move, end in ends.items()}
    return {move: None if count % 2 else count // 2 + 1 for move, count in plies.items()}


@pytest.mark.parametrize(("crossings", "budget"), [(15, 10**6), (24, 3000), (32, 2000)])
def test_plain_and_compiled_search_visit_the_same_positions(monkeypatch, crossings, budget):
    game = Game.begin(make_board(BoardSpec(2, crossings, starts="free"), 3), (0, 5))

    def answers(small_segments):
        monkeypatch.setattr(solver, "SMALL_SEGMENTS", small_segments)
        monkeypatch.setattr(solver, "_ENGINE", solver._Engine())
        for move, within in product(game.moves(), (None, 6)):
            prover = Prover(game, budget)
            try:
                wins = prover.wins_by(game, move, within)
            except Undecided:
                wins = None
            yield wins, prover.searched, crc32(prover._tables[3][:4096])

    plain = list(answers(solver.MOST_SEGMENTS))
    assert solver._ENGINE.plain_positions_left > 0
    assert plain == list(answers(0)) and any(searched > 100 for _, searched, _ in plain)


@pytest.mark.parametrize("crossings", range(6, 12))
def test_solver_agrees_with_exhaustive_search_all_through_random_games(crossings):
    board, rng = make_board(BoardSpec(2, crossings, starts="free"), crossings), Random(crossings)
    for _ in range(6):
        game = Game.begin(board, rng.sample(range(crossings), 2))
        while game.winner is None:
            expected, solution = plain_search(game), solve(game)
            assert set(solution.winning_moves) == {
                move for move, count in expected.items() if count
            }
            assert {
                move: Prover(game).moves_to_win(game, move) for move in game.moves()
            } == expected
            end = game
            for move in solution.line:
                end = end.play(move)
            assert (
                end.winner
                == solution.winner
                == (game.to_move if solution.winning_moves else 1 - game.to_move)
            )
            game = game.play(rng.choice(game.moves()))
        assert solve(game).winner == game.winner


def test_too_large_a_position_is_undecided():
    with pytest.raises(Undecided, match="100 positions"):
        solve(Game.begin(make_board(BoardSpec(), 0)), budget=100)
    with pytest.raises(Undecided, match="takes 64"):
        solve(Game.begin(make_board(BoardSpec(2, 50), 0)))


def test_the_moves_are_searched_side_by_side_and_their_positions_counted(monkeypatch):
    game = Game.begin(make_board(BoardSpec(2, 12), 0))
    alone = tuple(move for move in game.moves() if Prover(game).wins_by(game, move))
    all_begun, wins_by, steps = Barrier(len(game.moves()) + 1), Prover.wins_by, []

    def wins_once_all_have_begun(prover, position, move):
        wins = wins_by(prover, position, move)
        if position is game:
            all_begun.wait(60)
        return wins

    def hear(step):
        if step.what == "positions searched" and step.done and not steps:
            steps.append(step)
            all_begun.wait(60)

    monkeypatch.setattr(Prover, "wins_by", wins_once_all_have_begun)
    with watching(hear):
        assert solve(game).winning_moves == alone
    assert len(game.moves()) > 1 and steps


def test_other_games_are_refused():
    with pytest.raises(GameError, match="classic game for 2"):
        solve(Game.begin(make_board(BoardSpec(3, 12), 0)))


@pytest.mark.parametrize(
    ("level", "fewest", "most"), [("easy", 2, 3), ("medium", 4, 6), ("hard", 7, 99)]
)
def test_puzzles_come_from_legal_games_and_one_of_three_moves_wins(level, fewest, most):
    for seed in range(3):
        puzzle = make_puzzle(level, seed)
        game = Game.begin(puzzle.game.board, puzzle.game.starts)
        for _, move in puzzle.game.history:
            game = game.play(move)
        assert game == puzzle.game
        values = plain_search(game)
        assert len(values) == 3
        assert {move: count for move, count in values.items() if count} == {
            puzzle.line[0]: puzzle.moves_to_win
        }
        assert fewest <= puzzle.moves_to_win <= most
