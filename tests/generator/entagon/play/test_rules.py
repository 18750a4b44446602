"""One test for each rule, reading and house rule, on positions that are laid out by hand."""

from dataclasses import replace

import pytest
from kitgen.generator import GameError
from kitgen.generator.entagon import (
    Deck,
    Draw,
    Flight,
    Game,
    Gon,
    Landing,
    Placing,
    Removal,
    Stop,
)
from kitgen.generator.entagon.gon import STARTING
from kitgen.generator.entagon.play.universe import Universe
from kitgen.generator.entagon.rules import RULES

BELT = (0, 1, 2)
SPARES = {
    "field": Gon("asteroids", BELT),
    "field2": Gon("asteroids", BELT),
    "field3": Gon("asteroids", (0,)),
    "gate2": Gon("warp"),
    "gate3": Gon("warp"),
    "station2": Gon("station"),
    "mixed": Gon("station", BELT),
    **{f"plain{number}": Gon("empty") for number in range(1, 14)},
}
NAMES = ["gate", "station", "empty", "red", *SPARES]
GON = {name: index for index, name in enumerate(NAMES)}
TETRAHEDRON = "gate empty, station red on gate"


def gons(names):
    return tuple(GON[name] for name in names.split())


def position(built, ships, rules="original", stack="plain12 plain13", hands=(), **more):
    """`built` lists placings: "a b" is a flat galaxy, and "c d on a" grows it."""
    ships = gons(ships)
    deck = Deck((*STARTING, *SPARES.values()), len(ships), 0)
    universe = Universe(deck.gons, RULES[rules])
    for placing in built.split(", "):
        pair, _, site = placing.partition(" on ")
        universe = universe.placed(Placing(gons(pair), GON.get(site)))
    nothing = (0,) * len(ships)
    hands = tuple(map(gons, (*hands, *[""] * len(ships))))[: len(ships)]
    fields = {"raw": nothing, "energy": nothing, "scores": nothing} | more
    return Game(deck, universe, gons(stack), hands, ships, **fields)


def fly(game, to):
    return game.play(Flight(GON[to]))


def land(game, on):
    return game.play(Landing(GON[on]))


def remove(game, pair):
    return game.play(
        next(each for each in game.removals() if each.pair == tuple(sorted(gons(pair))))
    )


def pairs(built, rules):
    game = position(built, "gate gate", rules, energy=(2, 0))
    return {" ".join(NAMES[gon] for gon in removal.pair) for removal in game.removals()}


def kinds(game):
    return {type(move) for move in game.moves()}


def test_each_ship_is_set_up_by_the_player_to_its_left_and_then_the_first_player_begins():
    game = Game.begin(position(TETRAHEDRON, "gate empty red").deck, seed=1)
    assert sorted(game.universe.neighbours) == [0, 1, 2, 3]
    assert list(map(len, game.hands)) == [2, 2, 2] and len(game.stack) == 24 - 4 - 6
    for ship, chooser in enumerate((1, 2, 0)):
        assert game.to_move == chooser and len(game.moves()) == 4 - ship
        game = game.play(game.moves()[0])
    assert (game.ships, game.to_move, game.turns, game.raw) == ((0, 1, 2), 0, 0, (0, 0, 0))


def test_nobody_may_pass_and_play_goes_round():
    game = position(TETRAHEDRON, "gate empty red", stack="", energy=(0, 0, 2))
    assert kinds(game) == {Flight}
    with pytest.raises(GameError):
        game.play(Stop())
    assert fly(game, "station").to_move == 1


def test_whoever_draws_a_third_gon_must_place_on_the_next_turn():
    game = position(TETRAHEDRON, "gate empty", hands=["plain1 plain2"], energy=(2, 0))
    assert kinds(game) == {Draw, Flight, Placing, Removal}
    game = fly(game.play(Draw()), "red")
    assert game.hands[0] == gons("plain1 plain2 plain13") and kinds(game) == {Placing}


def test_a_field_yields_one_for_each_belt_that_meets_it_and_nothing_alone():
    assert fly(position("gate empty, field red on gate", "gate red"), "field").raw == (0, 0)
    assert fly(position("gate empty, field field2 on gate", "gate empty"), "field").raw == (1, 0)
    assert fly(position("gate mixed, field field2 on gate", "gate gate"), "field").raw == (2, 0)
    game = position("gate empty", "gate empty", hands=["field field3"])
    ways = [game.play(move) for move in game.moves() if isinstance(move, Placing)]
    assert {after.universe.fields[GON["field"]] for after in ways} == {0, 1}


def test_a_station_converts_everything_and_one_with_a_belt_mines_first():
    game = fly(position(TETRAHEDRON, "gate empty", raw=(3, 4)), "station")
    assert (game.raw, game.energy) == ((0, 4), (3, 0))
    game = fly(position("gate empty, field mixed on gate", "gate empty", raw=(3, 0)), "mixed")
    assert (game.raw, game.energy) == ((0, 0), (4, 0))


def test_a_ship_moves_to_a_neighbour_or_from_gate_to_gate():
    game = position(f"{TETRAHEDRON}, gate2 plain1", "gate red")
    assert game.flights() == gons("station empty red gate2")
    assert fly(game, "gate2").flights() == gons("gate station empty")


def test_a_clash_yields_nothing_and_each_owner_puts_the_other_ship_on_a_free_gon():
    game = fly(position(TETRAHEDRON, "gate station", raw=(3, 3)), "station")
    assert game.to_move == 1 and game.landings() == list(gons("gate empty red"))
    game = land(game, "red")
    assert game.to_move == 0 and game.landings() == list(gons("gate empty"))
    game = land(game, "empty")
    assert (game.ships, game.energy, game.seat) == (gons("red empty"), (0, 0), 1)


def test_a_jump_between_gates_is_one_step_in_a_clash_and_being_put_down_yields_nothing():
    game = position(f"{TETRAHEDRON}, gate2 station2", "empty gate", raw=(3, 0))
    assert land(land(fly(game, "gate"), "station2"), "gate2").energy == (0, 0)
    from_red = fly(replace(game, ships=gons("empty red")), "red").landings()
    assert GON["gate2"] in from_red and GON["station2"] not in from_red


def test_without_two_free_gons_ships_share_one_and_the_mover_gains_as_usual():
    game = fly(position(TETRAHEDRON, "gate station empty red", raw=(3, 0, 0, 0)), "station")
    assert game.ships[:2] == gons("station station") and game.energy[0] == 3 and game.seat == 1


def test_of_several_ships_the_next_in_turn_clashes():
    game = position(TETRAHEDRON, "red gate red", turns=1, seat=1)
    assert fly(game, "red").to_move == 2


def test_a_placing_adds_a_tip_and_a_ship_stays_on_the_lifted_gon():
    game = position(TETRAHEDRON, "red gate", hands=["plain1 plain2"])
    game = game.play(Placing(gons("plain1 plain2"), GON["red"]))
    assert game.hands[0] == () and game.ships[0] == GON["red"]
    assert set(gons("plain1 plain2")) < set(game.universe.neighbours[GON["red"]])


@pytest.mark.parametrize("hand", ["gate2 plain1", "gate2 gate3"])
def test_one_gate_or_two_found_a_flat_galaxy(hand):
    game = position(TETRAHEDRON, "red gate", hands=[hand])
    placings = [move for move in game.moves() if isinstance(move, Placing)]
    assert {placing.lifted for placing in placings} == {None}
    assert len(game.play(placings[0]).universe.galaxies) == 2


def test_new_gons_may_not_pass_through_the_galaxy():
    fan = ", ".join(f"plain{number} plain{number + 1} on gate" for number in (1, 3, 5, 7, 9))
    game = position(f"gate empty, {fan}", "gate empty", hands=["station red"])
    sites = {move.lifted for move in game.moves() if isinstance(move, Placing)}
    assert sites and sites.isdisjoint(gons("gate empty"))


def test_a_pair_costs_two_energy_and_red_edges_score_double():
    assert Removal not in kinds(position(TETRAHEDRON, "gate station", energy=(1, 9)))
    game = remove(position(TETRAHEDRON, "gate station", energy=(3, 0)), "empty red")
    assert (game.energy, game.scores, game.seat) == ((1, 0), (3, 0), 1)
    assert game.universe.galaxies[0].is_flat


def test_removals_go_on_as_long_as_the_player_likes_and_can_pay():
    game = position(f"{TETRAHEDRON}, plain1 plain2 on red", "gate station", energy=(4, 0))
    game = remove(game, "plain1 plain2")
    assert kinds(game) == {Removal, Stop} and game.play(Stop()).seat == 1
    assert remove(game, "empty red").scores == (5, 0)


def test_a_pair_comes_only_from_a_tip_and_never_holds_a_gate():
    built = "gate empty, plain1 plain2 on gate, plain3 plain4 on plain1"
    assert pairs(built, "original") == {
        "empty plain2",
        "plain1 plain3",
        "plain1 plain4",
        "plain3 plain4",
    }


def test_by_the_designers_rules_stations_go_only_when_no_ordinary_gon_is_left():
    assert pairs(TETRAHEDRON, "original") == {"empty red"}
    assert pairs("gate empty, station station2 on gate", "original") == set()
    assert len(pairs("gate mixed, station station2 on gate", "original")) == 3


def test_by_the_house_rules_only_a_galaxys_last_station_stays():
    assert pairs(TETRAHEDRON, "house") == {"empty red"}
    assert pairs("gate empty, station station2 on gate", "house") == {
        "station empty",
        "empty station2",
    }


def test_a_ship_leaves_a_removed_gon_at_once_by_its_owners_choice_with_a_moves_effects():
    built = f"{TETRAHEDRON}, gate2 plain1"
    game = remove(position(built, "red empty", energy=(4, 0), raw=(0, 5)), "empty red")
    assert game.to_move == 0 and game.landings() == list(gons("gate station"))
    game = land(game, "gate")
    assert game.to_move == 1 and kinds(game) == {Landing}
    assert land(game, "gate").waiting  # a clash
    game = land(game, "station")
    assert game.energy == (2, 5) and game.to_move == 0 and kinds(game) == {Removal, Stop}


def test_with_no_neighbour_left_a_ship_goes_to_any_gate():
    game = position(f"{TETRAHEDRON}, gate2 plain1, gate3 plain2", "red plain1", energy=(2, 0))
    assert remove(game, "gate2 plain1").landings() == list(gons("gate gate3"))


@pytest.mark.parametrize("rules", RULES)
def test_the_last_galaxy_goes_only_once_the_stack_is_empty_and_ends_the_game(rules):
    game = position("gate station", "gate station", rules, hands=["", "red empty"], energy=(2, 0))
    assert game.removals() == []
    over = remove(replace(game, stack=()), "gate station")
    assert over.is_over and over.moves() == [] and over.scores == (2, 0)


def test_a_last_single_gon_stays_in_hand():
    game = position(TETRAHEDRON, "gate empty", stack="", hands=["field"], energy=(0, 2))
    assert kinds(game) == {Flight}


@pytest.mark.parametrize(
    ("built", "stack", "energy", "ends"),
    [
        (TETRAHEDRON, "", 1, True),  # the designers' ending
        (TETRAHEDRON, "", 2, False),
        (TETRAHEDRON, "plain1", 0, False),
        (f"{TETRAHEDRON}, field field2 on red", "", 0, False),
        (f"{TETRAHEDRON}, field plain1 on red", "", 0, True),  # its belt meets none
        ("gate empty, field field2 on gate", "", 0, True),  # no station
        ("gate empty, station station2 on gate", "", 9, True),  # no pair may go
    ],
)
def test_the_original_game_ends_when_the_stack_is_empty_and_no_pair_can_go(
    built, stack, energy, ends
):
    game = position(built, "gate gate", stack=stack, energy=(0, energy))
    assert fly(game, "empty").is_over == ends


@pytest.mark.parametrize(("rules", "drawn"), [("house", 1), ("original", 0)])
def test_by_the_house_rules_a_move_or_a_turn_of_removals_ends_with_one_draw(rules, drawn):
    built = f"{TETRAHEDRON}, plain1 plain2 on red"
    assert len(fly(position(built, "gate station", rules), "empty").hands[0]) == drawn
    game = position(built, "gate station", rules, energy=(4, 0))
    assert len(remove(remove(game, "plain1 plain2"), "empty red").hands[0]) == drawn
    assert (Draw() in game.moves()) == (not drawn)


@pytest.mark.parametrize(("rules", "seat"), [("house", 0), ("original", 1)])
def test_by_the_house_rules_whoever_places_goes_on_to_move(rules, seat):
    game = position(TETRAHEDRON, "gate station", rules, hands=("gate2 gate3",))
    assert Flight(GON["empty"]) in game.moves()
    placed = game.play(Placing(gons("gate2 gate3"), None))
    assert (placed.seat, placed.hands[0]) == (seat, ())
    assert Stop() not in placed.moves()


@pytest.mark.parametrize(
    ("raw", "energy", "left"), [(0, 5, (0, 3)), (9, 2, (9, 0)), (4, 1, (0, 1)), (9, 0, (5, 0))]
)
def test_by_the_house_rules_a_move_may_end_with_one_pair(raw, energy, left):
    built = f"{TETRAHEDRON}, plain1 plain2 on red"
    game = position(built, "gate station", "house", raw=(raw, 0), energy=(energy, 0))
    assert bool(game.removals()) == (energy >= 2)  # without moving, only energy pays
    moved = fly(game, "empty")
    assert moved.seat == 0 and moved.play(Stop()).scores == (0, 0)
    after = remove(moved, "plain1 plain2")
    assert (after.raw[0], after.energy[0]) == left
    assert (after.seat, after.scores, len(after.hands[0])) == (1, (2, 0), 1)


@pytest.mark.parametrize(("rules", "raw", "energy"), [("house", 3, 1), ("original", 9, 9)])
def test_otherwise_a_move_ends_the_turn(rules, raw, energy):
    game = position(TETRAHEDRON, "gate station", rules, raw=(raw, 0), energy=(energy, 0))
    assert fly(game, "empty").seat == 1


@pytest.mark.parametrize("seat", [0, 1, 2])
def test_by_the_house_rules_the_round_is_finished_and_eight_more_are_played(seat):
    game = position(TETRAHEDRON, "gate empty red", "house", "plain1", turns=seat, seat=seat)
    while not game.is_over:
        game = game.play(game.moves()[0])
    assert game.turns == 3 + 8 * 3


def test_the_most_points_win_and_a_tie_goes_to_most_tokens_and_then_to_the_later_seat():
    game = position(TETRAHEDRON, "gate empty red", scores=(5, 5, 4), energy=(1, 0, 9))
    assert game.winners() == [0]
    assert replace(game, raw=(0, 1, 0)).winners() == [1]
    assert replace(game, raw=(0, 2, 0), scores=(6, 5, 5)).winners() == [0]
