import re

import pypdfium2
import pytest
from ink import Svg, paths, pdf_texts
from kitgen.generator.entagon import Game
from kitgen.generator.entagon.play.example import DECK, SEED, example_steps
from kitgen.generator.entagon.play.moves import Flight, Landing, Removal
from kitgen.generator.entagon.rules import HOUSE
from kitgen.layouts import Sheet
from kitgen.layouts.entagon import Kit
from kitgen.layouts.entagon.booklets.rulebook import rulebook_pages
from kitgen.layouts.style import GOLD
from kitgen.print.page import Text, leaves


def words(rules):
    """In the order of reading, which a PDF's columns would lose."""
    pages = rulebook_pages(Sheet(), Kit(ink="low", rules=rules))
    texts = (each.text for page in pages for each in leaves(page.shapes) if isinstance(each, Text))
    return " ".join(" ".join(texts).split())


def test_each_house_rule_stands_where_it_applies_with_the_engines_figures():
    text = words("house")
    in_order = (
        "Your turn",
        "House rule 1.",
        "Add any two gons",
        "This is how you score",
        "House rule 2.",
        f"pay {HOUSE.raw_cost} raw material",
        "House rule 3.",
        "The end",
        "House rule 4.",
        f"play {HOUSE.last_rounds} more",
    )
    assert re.search(".*".join(map(re.escape, in_order)), text)
    assert text.count("Why:") == text.lower().count("house rule ") == 4 and "weakness" not in text
    answers = (
        "A tie goes to",
        "never runs out",
        "mine at once?",
        "shifts my ship?",
        "lead over other ships",
        "with no station?",
        "where all can see them",
        "next turn, not at once",
        "Only now do the ships land",
    )
    assert [answer for answer in answers if answer not in text] == []


def test_the_original_rules_name_their_weakness_and_have_none_of_ours():
    text = words("original")
    assert "never draws" in text and "no asteroid field is left" in text
    assert not re.search("House rule|Why:|then draws|track", text)


@pytest.mark.parametrize(("rules", "paper"), [("house", "Letter"), ("original", "A4")])
def test_it_has_at_most_six_pages_and_none_is_half_empty(kitgen, rules, paper):
    kitgen(f"entagon --only rules --ink black --rules {rules} --paper {paper} -o r.pdf")
    pdf = pypdfium2.PdfDocument("r.pdf")
    assert len(pdf) <= 6
    for page in pdf:
        text = page.get_textpage()
        letters = (at for at in range(text.count_chars()) if text.get_text_range(at, 1).strip())
        levels = (1 - text.get_charbox(at, loose=True)[1] / page.get_height() for at in letters)
        assert any(0.5 < level < 0.9 for level in levels)


def test_a_starter_has_the_rules_and_cards_of_any_other_deck(kitgen):
    found = []
    for name, flags in (("a", "--starter"), ("b", "--players 4 --length long")):
        kitgen(f"entagon --only rules --build bands --ink low {flags} -o {name}.pdf")
        found.append([page.split("Entagon rules ·")[0] for page in pdf_texts(f"{name}.pdf")])
    assert found[0] == found[1]


def test_the_set_up_picture_has_the_gold_stars(kitgen):
    kitgen("entagon --only rules --ink low -o r.svg")
    assert sum(path.get("fill") == GOLD for path in paths(Svg("r-1.svg").root)) >= 4 * 3


@pytest.mark.parametrize("rules", ["house", "original"])
def test_the_example_is_one_legal_game_whose_figures_are_those_printed(rules):
    steps = example_steps(rules)
    game = Game.begin(DECK, SEED, rules)
    for gon in steps[0].before.ships:
        game = game.play(Landing(gon))
    figures = []
    for _, move, _ in steps:
        assert move in game.moves() and not any(game.scores)
        seat, before, game = game.seat, game, game.play(move)
        raw, energy = game.raw[seat] - before.raw[seat], game.energy[seat] - before.energy[seat]
        figures.append(f"Turn {before.turns + 1} .*?Player {seat + 1} ")
        if isinstance(move, Removal):
            figures.append(f"pays {-energy} energy .*? score {game.scores[seat]}\\.")
        elif isinstance(move, Flight) and energy:
            figures.append(f"moves to the station, and turns {-raw} raw material into {energy} ")
        elif raw:
            figures.append(f"moves to a field, and mines {raw}\\.")
    story = "".join(figure if "Turn" not in figure else f".*?{figure}" for figure in figures)
    assert all(part in story for part in ("mines", "station", "pays"))
    assert re.match(story, words(rules).split("up to the first points")[1])
