"""The paperback and its cover, read back from their PDFs and held to the printer's terms."""

import ctypes
import re
import shlex
from functools import cache
from itertools import cycle, islice
from pathlib import Path

import numpy as np
import pikepdf
import pseudo_language
import pypdfium2 as pdfium
import pytest
from kitgen.app import make
from kitgen.app.products import puzzles as product
from kitgen.generator.entanglement.solving.series import puzzle_series
from legibility import MM_PER_POINT, blank_edges, collisions, colours, runs

INCH = 25.4
BLEED = 0.125 * INCH
LONG_TITLE = "Η μεγάλη συλλογή γρίφων για όλη την οικογένεια και τους φίλους"[:60]
LONG_AUTHOR = "Wilhelmina Żółkiewska-Montgomery and the Wednesday Mathematics Club of Wrocław"


@cache
def few_puzzles():
    return puzzle_series(9, 1)


@pytest.fixture
def book(kitgen, monkeypatch):
    """Makes b.pdf and b-cover.pdf. A few real puzzles, repeated, stand in for the slow search."""

    def repeated(count, *_):
        return sorted(islice(cycle(few_puzzles()), count), key=lambda puzzle: puzzle.effort)

    monkeypatch.setattr(product, "puzzle_series", repeated)
    return lambda line, *more: kitgen(f"puzzles --book --seed 1 -o b.pdf --json {line}", *more).json


def boxes(path, name):
    with pikepdf.open(path) as pdf:
        return [[MM_PER_POINT * float(edge) for edge in page.obj[name]] for page in pdf.pages]


def thinnest_line_pt(path):
    widths = []
    for page in pdfium.PdfDocument(path):
        for each in page.get_objects([pdfium.raw.FPDF_PAGEOBJ_PATH]):
            width, fill, is_stroked = (ctypes.c_float(), ctypes.c_int(), ctypes.c_int())
            pdfium.raw.FPDFPath_GetDrawMode(each, fill, is_stroked)
            pdfium.raw.FPDFPageObj_GetStrokeWidth(each, width)
            a, b, *_ = each.get_matrix().get()
            widths += [width.value * abs(complex(a, b))] * is_stroked.value
    return min(widths)


def assert_fit_for_a_press(path):
    pages = runs(path)
    assert all(pages), "a page is blank"
    assert min(run.points for page in pages for run in page) >= 7
    assert [run.text for page in pages for run in page if run.text.endswith("…")] == []
    assert [pair for page in pages for pair in collisions(page)] == []
    assert thinnest_line_pt(path) >= 0.75
    with pikepdf.open(path) as pdf:
        assert not pdf.attachments
        for page in pdf.pages:
            assert "/Annots" not in page and "/ExtGState" not in page.Resources
            for font in page.Resources.Font.values():
                described = font.get("/DescendantFonts", [font])[0].FontDescriptor
                assert {"/FontFile2", "/FontFile3"} & set(described.keys())


def assert_cover_fits(width, height, pages):
    spine = pages * 0.002252 * INCH
    whole = [0, 0, 2 * (width + BLEED) + spine, height + 2 * BLEED]
    assert boxes("b-cover.pdf", "/MediaBox") == [pytest.approx(whole, abs=0.01)]
    assert_fit_for_a_press("b-cover.pdf")
    fold = BLEED + width
    on_spine = []
    for run in runs("b-cover.pdf")[0]:
        left, bottom, right, top = run.box
        assert bottom > BLEED + 6.35 and top < height + BLEED - 6.35
        if fold < left < fold + spine:
            assert fold + 0.0625 * INCH <= left and right <= fold + spine - 0.0625 * INCH
            on_spine.append(run.text)
        else:
            start = BLEED if left < fold else fold + spine
            assert start + 6.35 < left and right < start + width - 6.35
    pixels = pdfium.PdfDocument("b-cover.pdf")[0].render(2 * MM_PER_POINT).to_numpy()
    right, bottom = round(2 * (fold - 6.35)), round(2 * (BLEED + height - 6.35))
    barcode = pixels[bottom - 61 : bottom, right - 102 : right]
    assert np.all(barcode == pixels[0, 0]) and pixels[0, 0].max() < 100
    return on_spine


@pytest.mark.parametrize(
    ("count", "paper", "size", "lang"),
    [
        (13, "5x8in", (127, 203.2), pseudo_language.FILE),
        (24, "Letter", (215.9, 279.4), "de"),
        (21, "8.25x8.25in", (209.55, 209.55), pseudo_language.FILE),
    ],
)
def test_long_words_keep_to_the_terms_on_any_trim(book, count, paper, size, lang):
    Path(pseudo_language.FILE).write_text(pseudo_language.catalogue_text(), "utf-8")
    own = "--title", LONG_TITLE, "--author", LONG_AUTHOR
    pages = book(f"--count {count} --paper {paper} --lang {lang}", *own)["book"]["pages"]
    assert pages >= 24 and pages % 2 == 0
    assert boxes("b.pdf", "/MediaBox") == [pytest.approx([0, 0, *size], abs=0.01)] * pages
    assert_fit_for_a_press("b.pdf")
    assert min(blank_edges("b.pdf")) >= 0.375 * INCH
    assert assert_cover_fits(*size, pages) == []
    front = " ".join(run.text for run in runs("b-cover.pdf")[0])
    assert LONG_TITLE.strip() in front and LONG_AUTHOR in front


def test_a_thick_book_leads_its_reader_to_every_page(book):
    pages = book("--count 170 --author Ada")["book"]["pages"]
    inside = runs("b.pdf")
    assert 150 < len(inside) == pages
    assert assert_cover_fits(6 * INCH, 9 * INCH, pages) == ["Think ahead", "Ada"]
    assert colours("b.pdf") == {(0,), (1,)}
    assert any(len(colour) == 3 for colour in colours("b-cover.pdf"))
    puzzles, answers = {}, {}
    for number, page in enumerate(inside[2:], 3):
        left, right = min(run.box[0] for run in page), max(run.box[2] for run in page)
        assert (left if number % 2 else 6 * INCH - right) >= 0.5 * INCH
        folio = min(page, key=lambda run: run.box[1])
        assert folio.text == str(number)
        assert folio.box[0] > 130 if number % 2 else folio.box[2] < 20
        text = "|".join(run.text for run in page)
        assert "Name" not in text and "Date" not in text
        for puzzle, target in re.findall(r"(\d+)\|Answer: page (\d+)", text):
            puzzles[int(puzzle)] = number, int(target)
        for puzzle, target in re.findall(r"(\d+)\|[^|]+\|Puzzle: page (\d+)", text):
            answers[int(puzzle)] = int(target), number
    assert puzzles == answers and list(puzzles) == list(range(1, 171))
    marks = {
        each.get_title(): each.get_dest().get_index() + 1
        for each in pdfium.PdfDocument("b.pdf").get_toc()
    }
    contents = "|".join(run.text for run in inside[2])
    for name in ("Loose ends", "Tight knots", "The great tangle", "Answers"):
        assert marks[name] % 2 == 1 and f"{name}|{marks[name]}|" in contents


def test_a_book_bleeds_at_its_outer_edges_and_black_holds_for_its_cover(book):
    facts = book("--count 13 --bleed 3mm --ink black")
    assert "0.125" in facts["warnings"][0]
    right, left = ([start, 3, start + 152.4, 231.6] for start in (0, 3))
    assert np.allclose(boxes("b.pdf", "/TrimBox"), [right, left] * (facts["book"]["pages"] // 2))
    assert np.allclose(boxes("b.pdf", "/BleedBox"), [0, 0, 155.4, 234.6])
    assert_cover_fits(6 * INCH, 9 * INCH, facts["book"]["pages"])
    assert colours("b-cover.pdf") == {(0,), (1,)}


def test_only_its_maker_learns_a_books_seed(kitgen):
    kitgen(
        "puzzles --book --count 13 --kind choice --level easy --seed 987654 --author Ada -o b.pdf"
    )
    for path in ("b.pdf", "b-cover.pdf"):
        with pikepdf.open(path) as pdf:
            words = " ".join(run.text for page in runs(path) for run in page)
            assert not re.search("987654|--book", words + str(pdf.docinfo))
    assert re.search(r"©\s*Ada", " ".join(run.text for run in runs("b.pdf")[1]))
    back = " ".join(run.text for run in runs("b-cover.pdf")[0])
    number, page = re.search(r"Puzzle (\d+) · Answer: page (\d+)", back).groups()
    assert re.search(
        rf"\b{number} [ABC] wins", " ".join(run.text for run in runs("b.pdf")[int(page) - 1])
    )


def test_worksheets_and_their_answers_bleed_all_round(kitgen):
    kitgen(
        "puzzles --count 1 --level easy --seed 1 --paper A4 --bleed 3 --answers separate -o p.pdf"
    )
    for path in ("p.pdf", "p-answers.pdf"):
        assert np.allclose(boxes(path, "/TrimBox"), [3, 3, 213, 300])
        assert np.allclose(boxes(path, "/BleedBox"), [0, 0, 216, 303])


def test_the_command_names_what_is_a_default_only_for_worksheets():
    book = make("puzzles", book=True, kind="choice", level="medium", ink="full", lang="en")
    _, _, switch, *words = shlex.split(book.command)
    given = {flag[2:]: value for flag, value in zip(words[::2], words[1::2], strict=True)}
    assert switch == "--book" and make("puzzles", book=True, **given).options == book.options


def test_a_kit_file_makes_both_files(book, kitgen):
    Path("k.toml").write_text('[puzzles]\nbook = true\ncount = 13\nauthor = "Ada"\n')
    kitgen("kit k.toml -o out")
    assert {path.name for path in Path("out").iterdir()} == {"puzzles.pdf", "puzzles-cover.pdf"}


@pytest.mark.parametrize(("count", "step"), [(1, -1), (2000, 1)])
def test_a_refusal_names_the_nearest_count_that_makes_a_book(refused, count, step):
    nearest = int(re.search(r"--count (\d+)", refused(f"puzzles --book --count {count}"))[1])
    assert 24 <= make("puzzles", book=True, count=nearest).options.plan.pages <= 828
    refused(f"puzzles --book --count {nearest + step}")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("--book --booklet", "folded at home"),
        ("--book --answers none", "Leave out --answers"),
        ("--book --paper A6", "--paper 6x9in"),
        ("--book --paper A3", "--paper 6x9in"),
        ("--book --margin 30", "--margin leaves too little room"),
        (f"--book --author {'a' * 81}", "80 letters"),
        ("--author Ada", "Add --book"),
    ],
)
def test_what_cannot_apply_is_refused(refused, line, words):
    assert words in refused(f"puzzles {line}")
