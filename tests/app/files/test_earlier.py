"""Files that were in the folder before: ours are replaced or named, and others are spared."""

from pathlib import Path

import pytest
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


def test_a_kit_does_the_same_in_its_folder(kitgen):
    Path("kit.toml").write_text('[board]\ncrossings = 8\nstarts = "free"\n')
    line = "kit kit.toml --seed 1 --formats json -o k --json --count"
    kitgen(line, 2)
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
