from dataclasses import replace

import pytest
from kitgen.generator import GameError
from kitgen.generator.entanglement import Board, Game, Move, Segment


def graph(walk, starts, variant="classic"):
    segments = tuple(Segment(a, b, ()) for a, b in zip(walk, walk[1:] + walk[:1], strict=True))
    return Board(0, 0, segments, len(starts), variant, starts)


TREFOIL = [0, 1, 2, 0, 1, 2]
CURLED = [0, 3, 3, 1, 2, 0, 1, 2]  # segment 1 is a curl at node 3


def after(board, *segments):
    game = Game.begin(board)
    for segment in segments:
        game = game.trace(segment)
    return game


def test_a_curl_is_no_move():
    assert {move.segment for move in after(graph(CURLED, (3, 2))).moves()} == {0, 2}


def test_a_marked_segment_is_refused_with_the_legal_ones():
    with pytest.raises(
        GameError, match=r"Segment 1 is no legal move here. Seat 2 can play 2, 4, 5"
    ):
        after(graph(TREFOIL, (0, 1)), 0, 0)


def test_a_player_is_out_only_on_their_own_turn_and_the_last_wins_without_moving():
    board = graph(CURLED, (0, 1))
    assert after(board, 0).winner is None
    game = after(
        board, 0, 2
    )  # both stand on node 3 with nothing left, but seat 1's turn comes first
    assert (game.winner, game.moves()) == (1, [])


def test_a_split_saves_a_stuck_player_and_there_are_two():
    game = after(graph(CURLED, (0, 1), "splits"), 0, 2)
    assert game.winner is None
    assert all(move.split and move.origin == 0 for move in game.moves())
    game = game.play(Move(5, 0, True))
    assert (game.splits, game.heads[0]) == ((1, 2), (1,))


def test_in_open_net_every_node_of_the_net_may_be_left():
    assert {move.origin for move in after(graph(TREFOIL, (0, 2), "open"), 0, 1).moves()} == {0, 1}


def test_a_fork_moves_both_heads_and_allows_no_third():
    game = after(graph(CURLED, (0, 2), "fork")).play(Move(0, 0, True))
    assert (game.to_move, game.heads[0], game.waiting) == (0, (0, 3), (0,))
    game = game.trace(5).trace(4)
    assert (game.to_move, game.heads[0]) == (0, (1, 3))
    assert not any(move.split for move in game.moves())
    game = game.play(Move(2, 1))  # takes the other head's last segment
    assert (game.to_move, game.heads[0]) == (1, (3,))


def test_free_starts_must_be_given():
    board = replace(graph(TREFOIL, (0, 1)), starts=())
    with pytest.raises(GameError, match="starts='fair'"):
        Game.begin(board)
    with pytest.raises(GameError, match="different crossings"):
        Game.begin(board, (1, 1))
    assert Game.begin(board, (2, 0)).heads == ((2,), (0,))


def test_a_game_can_be_rewound_and_played_again():
    end = after(graph(CURLED, (0, 1)), 0, 2)
    assert end.rewound(0) == Game.begin(end.board)
    assert end.rewound(1).after([end.history[1][1]]) == end


def test_a_position_made_by_hand_begins_with_the_turn_of_its_seat():
    board = graph(TREFOIL, (0, 1))
    assert Game(board, [0, 1], [[0], [1]], [{0}, {1}], [0, 0]) == Game.begin(board)
