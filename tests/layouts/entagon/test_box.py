import os

import numpy as np
import pytest
from ink import (
    Svg,
    ink_margin,
    paths,
    pdf_texts,
    pictures,
    points,
    qr_text,
)
from kitgen.generator.entagon.play.rules import CURES, RULINGS
from kitgen.layouts.entagon.booklets.rulebook import OURS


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
        "--gons 18",
    ):
        assert words in text
    assert all(
        words in text for words in ("steel washer", "calculated", "Shuffling", "four starting gons")
    )
    assert os.path.getsize("k.pdf") < 2e6


def test_the_rulebook_prints_every_ruling_of_the_engine_marked_as_ours(kitgen):
    kitgen("entagon --only rules -o r.pdf")
    text = " ".join(pdf_texts("r.pdf"))
    assert CURES < set(RULINGS) == OURS.keys()
    assert all(f"{ruling}†" in text for ruling in OURS.values())


def test_the_tokens_on_the_sheet_are_those_promised(kitgen):
    promised = kitgen("entagon --players 4 --only tokens --paper Letter -o t.svg --json").json[
        "tokens"
    ]
    svg = Svg("t.svg")
    for kind in ("energy", "raw"):
        values = [int(token.get("class")[-1]) for token in svg.by_class(kind)]
        assert values.count(1) >= 4 * 4 and 5 * values.count(5) + 4 >= promised[kind]
    plates = [paths(ship)[0] for ship in svg.by_class("ship")]
    assert (
        len({plate.get("fill") for plate in plates})
        == len({(len(points(p)), np.ptp(points(p).real).round()) for p in plates})
        == 4
    )
    assert len(svg.by_class("card")) == 4


@pytest.mark.parametrize(
    "flags",
    [
        "--paper A4",
        "--paper Letter --magnets pair --backs fold",
        "--paper A5 --magnets none",
        "--paper 140x140 --side 40 --margin 10",
        "--paper A3 --side 140 --magnet-size 20x4",
    ],
)
def test_no_page_has_ink_in_the_margin_and_each_leads_back_by_its_qr_code(kitgen, flags):
    command = kitgen(f"entagon --gons 10 --ink low {flags} -o k.pdf --json --title", "W" * 60).json[
        "command"
    ]
    for picture in pictures("k.pdf", 300):
        assert ink_margin(picture, 300) >= 6.9
        assert qr_text(picture) == command


@pytest.mark.parametrize("paper", ["A4", "Letter", "A5", "A3"])
def test_the_jig_is_true_to_size_on_any_paper(kitgen, paper):
    files = kitgen(f"entagon --only guide --magnet-size 8x3 --paper {paper} -o g.svg --json").json[
        "files"
    ]
    (svg,) = [svg for svg in map(Svg, files) if svg.by_id("jig") is not None]
    assert np.ptp(points(paths(svg.by_id("magnets"))[0]).real) == pytest.approx(8, abs=0.01)


@pytest.mark.parametrize(
    ("flags", "why"),
    [
        ("--gons 12", "minutes"),
        ("--gons 150", "minutes"),
        ("--ratio 8:1:1:2", "flat galaxy"),
        ("--ratio 1:1:1:39", "Seat 1 won"),
        ("--ratio 1:1:20:2 --players 4", "tokens twice"),
    ],
)
def test_a_deck_that_plays_badly_gets_a_warning_that_says_why(kitgen, flags, why):
    assert why in kitgen(f"entagon {flags} --seed 1 -o d.json").err
