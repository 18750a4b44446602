"""`kitgen entagon --build printed`, as its user meets it."""

import math
import re
from collections import Counter
from pathlib import Path

import pytest
from ink import pdf_texts
from printed_parts import Part, pauses_in, placed_parts, read_strictly

PRINTED = "entagon --build printed --seed 1"


def contents(name):
    return Counter(part for part, _ in placed_parts(read_strictly(Path(name).read_bytes())))


def texts_of_pauses(name):
    return [text for _, text in pauses_in(Path(name).read_bytes())]


def guide_in(name):
    return " ".join(" ".join(pdf_texts(name)).split())


def test_each_stl_holds_one_kind_of_part(kitgen):
    facts = kitgen(f"{PRINTED} --players 3 --side 90 -o gons.stl --json").json
    names = ["gon", "ship-1", "ship-2", "ship-3", "fit-test"]
    assert facts["files"] == [f"gons-{name}.stl" for name in names]
    gon = Part(Path("gons-gon.stl").read_bytes())
    assert -gon.points[:, 1].min() == pytest.approx(90 / 12**0.5, abs=0.01)


def test_a_fit_test_comes_first_and_then_plates_that_hold_the_whole_kit(kitgen):
    facts = kitgen(f"{PRINTED} --players 3 --gons 24 -o gons.3mf --json").json
    assert {name: contents(name) for name in facts["files"]} == {
        "gons-fit-test.3mf": {"fit-test": 1},
        "gons-plate-1.3mf": {"gon": 4},
        "gons-plate-2.3mf": {"gon": 8},
        "gons-plate-3.3mf": {"gon": 8},
        "gons-plate-4.3mf": {"gon": 4},
        "gons-ships.3mf": {"ship-1": 1, "ship-2": 1, "ship-3": 1},
    }
    assert facts["files"][0] == "gons-fit-test.3mf"
    assert facts["magnets"] == 3 * 24 + 3
    assert list(map(texts_of_pauses, facts["files"])) == [
        ["Test: put nothing in"] * 2,
        *[["Put in the washers", "Put in the magnets"]] * 4,
        ["Put in the magnets"],
    ]


@pytest.mark.parametrize("language", ["de", "fr", "es", "it", "pt", "pl", "cs"])
def test_a_pause_speaks_the_kits_language_in_letters_that_any_display_has(kitgen, language):
    kitgen(f"{PRINTED} --pick 1 --lang {language} -o gons.3mf")
    texts = {*texts_of_pauses("gons-fit-test.3mf"), *texts_of_pauses("gons-plate-1.3mf")}
    assert len(texts) == 3 and "Put in the magnets" not in texts
    assert all(re.fullmatch("[A-Za-z: ]{1,20}", text) for text in texts)


def test_picked_gons_get_a_plate_a_list_and_a_guide_for_just_those(kitgen):
    facts = kitgen(f"{PRINTED} --pick 3,17 --only guide -o gons.3mf -o gons.pdf --json").json
    assert facts["files"] == ["gons-fit-test.3mf", "gons-plate-1.3mf", "gons.pdf"]
    assert contents("gons-plate-1.3mf") == {"gon": 2}
    amounts = [each["amount"] for each in facts["shopping_list"]]
    assert amounts == ["20 g", "6", "2", "1 sheet", "Tools"]
    guide = guide_in("gons.pdf")
    assert "plate-1.3mf 2 gons 2 6" in guide
    assert "to match your game" in guide and "print the ships" not in guide


def test_a_saved_deck_gives_the_same_plates_again(kitgen):
    kitgen(f"{PRINTED} --gons 12 --magnet-size 5x10 -o first.3mf -o deck.json")
    kitgen("print deck.json -o again.3mf")
    first, again = (
        [path.read_bytes() for path in sorted(Path().glob(f"{stem}-*.3mf"))]
        for stem in ("first", "again")
    )
    assert first == again and len(first) > 2


def test_plates_made_again_for_another_pocket_replace_the_earlier_ones(kitgen):
    kitgen(f"{PRINTED} --pick 1 -o gons.3mf")
    kitgen(f"{PRINTED} --pick 1 --magnet-size 4.2x10.2 -o gons.3mf")
    assert pauses_in(Path("gons-plate-1.3mf").read_bytes())[1][0] == 5.41


@pytest.mark.parametrize("name", ["gons.3mf", "gons.stl"])
def test_a_card_build_refuses_meshes_and_writes_nothing(refused, name):
    assert "--build printed" in refused("entagon --only tokens -o gons.pdf -o", name)


def test_the_guide_and_the_terminal_name_the_plates_and_pauses_that_the_files_have(kitgen):
    said = kitgen(f"{PRINTED} --gons 24 --magnet-size 5x10 --only guide -o gons.pdf -o gons.3mf")
    pauses = pauses_in(Path("gons-plate-1.3mf").read_bytes())
    layers = [f"{math.ceil(height / 0.2) * 0.2:.1f}" for height, _ in pauses]
    guide = guide_in("gons.pdf")
    assert re.findall(r"the layer at ([\d.]+) mm", guide) == layers == ["2.4", "6.4"]
    assert "2.4 mm (washers) and 6.4 mm (magnets)" in said.out + said.err
    assert "Print gons-fit-test.3mf first" in said.out + said.err
    assert "--magnet-size 5.2x10.2 6.6 mm" in guide
    assert [contents(f"gons-plate-{number}.3mf")["gon"] for number in (1, 2, 3, 4)] == [4, 8, 8, 4]
    rows = [
        "fit-test.3mf the fit test – –",
        "plate-1.3mf 4 gons 4 12",
        "plate-2.3mf to plate-3.3mf, each 8 gons 8 24",
        "plate-4.3mf 4 gons 4 12",
        "ships.3mf 2 ships – 2",
    ]
    assert " ".join(rows) in guide
