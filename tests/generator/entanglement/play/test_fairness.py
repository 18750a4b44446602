import pytest
from kitgen.generator.entanglement import BoardSpec, make_board, playtest
from kitgen.generator.entanglement.board import bias
from kitgen.generator.entanglement.spec import TUNED_CROSSINGS


@pytest.mark.parametrize(
    ("players", "crossings", "variant"),
    [
        (2, 20, "classic"),
        (3, 20, "classic"),
        (4, 20, "classic"),
        (2, 30, "classic"),
        (3, 42, "splits"),
        (4, 30, "fork"),
    ],
)
def test_fair_starts_hold_in_a_fresh_simulation(players, crossings, variant):
    for seed in range(3):
        board = make_board(BoardSpec(players, crossings, variant), seed)
        assert board.fair
        assert bias(playtest(board, "careful", 20_000, seed=99).win_rates) <= 0.04


def test_strict_starts_hold_among_look_ahead_players_too():
    board = make_board(BoardSpec(3, 20, starts="strict"), 1)
    for player in ("careful", "look-ahead"):
        assert bias(playtest(board, player, 12_000, seed=99).win_rates) <= 0.03


def test_open_net_is_decided_by_the_order_of_play_and_says_so():
    board = make_board(BoardSpec(2, 30, "open"), 0)
    assert not board.fair
    assert bias(playtest(board, "careful", 4000, seed=99).win_rates) > 0.04


def test_default_crossings_give_every_player_as_many_moves():
    def moves_each(players):
        boards = [
            make_board(BoardSpec(players, TUNED_CROSSINGS["normal"][players]), seed)
            for seed in range(2)
        ]
        return sum(playtest(board, games=500).mean_moves[0] for board in boards) / players

    assert [moves_each(3), moves_each(4)] == pytest.approx([moves_each(2)] * 2, rel=0.06)
