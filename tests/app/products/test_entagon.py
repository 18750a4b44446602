"""What an Entagon kit gives with its usual settings."""

import re
from pathlib import Path

import pytest
from ink import Svg, pdf_texts
from kitgen.app import InputError, make
from kitgen.app.i18n import LANGUAGES
from kitgen.app.products.language import catalogue_for
from kitgen.layouts.entagon.art.magnet_sign import DANGER
from kitgen.layouts.i18n import tr, translated

QUICK = "entagon --gons 10 --ink low --seed 1"


def suffixes(files):
    return {Path(file).suffix for file in files}


def test_the_printed_build_comes_with_its_3mf_alone_and_in_a_kit(kitgen):
    options = "--build printed --gons 10 --ink low --seed 1 --json"
    assert suffixes(kitgen(f"entagon {options}").json["files"]) == {".pdf", ".3mf"}
    assert suffixes(kitgen(f"entagon {options} --only rules").json["files"]) == {".pdf"}
    Path("k.toml").write_text('[entagon]\nonly = "tiles"\n')
    assert suffixes(kitgen(f"kit k.toml {options}").json["files"]) == {".pdf", ".3mf"}


def words_on(element):
    labels = (each.get("aria-label", "") for each in element.iter())
    return " ".join(" ".join(labels).split())


def cards(kitgen, flags):
    files = kitgen(f"entagon --ink low --only tokens {flags} -o t.svg --json").json["files"]
    return [words_on(card) for file in files for card in Svg(file).by_class("card")]


@pytest.mark.parametrize("build", ["flap", "pair", "printed", "dots", "bands"])
def test_each_part_warns_of_magnets_if_the_game_has_them(kitgen, build):
    for part in ("tiles", "tokens", "rules"):
        kitgen(f"{QUICK} --build {build} --only {part} -o {part}.pdf")
        first_page = pdf_texts(f"{part}.pdf")[0]
        is_warned = "kill a child" in first_page or "dlihc a llik" in first_page
        assert is_warned == (build not in ("dots", "bands"))


@pytest.mark.parametrize(
    ("lang", "paper"), [*((lang, "A4") for lang in LANGUAGES), ("de", "A6 --side 40")]
)
def test_every_card_warns_in_its_language_however_small(kitgen, lang, paper):
    with translated(catalogue_for(lang)):
        warning = " ".join(tr(DANGER).split())
    assert (warning == DANGER) == (lang == "en")
    assert [warning in card for card in cards(kitgen, f"--lang {lang} --paper {paper}")] == [
        True
    ] * 4


def test_a_gon_with_magnets_has_the_sign_on_its_back(kitgen):
    kitgen(f"{QUICK} --pick 5 -o g.svg")
    assert len(Svg("g-2.svg").by_class("magnet-sign")) == 3  # so that no side stands out


@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_ship_has_a_card_that_is_right_for_any_number_of_players(kitgen, players):
    found = cards(kitgen, f"--players {players}")
    assert [card.split()[:2] for card in found] == [["Player", str(seat)] for seat in (1, 2, 3, 4)]
    assert len({card.split(maxsplit=2)[2] for card in found}) == 1


def test_a_long_name_is_whole_on_its_card(kitgen):
    name = "Maximiliane-Josephine-Featherstonehaugh-Cholmondeley"
    assert name in cards(kitgen, f"--names {name},Al")[0].replace(" ", "")


def test_picked_gons_need_their_deck(kitgen, refused):
    assert "--seed" in refused("entagon --pick 3,17")
    with pytest.raises(InputError) as refusal:
        make("entagon", pick=[3, 17])
    assert [problem.option for problem in refusal.value.problems] == ["pick"]
    deck = kitgen("entagon --gons 20 --ink low --only tiles -o d.pdf -o d.json --json").json["deck"]
    for file in ("d.json", "d.pdf"):
        assert kitgen(f"print {file} --pick 3,17 -o two.pdf --json").json["deck"] == deck


@pytest.mark.parametrize(("build", "magnets"), [("flap", 8), ("pair", 14), ("bands", 0)])
def test_the_list_and_the_guide_are_for_the_picked_gons(kitgen, build, magnets):
    line = f"entagon --seed 1 --ink low --build {build} --pick 3,17 --only tiles,guide -o g.pdf"
    facts = kitgen(line, "--json").json
    amounts = [item["amount"] for item in facts["shopping_list"]]
    assert (facts["magnets"], facts["warnings"], amounts[0]) == (magnets, [], "1 sheet")
    assert amounts[1] == str(magnets or 6)
    guide = " ".join(page for page in pdf_texts("g.pdf") if "build guide ·" in page)
    assert "2 gons of 70 mm" in guide and "6 sides" in guide
    assert not re.search("[Tt]okens|four|stars|starter|ships", guide)
    assert ("Match your other gons" in guide) == bool(magnets)


def test_a_guide_suggests_no_backs_that_its_cutter_cannot_print(kitgen):
    kitgen(f"{QUICK} --build bands --only guide -o hand.pdf")
    assert "--backs duplex" in pdf_texts("hand.pdf")[0]
    kitgen(f"{QUICK} --build bands --only guide --cutter cricut -o cricut.pdf")
    assert "patterned backs" not in " ".join(pdf_texts("cricut.pdf"))


def test_the_plates_for_spares_or_another_fit_have_names_of_their_own():
    runs = ({}, {"pick": [3]}, {"magnet_size": "4.2x10.2"})
    assert len({make("entagon", build="printed", seed=1, **run).about.stem for run in runs}) == 3
