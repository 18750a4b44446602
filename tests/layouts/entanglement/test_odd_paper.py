"""Faults that the soak found, most of them on paper that is tiny or long."""

from pathlib import Path

import legibility
import numpy as np
import pypdfium2 as pdfium
import pytest
from ink import Svg, paths, points
from kitgen.generator.entanglement import Board, Segment
from kitgen.generator.entanglement.play.variants import VARIANTS
from kitgen.layouts import Sheet
from kitgen.layouts.charts import win_chart
from kitgen.layouts.entanglement.drawing import segment_numbers
from kitgen.layouts.entanglement.seat_strip import NAME_LINE_Y, seat_strip
from kitgen.layouts.flow import booklet_page, column_width, set_for
from kitgen.layouts.poster import filling
from kitgen.print import Document, Paper, to_pdf
from kitgen.print.page import Text, leaves
from proofreading import WORD, over_art


def words_over_lines(path, page=0):
    worded = [run for run in legibility.runs(path)[page] if WORD.search(run.text)]
    return over_art(pdfium.PdfDocument(path)[page], worded)


def test_the_tails_of_a_name_end_above_its_line():
    *_, rule, name = seat_strip(0, Sheet(names=("Nguyễn Thị Ánh", "Al")), VARIANTS["classic"])
    lowest = name.at.imag + name.size * name.font.reach(name.text)[1]
    assert lowest < NAME_LINE_Y - rule.width


def test_a_footer_of_two_rows_stays_below_the_name_line_between_wide_margins(kitgen):
    board = "--players 4 --crossings 10 --starts free --seed 660519 --lang cs --paper A4"
    title = "Donaudampfschifffahrtsgesellschaftskapitänsmeisterschaft"
    kitgen(f"board {board} --margin 30 --title {title} -o a.pdf")
    runs = legibility.runs("a.pdf")[0]
    prompt = min(run.box[1] for run in runs if run.text == "Jméno")
    (command,) = (run.box[3] for run in runs if run.text.startswith("kitgen board"))
    assert 1 < prompt - command < 2  # the line lies 0.7 mm below its prompt


def test_an_accent_in_a_large_title_stays_out_of_the_margin(kitgen):
    kitgen("board --blank --paper A0 --title stół -o a.pdf")
    (title,) = (run for run in legibility.runs("a.pdf")[0] if run.text == "stół")
    assert title.box[3] <= 1189 - 7


def test_the_words_over_a_solution_give_way_to_its_numbers(kitgen):
    kitgen("board --crossings 15 --seed 69242 --paper A4 -o b.json")
    kitgen("solve b.json --paper 100x100mm --lang es -o a.pdf")
    assert not legibility.collisions(legibility.runs("a.pdf")[0])


def test_a_booklet_on_long_paper_keeps_the_size_of_that_paper(kitgen):
    kitgen("board --blank --count 1 --booklet --paper 120x312mm -o a.pdf")
    for page in pdfium.PdfDocument("a.pdf"):
        size = [legibility.MM_PER_POINT * side for side in page.get_size()]
        assert size == pytest.approx([312, 120], abs=0.01)


def test_the_rows_of_a_plan_grow_with_their_type(kitgen):
    Path("class.txt").write_text(
        "\n".join(f"Łukasz {letter}illy" for letter in "BDGHJLMW"), "utf-8"
    )
    kitgen("tournament class.txt --players 4 --rounds 1 --blank --paper 100x100mm -o a.pdf")
    assert not words_over_lines("a.pdf")


def test_the_figures_under_narrow_bars_stay_apart(tmp_path):
    sheet = Sheet(Paper(100, 100))
    with set_for(sheet):
        chart = win_chart("Wins", [0.25] * 4, [0.1] * 4, column_width(3))
        page = booklet_page(chart, sheet, "Chart")
    path = tmp_path / "a.pdf"
    path.write_bytes(to_pdf(Document("Chart", [page])))
    assert not legibility.collisions(legibility.runs(path)[0])


def test_the_words_over_a_puzzle_give_way_to_its_picture(kitgen):
    kitgen("puzzles --count 1 --level easy --seed 1 --lang pl --paper 100x100mm -o a.svg")
    pages = [Svg(path) for path in Path().glob("*.svg")]
    for name in ("puzzle-1", "answer-1"):
        (picture,) = (page.by_id(name) for page in pages if page.by_id(name) is not None)
        lines = [path for path in paths(picture) if path.get("fill", "none") == "none"]
        curve = np.concatenate([points(path) for path in lines])
        assert max(np.ptp(curve.real), np.ptp(curve.imag)) > 42


def test_a_poster_that_would_be_too_narrow_says_so(refused):
    assert "narrower than 100 mm. Use --sheets 4" in refused("board --paper 100x100mm --sheets 2")
    assert len(filling(Paper(100, 100), 4).pieces()) == 4


def test_a_segments_number_stays_within_the_sides_of_the_frame(tmp_path):
    """Here two segments have their middles on the sides, and nothing else lies beyond them."""
    top, bottom = 50 + 20j, 50 + 80j
    bows = [
        Segment(start, 1 - start, ((ends[0], ends[0] + bulge, ends[1] + bulge, ends[1]),))
        for start, ends, bulge in (
            (0, (top, bottom), -200 / 3),
            (1, (bottom, top), -20),
            (0, (top, bottom), 200 / 3),
            (1, (bottom, top), 20),
        )
    ]
    numbers = segment_numbers(Board(100, 100, bows, 2, "classic"))
    words = [shape for shape in leaves(numbers) if isinstance(shape, Text)]
    lefts = [word.at.real for word in words]
    rights = [word.at.real + word.size * word.font.width(word.text) for word in words]
    assert 0 <= min(lefts) < 1 and 99 < max(rights) <= 100
