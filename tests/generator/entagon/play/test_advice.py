from random import Random

import pytest
from kitgen.generator.entagon import Deck, DeckSpec, Gon, Playtest, make_deck, playtest
from kitgen.generator.entagon.deck import STARTER_GONS
from kitgen.generator.entagon.gon import STARTING
from kitgen.generator.entagon.play import advice
from kitgen.generator.entagon.play.advice import GLANCE, TRIAL, objections
from kitgen.generator.entagon.starter import starter_deck


@pytest.mark.parametrize(
    ("flags", "why"),
    [
        ("--gons 150", "minutes"),
        ("--gons 12 --players 4", "somebody scored nothing"),
        ("--gons 100 --ratio 1:1:20:2 --players 4", "tokens twice"),
    ],
)
def test_a_deck_that_plays_badly_gets_a_warning_that_says_why(kitgen, monkeypatch, flags, why):
    monkeypatch.setattr(advice, "GLANCE", GLANCE)
    monkeypatch.setattr(advice, "TRIAL", TRIAL)
    assert why in kitgen(f"entagon {flags} --seed 1 -o d.json").err


def test_too_many_gates_get_a_warning_however_short_the_trial(kitgen):
    assert "flat galaxy" in kitgen("entagon --gons 12 --ratio 8:1:1:2 --seed 1 -o d.json").err


def test_a_warning_has_its_option_and_its_way_out_apart(monkeypatch):
    monkeypatch.setattr(advice, "TRIAL", 600)
    too_short = objections(make_deck(DeckSpec(2, 12), 1))[0]
    assert too_short.option == "gons"
    assert too_short.way_out == "In their ratio, 32 to 64 gons give that."


def test_a_deck_whose_belts_can_never_meet_is_said_to_be_too_poor(monkeypatch):
    monkeypatch.setattr(advice, "TRIAL", 1000)
    deck = Deck((*STARTING, Gon("asteroids", (0,)), *[Gon("empty")] * 95), 2, 1)
    assert any("belts enough" in problem.way_out for problem in objections(deck))


@pytest.mark.parametrize(("players", "gons"), STARTER_GONS.items())
def test_a_starter_deck_is_fair(players, gons):
    decks = [starter_deck(make_deck(DeckSpec(players), seed)) for seed in range(20)]
    assert len(decks[0].gons) == gons
    total = Playtest(players)
    for deck in decks:
        total.add(playtest(deck, 25, deck.seed))
    for rate, margin in zip(total.win_rates, total.win_margins, strict=True):
        assert rate - 1 / players < advice.LARGEST_EDGE + margin / 2


@pytest.mark.parametrize(
    ("first_wins", "least", "most"), [(0.5, 0, 0), (0.53, 0, 1), (0.6, 190, 200)]
)
def test_a_seat_is_called_favoured_only_if_it_is(monkeypatch, first_wins, least, most):
    def tossed(run, deck, games, seed, rules):
        rng = Random(seed)
        won = sum(rng.random() < first_wins for _ in range(games))
        usual = {"minutes": {20: games}, "wins": {0: 12 * won, 1: 12 * (games - won)}}
        return Playtest(2, games, games, **usual)

    monkeypatch.setattr(advice, "playtest_in_parts", tossed)
    warned = sum(bool(objections(make_deck(DeckSpec(2, 26), seed))) for seed in range(200))
    assert least <= warned <= most


def test_one_odd_game_is_no_verdict(monkeypatch):
    peaks = {"most_raw": {30: 237, 99: 1}, "most_energy": {30: 238}}
    lengths = {"minutes": {59: 115, 61: 122}, "removed": {4: 122, 30: 115}}
    tally = Playtest(2, 238, 237, wins={0: 1422, 1: 1422}, **peaks, **lengths)
    monkeypatch.setattr(advice, "playtest_in_parts", lambda *_: tally)
    assert objections(make_deck(DeckSpec(ratio=(1, 2, 3, 4)), 1)) == []
