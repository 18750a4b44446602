"""Each kind's one answer, proved again by trying every move that the reference rules allow."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest
from kitgen.generator.entanglement import Segment, make_puzzle
from kitgen.generator.entanglement.solving.base import cut_in
from kitgen.generator.entanglement.solving.series import likeness, make_open_puzzle, puzzle_series

CASES = [("easy", 1), ("easy", 2), ("medium", 1), ("hard", 1)]
NEVER = 99
made = cache(make_open_puzzle)


def moves_needed(game, reader, known):
    """The reader's moves to a win against the longest defence, or NEVER and more."""
    if game.winner is not None:
        return 0 if game.winner == reader else NEVER
    key = game.marked, game.heads, game.to_move
    if key not in known:
        after = [moves_needed(game.play(move), reader, known) for move in game.moves()]
        known[key] = 1 + min(after) if game.to_move == reader else max(after)
    return known[key]


def wins(game, reader):
    if game.winner is not None:
        return game.winner == reader
    after = (wins(game.play(move), reader) for move in game.moves())
    return any(after) if game.to_move == reader else all(after)


def trails(game, node, taken=frozenset()):
    """The segments of every trail that can't go on."""
    ways = [segment for segment in game.ways_from(node) if segment not in taken]
    if not ways:
        yield taken
    for segment in ways:
        yield from trails(game, game.board.segments[segment].other_end(node), taken | {segment})


@pytest.mark.parametrize(("level", "seed"), CASES)
def test_one_split_wins_and_its_segment_has_one_way_in(level, seed):
    puzzle = made("move", level, seed)
    game, answer = puzzle.game, puzzle.line[0]
    assert game.rewound(len(game.history)) == game
    assert game.splits == (1, 0) and all(move.split for move in game.moves())
    assert [move for move in game.moves() if wins(game.play(move), 0)] == [answer]
    assert [move.segment for move in game.moves()].count(answer.segment) == 1
    open_ = {move.segment for move in game.moves() if len(game.ways_from(game.end_of(move))) > 1}
    assert puzzle.guess_chance == 1 / len(open_) <= 1 / 8
    for ply in range(1, len(puzzle.line), 2):
        assert game.after(puzzle.line[:ply]).moves() == [puzzle.line[ply]]


@pytest.mark.parametrize(("level", "seed"), CASES)
def test_one_set_of_segments_is_the_longest_trail(level, seed):
    puzzle = made("trail", level, seed)
    game = puzzle.game
    every = set(trails(game, game.heads[0][0]))
    longest = [trail for trail in every if len(trail) >= len(puzzle.line)]
    assert longest == [{move.segment for move in puzzle.line}]
    assert len(puzzle.odd_nodes) == 2 * len(puzzle.left_out) + 1
    assert all(len(game.ways_from(node)) in (1, 3) for node in puzzle.odd_nodes)


def test_a_pencil_that_avoids_dead_ends_finds_a_trail_as_often_as_stated():
    puzzle = made("trail", "easy", 1)
    exits, rng = puzzle.game.board.exits, Random(1)

    def length(node, marked):
        ways = [(segment, end) for segment, end in exits[node] if segment not in marked]
        good = [way for way in ways if sum(each not in marked for each, _ in exits[way[1]]) > 1]
        if not ways:
            return 0
        segment, end = rng.choice(good or ways)
        return 1 + length(end, marked | {segment})

    lengths = [length(puzzle.line[0].origin, puzzle.game.marked) for _ in range(4000)]
    assert lengths.count(len(puzzle.line)) / 4000 == pytest.approx(puzzle.guess_chance, abs=0.02)


@pytest.mark.parametrize(("level", "seed"), CASES)
def test_every_move_of_a_chase_is_the_only_best_one(level, seed):
    puzzle = made("chase", level, seed)
    game, reader = puzzle.game, puzzle.game.to_move

    def wins_in(game, moves):
        if game.winner is not None:
            return game.winner == reader
        if game.to_move != reader:
            return all(wins_in(game.play(move), moves) for move in game.moves())
        return moves > 0 and any(wins_in(game.play(move), moves - 1) for move in game.moves())

    left = puzzle.moves_to_win
    assert not wins_in(game, left - 1)
    for played in puzzle.line:
        if game.to_move == reader:
            left -= 1
            best = [move for move in game.moves() if wins_in(game.play(move), left)]
        else:
            best = [move for move in game.moves() if not wins_in(game.play(move), left - 1)]
        assert best == [played]
        game = game.play(played)
    assert (game.winner, left) == (reader, 0)


@pytest.mark.parametrize("kind", ["choice", "move", "chase"])
@pytest.mark.parametrize(("level", "seed"), CASES[:3])
def test_the_counts_at_the_cut_are_true_and_decide_the_game(kind, level, seed):
    puzzle = make_puzzle(level, seed) if kind == "choice" else made(kind, level, seed)
    cut, reader = cut_in(puzzle), puzzle.game.to_move
    game = puzzle.game.after(puzzle.line[: cut.plies])
    own, rivals = (list(trails(game, game.heads[seat][0])) for seat in (reader, 1 - reader))
    assert set().union(*own) == set(cut.own) in own
    assert set().union(*rivals) == set(cut.rivals)
    assert not set(cut.own) & set(cut.rivals)
    assert len(cut.own) + cut.is_readers > len(cut.rivals)


@pytest.mark.parametrize(("level", "seed"), CASES[:3])
def test_a_chase_knows_what_its_other_first_moves_come_to(level, seed):
    puzzle = made("chase", level, seed)
    game, known = puzzle.game, {}
    others = [game.play(move) for move in game.moves() if move != puzzle.line[0]]
    best = 1 + min(moves_needed(other, game.to_move, known) for other in others)
    assert puzzle.second_best == (best if best < NEVER else None)


def test_the_kinds_take_turns_and_chases_end_in_both_ways():
    series = puzzle_series(12, 1, "mixed", "easy")
    assert [puzzle.kind for puzzle in series] == ["move", "trail", "chase"] * 4
    assert all(early.effort <= late.effort for early, late in zip(series, series[3:], strict=False))
    ends = [puzzle.game.after(puzzle.line).heads for puzzle in series[2::3]]
    assert {own == rival for own, rival in ends} == {True, False}


def test_a_splits_puzzle_states_the_length_of_its_win():
    puzzle = made("move", "easy", 1)
    assert puzzle.moves_to_win == 1 + moves_needed(puzzle.game.play(puzzle.line[0]), 0, {})


def test_a_series_rises_and_replaces_a_puzzle_that_it_already_has():
    asked = []

    def run(work, jobs):
        """Its first three jobs all give the same puzzle."""
        asked.append(len(jobs))
        seeds = [1] * 3 if len(asked) == 1 else [2, 3]
        return [made(*job[:2], seed) for job, seed in zip(jobs, seeds, strict=True)]

    series = puzzle_series(3, 1, "trail", "easy", run)
    assert asked == [3, 2]
    assert len({puzzle.line for puzzle in series}) == 3
    assert [puzzle.effort for puzzle in series] == sorted(puzzle.effort for puzzle in series)


def test_a_puzzle_is_alike_however_its_crossings_are_numbered():
    puzzle = made("trail", "easy", 1)
    game = puzzle.game
    last = game.board.crossings - 1
    segments = [Segment(last - each.start, last - each.end, ()) for each in game.board.segments]
    begun = game.begin(replace(game.board, segments=segments), [last - n for n in game.starts])
    twin = replace(puzzle, game=replace(begun, marked=game.marked))
    assert likeness(twin) == likeness(puzzle) != likeness(made("trail", "easy", 2))
