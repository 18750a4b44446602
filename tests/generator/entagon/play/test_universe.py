from itertools import combinations

from kitgen.generator.entagon import Gon
from kitgen.generator.entagon.play.universe import Placing, Removal, Universe

WARP, STATION, EMPTY, BELT = Gon("warp"), Gon("station"), Gon("empty"), Gon("asteroids", (0, 1, 2))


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
