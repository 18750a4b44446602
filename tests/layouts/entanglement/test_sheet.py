import io
import re
import shlex

import numpy as np
import pdfplumber
import pikepdf
import pytest
import shapely
from ink import (
    Doodle,
    Svg,
    as_cubics,
    contours,
    ink_margin,
    middle,
    paths,
    pdf_outlines,
    pdf_strokes,
    pdf_texts,
    pictures,
    points,
    polyline,
    svg_doodle,
    xy,
)
from kitgen.app.version import MAKER
from kitgen.layouts import Sheet
from kitgen.layouts.poster import poster_pages
from kitgen.print import Document, Paper, to_pdf
from kitgen.print.shapes import line, stroked
from legibility import collisions, runs

SIDES = {2: "BT", 3: "BLR", 4: "BLTR"}


@pytest.mark.parametrize(
    ("flags", "crossings", "sheets"),
    [
        ("--players 4", 6, 1),
        ("--players 2", 7, 1),
        ("--players 3 --paper Letter", 25, 1),
        ("--players 3", 30, 1),
        ("--players 4 --paper Letter", 40, 1),
        ("--players 4 --paper Letter --landscape", 80, 1),
        ("--players 2 --paper Letter", 120, 1),
        ("--players 4 --paper A5 --landscape", 60, 0.5),
        ("--players 4 --paper A1 --starts free", 500, 8),
    ],
)
def test_the_ink_has_exactly_the_crossings_and_meets_every_floor(kitgen, flags, crossings, sheets):
    kitgen(f"board {flags} --crossings {crossings} --seed {crossings} -o b.svg -o b.pdf")
    svg = Svg("b.svg")
    assert svg_doodle("b.svg").faults(crossings, sheets) == {}
    assert set(re.findall("[A-Z]", svg.by_id("curve").get("d"))) == set("MCZ")
    assert np.abs(pdf_strokes("b.pdf")[0] - as_cubics(points(svg.by_id("curve")))).max() < 0.01


def test_seeds_give_different_tangles(kitgen):
    kitgen("board --count 8 --seed 1 --starts free -o b.svg")
    assert len({tuple(np.sort(svg_doodle(f"b-{n}.svg").nodes.round())) for n in range(1, 9)}) == 8


@pytest.mark.parametrize("players", [2, 3, 4])
def test_starts_are_outline_nodes_near_their_seats_and_differ_in_shape(kitgen, players):
    kitgen(f"board --players {players} --seed 5 -o b.svg")
    svg, doodle, shapes = Svg("b.svg"), svg_doodle("b.svg"), set()
    for seat, side in enumerate(SIDES[players], 1):
        outline = points(svg.by_id(f"start-{seat}"))
        at = middle(outline)
        shapes.add(tuple(np.round(outline - at, 1)))
        assert np.abs(doodle.nodes - at).min() < 0.05
        assert doodle.outline.distance(shapely.Point(at.real, at.imag)) < 0.05
        assert {
            "L": at.real / 210,
            "R": 1 - at.real / 210,
            "T": at.imag / 297,
            "B": 1 - at.imag / 297,
        }[side] < 0.4
    assert len(shapes) == players


def test_free_starts_are_left_to_the_players(kitgen):
    assert kitgen("board --starts free -o b.svg --json").json["boards"][0]["win_rates"] is None
    assert Svg("b.svg").by_id("start-1") is None
    assert "ring a crossing of your own" in " ".join(Svg("b.svg").texts())


@pytest.mark.parametrize("paper", ["A4", "A5 --landscape", "Letter --margin 15"])
def test_the_longest_words_touch_neither_curve_nor_margin(kitgen, paper):
    line = f"board --variant fork --crossings 24 --seed 1 --paper {paper} -o b.svg -o b.pdf --title"
    kitgen(line, "W" * 60, "--names", ",".join(["Ж" * 24] * 4))
    svg = Svg("b.svg")
    curve = shapely.LineString(xy(polyline(as_cubics(points(svg.by_id("curve"))))))
    others = [path for path in paths(svg.root) if len(path.get("aria-label", "")) > 1]
    others += [path for seat in range(1, 5) for path in paths(svg.by_id(f"seat-{seat}"))]
    assert (
        min(curve.distance(shapely.MultiPoint(xy(points(path))).envelope) for path in others) > 1.5
    )
    assert ink_margin(pictures("b.pdf")[0]) >= (15 if "15" in paper else 7) - 0.3


def test_each_name_faces_its_seat(kitgen):
    kitgen("board --names A,B,C,D --seed 1 --crossings 12 -o b.pdf")
    with pdfplumber.open("b.pdf") as pdf:
        letters = [
            char
            for char in pdf.pages[0].chars
            if char["text"] in "ABCD" and "Bold" in char["fontname"]
        ]
    rightwards = {char["text"]: tuple(np.sign(np.round(char["matrix"][:2], 3))) for char in letters}
    assert rightwards == {"A": (1, 0), "B": (0, -1), "C": (-1, 0), "D": (0, 1)}


def test_the_curve_is_pale_yet_survives_a_copier(kitgen):
    kitgen("board --crossings 12 -o b.svg")
    grey = (
        np.dot(
            list(bytes.fromhex(Svg("b.svg").by_id("curve").get("stroke")[1:])),
            (0.299, 0.587, 0.114),
        )
        / 255
    )
    assert 0.6 < grey < 0.75


def test_users_words_print_as_typed(kitgen):
    title, names = "<b>& *Zażółć* 100%", ["Jiří", "Ελένη", "Жанна"]
    kitgen(
        "board --crossings 12 -o b.pdf -o b.svg --title",
        title,
        "--names",
        "Jir\u030ci\u0301, Ελένη ,Жанна",
    )
    for text in (title, *names):
        assert text in pdf_texts("b.pdf")[0] and text in Svg("b.svg").texts()


def test_the_command_on_a_page_of_a_batch_makes_that_page_again(kitgen):
    kitgen(
        "board --count 4 --crossings 14 --paper letter -o all.pdf -o all.svg --title",
        'Ann\'s "$5" cup',
    )
    command = next(text for text in Svg("all-3.svg").texts() if text.startswith("kitgen board"))
    assert MAKER in Svg("all-3.svg").texts()
    kitgen("", *shlex.split(command)[1:], "-o", "one.pdf")
    assert pictures("one.pdf")[0] == pictures("all.pdf", only=[2])[0]
    with pikepdf.open("one.pdf") as pdf:
        assert pdf.docinfo.Subject == command


def test_a_booklet_has_bookmarks_and_ends_with_the_rules(kitgen):
    kitgen("board --count 3 --crossings 12 -o b.pdf")
    texts = pdf_texts("b.pdf")
    assert len(texts) == 4 and all(
        word in texts[3] for word in ("Two pens", "Fork", "Scores", "Alain Bellon")
    )
    with pikepdf.open("b.pdf") as pdf, pdf.open_outline() as outline:
        assert [item.title for item in outline.root] == [
            "Board 1",
            "Board 2",
            "Board 3",
            "Entanglement rules",
        ]


def test_an_unfair_variant_warns_and_tells_the_players_to_rotate(kitgen):
    assert "order of play" in kitgen("board --variant open --seed 1 -o b.pdf").err
    assert "play a round from each seat" in pdf_texts("b.pdf")[0]
    assert kitgen("board --seed 1 -o b.pdf").err == ""
    assert "each seat" not in pdf_texts("b.pdf")[0]


def test_a_posters_pieces_are_the_same_curve(kitgen):
    line = "board --paper A2 --crossings 60 --seed 2 --starts free"
    kitgen(f"{line} -o whole.svg")
    files = kitgen(f"{line} --tile A4 -o p.svg -o p.pdf --json").json["files"]
    whole = shapely.LineString(xy(polyline(as_cubics(points(Svg("whole.svg").by_id("curve"))), 60)))
    marks, parts = {}, []
    for name in files[:-2]:
        svg = Svg(name)
        label = next(text for text in svg.texts() if re.fullmatch("[0-9][a-z]", text))
        row, column = int(label[0]), ord(label[1]) - ord("a")
        own = [
            middle(contours(path)[0])
            for path in paths(svg.root)
            if path.get("stroke-width") == "0.15" and "C" in path.get("d")
        ]
        # Lay the piece down as a person would: its cross-hair on the neighbour's.
        if column:
            shift = max(marks[row, column - 1], key=lambda z: (round(z.real), -z.imag)) - min(
                own, key=lambda z: (round(z.real), z.imag)
            )
        elif row > 1:
            shift = max(marks[row - 1, 0], key=lambda z: (round(z.imag), -z.real)) - min(
                own, key=lambda z: (round(z.imag), z.real)
            )
        else:
            shift = -1 - 1j  # the piece's ink begins 1 mm inside the margin
        marks[row, column] = [mark + shift for mark in own]
        parts += [
            shapely.LineString(xy(polyline(as_cubics(part + shift), 60)))
            for part in contours(svg.by_id("curve"))
        ]
    joined = shapely.MultiLineString(parts)
    assert joined.within(whole.buffer(0.05)) and whole.within(joined.buffer(0.4))
    assert min(map(ink_margin, pictures("p.pdf"))) >= 6.7
    assert "Poster map" in pdf_texts("p.pdf")[-1]


def test_puzzles_have_their_answers_at_the_back_and_stay_legible(kitgen):
    facts = kitgen("puzzles --count 5 --level hard --seed 1 -o p.pdf -o p.svg --json").json
    texts = pdf_texts("p.pdf")
    assert [text.split()[0] for text in texts] == ["Move", "Move", "Answers"]
    assert re.findall("([ABC]) wins", texts[2]) == [puzzle["answer"] for puzzle in facts["puzzles"]]
    curve, solid, hollow, core = paths(Svg("p-1.svg").by_id("puzzle-1"))[:4]
    figures = Doodle(as_cubics(points(curve)), (210, 297)).figures
    assert figures["node_gap"] >= 9 and figures["face_width"] >= 5
    assert core.get("stroke") == "#ffffff" and core.get("d") == hollow.get("d") != solid.get("d")


def test_a_posters_pieces_keep_the_margin_too(kitgen):
    kitgen("board --paper A3 --crossings 12 --tile A4 --margin 15 -o p.pdf")
    assert min(map(ink_margin, pictures("p.pdf"))) >= 14.7


def test_a_wide_line_stays_out_of_a_pieces_margin_and_still_crosses_the_seam():
    wide = stroked("#000000", 6, line(20 + 100j, 280 + 100j), line(30 + 20j, 30 + 400j))
    sheet = Sheet(Paper.named("A3"))
    *pieces, _ = poster_pages(sheet.page([wide]), sheet, Paper.named("A5"))
    pdf = to_pdf(Document("Poster", pieces))
    assert min(map(ink_margin, pictures(pdf))) >= 6.7
    second = pdf_outlines(io.BytesIO(pdf), 1)
    wide_end, seam = (
        next(each.at[0].real for each in second if each.operators == "ml" and size(each.at) > 50)
        for size in (lambda at: np.ptp(at.real), lambda at: np.ptp(at.imag))
    )
    assert wide_end < seam


def test_the_name_of_a_piece_clears_a_command_of_two_rows(tmp_path):
    sheet = Sheet(Paper.named("1400x200mm"), command="kitgen board" + " --seed 1" * 28)
    pages = poster_pages(sheet.page([]), sheet, Paper.named("A5"))
    (tmp_path / "p.pdf").write_bytes(to_pdf(Document("Poster", pages)))
    seventh = runs(tmp_path / "p.pdf")[6]
    assert "1g" in [run.text for run in seventh] and collisions(seventh) == []
