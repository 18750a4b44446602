import pytest
from kitgen.generator.entagon import DeckSpec, make_deck
from kitgen.generator.entagon.play.advice import objections


@pytest.mark.parametrize(
    ("flags", "why"),
    [
        ("--gons 12", "minutes"),
        ("--gons 150", "minutes"),
        ("--ratio 8:1:1:2", "flat galaxy"),
        ("--gons 12 --players 4", "belts enough"),
        ("--gons 10 --ratio 1:1:5:2", "Seat 2 won"),
        ("--ratio 1:1:20:2 --players 4", "tokens twice"),
    ],
)
def test_a_deck_that_plays_badly_gets_a_warning_that_says_why(kitgen, flags, why):
    assert why in kitgen(f"entagon {flags} --seed 1 -o d.json").err


def test_a_warning_has_its_option_and_its_way_out_apart():
    too_short = objections(make_deck(DeckSpec(2, 12), 1))[0]
    assert too_short.option == "gons"
    assert too_short.way_out == "In their ratio, 32 to 64 gons give that."
