"""Files that were in the folder before: ours are replaced or named, and others are spared."""

import os
import shutil
from pathlib import Path

import pytest
from ink import ROOT
from kitgen.app.files.earlier import is_ours, leftovers
from kitgen.print import Document, Page, to_dxf, to_pdf, to_png, to_svg
from kitgen.print.page import Path as Line
from kitgen.print.shapes import circle

BOARDS = "board --crossings 8 --starts free --seed 1 --json"


def test_leftovers_are_named_and_kept(kitgen):
    assert kitgen(f"{BOARDS} --count 3 -o g.json").json["warnings"] == []
    third = Path("g-3.json").read_bytes()
    Path("g-4.json").write_text("mine")
    Path("g-best.json").write_bytes(third)
    result = kitgen(f"{BOARDS} --count 2 -o g.json")
    (warning,) = result.json["warnings"]
    assert ": g-3.json. " in warning and warning in result.err
    assert Path("g-3.json").read_bytes() == third
    (warning,) = kitgen(f"{BOARDS} -o g.json").json["warnings"]
    assert ": g-1.json, g-2.json, g-3.json. " in warning


def test_a_derived_name_never_replaces_a_strangers_file(kitgen):
    mine = '<svg xmlns="http://www.w3.org/2000/svg"/>'
    Path("x-2.svg").write_text(mine)
    assert "x-2.svg would be replaced" in kitgen(f"{BOARDS} --count 2 -o x.svg", code=2).err
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"x-2.svg": mine}


def test_a_saved_file_is_replaced_only_when_it_is_named(kitgen, refused):
    kitgen("board --crossings 9 --starts free -o mia-2.json")
    assert "only copy" in kitgen(f"{BOARDS} --count 2 -o mia.json", code=2).err
    assert not Path("mia-1.json").exists()
    kitgen("print mia-2.json --title Mine -o mia-2.json")
    assert "Mine" in Path("mia-2.json").read_text()
    Path("k").mkdir()
    Path("mia-2.json").rename("k/entagon.json")
    assert "only copy" in refused("kit --count 1 --crossings 8 --starts free --formats json -o k")


def test_a_sheet_with_somebodys_notes_on_it_is_theirs(kitgen, refused):
    line = "kit --count 1 --crossings 8 --starts free --only tokens -o k --seed"
    kitgen(line, 1)
    kitgen(line, 2)
    with Path("k/boards.pdf").open("ab") as file:  # as a viewer adds a note
        file.write(b"1 0 obj\n<< /Type /Annot >>\nendobj\n%%EOF\n")
    assert "boards.pdf would be replaced" in refused(line, 3)


@pytest.mark.parametrize(
    "line",
    [
        "board --from mia-1.svg -o mia-1.svg",
        "board --shape mia-1.svg -o a.pdf -o ./link.svg",
        "board --from mia-1.svg --count 2 -o mia.svg",
        "tournament class.pdf --blank -o class.pdf",
        "kit --from boards.svg --count 1 --formats svg --only tokens -o .",
    ],
)
def test_an_input_is_never_an_output(kitgen, line):
    for name in ("mia-1.svg", "boards.svg"):
        shutil.copy(ROOT / "examples/doodle.svg", name)
    os.link("mia-1.svg", "link.svg")
    Path("class.pdf").write_text("Ada\nBen")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    assert "is read to make this" in kitgen(f"{line} --starts free", code=2).err
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_a_kit_does_the_same_in_its_folder(kitgen):
    Path("kit.toml").write_text('[board]\ncrossings = 8\nstarts = "free"\n')
    line = "kit kit.toml --seed 1 --formats json -o k --json --count"
    kitgen(line, 2)
    Path("k/boards.pdf").write_text("mine")
    assert "boards.pdf would be" in kitgen(line.replace("json -o", "pdf -o"), 2, code=2).err
    Path("k/boards.pdf").unlink()
    (warning,) = kitgen(line, 1).json["warnings"]
    assert f": {Path('k/boards-1.json')}, {Path('k/boards-2.json')}. " in warning
    Path("k/boards-2.json").write_text("mine")
    assert "boards-2.json would be replaced" in kitgen(line, 2, code=2).err
    assert Path("k/boards-2.json").read_text() == "mine"


@pytest.mark.parametrize(
    ("suffix", "writer"),
    [
        ("svg", to_svg),
        ("png", to_png),
        ("dxf", to_dxf),
        ("pdf", lambda page: to_pdf(Document("", [page]))),
    ],
)
def test_each_writers_files_are_known_again(tmp_path, suffix, writer):
    path = tmp_path / f"x-answers.{suffix}"
    path.write_bytes(writer(Page(20, 20, [Line((circle(10 + 10j, 5),), stroke="#000000")])))
    assert leftovers([tmp_path / f"x.{suffix}"], []) == [path]
    path.write_text("notes on kitgen")
    assert not is_ours(path)
