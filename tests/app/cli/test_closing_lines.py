"""What the terminal says at the end is true of the files that were written."""

import shlex
from pathlib import Path

import pytest

GUIDE = "entagon --seed 1 --ink black --pick 1 --only"


@pytest.mark.parametrize("command", ["board --crossings 12 --count 2", "entagon --build printed"])
def test_a_saved_file_comes_with_the_command_that_prints_it(kitgen, command):
    _, advice = kitgen(f"{command} --seed 1 -o", "my game.json").out.splitlines()
    program, verb, file = shlex.split(advice.partition("run: ")[2])
    assert (program, verb) == ("kitgen", "print")
    kitgen("print -o again.json", file)
    assert Path("again.json").read_bytes() == Path(file).read_bytes()


@pytest.mark.parametrize(
    "files",
    [
        "-o g.dxf",
        "--layers cut -o g.svg",
        "--cutter laser -o g.svg",
        "--cutter laser --layers cut -o g.svg",
        "--cutter silhouette -o g.dxf",
        "--cutter cricut -o g.png",
    ],
)
def test_files_without_the_guide_say_once_how_to_get_it(kitgen, files):
    said = kitgen(f"{GUIDE} tiles,guide --backs none {files}").out
    assert [path.stem for path in Path().iterdir()] == ["g"]  # the one sheet of gons
    assert "Begin with the build guide" not in said
    assert said.count("add -o gons.pdf") == 1


def test_files_with_the_guide_point_to_it(kitgen):
    said = kitgen(f"{GUIDE} guide -o g.svg").out
    assert "Begin with the build guide" in said
    assert "gons.pdf" not in said
