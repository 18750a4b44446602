"""The fast engines against `rules` and `players`, move for move."""

from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache
from random import Random
from types import SimpleNamespace

import numpy as np
import pytest
from kitgen.generator.entanglement import BoardSpec, Game, Move, make_board, playtest
from kitgen.generator.entanglement.play import batch_engine, look_ahead_engine
from kitgen.generator.entanglement.play import players as reference
from kitgen.generator.entanglement.play.players import (
    PLAYOUTS,
    careful_moves,
    look_ahead_move,
    random_moves,
)
from kitgen.generator.entanglement.play.variants import VARIANTS, Variant
from kitgen.generator.entanglement.play.wiring import DIE, SLOTS, wiring

# Records that no engine has heard of.
NEW_VARIANTS = {
    "three-splits": Variant(splits=3, title="three Splits"),
    "three-forks": Variant(splits=3, forks=True, title="three forks"),
}
OPTIONS = {"careful": careful_moves, "random": random_moves}
COPIES = 1500  # of a position; the rarest turn has a chance of about 1 in 100

pytestmark = [
    pytest.mark.parametrize("players", [2, 3, 4]),
    pytest.mark.parametrize("variant", [*VARIANTS, *NEW_VARIANTS]),
]


@pytest.fixture(autouse=True)
def new_variants(monkeypatch):
    for name, record in NEW_VARIANTS.items():
        monkeypatch.setitem(VARIANTS, name, record)


@pytest.fixture(autouse=True)
def moves_listed_once(monkeypatch):
    """The rules and the players ask three times running for the moves of each position."""
    listed = Game.moves
    latest = None, []

    def moves(game):
        nonlocal latest
        if latest[0] is not game:
            latest = game, listed(game)
        return latest[1].copy()

    monkeypatch.setattr(Game, "moves", moves)


@pytest.fixture
def marks(monkeypatch):
    """Collects the (games, ways) of every call in which the batch engine traces segments."""
    calls = []
    mark = batch_engine.Batch.mark

    def recording(batch, games, nodes, slots):
        calls.append((games.tolist(), (SLOTS * nodes + slots).tolist()))
        return mark(batch, games, nodes, slots)

    monkeypatch.setattr(batch_engine.Batch, "mark", recording)
    return calls


@cache
def curve(crossings):
    board = make_board(BoardSpec(2, crossings, starts="free"), 1)
    assert any(segment.is_curl for segment in board.segments)
    return board


def board_for(variant, players, crossings, seed=0):
    starts = Random(seed).sample(range(crossings), players)
    return replace(curve(crossings), variant=variant, players=players, starts=starts)


def way_of(board, move):
    """The engines' number for a move, without its Split."""
    segments = [segment for segment, _ in board.exits[move.origin]]
    return SLOTS * move.origin + segments.index(move.segment)


def move_of(board, code):
    """The move for a number of the compiled engine."""
    split, way = divmod(int(code), look_ahead_engine.SPLIT)
    node, slot = divmod(way, SLOTS)
    return Move(board.exits[node][slot][0], node, bool(split))


def taken_trails(marks):
    """The ways that each game has taken since the last call."""
    trails = defaultdict(tuple)
    for games, ways in marks:
        for game, way in zip(games, ways, strict=True):
            trails[game] += (way,)
    marks.clear()
    return trails


def tally(ends, players):
    """The wins and lengths of finished games, as a `Playtest` has them."""
    winners = [end.winner for end in ends]
    wins = tuple(winners.count(seat) for seat in range(players))
    return wins, Counter(len(end.history) for end in ends)


def whole_turns(game, options):
    """Every turn that the player might take: its ways, its chance and the position after it."""
    turns = {}
    moves = options(game)
    for move in moves:
        way = way_of(game.board, move)
        after = game.play(move)
        turn_goes_on = after.to_move == game.to_move and after.out == game.out
        rests = whole_turns(after, options) if turn_goes_on else {(): (1, after)}
        for rest, (chance, end) in rests.items():
            turns[way, *rest] = chance / len(moves), end
    return turns


def copy_first_game(batch):
    """Make every game of `batch` the same as its first."""
    for name, array in vars(batch).items():
        if name == "free":
            array[:] = np.tile(array[: batch.size], COPIES)
        elif isinstance(array, np.ndarray):  # by seat, then by game
            array[:] = array[:, :1]


@pytest.mark.parametrize("player", OPTIONS)
def test_batch_players_have_exactly_the_choices_of_the_rules(variant, players, player, marks):
    """Many copies of each position take one turn, which shows every turn that the engine has."""
    everyone = np.arange(COPIES)
    for seed in range(3):
        board = board_for(variant, players, 14, seed)
        starts = np.tile(board.starts, (COPIES, 1))
        rng = np.random.default_rng(seed)
        batch = batch_engine.new_batch(wiring(board), board.rules, starts, rng, player == "careful")
        game = Game.begin(board)
        while game.winner is None:
            assert batch.turn(game.to_move, everyone).all()
            trails = taken_trails(marks)
            taken = Counter(trails.values())
            turns = whole_turns(game, OPTIONS[player])
            assert taken.keys() == turns.keys()
            for ways, (chance, _) in turns.items():
                assert abs(taken[ways] - chance * COPIES) < 5 * (chance * COPIES) ** 0.5

            copy_first_game(batch)
            _, after = turns[trails[0]]
            for seat in after.out - game.out:
                assert not batch.turn(seat, everyone).any()
            game = after


@pytest.mark.parametrize("player", OPTIONS)
def test_a_playtest_counts_games_that_the_rules_would_play(variant, players, player, marks):
    board = board_for(variant, players, 14)
    marks.clear()
    result = playtest(board, player, games=50, seed=1)
    ends = []
    for trail in taken_trails(marks).values():
        game = Game.begin(board)
        for way in trail:
            options = {way_of(board, move): move for move in OPTIONS[player](game)}
            assert way in options
            game = game.play(options[way])
        assert game.winner is not None
        ends.append(game)
    assert (result.wins, result.lengths) == tally(ends, players)


class EngineDice:
    """The compiled engine's dice, for the reference's players to throw."""

    def __init__(self, seed):
        self.state = int(seed)

    def randrange(self, sides):
        self.state = (self.state * 6364136223846793005 + 1442695040888963407) % 2**64
        return (self.state >> 32) * sides >> 32


def played_out(game, dice):
    """`play_out` as the engine throws for it: first among all ways out of a lone head."""
    rules = game.board.rules
    while game.winner is None:
        plain = [move for move in game.moves() if not move.split]
        move = None
        if plain and not (rules.forks or rules.grows_anywhere):
            move = plain[dice.randrange(DIE) % len(plain)]
        if move is None or len(game.ways_from(game.end_of(move))) < 2:
            careful = careful_moves(game)
            move = careful[dice.randrange(len(careful))]
        game = game.play(move)
    return game


def test_with_the_same_dice_careful_players_win_the_same_games(variant, players):
    """One list of moves that differed would upset all later throws. The nodes take three words."""
    boards = [board_for(variant, players, 20, seed) for seed in range(40)]
    board, starts = boards[0], np.array([each.starts for each in boards])
    rng = np.random.default_rng(5)
    winners = look_ahead_engine.careful_winners(wiring(board), board.rules, starts, rng)
    dice = EngineDice(np.random.default_rng(5).integers(1, 2**63, dtype=np.uint64))
    assert winners.tolist() == [played_out(Game.begin(each), dice).winner for each in boards]


def test_the_compiled_throws_give_the_chances_of_careful_play(variant, players):
    board = board_for(variant, players, 14)
    starts = np.tile(board.starts, (20_000, 1))
    rng = np.random.default_rng(5)
    winners = look_ahead_engine.careful_winners(wiring(board), board.rules, starts, rng)
    rates = np.bincount(winners, minlength=players) / len(starts)
    assert rates == pytest.approx(playtest(board, games=6000).win_rates, abs=0.026)


def test_with_the_same_dice_look_ahead_players_make_the_same_moves(variant, players, monkeypatch):
    """A playout that went astray would throw once more or less, and upset all that follows."""
    monkeypatch.setattr(reference, "play_out", played_out)
    is_plain = VARIANTS[variant].is_plain
    games, crossings = (4, 14) if is_plain else (2, 8)  # the others have far more moves to weigh
    board = board_for(variant, players, crossings)
    trails = np.zeros((games, len(board.segments)), np.uint16)
    starts = np.tile(board.starts, (games, 1))
    rng = np.random.default_rng(5)
    look_ahead_engine.play_games(wiring(board), board.rules, starts, rng, trails)

    seeds = np.random.default_rng(5).integers(1, 2**63, games, dtype=np.uint64)
    ends = []
    for seed, trail in zip(seeds, trails, strict=True):
        dice = EngineDice(seed)
        game = Game.begin(board)
        while game.winner is None:
            move = look_ahead_move(game, dice)
            assert move_of(board, trail[len(game.history)]) == move
            game = game.play(move)
        ends.append(game)
    result = playtest(board, "look-ahead", games, seed=5)
    assert (result.wins, result.lengths) == tally(ends, players)


def test_the_games_that_are_spared_would_not_have_changed_the_move(variant, players, monkeypatch):
    game = Game.begin(board_for(variant, players, 14, seed=1))
    moves = careful_moves(game)
    assert len(moves) > 1
    for seed in range(10):
        rng = Random(seed)
        won = {move: [rng.random() < 0.5 for _ in range(PLAYOUTS)] for move in moves}
        coming = {move: iter(results) for move, results in won.items()}

        def scripted(position, _rng, coming=coming):
            move = next(move for move in moves if game.play(move) == position)
            return SimpleNamespace(winner=game.to_move if next(coming[move]) else None)

        monkeypatch.setattr(reference, "play_out", scripted)
        assert sum(won[look_ahead_move(game, rng)]) == max(map(sum, won.values()))
