import pytest
from kitgen.generator.entagon import Deck, DeckSpec, Gon, make_deck
from kitgen.generator.entagon.gon import STARTING
from kitgen.generator.entagon.play import advice
from kitgen.generator.entagon.play.advice import GLANCE, TRIAL, objections


@pytest.mark.parametrize(
    ("flags", "why"),
    [
        ("--gons 150", "minutes"),
        ("--ratio 8:1:1:2", "flat galaxy"),
        ("--gons 10 --ratio 1:1:5:2", "Seat 1 won"),
        ("--ratio 1:1:20:2 --players 4", "tokens twice"),
    ],
)
def test_a_deck_that_plays_badly_gets_a_warning_that_says_why(kitgen, monkeypatch, flags, why):
    monkeypatch.setattr(advice, "GLANCE", GLANCE)
    monkeypatch.setattr(advice, "TRIAL", TRIAL)
    assert why in kitgen(f"entagon {flags} --seed 1 -o d.json").err


def test_a_warning_has_its_option_and_its_way_out_apart():
    too_short = objections(make_deck(DeckSpec(2, 12), 1))[0]
    assert too_short.option == "gons"
    assert too_short.way_out == "In their ratio, 32 to 64 gons give that."


def test_a_deck_whose_belts_can_never_meet_is_said_to_be_too_poor():
    deck = Deck((*STARTING, Gon("asteroids", (0,)), *[Gon("empty")] * 95), 2, 1)
    assert any("belts enough" in problem.way_out for problem in objections(deck))
