from collections import Counter
from itertools import combinations
from math import dist
from random import Random

import numpy as np
import pytest
from kitgen.generator import GameError
from kitgen.generator.entagon import Deck, DeckSpec, Gon, make_deck, playtest
from kitgen.generator.entagon.deck import STARTING, TUNED_GONS
from kitgen.generator.entagon.play.galaxy import Galaxy
from kitgen.generator.entagon.play.players import KeenPlayer, RandomPlayer
from kitgen.generator.entagon.play.playtests import is_running, new_game, tally
from kitgen.generator.entagon.play.rules import CURES, Draw, Flight, Game
from kitgen.generator.entagon.play.solid import apex
from kitgen.generator.entagon.play.universe import Placing, Removal, Universe
from kitgen.generator.entagon.tokens import CAPACITY
from kitgen.generator.rates import quantile
from scipy.optimize import linprog
from scipy.spatial import ConvexHull

WARP, STATION, EMPTY, BELT = Gon("warp"), Gon("station"), Gon("empty"), Gon("asteroids", (0, 1, 2))


def assert_closed(galaxy):
    sides = Counter((face[k - 1], face[k]) for face in galaxy.faces.values() for k in range(3))
    assert all(count == 1 and sides[b, a] == 1 for (a, b), count in sides.items())
    assert len({a for a, _ in sides}) - len(sides) // 2 + len(galaxy.faces) == 2
    assert all(abs(dist(galaxy.points[a], galaxy.points[b]) - 1) < 1e-6 for a, b in sides)
    assert len(galaxy.cells) == len(galaxy.faces) // 2 - 1


@pytest.mark.parametrize("kind", [RandomPlayer, KeenPlayer])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_after_every_turn_galaxies_are_closed_and_nothing_appears_or_vanishes(players, kind):
    for number in range(12):
        deck = make_deck(DeckSpec(players, 12 + 4 * number), number)
        game = new_game(deck, 0, number, [kind] * players)
        while is_running(game) and game.turns < 250:
            game.take_turn()
            galaxies = game.universe.galaxies
            for galaxy in galaxies:
                assert_closed(galaxy)
                assert any(deck.gons[gon].kind == "warp" for gon in galaxy.faces)
            places = [game.stack, *game.hands, *game.taken, *(galaxy.faces for galaxy in galaxies)]
            assert sorted(gon for place in places for gon in place) == list(range(len(deck.gons)))
            assert game.mined == sum(game.raw) + sum(game.energy) + sum(map(len, game.taken))
            assert min(*game.raw, *game.energy) >= 0 and max(map(len, game.hands)) <= 3
            assert not galaxies or all(ship in game.universe.galaxy_of for ship in game.ships)


def test_five_tetrahedra_go_round_a_side_and_a_sixth_is_refused():
    galaxy = Galaxy(0, 1)
    for count in range(5):
        assert galaxy.has_room_over(0)
        galaxy.grow(0, 0, (2 + 2 * count, 3 + 2 * count), (0, 0))
    assert not galaxy.has_room_over(0) and not galaxy.has_room_over(1)


def test_collisions_agree_with_a_linear_programme():
    def overlap(first, second):
        walls = np.vstack([ConvexHull(first).equations, ConvexHull(second).equations])
        ball = linprog(
            [0, 0, 0, -1], np.c_[walls[:, :3], np.ones(8)], -walls[:, 3], bounds=(None, None)
        )
        return ball.x[3] > 1e-6

    rng, galaxy, refusals = Random(1), Galaxy(0, 1), 0
    for _ in range(45):
        gon = rng.choice(list(galaxy.faces))
        base = [galaxy.points[corner] for corner in galaxy.faces[gon]]
        cells = ([galaxy.points[corner] for corner in cell] for cell in galaxy.cells)
        blocked = any(overlap([*base, apex(*base)], cell) for cell in cells)
        assert galaxy.has_room_over(gon) != blocked
        refusals += blocked
        if not blocked:
            galaxy.grow(gon, rng.randrange(3), (len(galaxy.faces), len(galaxy.faces) + 1), (0, 0))
    assert refusals >= 3


def universe(*gons, **options):
    """Gons 0 and 1 back to back, and each further pair placed on gon 0."""
    result = Universe(gons, **options)
    for first in range(0, len(gons), 2):
        result.place(Placing((first, first + 1), 0 if first else None, hinge=first // 2 % 3))
    return result


def pairs(space):
    return {frozenset(removal.pair) for removal in space.removals()}


def test_ordinary_gons_go_first_then_stations_and_the_gate_last():
    assert pairs(universe(WARP, STATION, EMPTY, EMPTY)) == {frozenset((2, 3))}
    assert pairs(universe(WARP, STATION, STATION, EMPTY)) == {frozenset((1, 3)), frozenset((2, 3))}
    assert pairs(universe(WARP, STATION, STATION, STATION)) == set(
        map(frozenset, combinations((1, 2, 3), 2))
    )
    assert universe(WARP, EMPTY).removals() == [Removal((0, 1), None)]


def test_a_stuck_galaxy_frees_its_stations():
    gons = (WARP, STATION, STATION, EMPTY, STATION, EMPTY)
    assert not universe(*gons, frees_stations=False).removals()
    assert universe(*gons).removals()


def test_a_field_yields_one_and_one_more_for_each_belt_that_meets_it():
    assert universe(WARP, BELT, EMPTY, EMPTY).fields == {1: 1}
    assert universe(BELT, BELT, BELT, EMPTY).fields == {0: 3, 1: 3, 2: 3}
    assert universe(Gon("warp", (0,)), Gon("asteroids", (0,))).fields == {0: 2, 1: 2}
    assert universe(Gon("warp", (0,)), Gon("asteroids", (1,))).fields == {0: 1, 1: 1}


def test_a_warp_gate_founds_a_galaxy_and_neighbours_all_gates():
    space = Universe((WARP, EMPTY, WARP, EMPTY))
    space.place(Placing((0, 1), None))
    assert not space.allows(Placing((2, 3), 0))
    space.place(Placing((2, 3), None))
    assert space.neighbours == {0: {1, 2}, 1: {0}, 2: {0, 3}, 3: {2}}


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
    deck = Deck((WARP, station, *STARTING[2:], *[EMPTY] * (gons - 4)), players, 0)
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


@pytest.mark.parametrize("players", [2, 3, 4])
def test_default_games_end_in_time_with_the_tokens_in_the_box(players):
    result = playtest(make_deck(DeckSpec(players, TUNED_GONS["normal"][players]), 0), 400)
    assert result.finished >= 0.995 * result.games
    assert 20 <= quantile(result.minutes, 0.05) <= quantile(result.minutes, 0.95) <= 60
    assert max(*result.most_energy, *result.most_raw) <= CAPACITY


def test_without_our_cures_games_stall():
    deck = make_deck(DeckSpec(3, 24), 0)
    assert (
        tally(3, (new_game(deck, 0, number, cures=frozenset()) for number in range(40))).finished
        < 36
    )
    assert tally(3, (new_game(deck, 0, number, cures=CURES) for number in range(40))).finished == 40


def test_keen_players_beat_random_ones_from_the_worse_seat():
    deck = make_deck(DeckSpec(), 0)
    assert (
        tally(
            2, (new_game(deck, 0, number, [RandomPlayer, KeenPlayer]) for number in range(40))
        ).win_rates[1]
        > 0.9
    )


def test_a_series_shared_among_processes_adds_up_to_the_same():
    deck = make_deck(DeckSpec(2, 18), 0)
    parts = playtest(deck, 10)
    parts.add(playtest(deck, 20, first=10))
    assert parts == playtest(deck, 30)
