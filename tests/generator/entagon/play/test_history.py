"""Codes, effects, refusals, undo, the computer and the tutorial, held against the engine."""

from dataclasses import replace
from itertools import permutations
from random import Random

import pytest
from kitgen.generator import GameError
from kitgen.generator.entagon import DeckSpec, make_deck
from kitgen.generator.entagon.play import tutorial
from kitgen.generator.entagon.play.bots import RandomBot
from kitgen.generator.entagon.play.codes import code_of, move_of
from kitgen.generator.entagon.play.computer import STRENGTHS, computer_move
from kitgen.generator.entagon.play.effects import effect_of
from kitgen.generator.entagon.play.forbidding import rule_against
from kitgen.generator.entagon.play.history import History
from kitgen.generator.entagon.play.moves import Draw, Flight, Landing, Placing, Removal, Stop

GAMES = [(2, "house"), (4, "house"), (3, "original")]


def played(players, rules, seed=1):
    """Half by chance, so that odd positions come up."""
    history, rng = History(make_deck(DeckSpec(players, 32), seed), seed, rules), Random(seed)
    while not (game := history.game).is_over and len(history.steps) < 300:
        by_chance = RandomBot(game.to_move, rng).choose(game)
        history.play(by_chance if rng.random() < 0.5 else computer_move(game, "medium"))
    return history


@pytest.mark.parametrize(("players", "rules"), GAMES)
def test_a_rule_is_named_for_just_the_moves_that_the_engine_refuses(players, rules):
    rng = Random(0)
    for game, move, _ in played(players, rules).steps:
        gons = [*game.universe.neighbours, 31, 999]
        held = [*game.hands[game.seat], 0, 0]
        tips = [tip for galaxy in game.universe.galaxies for tip in galaxy.tips.values()]
        triples = [*permutations(rng.choice(tips))] if tips else []
        tried = [move, Draw(), Stop(), *map(Flight, gons), *map(Landing, gons)]
        for a, b, c in [*triples, rng.choices(gons, k=3)]:
            pair = tuple(rng.sample(held, 2))
            tried += [Removal((min(a, b), max(a, b)), third) for third in (c, None)]
            tried += [Placing(pair, c, 1, (2, 0)), Placing(pair, None, 0, (0, 1))]
        for each in tried:
            assert move_of(code_of(each)) == each
            assert (rule_against(game, each) is None) == game._allows(each), each


@pytest.mark.parametrize(("players", "rules"), GAMES)
def test_the_effects_add_up_to_every_token_and_point(players, rules):
    history = played(players, rules)
    raw, energy, scores, hands = [0] * players, [0] * players, [0] * players, [2] * players
    for before, move, after in history.steps:
        effect = effect_of(before, move, after)
        owner = effect.seat if effect.ship is None else effect.ship
        raw[owner] += effect.mined - effect.converted - effect.paid.raw
        energy[owner] += effect.converted - effect.paid.energy
        scores[owner] += effect.scored
        hands[owner] -= 2 * (effect.action == "place")
        if effect.drew is not None:
            hands[effect.drew] += 1
        if effect.clash is not None:
            assert after.ships[effect.clash] == after.ships[owner] == effect.gon
        assert (*raw, *energy, *scores) == (*after.raw, *after.energy, *after.scores)
        assert hands == [len(hand) for hand in after.hands]
    assert sum(scores)


def test_a_galaxy_keeps_its_id_and_a_place_of_its_own():
    history = played(4, "house")
    for _, _, game in history.steps:
        homes = [{history.homes[gon] for gon in galaxy.faces} for galaxy in game.universe.galaxies]
        assert all(len(home) == 1 for home in homes)
        assert len({home.place for (home,) in homes}) == len(homes)
    assert max(history.homes.values()).id > 0


@pytest.mark.parametrize("strength", STRENGTHS)
def test_the_computer_moves_alike_wherever_the_hidden_gons_lie(strength):
    for game, _, _ in played(3, "house").steps[::3]:
        redealt = game.as_seen_by(game.to_move, Random(game.turns))
        move = computer_move(game, strength)
        assert move == computer_move(replace(redealt), strength)
        game.play(move)


def test_an_undo_tells_nothing_of_the_next_draw():
    deck, drawn = make_deck(DeckSpec(3, 42), 1), set()
    codes = ["l0", "l1", "l2"]
    first = History(deck, 1, "house", codes).game
    for _ in range(12):
        history = History(deck, 1, "house", codes)
        assert history.game.hands[:2] == first.hands[:2]
        history.play(Flight(3))
        drawn.add(history.game.hands[0][-1])
        codes = history.undone(people=[0, 1])
    assert len(drawn) > 6


def lessons_from(codes, rng):
    """Every way through the lessons, but with one hinge and one turn at each site."""
    history = History(tutorial.DECK, tutorial.SEED, tutorial.RULES, codes)
    lesson = tutorial.progress(history).lesson
    if not lesson:
        yield history
        return
    while history.game.to_move == tutorial.RIVAL:
        history.play(tutorial.rival_move(history.game))
    moves = [move for move in history.game.moves() if lesson.accepts(history.game, move)]
    assert moves, (lesson.title, codes)
    rng.shuffle(moves)
    for move in {getattr(move, "lifted", move): move for move in moves}.values():
        yield from lessons_from([*history.codes, code_of(move)], rng)


@pytest.mark.parametrize("seed", range(4))
def test_whatever_a_lesson_accepts_leads_on_to_the_last(seed):
    ends = list(lessons_from(map(code_of, tutorial.OPENING), Random(seed)))
    assert len(ends) > 8
    for history in ends:
        own = [effect_of(*step) for step in history.steps[2:] if step.before.to_move == 0]
        assert [effect.mined for effect in own[:4]] == [0, 0, 1, 1]
        assert (own[5].converted, own[-1].is_jump) == (2, True)
        assert history.game.scores[0] >= 2 > history.game.scores[1]


@pytest.mark.parametrize("code", ["", "m", "m01", "m1\n", "m٣", "p4.5.1.3", "r1", "s4", "x" * 99])
def test_what_is_no_code_is_refused(code):
    with pytest.raises(GameError, match="no move of Entagon"):
        move_of(code)
