import os

import pypdfium2 as pdfium
import pytest
from ink import ink_margin, pdf_texts, pictures
from kitgen.generator.entagon import Build, DeckSpec, make_deck
from kitgen.layouts import Sheet
from kitgen.layouts.entagon import Kit
from kitgen.layouts.entagon.assembly import check_fit
from kitgen.print import PrintError


def test_the_default_kit_has_every_part_and_is_small(kitgen):
    facts = kitgen("entagon --players 3 -o k.pdf --json").json
    text = " ".join(pdf_texts("k.pdf"))
    assert facts["magnets"] == 42 * 4 + 3 and facts["warnings"] == []
    for words in (
        "Gon faces",
        "Gon backs",
        "Player 3",
        "Ales Zvolanek",
        "171 neodymium",
        "can kill a child",
        "--starter",
    ):
        assert words in text
    assert all(words in text for words in ("calculated", "Shuffling", "four starting gons"))
    assert os.path.getsize("k.pdf") < 2e6


@pytest.mark.parametrize(
    "flags",
    [
        "--paper A4",
        "--paper Letter --build pair --backs fold",
        "--paper A5 --build dots",
        "--paper 140x140 --side 40 --margin 10",
        "--paper A3 --side 140 --magnet-size 20x4",
    ],
)
def test_no_page_has_ink_in_the_margin(kitgen, flags):
    line = f"entagon --gons 10 --seed 999999 --ink low {flags} -o k.pdf --title"
    kitgen(line, "W" * 60)
    pages = len(pdf_texts("k.pdf"))
    for picture in pictures("k.pdf", 300, range(0, pages, 4 if "A3" in flags else 1), is_grey=True):
        assert ink_margin(picture, 300) >= 6.9


def test_a_gon_too_large_and_an_unknown_pick_are_refused_together():
    deck = make_deck(DeckSpec(), 1)
    with pytest.raises(PrintError) as refusal:
        check_fit(deck, Sheet(), Kit(Build(side=240), pick=(43,)))
    too_large, unknown = refusal.value.problems
    assert (too_large.option, unknown.option) == ("side", "pick")
    check_fit(deck, Sheet(), Kit(Build(side=too_large.values["nearest"]), pick=(42,)))


@pytest.mark.parametrize(("flip", "turns"), [("long", [1, 1]), ("short", [1, -1])])
def test_the_back_of_the_rulebook_is_upright_on_paper(kitgen, flip, turns):
    kitgen(f"entagon --seed 1 --ink low --only rules --backs duplex --flip {flip} -o k.pdf")
    pdf = pdfium.PdfDocument("k.pdf")
    firsts = (next(pdf[page].get_objects([pdfium.raw.FPDF_PAGEOBJ_TEXT])) for page in (0, 1))
    across = [text.get_matrix().a for text in firsts]
    assert [round(each / abs(each)) for each in across] == turns
