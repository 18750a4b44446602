import numpy as np
import pytest
from kitgen.generator.entanglement import BoardSpec, make, make_board, playtest
from kitgen.generator.entanglement.board import bias
from kitgen.generator.entanglement.play import fairness, playtests
from kitgen.generator.entanglement.play.look_ahead_engine import careful_winners, play_games
from kitgen.generator.entanglement.play.wiring import wiring
from kitgen.generator.entanglement.spec import TUNED_CROSSINGS
from kitgen.generator.progress import watching


def careful_bias(board, games=30_000):
    """By the compiled engine, where most boards were judged by the other."""
    starts, rng = np.tile(board.starts, (games, 1)), np.random.default_rng(99)
    return bias(np.bincount(careful_winners(wiring(board), board.rules, starts, rng)) / games)


@pytest.mark.parametrize(
    ("players", "crossings", "variant"),
    [
        (2, 20, "classic"),
        (3, 20, "classic"),
        (4, 20, "classic"),
        (2, 30, "classic"),
        (2, 30, "splits"),
        (3, 42, "splits"),
        (4, 30, "fork"),
    ],
)
def test_fair_starts_hold_in_a_fresh_simulation(players, crossings, variant):
    for seed in range(3 if variant == "classic" else 2):
        board = make_board(BoardSpec(players, crossings, variant), seed)
        assert board.fair
        assert careful_bias(board) <= 0.04


def test_strict_starts_hold_among_look_ahead_players_too():
    board = make_board(BoardSpec(3, 20, starts="strict"), 1)
    assert careful_bias(board) <= 0.03
    assert bias(playtest(board, "look-ahead", 8000, seed=99).win_rates) <= 0.03


def test_each_ending_of_a_branching_game_is_a_game_like_any_other():
    board = make_board(BoardSpec(2, 20, "splits"), 1)  # unfair, so that a wrong rate would show
    game = wiring(board), board.rules, np.tile(board.starts, (1500, 1))
    whole = play_games(*game, np.random.default_rng(1))
    branched = play_games(*game, np.random.default_rng(2), branching=(10, 20))
    endings = branched.winners.reshape(-1, 4)
    assert endings.mean(axis=0) == pytest.approx([whole.winners.mean()] * 4, abs=0.06)
    assert branched.moves.mean() == pytest.approx(whole.moves.mean(), abs=0.3)
    alike = np.corrcoef(endings.T)[0]
    assert 0.9 > alike[1] > alike[2] + 0.05  # the first two share 20 moves, and the third only 10

    late = play_games(*game[:2], game[2][:50], np.random.default_rng(3), branching=(99,))
    assert (late.moves[::2] == late.moves[1::2]).all()  # it ended before it could branch


@pytest.mark.parametrize("endings", [1, 4])  # that are independent; 1 where all four are alike
def test_the_branching_trial_hardly_ever_passes_starts_that_are_at_the_bound(endings):
    rng = np.random.default_rng(0)

    def share_passed(rate, trials):
        def block():
            first = rng.binomial(endings, rate, fairness.BRANCHING_BLOCK) / endings
            return np.column_stack([first, 1 - first])

        return np.mean([fairness.passes_branching_trial(block, 0.03) for _ in range(trials)])

    assert share_passed(0.53, 2000) < 0.01
    assert endings == 1 or share_passed(0.5, 100) > 0.8


def test_open_net_is_decided_by_the_order_of_play_and_says_so():
    board = make_board(BoardSpec(2, 30, "open"), 0)
    assert not board.fair
    assert bias(playtest(board, "careful", 4000, seed=99).win_rates) > 0.04


def test_splits_on_a_small_board_are_called_unfair_without_a_search():
    steps = []
    with watching(steps.append):
        assert not make_board(BoardSpec(2, 20, "splits"), 1).fair
    assert [step.done for step in steps if step.what == "curves tried"] == [1]


def test_sifting_spares_drawing_most_curves_for_splits():
    """About one curve in 60 has fair starts here."""
    steps = []
    with watching(steps.append):
        assert all(make_board(BoardSpec(2, 30, "splits"), seed).fair for seed in (3, 4, 5))
    assert sum(step.what == "curves tried" for step in steps) <= 12


@pytest.mark.parametrize("curve", ["--shape cat", "--look scribble"])
def test_splits_on_a_free_form_curve_get_the_whole_search(kitgen, monkeypatch, curve):
    """Neither is fair at the first try."""
    monkeypatch.setattr(make, "FEW_TRIES", 1)
    report = kitgen(f"board {curve} --variant splits --crossings 34 --seed 2 --json -o b.json").json
    assert report["boards"][0]["fair"]


def test_splits_get_the_crossings_that_they_need(kitgen):
    def crossings(line):
        return kitgen(f"board --starts free --seed 1 --json {line}").json["boards"][0]["crossings"]

    assert crossings("--variant splits") == 40
    assert crossings("--variant splits --length short --players 3") == 36
    assert crossings("--variant fork") == 30


def test_a_playtest_plays_fewer_slow_games_unless_told_and_says_so(kitgen, monkeypatch):
    monkeypatch.setattr(playtests, "USUAL_WORK", 200_000)
    line = "playtest entanglement --variant open --crossings 20 --seed 1"
    by_player = kitgen(f"{line} --json").json["by_player"]
    assert [each["games"] for each in by_player.values()] == [2000, 2000, 33]
    assert max(by_player["careful"]["win_margins"]) < 0.03
    assert min(by_player["look-ahead"]["win_margins"]) > 0.05
    assert "moves; 33 games" in kitgen(line).out
    assert kitgen(f"{line} --games 50 --json").json["by_player"]["look-ahead"]["games"] == 50


def test_default_crossings_give_every_player_as_many_moves():
    def moves_each(players):
        boards = [
            make_board(BoardSpec(players, TUNED_CROSSINGS["normal"][players]), seed)
            for seed in range(2)
        ]
        return sum(playtest(board, games=500).mean_moves[0] for board in boards) / players

    assert [moves_each(3), moves_each(4)] == pytest.approx([moves_each(2)] * 2, rel=0.06)
