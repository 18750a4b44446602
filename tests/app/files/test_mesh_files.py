"""`kitgen entagon --build printed`, as its user meets it."""

import re
import zipfile
from pathlib import Path

import pytest
from ink import pdf_texts
from printed_parts import Part

PRINTED = "entagon --build printed --seed 1"


def test_each_stl_holds_one_part_and_the_3mf_holds_them_all(kitgen):
    facts = kitgen(f"{PRINTED} --players 3 --side 90 -o gons.stl -o gons.3mf --json").json
    names = ["gon", "ship-1", "ship-2", "ship-3", "fit-test"]
    assert facts["files"] == [*(f"gons-{name}.stl" for name in names), "gons.3mf"]
    assert facts["magnets"] == 3 * len(facts["deck"]) + 3
    model = zipfile.ZipFile("gons.3mf").read("3D/3dmodel.model").decode()
    assert re.findall(r'<object [^>]*name="([^"]+)"', model) == names
    assert facts["command"] in model
    gon = Part(Path("gons-gon.stl").read_bytes())
    assert -gon.points[:, 1].min() == pytest.approx(90 / 12**0.5, abs=0.01)


def test_a_saved_deck_gives_the_same_model_again(kitgen):
    kitgen(f"{PRINTED} --magnet-size 5x10 -o first.3mf -o deck.json")
    kitgen("print deck.json -o again.3mf")
    assert Path("again.3mf").read_bytes() == Path("first.3mf").read_bytes()


@pytest.mark.parametrize("name", ["gons.3mf", "gons.stl"])
def test_a_card_build_refuses_meshes_and_writes_nothing(refused, name):
    assert "--build printed" in refused("entagon --only tokens -o gons.pdf -o", name)


def test_the_guide_and_the_terminal_name_the_pauses_that_the_model_has(kitgen):
    said = kitgen(f"{PRINTED} --magnet-size 5x10 --only guide -o gons.pdf -o gons.3mf")
    with zipfile.ZipFile("gons.3mf") as archive:
        pauses = archive.read("Metadata/Prusa_Slicer_custom_gcode_per_print_z.xml").decode()
    assert re.findall(r'print_z="([\d.]+)"', pauses) == ["2.4000", "6.4000"]
    assert "2.4 and 6.4 mm" in said.out + said.err
    guide = " ".join(" ".join(pdf_texts("gons.pdf")).split())
    assert re.findall(r"the layer at ([\d.]+) mm", guide) == ["2.4", "6.4"]
    assert "--magnet-size 5.2x10.2 6.6 mm" in guide
