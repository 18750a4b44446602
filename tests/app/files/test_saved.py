import json
import re
from pathlib import Path
from random import Random

import numpy as np
import pytest
from damage import damaged
from ink import (
    ROOT,
    Svg,
    points,
    svg_doodle,
)
from kitgen.app import InputError, make
from kitgen.print import Font

SAMPLES = ROOT / "tests" / "samples"
BOARD, DECK = SAMPLES / "board-v1.json", SAMPLES / "deck-v1.json"


def test_version_1_files_keep_opening_whole(kitgen):
    facts = kitgen("print --json -o b.svg", BOARD).json["boards"][0]
    assert (facts["players"], facts["crossings"], facts["seed"], facts["variant"]) == (
        3,
        12,
        1,
        "classic",
    )
    assert len(svg_doodle("b.svg").nodes) == 12 and {"Żaneta", "Sample"} <= set(
        Svg("b.svg").texts()
    )
    facts = kitgen("print --only tokens --json -o d.svg", DECK).json
    assert (
        facts["deck"] == json.loads(DECK.read_text("utf-8"))["deck"]
        and facts["magnets"] == 18 * 7 + 2
    )


@pytest.mark.parametrize(
    "line",
    ["board --crossings 20 --labels --names A,B,C --landscape", "entagon --gons 10 --ink low"],
)
def test_a_saved_file_prints_the_same_bytes(kitgen, line):
    kitgen(f"{line} -o first.pdf -o saved.json")
    kitgen("print saved.json -o again.pdf -o again.json")
    assert Path("again.pdf").read_bytes() == Path("first.pdf").read_bytes()
    assert Path("again.json").read_bytes() == Path("saved.json").read_bytes()


def test_on_other_paper_it_is_the_same_curve_or_a_refusal(kitgen, refused):
    kitgen("board --crossings 120 --starts free -o b.json -o a4.svg")
    assert (
        kitgen("print b.json --paper A3 -o a3.svg --json").json["command"]
        == "kitgen print b.json --paper A3"
    )
    small, large = (points(Svg(name).by_id("curve")) for name in ("a4.svg", "a3.svg"))
    scale = np.ptp(large.real) / np.ptp(small.real)
    assert scale > 1.4 and np.abs((large - large[0]) - scale * (small - small[0])).max() < 0.01
    assert "illegible on A5" in refused("print b.json --paper A5")
    assert "doesn't apply" in refused("print b.json --pick 3")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le"])
def test_byte_order_marks_line_endings_and_indentation_change_nothing(kitgen, encoding):
    text = json.dumps(
        json.loads(BOARD.read_text("utf-8")), indent="\t", sort_keys=True, ensure_ascii=False
    )
    Path(BOARD.name).write_bytes(text.replace("\n", "\r\n").encode(encoding))
    kitgen("print -o a.svg", BOARD)
    kitgen("print -o b.svg", BOARD.name)
    assert Path("a.svg").read_bytes() == Path("b.svg").read_bytes()


@pytest.mark.parametrize(
    ("sample", "damage", "cause"),
    [
        (BOARD, lambda text: text[:2000], "cut off"),
        (BOARD, lambda text: "", "empty"),
        (BOARD, lambda text: text + " " * 5_000_000, "larger than"),
        (BOARD, lambda text: "[" * 100_000, "damaged"),
        (BOARD, lambda text: "[1, 2]", "no saved board"),
        (BOARD, lambda text: text.replace('"version": 1', '"version": 3'), "Update kitgen"),
        (BOARD, lambda text: text.replace('"players": 3', '"players": 2'), "starts"),
        (BOARD, lambda text: text.replace('"start": 0', '"start": 1', 1), "every crossing twice"),
        (BOARD, lambda text: text.replace('"crossings": "12"', '"crossings": "13"'), "disagree"),
        (
            BOARD,
            lambda text: re.sub(r'"width": [0-9.]+', '"width": NaN', text),
            "should be a number",
        ),
        (BOARD, lambda text: re.sub(r'"width": [0-9.]+', '"width": 90', text), "leaves its frame"),
        (BOARD, lambda text: re.sub(r"\[\[[0-9.]+", "[[1", text, count=1), "gap"),
        (DECK, lambda text: text.replace('"warp"', '"moon"', 1), "unknown kind"),
        (DECK, lambda text: text.replace('"red": true', '"red": false', 1), "starting gons"),
    ],
)
def test_a_damaged_file_gets_a_message_that_names_the_cause(refused, sample, damage, cause):
    Path("f.json").write_text(damage(sample.read_text("utf-8")), "utf-8")
    assert cause in refused("print f.json")


@pytest.mark.parametrize("sample", [BOARD, DECK])
def test_random_damage_gives_a_result_or_a_clear_message(tmp_path, sample):
    rng, refusals = Random(1), 0
    for _ in range(150):
        (tmp_path / "f.json").write_bytes(damaged(sample.read_bytes(), rng))
        try:
            make("print", saved=tmp_path / "f.json")
        except InputError:
            refusals += 1
    assert 50 < refusals < 150


def test_an_odd_file_name_breaks_no_sheet(kitgen):
    Path("\u0378\x7f.json").write_bytes(BOARD.read_bytes())
    kitgen("print \u0378\x7f.json --paper A3 -o b.svg")
    assert not any(".json" in text for text in Svg("b.svg").texts())


def test_a_board_whose_variant_was_edited_is_judged_anew(kitgen):
    assert kitgen("board --crossings 20 --seed 1 -o b.json --json").json["boards"][0]["fair"]
    record = json.loads(Path("b.json").read_text("utf-8"))
    record["variant"] = record["options"]["variant"] = "open"
    Path("b.json").write_text(json.dumps(record))
    facts = kitgen("print b.json --json").json
    assert facts["boards"][0]["fair"] is False and facts["command"].startswith("kitgen print")


def test_a_saved_font_is_sought_beside_the_file_and_done_without_if_it_is_gone(kitgen):
    Path("kept").mkdir()
    Path("My.ttf").write_bytes(Path(Font.bundled("Light").path).read_bytes())
    kitgen("board --crossings 8 --seed 1 --title Hi --font My.ttf -o kept/b.json -o first.pdf")
    Path("My.ttf").rename("kept/My.ttf")
    assert "My.ttf" not in kitgen("print kept/b.json -o again.pdf").err
    assert Path("again.pdf").read_bytes() == Path("first.pdf").read_bytes()
    Path("kept/My.ttf").unlink()
    assert "made with My.ttf" in kitgen("print kept/b.json -o plain.pdf").err


def test_too_few_names_for_a_saved_board_blame_no_flag_that_print_lacks(refused):
    message = refused("print --names A,B", BOARD)
    assert "is for 3 players" in message and "--players" not in message
