import re
import shlex
from itertools import zip_longest
from pathlib import Path

import pdfplumber
import pytest
from kitgen.layouts import Sheet
from kitgen.layouts.entanglement.tournament import plan_pages, standings_pages
from kitgen.print import Document, Paper, to_pdf
from legibility import runs

NAMES = ["Ada *Star* Ek", "Ben Ito (1)", "Cy Roe", "Ben Ito (2)", "Di {x} Oak"]
QUICK = "--crossings 10 --starts free --seed 1"


@pytest.fixture
def class_list(kitgen):
    rows = [f"{name.split(' (')[0]},77{n}77,p{n}@example.com" for n, name in enumerate(NAMES)]
    Path("class.csv").write_text("\n".join(["Name,ID,Mail", *rows]))


def page_texts(path):
    """Each page's letters in the order of drawing, whichever way they are turned."""
    return ["".join(run.text for run in page) for page in runs(path)]


def test_one_pdf_has_the_plan_a_named_board_for_each_game_the_standings_and_the_rules(
    kitgen, class_list
):
    result = kitgen(f"tournament class.csv --rounds 2 {QUICK} -o t.pdf --json")
    assert result.json["entrants"] == NAMES
    plan, *pages = page_texts("t.pdf")
    games = [(n, game) for n, games in enumerate(result.json["rounds"], 1) for game in games]
    assert len({game["seed"] for _, game in games}) == 4
    for page, (number, game) in zip(pages, games, strict=False):
        assert f"Round {number}, table {game['table']}" in page
        assert sorted((name for name in NAMES if name in page), key=page.index) == game["names"]
        assert "{}{}{}".format(game["table"], *game["names"]) in plan
    *spares, scores, rules = pages[4:]
    assert [board["crossings"] for board in result.json["spare_boards"]] == [30] * len(spares)
    assert spares and not any(name in page for page in spares for name in NAMES)
    assert all(f"spare board {number}" in page for number, page in enumerate(spares, 1))
    assert all(words in scores for words in ("Scores", *NAMES))
    assert "How to play" in rules
    everything = "".join([plan, *pages, result.out, result.err])
    assert "example.com" not in everything and "77177" not in everything
    assert result.json["rematches"] and "meet again" in result.err


def test_the_footers_command_makes_the_same_file_though_tables_differ(kitgen, class_list):
    line = "tournament class.csv --rounds 1 --length short --per-page 4 --starts free --json"
    made = kitgen(f"{line} -o a.pdf")
    assert [game["crossings"] for game in made.json["rounds"][0]] == [20, 27]
    assert "27 crossings in place of 28" in made.err
    kitgen("", *shlex.split(made.json["command"])[1:], "-o", "b.pdf")
    assert Path("a.pdf").read_bytes() == Path("b.pdf").read_bytes()
    assert "Round 1, table 2" in page_texts("a.pdf")[1]


def test_the_terminal_shows_the_names_and_offers_black_ink(kitgen, class_list):
    line = f"tournament class.csv --rounds 1 {QUICK}"
    shown = kitgen(line).out
    assert ", ".join(NAMES) in shown and "--ink black" in shown
    assert "--ink black" not in kitgen(f"{line} --ink black").out


def test_a_kit_file_finds_the_list_beside_itself_and_can_be_saved(kitgen):
    Path("club").mkdir()
    Path("club/names.txt").write_text("Ada\nBen\n")
    Path("club/kit.toml").write_text('[tournament]\nlist = "names.txt"\nrounds = 1\n')
    kitgen(f"kit club/kit.toml {QUICK} -o a --save-kit")
    kitgen("kit a/kit.toml -o b")
    assert Path("a/tournament.pdf").read_bytes() == Path("b/tournament.pdf").read_bytes()


def test_bad_input_is_refused_with_a_way_out(refused, class_list):
    assert "Can't read" in refused("tournament gone.csv")
    assert "1 to 10" in refused("tournament class.csv --rounds 11")
    assert "Names may be in 1 (Name, Ada" in refused("tournament class.csv --column Kid")
    assert "holds at most" in refused("tournament class.csv --per-page 4 --crossings 60")
    Path("far.txt").write_text("Ada\nBo\u0378\n", "utf-8")  # unassigned, so in no font
    assert "“Bo\u0378” in far.txt" in refused("tournament far.txt")


@pytest.mark.parametrize(("paper", "size"), [("A4", 2), ("A6", 4)])
def test_a_long_plan_and_long_standings_lose_nobody_and_stay_on_their_pages(tmp_path, paper, size):
    names = [f"Kid{number:03}" for number in range(161)]
    tables = [names[start : start + size] for start in range(0, 160, size)]
    tables[-1:] = [names[158:]] if size == 2 else [names[156:159], names[159:]]
    sheet = Sheet(Paper.named(paper))
    for pages in (plan_pages([tables], sheet), standings_pages(names, [tables], sheet)):
        assert len(pages) > 1
        (tmp_path / "t.pdf").write_bytes(to_pdf(Document("t", pages)))
        found = []
        with pdfplumber.open(tmp_path / "t.pdf") as pdf:
            for page in pdf.pages:
                words = page.extract_words()
                footer = next(word for word in words if word["text"] == "page")
                kids = [word for word in words if word["text"].startswith("Kid")]
                assert max(kid["bottom"] for kid in kids) < footer["top"]
                assert (
                    min(
                        letter["size"] for letter in page.chars if letter["top"] < footer["top"] - 2
                    )
                    >= 6
                )
                found += [kid["text"] for kid in kids]
        assert sorted(found) == names


def test_each_pile_is_in_order_once_the_pages_are_cut(kitgen):
    Path("class.txt").write_text("\n".join(f"Pupil {number}" for number in range(1, 27)))
    kitgen("tournament class.txt --blank --rounds 1 --per-page 4 -o t.pdf")
    pages = [
        re.findall(r"Round 1, table (\d+)", "|".join(run.text for run in page))
        for page in runs("t.pdf")
    ]
    piles = zip_longest(*filter(None, pages))
    assert [int(table) for pile in piles for table in pile if table] == list(range(1, 14))
