"""The first page's numbers, held against the pages that follow it."""

import re

import pypdfium2 as pdfium
import pytest
from ink import Svg

STOCKS = "On paper|On card|On self-adhesive paper|For the laser: don't print"
CARD, PAPER, LABELS = "On card", "On paper", "On self-adhesive paper"
LASER = "For the laser: don't print"


def texts(file):
    pages = pdfium.PdfDocument(file)
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pages]


def stated_stocks(text):
    stocks = {}
    for stock, ranges in re.findall(rf"({STOCKS}) (\d[-\d, ]*)", text):
        for first, last in re.findall(r"(\d+)-?(\d*)", ranges):
            stocks |= dict.fromkeys(range(int(first), int(last or first) + 1), stock)
    return stocks


@pytest.mark.parametrize(
    ("flags", "faces", "backs", "tokens"),
    [
        ("--backs none", PAPER, None, PAPER),
        ("--starter", CARD, None, CARD),
        ("--backs duplex --flip short --paper Letter", CARD, CARD, PAPER),
        ("--build bands --backs duplex --paper A5", CARD, CARD, CARD),
        ("--build bands --backs duplex --only tokens,guide", None, None, CARD),
        ("--build printed", LABELS, None, CARD),
        ("--cutter laser", LASER, LASER, LASER),
        ("--cutter laser --registration", CARD, PAPER, PAPER),
        ("--cutter cricut", None, None, None),
        ("--starter --backs duplex --bleed 3 --only tiles,tokens,box,rules,guide", *[CARD] * 3),
    ],
)
def test_the_first_page_names_every_page_and_its_stock(kitgen, flags, faces, backs, tokens):
    kitgen(f"entagon --gons 10 --seed 1 --ink low {flags} -o k.pdf")
    pages = texts("k.pdf")
    stocks = stated_stocks(pages[0])
    assert sorted(stocks) == list(range(1, len(pages) + 1))
    wanted = {"Gon faces|Stickers": faces, "Gon backs": backs, "cards, sheet|tracks, sheet": tokens}
    wanted["Entagon (rules|build guide) ·"] = PAPER
    for words, stock in wanted.items():
        found = {stocks[n] for n, page in enumerate(pages, 1) if re.search(words, page)}
        assert found == ({stock} if stock else set()), words
    is_folded = any("Print on thin card" in page for page in pages)
    assert ("2 sheets thin card for the box" in pages[1]) == is_folded
    if "duplex" in flags:
        assert all(stocks[n] == stocks[n - 1] for n in stocks if n % 2 == 0)
        fronts = "Gon faces|Entagon rules · page 1 "
        assert not any(re.search(fronts, page) for page in pages[1::2])


def test_the_contents_lead_to_each_part_in_the_order_of_use(kitgen):
    kitgen("entagon --seed 1 --ink low -o k.pdf")
    cover, contents, *_ = pages = texts("k.pdf")
    assert "14+" in cover and "3 h" in cover and "Shopping list" in contents
    rows = re.findall(r"(\d+)(?:-\d+)? (Build guide|Gons|Tokens|Rules)", contents)
    signs = ("of work", "Gon faces, sheet 1", "Tokens", "Entagon rules · page 1 ")
    assert len(pages) <= 16
    for (number, _), sign in zip(rows, signs, strict=True):
        assert sign in pages[int(number) - 1]


def test_files_of_single_pages_keep_their_page_numbers(kitgen):
    line = "entagon --gons 10 --seed 1 --ink low --build bands --backs duplex"
    files = kitgen(f"{line} -o k.pdf -o k.svg --json").json["files"]
    numbers = [number for number, page in enumerate(texts("k.pdf"), 1) if page]
    assert files[1:] == [f"k-{number}.svg" for number in numbers]
    assert len(numbers) < numbers[-1] and Svg(files[-1])
