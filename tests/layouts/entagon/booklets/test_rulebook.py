import pytest
from ink import Svg, paths, pdf_texts
from kitgen.generator.entagon import DeckSpec, Game, make_deck
from kitgen.generator.entagon.play.example import first_turns
from kitgen.layouts.style import GOLD


def rulebook(kitgen, flags=""):
    kitgen(f"entagon --only rules,tokens {flags} -o r.pdf")
    return " ".join(pdf_texts("r.pdf"))


def test_the_house_rules_stand_in_a_box_with_their_reasons_and_the_engines_figures(kitgen):
    text = rulebook(kitgen, "--players 4 --length long")
    head_start = Game.begin(make_deck(DeckSpec(4, 66), 0)).scores
    assert text.count("Why:") == 4 and "add {1}, {2} and {3}.".format(*head_start) in text
    assert "play 8 more" in text and "weakness" not in text and text.count("†") <= 6
    assert text.count("Then draw one gon") == 4 and text.count("to your score") == 3  # the cards


def test_the_original_rules_name_their_weakness_and_have_none_of_ours(kitgen):
    text = rulebook(kitgen, "--rules original")
    assert "never draws" in text and "no asteroid field is left" in text
    assert "house rule 1" not in text and "Why:" not in text and "then draws" not in text


def test_the_rulebook_answers(kitgen):
    text = rulebook(kitgen, "--ink low")
    answers = [
        "Player 1 begins",
        "May I pass?",
        "two gates together",
        "a step in a clash",
        "When does a ship leave",
        "A last single gon",
        "rests on the table",
        "1 or 2 steps away",
    ]
    assert [words for words in answers if words not in text] == []


def test_the_set_up_picture_has_the_gold_stars(kitgen):
    kitgen("entagon --only rules --ink low -o r.svg")
    assert sum(path.get("fill") == GOLD for path in paths(Svg("r-1.svg").root)) >= 4 * 3


@pytest.mark.parametrize("rules", ["house", "original"])
def test_the_example_is_one_unbroken_game_in_which_each_caption_is_true(rules):
    turns = first_turns(rules)
    assert [turn.before.turns for turn in turns] == list(range(6))
    assert [turn.after.raw for turn in turns] == [(0, 0), (0, 1), (1, 1), (1, 1), (1, 1), (1, 0)]
    assert turns[-1].after.energy == (0, 1) and len(turns[3].after.universe.galaxies) == 2
