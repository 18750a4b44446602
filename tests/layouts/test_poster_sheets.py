import legibility
import pytest
from kitgen.app.errors import InputError
from kitgen.app.products.board_options import SHEETS
from kitgen.layouts import Sheet
from kitgen.layouts.poster import Tiling, filling, poster_pages
from kitgen.print import Document, Paper, PrintError
from kitgen.print.pdf import pdf_bytes
from kitgen.print.shapes import circle, stroked


@pytest.mark.parametrize("landscape", [False, True])
@pytest.mark.parametrize("name", ["A4", "Letter", "A6"])
@pytest.mark.parametrize(("sheets", "count"), [(2, 2), (3, 3), (4, 4), ((2, 3), 6), (16, 16)])
def test_a_poster_takes_the_sheets_that_were_asked_for(name, sheets, count, landscape):
    tiling = filling(Paper.named(name, margin=(7, 7, 15, 7)), sheets, landscape)
    assert len(tiling.pieces()) == count
    assert tiling.poster.landscape == landscape
    poster = tiling.poster
    larger = Paper(poster.width + 2, poster.height + 2, poster.margin)
    assert len(Tiling(larger, tiling.paper).pieces()) > count


def test_a_poster_that_would_be_too_long_names_a_count_that_works():
    with pytest.raises(PrintError) as refusal:
        filling(Paper(), 13)
    assert refusal.value.problems[0].values["nearest"] == 12


def test_black_pieces_and_their_map_are_legible_on_the_smallest_paper(tmp_path):
    margins = (7, 12, 15, 7)
    tiling = filling(Paper.named("A6", margin=margins), 4)
    sheet = Sheet(tiling.poster, command="kitgen board " + "--seed 1 " * 30, ink="black")
    page = sheet.page([stroked("#ff0000", 1, circle(80 + 100j, 60))])
    file = tmp_path / "a.pdf"
    file.write_bytes(pdf_bytes(Document("Poster", poster_pages(page, sheet, tiling))))
    pages = legibility.runs(file)
    assert sum(run.text.startswith("Piece ") for page in pages for run in page) == 4
    assert legibility.colours(file) <= {(0.0,), (1.0,)}
    assert min(run.points for page in pages for run in page) >= 6
    assert not [pair for page in pages for pair in legibility.collisions(page)]
    assert all(legibility.blank_edges(file) >= margins)


@pytest.mark.parametrize(("text", "normal"), [("4", "4"), ("2 X 3", "2x3"), ("2×3", "2x3")])
def test_sheets_are_a_number_or_a_grid(text, normal):
    assert SHEETS.spell(SHEETS.read(text)) == normal


@pytest.mark.parametrize("text", ["1", "65", "0x9", "9x9", "2x", "many"])
def test_other_sheets_are_refused(text):
    with pytest.raises(InputError):
        SHEETS.read(text)
