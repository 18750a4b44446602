"""Several boards to a page, booklets, posters by the sheet, and the board on a copier."""

import re

import numpy as np
import pikepdf
import pypdfium2
import pytest
from ink import Doodle, Svg, as_cubics, paths, pdf_texts, points
from legibility import blank_edges, collisions, colours, runs

QUICK = "--starts free --seed 1"


@pytest.mark.parametrize(
    ("flags", "per_page"),
    [
        ("--paper A4", 4),
        ("--paper Letter --players 4 --landscape", 4),
        ("--paper Letter --players 3 --margin 7:7:15:7", 2),
    ],
)
def test_boards_that_share_a_page_meet_the_floors_and_no_cut_touches_one(kitgen, flags, per_page):
    report = kitgen(f"board --per-page {per_page} {flags} {QUICK} -o b.svg --json").json
    svg = Svg("b.svg")
    cuts = [points(path) for path in paths(svg.by_id("cut"))]
    assert len(report["boards"]) == per_page and len(cuts) == per_page // 2
    for number, facts in enumerate(report["boards"], 1):
        curve = points(svg.by_id(f"board-{number}-curve"))
        doodle = Doodle(as_cubics(curve), svg.size)
        faults = doodle.faults(facts["crossings"], sheets=1 / per_page)
        assert faults.keys() <= {"page_share"}
        for start, end in cuts:
            aside = ((doodle.at - start) / (end - start) * abs(end - start)).imag
            assert np.abs(aside).min() > 3 and len(set(np.sign(aside))) == 1


def test_the_default_crossings_shrink_with_a_word_and_given_ones_are_refused(kitgen, refused):
    report = kitgen(f"board --paper A6 --players 4 {QUICK} -o b.pdf --json").json
    assert report["boards"][0]["crossings"] < 30 and "not the usual 53" in report["warnings"][0]
    assert kitgen(report["command"].removeprefix("kitgen"), "--json").json["warnings"] == []
    assert "trace one" not in pdf_texts("b.pdf")[0] and "How to play" in pdf_texts("b.pdf")[1]
    assert "--crossings 30 or fewer" in refused("board --per-page 4 --crossings 40 --paper A4")
    assert "too small" in refused("board --per-page 4 --paper A6")
    assert "one of them" in refused("board --per-page 2 --sheets 4")


def reading_order(path):
    """The text of each page of a folded pile."""
    halves = []
    for page in pypdfium2.PdfDocument(path):
        width, height = page.get_size()
        text = page.get_textpage().get_text_bounded
        halves.append((text(0, 0, width / 2, height), text(width / 2, 0, width, height)))
    inwards = [side[1 - number % 2] for number, side in enumerate(halves)]
    outwards = [side[number % 2] for number, side in enumerate(halves)]
    return [" ".join(text.split()) for text in inwards + outwards[::-1]]


def test_a_folded_booklet_reads_in_order_and_its_seats_rotate(kitgen):
    line = f"board --booklet --count 4 --crossings 12 --names Ada,Ben,Cy {QUICK}"
    report = kitgen(f"{line} -o b.pdf -o b.json --json").json
    cover, rules, *games, spare, scores = reading_order("b.pdf")
    assert "4 boards" in cover and "short edge" in cover and "How to play" in rules
    assert "of your own" in spare and "Scores" in scores
    assert [re.search(r"Game (\d)", game)[1] for game in games] == list("1234")
    assert [re.search("Ada|Ben|Cy", game)[0] for game in games] == ["Ada", "Ben", "Cy", "Ada"]
    assert report["boards"][1]["command"].endswith("--names Ben,Cy,Ada")
    with pikepdf.open("b.pdf") as pdf:
        assert pdf.Root.ViewerPreferences.Duplex == "/DuplexFlipShortEdge"
    assert kitgen("print b-1.json --json").json["command"].startswith("kitgen print b-1.json")


def test_a_kit_makes_one_travel_book_with_no_answer_on_the_leaf_of_a_puzzle(kitgen):
    line = f"kit --booklet --count 2 --crossings 12 --level easy --ink black {QUICK}"
    assert kitgen(f"{line} -o trip --json").json["files"] == ["trip/book.pdf"]
    pages = reading_order("trip/book.pdf")
    assert "2 boards · 12 puzzles" in pages[0]
    leaves = [" ".join(pages[at : at + 2]) for at in range(0, len(pages), 2)]
    assert sum("Move and win" in leaf for leaf in leaves) > 2
    assert not any("Move and win" in leaf and "Answers" in leaf for leaf in leaves)
    assert colours("trip/book.pdf") == {(0,), (1,)}


@pytest.mark.parametrize("sheets", ["4", "2x3"])
def test_a_poster_fills_the_sheets_that_were_asked_for(kitgen, sheets):
    report = kitgen(f"board --sheets {sheets} --crossings 12 {QUICK} -o p.svg --json").json
    assert len(report["files"]) == {"4": 4, "2x3": 6}[sheets] + 1  # and the map
    assert all(sorted(Svg(file).size) == [210, 297] for file in report["files"])


@pytest.mark.parametrize(
    ("flags", "least"),
    [
        ("--paper A4 --variant fork --players 4", 9),
        ("--paper Letter --landscape --variant splits", 9),
        ("--paper Letter --margin 7:9:15:11", 9),
        ("--paper A4 --per-page 2", 9),
        ("--paper A5", 8),
        ("--paper 5.5x8.5in", 8),
        ("--paper B5 --variant open", 8),
    ],
)
def test_a_board_in_black_has_legible_rules_and_keeps_each_margin(kitgen, flags, least):
    kitgen(f"board {flags} --crossings 20 --labels --ink black {QUICK} -o b.pdf")
    page = runs("b.pdf")[0]
    assert min(run.points for run in page) >= 6 and collisions(page) == []
    assert next(run.points for run in page if "Take a pen" in run.text) >= least
    assert colours("b.pdf") == {(0,), (1,)}
    margins = [7, 9, 15, 11] if "margin" in flags else [7] * 4
    assert all(blank_edges("b.pdf") >= np.array(margins) - 0.3)


def test_the_ink_changes_no_board_and_a_black_curve_is_dotted(kitgen):
    for ink in ("full", "black"):
        kitgen(f"board --crossings 12 --ink {ink} {QUICK} -o {ink}.svg")
    full, black = (Svg(f"{ink}.svg").by_id("curve") for ink in ("full", "black"))
    assert full.get("d") == black.get("d") and not full.get("stroke-dasharray")
    assert black.get("stroke-dasharray") and float(black.get("stroke-width")) < 0.6


def test_only_the_variants_that_use_splits_print_them(kitgen):
    for variant, has_splits in {"classic": False, "open": False, "splits": True}.items():
        kitgen(f"board --crossings 12 --variant {variant} {QUICK} -o b.pdf")
        (text,) = pdf_texts("b.pdf")
        assert ("Split" in text) == has_splits and not re.search("node|stretch", text)
