"""The public types and functions of `print` and of the shared layouts check what they are given."""

import pytest
from ink import ROOT
from kitgen.generator import GameError
from kitgen.layouts import Sheet, calibration_pages, poster_pages
from kitgen.print import (
    Document,
    Font,
    Page,
    Paper,
    Printer,
    PrintError,
    parse_length,
    to_dxf,
    to_pdf,
    to_png,
    to_svg,
)

JUNK = (None, "x", -1, 1.5, float("nan"), True, [], [1, "x"], object())
PAGE = Page(20, 20, ())
FONT = Font.bundled("Regular")


def pdf_of(*arguments):
    return to_pdf(Document(*arguments))


def calibration_on(*arguments):
    return to_svg(calibration_pages(Sheet(*arguments))[1])


CALLS = (
    (Paper, 210, 297, 7),
    (Paper.named, "A4", False, 7),
    (Font, FONT.path),
    (Font.bundled, "Bold"),
    (FONT.check, "Ada", "names"),
    (Printer, (1, 1), (99, 99)),
    (Printer((1, 1)).corrected, PAGE, True),
    (Printer().lost_edge, 210, 297),
    (parse_length, "7cm"),
    (lambda *arguments: to_svg(Page(*arguments)), 20, 20, (), "mark", "command"),
    (pdf_of, "title", [PAGE], "command", "long", "maker"),
    (to_pdf, Document("", [PAGE])),
    (to_svg, PAGE),
    (to_dxf, PAGE),
    (to_png, PAGE, 30),
    (calibration_on, Paper(), "title", ("A", "B"), FONT, "command", "maker"),
    (Sheet(names=("A", "B")).name, 1),
    (calibration_pages, Sheet(), "long", Printer()),
    (poster_pages, Page(297, 420, ()), Sheet(Paper.named("A3")), Paper()),
)


@pytest.mark.parametrize("call", CALLS, ids=lambda call: call[0].__name__)
def test_junk_for_any_argument_is_taken_or_refused_in_our_own_words(call):
    function, *good = call
    function(*good)
    refusals = 0
    for place in range(len(good)):
        for junk in JUNK:
            try:
                function(*good[:place], junk, *good[place + 1 :])
            except (GameError, PrintError) as error:
                refusals += 1
                assert "--" not in str(error)
    assert refusals >= len(JUNK) / 2


@pytest.mark.parametrize(
    ("call", "options"),
    [
        (lambda: calibration_pages(Sheet(), flip="sideways"), ["flip"]),
        (lambda: Document("", [], duplex="sideways"), ["duplex"]),
        (lambda: Sheet("A4", names="Ada"), ["paper", "names"]),
        (lambda: Sheet(title="x" * 61, names=("\u0378",)), ["title", "names"]),
        (lambda: Printer((20, 0), (50, 50)), ["offset", "scale"]),
        (lambda: Paper(10, 10, 99), ["paper", "margin"]),
        (lambda: Page(0, -1, [1]), ["width", "height", "shapes"]),
    ],
)
def test_every_bad_value_is_named(call, options):
    with pytest.raises((GameError, PrintError)) as caught:
        call()
    assert [problem.option for problem in caught.value.problems] == options


def test_the_two_rooms_errors_stay_twins():
    def body(room):
        source = (ROOT / room / "errors.py").read_text("utf-8")
        return source[source.index("def in_python") :]  # before it, one of them has `N_`

    ours = body("generator").replace("GameError", "PrintError")
    assert ours.replace("made or played", "put on paper") == body("print")
