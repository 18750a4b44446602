"""Boards from a drawing, in a shape, scribbled and blank, read back from their files."""

import json
import re
import shlex
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
import shapely
from drawn import is_same_walk, overlap, rough_scribble, saved_shape, walk_of, write_svg
from ink import ROOT, Svg, pdf_texts, pictures, svg_doodle, xy
from kitgen.app import InputError, load, make
from kitgen.generator.entanglement import Outline
from kitgen.generator.entanglement.shapes import SHAPE_NAMES
from legibility import colours
from PIL import Image

TURN = np.linspace(0, 2 * np.pi, 500, endpoint=False)
KNOT = 50 * np.exp(1j * TURN) + 30 * np.exp(-6j * TURN)  # 7 crossings, and legible


def in_unit_box(points):
    corner = complex(points.real.min(), points.imag.min())
    return shapely.LinearRing(xy((points - corner) / max(np.ptp(points.real), np.ptp(points.imag))))


def moved_mm(drawn, ink):
    return 225 * in_unit_box(drawn).hausdorff_distance(in_unit_box(ink.at))


@pytest.mark.parametrize("seed", range(4))
def test_a_rough_scribble_keeps_its_crossings_in_order_and_becomes_legible(kitgen, seed):
    drawn = rough_scribble(seed)
    write_svg("d.svg", drawn)
    kitgen("board --from d.svg --starts free -o b.svg")
    ink = svg_doodle("b.svg")
    crossings = len(walk_of(drawn)) // 2
    assert ink.illegibilities(crossings, sheets=crossings / 60) == {}
    assert is_same_walk(walk_of(drawn), ink.walk)
    assert moved_mm(drawn, ink) < 25


def test_a_legible_drawing_stays_as_drawn_and_python_gets_the_same_from_points(kitgen):
    write_svg("d.svg", KNOT)
    kitgen("board --from d.svg --seed 1 -o b.svg")
    assert moved_mm(KNOT, svg_doodle("b.svg")) < 0.3
    made = make("board", from_=xy(KNOT.round(2)).tolist(), seed=1, paper="A4")
    made.save("p.svg")
    assert np.abs(svg_doodle("p.svg").nodes - svg_doodle("b.svg").nodes).max() < 0.05
    assert made.command == ""


def test_corners_and_three_strands_through_one_point_are_opened(kitgen):
    star = 100 * np.exp(2j * np.pi * 3 * np.arange(7) / 7)
    rose = 100 * np.cos(5 * TURN / 2) * np.exp(0.5j * TURN)  # every petal passes the middle
    for drawn, crossings in ((star, 14), (rose, 10)):
        write_svg("d.svg", drawn)
        found = kitgen("board --from d.svg --starts free -o b.svg --json").json["boards"][0]
        assert found["crossings"] == crossings
        assert svg_doodle("b.svg").illegibilities(crossings, crossings / 100) == {}


def test_a_drawn_board_is_repeated_and_lives_on_without_its_drawing(kitgen):
    write_svg("d.svg", KNOT)
    kitgen("board --from d.svg --count 2 --seed 1 -o b.svg -o b.json")
    assert Svg("b-1.svg").by_id("curve").get("d") == Svg("b-2.svg").by_id("curve").get("d")
    assert any("give its PDF to kitgen print" in text for text in Svg("b-1.svg").texts())
    Path("d.svg").unlink()
    again = kitgen("print b-1.json -o again.svg --json").json
    assert again["command"].startswith("kitgen print b-1.json")
    assert Svg("again.svg").by_id("curve").get("d") == Svg("b-1.svg").by_id("curve").get("d")
    assert kitgen("solve b-1.json --json").json["winner"] in (1, 2)


def test_a_drawing_without_fair_starts_warns_and_says_to_rotate_seats(kitgen):
    write_svg("d.svg", 60 * np.exp(1j * TURN) + 14 * np.exp(8j * TURN))  # a ring of curls
    result = kitgen("board --from d.svg --players 3 --seed 1 -o b.pdf")
    assert "aren't proven fair" in result.err and "7 crossings are curls" in result.err
    assert "play a round from each seat" in " ".join(pdf_texts("b.pdf")[0].split())


@pytest.mark.parametrize(
    ("strokes", "flags", "said"),
    [
        ([np.cos(TURN) * 99 + 99j * np.sin(2 * TURN)], "", "too few crossings: 1,"),
        ([90 * np.cos(9 * TURN + 0.2) + 99j * np.sin(10 * TURN)], "", "161 crossings.*--paper A3"),
        ([90 * np.cos(5 * TURN + 0.3) + 99j * np.sin(6 * TURN)], "--per-page 4", "--per-page"),
        ([KNOT], "--crossings 20", "--from and --crossings"),
        ([KNOT], "--shape heart", "--from and --shape"),
        ([KNOT], "--look scribble", "--from and --look"),
    ],
)
def test_a_drawing_that_makes_no_board_is_refused_with_its_cause(refused, strokes, flags, said):
    write_svg("d.svg", *strokes)
    assert re.search(said, refused(f"board --from d.svg {flags}"))


def test_a_refusal_shows_the_spot_on_a_picture_that_replaces_no_file(kitgen):
    write_svg("d.svg", KNOT, 9 * np.exp(1j * TURN) + 120 - 60j)
    Path("kitgen-spot.png").write_text("mine")
    for _ in range(2):
        said = kitgen("board --from d.svg -o b.pdf", code=2).err
        assert "separate loop" in said and "picture kitgen-spot-2.png" in said
    assert {path.name for path in Path().iterdir()} == {
        "d.svg",
        "kitgen-spot.png",
        "kitgen-spot-2.png",
    }
    assert Path("kitgen-spot.png").read_text() == "mine"
    red, green, _ = np.asarray(Image.open("kitgen-spot-2.png")).T.astype(int)
    across, down = np.mean(np.nonzero(red - green > 100), axis=1) / red.shape
    assert across > 0.85 and down < 0.25


@pytest.mark.parametrize("points", [[], [(1, 2)], [(0, 0), (1, np.nan)], [[1, 2, 3], "x"], {1: 2}])
def test_bad_points_are_refused(points):
    with pytest.raises(InputError):
        make("board", from_=points)


@pytest.mark.parametrize(("crossings", "players"), [(6, 2), (30, 3), (80, 4)])
def test_a_scribble_is_exact_fair_and_has_no_neck(kitgen, crossings, players):
    flags = f"--look scribble --crossings {crossings} --players {players} --seed 1"
    board = kitgen(f"board {flags} -o b.svg --json").json["boards"][0]
    ink = svg_doodle("b.svg")
    assert ink.illegibilities(crossings, crossings / (crossings + 40)) | ink.necks() == {}
    assert crossings < 30 or (board["fair"] and ink.void <= 60)


@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_a_scribble_is_made_without_a_warning_from_numpy(kitgen):
    flags = "--look scribble --per-page 2 --count 1 --starts free --seed 3"
    assert kitgen(f"board {flags} -o b.json").err == ""


@pytest.mark.parametrize("name", SHAPE_NAMES)
def test_the_curve_fills_each_shape_and_stays_inside(kitgen, name):
    players = 2 + SHAPE_NAMES.index(name) % 3
    result = kitgen(f"board --shape {name} --players {players} --seed 1 -o b.svg -o b.json --json")
    (board,) = result.json["boards"]
    assert (board["crossings"], board["fair"]) == ({2: 30, 3: 42, 4: 53}[players], True)
    ink, outline = saved_shape("b.json")
    assert outline.contains(ink) and overlap("b.json") >= 0.75
    sheets = outline.area / (0.6 * 210 * 297)
    printed = svg_doodle("b.svg")
    assert printed.illegibilities(board["crossings"], sheets) | printed.necks() == {}


def test_the_curve_goes_round_the_holes_of_a_digit(kitgen):
    result = kitgen("board --shape 8 --seed 1 -o b.json")
    ink, outline = saved_shape("b.json")
    assert len(outline.interiors) == 2 and outline.contains(ink) and overlap("b.json") > 0.7
    assert "not the usual 30" in result.err


def test_a_shape_from_a_file_is_kept_in_the_saved_board(kitgen):
    Path("event").mkdir()
    write_svg("event/kite.svg", np.array([50, 100 + 50j, 50 + 130j, 50j]))
    Path("event/kit.toml").write_text('formats = "json,svg"\nseed = 1\n[board]\nshape = "kite.svg"')
    kitgen("kit event/kit.toml -o out")
    Path("event/kite.svg").unlink()
    kitgen("print out/boards.json -o again.svg")
    first, again = (Svg(name).by_class("silhouette")[0] for name in ("out/boards.svg", "again.svg"))
    assert len(first) and [each.attrib for each in first] == [each.attrib for each in again]


def test_the_message_for_a_thin_shape_names_what_works(kitgen, refused):
    write_svg(
        "t.svg", np.array([0, 200, 200 + 26j, 113 + 26j, 113 + 200j, 87 + 200j, 87 + 26j, 26j])
    )
    message = refused("board --shape t.svg --crossings 12 --paper A4")
    flags = " ".join(re.findall(r"--(?:paper|crossings) \w+", message))
    assert "too thin" in message and flags
    kitgen(f"board --shape t.svg --starts free --seed 1 {flags}")
    assert "--paper A3" in refused("board --shape star --crossings 90")
    assert "Did you mean pumpkin?" in refused("board --shape pumkin")


def test_version_2_files_keep_opening_whole(kitgen):
    sample = ROOT / "tests/samples/board-v2.json"
    kitgen("print -o b.svg -o b.json", sample)
    assert len(svg_doodle("b.svg").nodes) == 12 and Svg("b.svg").by_class("silhouette")
    assert load("b.json").pieces == load(sample).pieces


@pytest.mark.parametrize(
    "rings", [[], [[1, 2, 3]], [[0, 0, 1, 1, 2, 2]], [[0, 0, 9e9, 0, 0, 5]], 7]
)
def test_a_damaged_outline_is_refused(refused, rings):
    record = json.loads((ROOT / "tests/samples/board-v2.json").read_text("utf-8"))
    record["outline"]["rings"] = rings
    Path("b.json").write_text(json.dumps(record))
    assert "damaged" in refused("print b.json")


def at_random(count):
    return np.random.default_rng(0).uniform(20, 120, 2 * count).view(complex)


def round_the_middle(radii):
    return 70 + 70j + radii * np.exp(2j * np.pi * np.arange(len(radii)) / len(radii))


@pytest.mark.parametrize(
    "rings",
    [
        [at_random(2000)],
        [at_random(100)],
        [round_the_middle(np.tile([60, 59.6], 9000))],
        [place + np.array([0, 0.1, 0.1j]) for place in at_random(1000)],
    ],
    ids=["long", "tangled", "fuzzy", "in many parts"],
)
def test_an_outline_that_would_take_gigabytes_is_refused(refused, rings):
    record = json.loads((ROOT / "tests/samples/board-v2.json").read_text("utf-8"))
    record["outline"]["rings"] = [xy(ring).ravel().tolist() for ring in rings]
    Path("b.json").write_text(json.dumps(record))
    assert "too intricate" in refused("print b.json")
    with pytest.raises(ValueError, match="too intricate"):
        make("board", shape=Outline(rings, 140, 140))


@pytest.mark.parametrize(("count", "words"), [(5000, "too long"), (400, "too crowded")])
def test_a_saved_curve_of_random_pieces_is_refused(refused, count, words):
    record = json.loads((ROOT / "tests/samples/board-v2.json").read_text("utf-8"))
    cubics = record["segments"][0]["cubics"]
    points = [cubics[0][:2], *xy(at_random(count)).tolist(), cubics[-1][6:]]
    cubics[:] = [[*start, *start, *stop, *stop] for start, stop in pairwise(points)]
    Path("b.json").write_text(json.dumps(record))
    assert words in refused("print b.json")


@pytest.mark.parametrize("curve", ["--shape Fir_Tree", "--look scribble", "--blank"])
def test_the_footer_makes_the_same_black_page_again(kitgen, curve):
    first = kitgen(f"board {curve} --per-page 2 --ink black --starts free -o a.pdf --json").json
    kitgen("", *shlex.split(first["command"])[1:], "-o", "b.pdf")
    assert Path("a.pdf").read_bytes() == Path("b.pdf").read_bytes()
    assert colours("a.pdf") <= colours_of_black()


def colours_of_black():
    make("board", ink="black", crossings=8, count=2, seed=1).save("plain.pdf")
    return colours("plain.pdf")


@pytest.mark.parametrize("curve", ["--shape egg --starts free", "--from d.svg", "--blank"])
def test_a_tournament_takes_each_kind_of_curve(kitgen, curve):
    write_svg("d.svg", KNOT)
    Path("class.txt").write_text("Ada\nBen\nCy\nDi\nEd\n")
    facts = kitgen(f"tournament class.txt {curve} --rounds 1 --seed 1 -o t.svg --json").json
    tables = [Svg(name) for name in facts["files"] if Svg(name).by_id("seat-1") is not None]
    assert len(tables) == 2 + len(facts["spare_boards"])
    assert (tables[-1].by_id("curve") is None) == (curve == "--blank")
    for table in tables[:2]:
        assert (table.by_id("curve") is None) == (curve == "--blank")
        assert bool(table.by_class("silhouette")) == ("shape" in curve)


def test_a_blank_sheet_has_rules_and_names_round_an_empty_frame(kitgen, refused):
    kitgen("board --blank --names Ada,Ben,Cy -o b.pdf")
    text = " ".join(pdf_texts("b.pdf")[0].split())
    assert all(words in text for words in ("Ada", "about 42 times", "The last player left wins"))
    middle = pictures("b.pdf", 25.4)[0].convert("L").crop((25, 60, 185, 265))
    assert middle.getextrema() == (255, 255)
    assert "no board to save" in refused("board --blank -o b.json")


def test_eyes_are_left_out_with_a_warning(kitgen):
    eye = 3 * np.exp(1j * TURN[::20])
    write_svg("d.svg", KNOT, eye + 70 + 70j, eye + 70 - 70j)
    facts = kitgen("board --from d.svg --starts free -o b.svg --json").json
    assert facts["boards"][0]["crossings"] == 7 and "2 small marks" in facts["warnings"][0]


def test_a_small_thin_shape_gets_the_crossings_that_fit():
    assert make("board", shape=7, players=3, per_page=4, paper="A4").options.crossings < 15
