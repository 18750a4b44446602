"""A PDF carries its boards or its deck, and `kitgen print` takes them out again."""

import json
import shutil
from pathlib import Path

import pikepdf
import pytest
from ink import ROOT, pdf_texts
from kitgen.app import load, make
from kitgen.app.products import curves
from kitgen.layouts.style import REGULAR

QUICK = "--crossings 10 --starts free --seed 1"


def carried(path):
    with pikepdf.open(path) as pdf:
        return {name: file.get_file().read_bytes() for name, file in pdf.attachments.items()}


@pytest.mark.parametrize(
    "line",
    [
        f"board {QUICK} --title Cup --names Ada,Ben",
        f"board {QUICK} --count 11 --per-page 4 --names Ada,Ben,Cy --ink black",
        "entagon --gons 12 --seed 1 --ink low --build bands",
    ],
)
def test_a_pdf_is_printed_again_without_drawing_a_curve_anew(kitgen, monkeypatch, line):
    kitgen(f"{line} -o a.pdf")
    monkeypatch.delattr(curves, "make_board")
    kitgen("print a.pdf -o b.pdf")
    assert Path("a.pdf").read_bytes() == Path("b.pdf").read_bytes()


def test_the_attachment_is_the_saved_file(kitgen):
    kitgen(f"board {QUICK} -o a.pdf -o a.json")
    assert carried("a.pdf") == {"board.json": Path("a.json").read_bytes()}


def test_a_drawing_comes_back_on_other_paper_and_leaves_no_path_behind(kitgen):
    Path("private").mkdir()
    shutil.copy(ROOT / "examples/doodle.svg", "private/mia.svg")
    shutil.copy(REGULAR.path, "private/own.ttf")
    font = Path("private/own.ttf").resolve()
    kitgen("board --from private/mia.svg --starts free --title Mine -o a.pdf --font", font)
    assert "--from" not in pdf_texts("a.pdf")[0] and "kitgen print" in pdf_texts("a.pdf")[0]
    (data,) = carried("a.pdf").values()
    assert b"private" not in data and b"mia" not in data
    shutil.rmtree("private")
    again = kitgen("print a.pdf --paper A3 --lang de -o b.pdf --json --title", "")
    assert load("b.pdf").pieces == load("a.pdf").pieces
    assert "Kreuzung" in pdf_texts("b.pdf")[0] and "Mine" not in pdf_texts("b.pdf")[0]
    assert '--title=""' in again.json["command"] and "own.ttf, which isn't here" in again.err


def test_a_tournaments_boards_keep_their_players(kitgen, refused):
    names = ["Ada", "Ben", "Cy", "Di", "Eli"]
    cup = make("tournament", list=names, rounds=2, crossings=10, starts="free")
    cup.save("a.pdf")
    kitgen("print a.pdf -o b.pdf")
    seats = [table["names"] for tables in cup.facts()["rounds"] for table in tables]
    assert [list(each.values["names"]) for each in load("b.pdf").all] == seats
    assert "needs one board" in refused("solve a.pdf")
    assert "is for 3 players" in refused("print a.pdf --names Al,Bo")
    assert "is read to make this" in refused("print a.pdf -o a.pdf")


def test_a_book_carries_its_boards_and_no_puzzle(kitgen):
    Path("k.toml").write_text('booklet = true\n[board]\n[puzzles]\ncount = 1\nlevel = "easy"')
    kitgen(f"kit k.toml {QUICK} --count 2 -o k")
    assert [json.loads(each)["format"] for each in carried("k/book.pdf").values()] == [
        "kitgen board"
    ] * 2


def test_other_pdfs_are_refused_with_the_reason(kitgen, refused):
    kitgen("rules -o rules.pdf")
    assert "carries no board or deck" in refused("print rules.pdf")
    Path("cut.pdf").write_bytes(Path("rules.pdf").read_bytes()[:500])
    assert "damaged" in refused("print cut.pdf")
    with pikepdf.open("rules.pdf") as pdf:
        pdf.attachments["board.json"] = b" " * 6_000_000
        pdf.save("large.pdf")
    assert "too large" in refused("print large.pdf")


def test_lost_gons_in_a_kit_file_need_the_seed(kitgen, refused):
    Path("k.toml").write_text("[entagon]\npick = [3, 17]\n")
    assert "seed" in refused("kit k.toml")
    kitgen("kit k.toml --seed 1 --ink black")
