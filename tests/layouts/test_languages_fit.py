"""In any language, the written pages hold only its words, whole, legible and clear of each other.

benchmarks/languages.py makes the same checks on every job, in every language and on every paper.
"""

from itertools import cycle, product

import proofreading
import pseudo_language
import pytest
from kitgen.app import make
from kitgen.app.i18n import ENGLISH, LANGUAGES
from kitgen.generator.entagon.builds.build import METHODS
from kitgen.generator.entanglement.play.variants import VARIANTS
from kitgen.layouts.style import REGULAR
from kitgen.print import Document, Page
from kitgen.print.formats import to_pdf
from kitgen.print.page import Group, Moved, Text, leaves
from kitgen.print.shapes import line, stroked
from proofreading import JOBS, faults, ordered

LONG = pseudo_language.FILE
# Each job, on a paper where its words are tight. Between them they have every paper.
IN_THE_LONG_LANGUAGE = {
    "A4": ("splits", "pairs", "rulebook", "poster", "spares"),
    "Letter": ("classic", "drawing", "bands", "cricut", "box"),
    "A5": ("booklet", "two-up", "puzzles", "puzzle-kinds", "calibrate-short", "pair", "silhouette"),
    "Half-Letter": ("open", "puzzle-book", "board-report", "flap", "laser", "label"),
    "A6": ("fork", "blank", "fours", "puzzle", "solve", "calibrate", "original", "printed"),
    "140x140mm": ("batch", "pairs", "rules", "seats-report", "deck-report", "pockets", "dots"),
    "A3": ("four-up", "flap-duplex"),
}
# Every real language has a board, and two more of these.
SHARED_OUT = (
    *(("printed", "A6"), ("pairs", "A6"), ("rulebook", "A5"), ("calibrate", "Letter")),
    *(("seats-report", "140x140mm"), ("flap", "A4"), ("puzzle", "Half-Letter"), ("rules", "A6")),
    *(("bands", "A5"), ("solve", "A5"), ("fours", "140x140mm"), ("deck-report", "Letter")),
    *(("booklet", "A4"), ("dots", "Half-Letter"), ("pair", "A6"), ("poster", "Letter")),
)
TURNS = zip(cycle(LANGUAGES), SHARED_OUT, strict=False)
BOARDS = zip(LANGUAGES, cycle(("fork", "splits", "open")), cycle(proofreading.PAPERS), strict=False)
CASES = [
    *((LONG, job, paper) for paper, jobs in IN_THE_LONG_LANGUAGE.items() for job in jobs),
    *((lang, job, paper) for lang, (job, paper) in TURNS),
    *BOARDS,
]


@pytest.fixture
def inputs(kitgen):
    proofreading.write_inputs()


@pytest.mark.parametrize(("lang", "job", "paper"), CASES)
def test_the_written_pages_have_no_fault(inputs, lang, job, paper):
    ordered(job, paper, lang).save("a.pdf")
    assert faults("a.pdf", lang, job) == []


def test_the_long_language_meets_every_job_build_and_paper():
    assert {job for lang, job, _ in CASES if lang == LONG} == set(JOBS)
    assert {options.get("build") for _, options in JOBS.values()} >= set(METHODS)
    assert set(IN_THE_LONG_LANGUAGE) == set(proofreading.PAPERS)


def test_each_kind_of_fault_is_noticed(tmp_path):
    def text(at, words="Answer", size=4):
        return Text(at, words, REGULAR, size)

    shapes = (
        text(20 + 10j, size=2),
        text(20 + 20j, "Answer…"),
        text(3 + 30j),
        *(text(20 + 40j), text(25 + 41j, "Name")),
        *(text(20 + 50j), stroked("#b9c0d0", 0.2, line(10 + 49j, 50 + 49j))),
        text(20 + 60j, "Zebra"),
    )
    path = tmp_path / "a.pdf"
    path.write_bytes(to_pdf(Document("Faults", [Page(100, 100, shapes)])))
    assert [kind for _, kind, _ in faults(path, ENGLISH)] == [
        "too small",
        "cut off",
        "in the margin",
        "over text",
        "over a line or a picture",
        "not in the catalogue",
    ]


@pytest.mark.parametrize("lang", [*LANGUAGES, LONG])
def test_the_rules_stay_on_a_full_size_board(inputs, lang):
    variants = ["classic"] if lang == LONG else VARIANTS
    for variant, paper, landscape in product(variants, ("A4", "Letter"), (False, True)):
        # A blank board has the longest rules: free starts, and seats to rotate.
        options = {"variant": variant, "paper": paper, "landscape": landscape}
        assert not list(make("board", blank=True, lang=lang, **options).appendix()), options


def test_the_language_moves_no_curve_and_no_gon(inputs):
    def drawn(lang):
        board, _ = ordered("batch", "A6", lang).pages()
        gons = make("entagon", **proofreading.DECK, only="tiles", lang=lang).pages()
        curve = board.shapes[0]
        assert isinstance(curve, Moved | Group)
        return list(leaves([curve])), [list(leaves(page.shapes, "cut")) for page in gons]

    assert drawn(LONG) == drawn(ENGLISH)
