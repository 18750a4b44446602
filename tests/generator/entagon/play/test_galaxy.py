from collections import Counter
from math import dist
from random import Random

import numpy as np
import pytest
from kitgen.generator.entagon import DeckSpec, make_deck
from kitgen.generator.entagon.play.galaxy import Galaxy
from kitgen.generator.entagon.play.players import KeenPlayer, RandomPlayer
from kitgen.generator.entagon.play.playtests import is_running, new_game
from kitgen.generator.entagon.play.solid import apex
from scipy.optimize import linprog
from scipy.spatial import ConvexHull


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
