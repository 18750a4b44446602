from random import Random

import pytest
from kitgen.generator import GameError
from kitgen.generator.entagon import Deck, Gon
from kitgen.generator.entagon.gon import STARTING
from kitgen.generator.entagon.play.rules import Draw, Flight, Game
from kitgen.generator.entagon.play.universe import Placing, Removal

WARP, STATION, EMPTY, BELT = Gon("warp"), Gon("station"), Gon("empty"), Gon("asteroids", (0, 1, 2))


class Scripted:
    def __init__(self, seat, log):
        self.seat, self.log, self.next = seat, log, None

    def act(self, game):
        return self.next

    def remove_more(self, game):
        return game.removals()[0]

    def put_ship(self, game, ship, choices):
        self.log.append((self.seat, ship))
        return choices[0]


def table(players=2, station=STATION, gons=12):
    log = []
    deck = Deck((WARP, station, *STARTING[2:], BELT, *[EMPTY] * (gons - 5)), players, 0)
    return Game(deck, [Scripted(seat, log) for seat in range(players)], Random(0)), log


def turn(game, action):
    game.players[game.seat].next = action
    game.take_turn()


def test_each_ship_is_put_down_by_the_player_to_its_left_starting_with_the_first():
    game, log = table(3)
    assert log == [(1, 0), (2, 1), (0, 2)]
    assert len(set(game.ships)) == 3 and [len(hand) for hand in game.hands] == [2, 2, 2]


def test_a_third_gon_forces_a_placing():
    game, _ = table()
    turn(game, Draw())
    turn(game, Draw())
    with pytest.raises(GameError, match="must place"):
        turn(game, Draw())
    turn(game, Placing(tuple(game.hands[0][:2]), 0))
    assert len(game.hands[0]) == 1 and len(game.universe.galaxy_of) == 6


def test_a_station_with_a_belt_mines_then_converts_and_then_ships_clash():
    game, log = table(station=Gon("station", (0,)))
    game.ships, game.raw[0], log[:] = [0, 1], 2, []
    turn(game, Flight(1))
    assert (game.raw, game.energy) == ([0, 0], [3, 0])
    assert log == [(1, 0), (0, 1)] and len({1, *game.ships}) == 3


def test_without_two_free_gons_ships_share_one():
    game, _ = table(4, gons=14)
    game.ships = [0, 1, 2, 3]
    turn(game, Flight(2))
    assert game.ships == [2, 1, 2, 3]


def test_removal_pays_scores_red_twice_moves_ships_and_spares_the_last_galaxy():
    game, _ = table()
    game.ships, game.energy[0] = [1, 3], 5
    with pytest.raises(GameError, match="can't be removed"):
        turn(game, Removal((1, 2), 3))
    turn(game, game.removals()[0])
    assert (game.energy[0], game.scores(), game.ships, game.removals()) == (3, [3, 0], [1, 0], [])


def test_a_removal_repeats_while_it_can_be_paid_and_the_last_galaxy_ends_the_game():
    game, _ = table()
    game.stack, game.hands, game.energy = [], [[], []], [4, 2]
    assert not game.is_over
    turn(game, game.removals()[0])
    assert game.is_over and game.scores() == [5, 0] and game.winners() == [0]


def test_ties_go_to_the_most_tokens_and_are_otherwise_shared():
    game, _ = table()
    assert game.winners() == [0, 1]
    game.raw[1] = 1
    assert game.winners() == [1]


def test_the_game_waits_for_gons_in_hand():
    assert not table(4)[0].is_over and table(4)[0].must_place
