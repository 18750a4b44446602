import legibility
import pytest

BLACK_AND_WHITE = {(0.0,), (1.0,)}
MARGINS = (7, 9, 15, 7)
KIT = "entagon --seed 1 --gons 12"
# Each build, and each paper, at least once.
PRINTS = [
    f"{KIT} --build flap --paper A4 --backs duplex --flip short --scale 104 103 --only tiles,guide",
    f"{KIT} --build pair --paper Half-Letter --only tiles,guide --pick 1,12",
    f"{KIT} --build dots --paper A6 --side 40",
    f"{KIT} --build bands --paper Letter --only tiles,guide --backs duplex",
    f"{KIT} --build printed --paper A6 --only tiles,guide",
    "playtest entagon --seed 1 --gons 12 --players 4 --games 4 --paper A6",
    "calibrate --paper B5",
    "calibrate --paper A6",
]


def words_of(page):
    return " ".join(run.text for run in page)


@pytest.mark.parametrize("command", PRINTS)
def test_a_black_print_is_legible_and_keeps_each_margin(kitgen, command):
    kitgen(f"{command} --ink black --margin {':'.join(map(str, MARGINS))} -o a.pdf")
    pages = legibility.runs("a.pdf")
    assert legibility.colours("a.pdf") <= BLACK_AND_WHITE
    assert min(run.points for page in pages for run in page) >= 6
    assert not [pair for page in pages for pair in legibility.collisions(page)]
    assert all(legibility.blank_edges("a.pdf") >= MARGINS)


def test_colour_is_noticed(kitgen):
    kitgen("calibrate -o a.pdf")
    assert legibility.colours("a.pdf") - BLACK_AND_WHITE


@pytest.mark.parametrize(("paper", "points"), [("Letter", 9), ("A6", 8)])
def test_rules_and_instructions_are_large_enough_for_a_child(kitgen, paper, points):
    kitgen(f"{KIT} --paper {paper} --only tokens,rules --ink low -o a.pdf")
    runs = [run for page in legibility.runs("a.pdf") for run in page]
    on_card, in_band, in_captions = "Moved?", "Glue to card", "Free two sides"
    for start in (on_card, in_band, in_captions, "Entagon was made", "Together you"):
        assert min(run.points for run in runs if start in run.text) >= points


def test_the_smallest_page_of_the_first_release_still_takes_the_booklets(kitgen):
    kitgen(f"{KIT} --paper 140x140mm --margin 27 --side 40 --ink low --only rules,guide -o a.pdf")
    pages = legibility.runs("a.pdf")
    assert not [pair for page in pages for pair in legibility.collisions(page)]
    assert all(legibility.blank_edges("a.pdf") >= 27)


def test_a_wide_foot_margin_costs_no_strip_of_gons(kitgen):
    kitgen("entagon --seed 1 --gons 18 --only tiles --ink low --margin 7:7:15:7 -o a.pdf")
    assert len(legibility.runs("a.pdf")) == 2
