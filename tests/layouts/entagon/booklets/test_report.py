import pytest
from kitgen.generator import GameError
from kitgen.generator.entagon import DeckSpec, make_deck, playtest
from kitgen.generator.entagon.play.game import Game
from kitgen.generator.entagon.play.growth import universe_growth
from kitgen.layouts import Sheet
from kitgen.layouts.entagon import playtest_page

DECK = make_deck(DeckSpec(2, 12), 1)


def test_a_report_that_is_given_its_growth_plays_no_game(monkeypatch):
    result = playtest(DECK, games=5)
    by_default = playtest_page(DECK, result, Sheet(), seed=3)
    growth = universe_growth(DECK, 3)
    monkeypatch.delattr(Game, "play")
    assert playtest_page(DECK, result, Sheet(), growth=growth) == by_default


def test_the_growth_of_another_deck_is_refused():
    growth = universe_growth(make_deck(DeckSpec(2, 18), 1), 0)
    with pytest.raises(GameError, match="another deck"):
        playtest_page(DECK, playtest(DECK, games=1), Sheet(), growth=growth)


def test_one_game_gives_no_margin_of_nothing(kitgen):
    out = kitgen("playtest entagon --gons 12 --games 1 --seed 1").out
    assert "these games took" in out and "± 0" not in out and "nine games in ten" not in out
