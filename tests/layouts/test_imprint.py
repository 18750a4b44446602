"""A footer's command makes its sheet again, or isn't there; and a PDF has it once."""

import re
import shlex
from pathlib import Path

import legibility
import pytest

TITLE = "--title", "The great championship of this year, in our whole school"
NAMES = "--names", "Maximiliana Wilhelmina,Bartholomew Cubbins"
BOARD = "board --crossings 8 --starts free --seed 1"


def page_texts(path):
    return ["\n".join(run.text for run in page) for page in legibility.runs(path)]


def commands(path, product):
    pages = (text.replace("\\\n", "") for text in page_texts(path))
    return [found for page in pages for found in re.findall(f"(?m)^kitgen {product} .*", page)]


@pytest.mark.parametrize(
    "line",
    [
        f"{BOARD} --per-page 4 --count 8",
        f"{BOARD} --booklet --count 2",
        f"{BOARD} --sheets 2",
        "puzzles --count 2 --level easy --seed 1",
        "rules --paper A5",
    ],
)
def test_a_pdf_has_one_command_which_makes_it_again(kitgen, line):
    kitgen(f"{line} -o a.pdf", *TITLE)
    (command,) = commands("a.pdf", line.split()[0])
    kitgen("", *shlex.split(command)[1:], "-o", "b.pdf")
    assert Path("a.pdf").read_bytes() == Path("b.pdf").read_bytes()


def test_each_sheet_of_a_pile_has_its_own(kitgen):
    kitgen(f"{BOARD} --count 3 -o a.pdf")
    assert len(set(commands("a.pdf", "board"))) == len(commands("a.pdf", "board")) == 4


def test_a_long_footer_pastes_as_one_command(kitgen):
    command = kitgen(f"{BOARD} --paper A5 -o a.pdf --json", *TITLE, *NAMES).json["command"]
    assert "\\\n" in page_texts("a.pdf")[0]
    assert commands("a.pdf", "board") == [command]


def test_a_command_without_room_is_not_printed_in_part(kitgen):
    kitgen(f"{BOARD} --paper A6 -o a.pdf", *TITLE, "--names", f"{'Wo ' * 20},{'Ma ' * 20}")
    board, *_ = page_texts("a.pdf")
    assert "--seed" not in board and "give its PDF to kitgen print" in board
