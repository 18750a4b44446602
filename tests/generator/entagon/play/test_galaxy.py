from collections import Counter
from math import dist
from random import Random

import numpy as np
import pytest
from kitgen.generator.entagon import DeckSpec, make_deck
from kitgen.generator.entagon.play.galaxy import Galaxy
from kitgen.generator.entagon.play.playtests import positions
from kitgen.generator.entagon.play.solid import apex
from scipy.optimize import linprog
from scipy.spatial import ConvexHull


def assert_closed(galaxy):
    sides = Counter((face[k - 1], face[k]) for face in galaxy.faces.values() for k in range(3))
    assert all(count == 1 and sides[b, a] == 1 for (a, b), count in sides.items())
    assert len({a for a, _ in sides}) - len(sides) // 2 + len(galaxy.faces) == 2
    assert all(abs(dist(galaxy.points[a], galaxy.points[b]) - 1) < 1e-6 for a, b in sides)
    assert len(galaxy.cells) == len(galaxy.faces) // 2 - 1


@pytest.mark.parametrize("rules", ["house", "original"])
@pytest.mark.parametrize(("players", "bot"), [(2, "random"), (3, "keen"), (4, "random")])
def test_after_every_move_galaxies_are_closed_and_the_universe_knows_its_shape(players, bot, rules):
    for number in range(8):
        deck = make_deck(DeckSpec(players, 12 + 6 * number), number)
        seen = positions(deck, 0, number, rules, [bot])[:300]
        for universe in {game.universe for game in seen}:
            neighbours, fields = {}, {}
            for galaxy in universe.galaxies:
                assert_closed(galaxy)
                assert any(deck.gons[gon].kind == "warp" for gon in galaxy.faces)
                corners = Counter(corner for face in galaxy.faces.values() for corner in face)
                assert galaxy.tips == {
                    corner: tuple(sorted(g for g, face in galaxy.faces.items() if corner in face))
                    for corner in corners
                    if corners[corner] == 3
                }
                for gon in galaxy.faces:
                    across = galaxy.across(gon)
                    neighbours[gon] = {other for other, _ in across}
                    if belt := deck.gons[gon].asteroid_sides:
                        met = [across[side] for side in belt]
                        fields[gon] = sum(side in deck.gons[g].asteroid_sides for g, side in met)
            gates = {gon for gon in neighbours if deck.gons[gon].kind == "warp"}
            neighbours |= {gate: neighbours[gate] | gates - {gate} for gate in gates}
            assert {gon: set(near) for gon, near in universe.neighbours.items()} == neighbours
            assert universe.fields == fields and set(universe.gates) == gates


def test_five_tetrahedra_go_round_a_side_and_a_sixth_is_refused():
    galaxy = Galaxy(0, 1)
    for count in range(5):
        assert galaxy.has_room_over(0)
        galaxy = galaxy.grown(0, 0, (2 + 2 * count, 3 + 2 * count), (0, 0))
    assert not galaxy.has_room_over(0) and not galaxy.has_room_over(1)


def test_collisions_agree_with_a_linear_programme():
    def overlap(first, second):
        if dist(np.mean(first, axis=0), np.mean(second, axis=0)) > 1.23:
            return False  # even the spheres through their corners are apart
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
            galaxy = galaxy.grown(
                gon, rng.randrange(3), (len(galaxy.faces), len(galaxy.faces) + 1), (0, 0)
            )
    assert refusals >= 3
