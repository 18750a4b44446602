"""Python's way in."""

import json
import pickle
from dataclasses import FrozenInstanceError, replace
from pathlib import Path

import numpy as np
import pytest
from ink import ROOT, Svg, pdf_texts, svg_doodle
from kitgen.app import InputError, Saved, load, make
from kitgen.app.products import PRODUCTS, product_named
from kitgen.generator import GameError
from kitgen.generator.entagon import DeckSpec, make_deck
from kitgen.generator.entanglement import BoardSpec, make_board
from kitgen.print import Paper, PrintError

SAMPLES = ROOT / "tests" / "samples"
JUNK = ("x", "", -1, 1.5, float("nan"), 10**5000, True, [], [[]], {}, b"1", object(), "{0}{@x}")

pytestmark = pytest.mark.usefixtures("kitgen")  # for its empty folder


@pytest.mark.parametrize(
    ("product", "flags", "options"),
    [
        (
            "board",
            "--names Ada,Ben --crossings 12 --seed 1 --paper Letter --landscape --labels",
            {
                "names": ["Ada", "Ben"],
                "crossings": np.int64(12),
                "seed": 1,
                "paper": Paper.named("Letter", landscape=True),
                "labels": True,
                "title": None,
            },
        ),
        (
            "entagon",
            "--side 6cm --magnet-size 6x2 --backs duplex --offset -1 0.5 --pick 1,2 --seed 1",
            {
                "side": 60.0,
                "magnet_size": (6, 2),
                "backs": "duplex",
                "offset": (-1, 0.5),
                "pick": range(1, 3),
                "seed": "1",
            },
        ),
        ("puzzles", "--count 1 --level easy --seed 1", {"count": 1, "level": "easy", "seed": 1}),
        ("solve", "two.json --budget 99999", {"saved": Path("two.json"), "budget": 99_999}),
        ("print", "two.json --paper A3", {"saved": "two.json", "paper": "A3"}),
        (
            "playtest entanglement",
            "two.json --games 20 --seed 1",
            {"saved": "two.json", "games": 20, "seed": 1},
        ),
        ("playtest entagon", "--games 20 --seed 1", {"games": 20, "seed": 1}),
        ("calibrate", "--scale 99.5 100", {"scale": [99.5, 100]}),
    ],
)
def test_one_call_gives_the_files_and_facts_of_the_command(kitgen, product, flags, options):
    kitgen("board --crossings 10 --seed 1 -o two.json")
    printed = kitgen(f"{product} {flags} -o flags.pdf --json").json
    made = make(product, **options)
    assert made.save("python.pdf") == [Path("python.pdf")]
    assert Path("python.pdf").read_bytes() == Path("flags.pdf").read_bytes()
    assert made.facts() | {"files": ["flags.pdf"], "warnings": made.warnings()} == printed


def test_it_saves_in_every_format_again_and_again_and_prints_nothing(capsys):
    made = make("board", count=2, crossings=8, starts="free")
    for suffix in ("svg", "png", "dxf", "json"):
        assert made.save(f"b.{suffix}") == [Path(f"b-1.{suffix}"), Path(f"b-2.{suffix}")]
    assert len(pdf_texts(*made.save())) == 3
    assert [load(f"b-{number}.json").pieces for number in (1, 2)] == list(made.pieces)
    assert capsys.readouterr() == ("", "")


def test_a_kit_goes_into_a_folder():
    kit = make("kit", count=1, crossings=8, only="rules", save_kit=True)
    assert sorted(path.name for path in kit.save("k")) == ["boards.pdf", "entagon.pdf", "kit.toml"]
    make("kit", file="k/kit.toml").save("again")
    assert Path("again/boards.pdf").read_bytes() == Path("k/boards.pdf").read_bytes()


@pytest.mark.parametrize("sample", ["board-v1.json", "deck-v1.json"])
def test_a_saved_file_loads_and_saves_whole(sample):
    copy = load(SAMPLES / sample).save("copy.json")
    assert json.loads(copy.read_bytes()) == json.loads(
        (SAMPLES / sample).read_bytes().replace(b'"magnets": "pair"', b'"build": "pair"')
    )


def test_pieces_of_your_own_are_saved_and_printed_under_no_command_that_would_make_others(kitgen):
    board = make_board(BoardSpec(3, 9, "fork"), 1)
    Saved(board, {"title": "Mine"}).save("mine.json")
    assert load("mine.json").pieces == board
    facts = kitgen("print mine.json -o b.svg --json").json
    assert facts["command"] == "kitgen print mine.json --lang en"
    assert len(svg_doodle("b.svg").nodes) == 9
    make("print", saved=board).save("b.svg")
    assert not [text for text in Svg("b.svg").texts() if "--" in text]


def test_a_saved_file_with_other_pieces_keeps_its_words_and_drops_its_command(kitgen):
    deck = make_deck(DeckSpec(2, 24, (1, 1, 1, 1)), 9)
    replace(load(SAMPLES / "deck-v1.json"), pieces=deck).save("edited.json")
    facts = kitgen("print edited.json --only tokens --json").json
    assert facts["command"].startswith("kitgen print edited.json")
    assert (len(facts["deck"]), facts["seed"]) == (24, 9)
    assert json.loads(Path("edited.json").read_text("utf-8"))["options"]["build"] == "pair"


def test_all_bad_values_come_in_one_error_as_data_that_names_no_flag():
    with pytest.raises(InputError) as caught:
        make("entagon", gons=35, side=10, ink="red", kerf=3, titel="x", offset=(20, 0))
    error = pickle.loads(pickle.dumps(caught.value))
    problems = {problem.option: problem for problem in error.problems}
    assert problems.keys() == {"gons", "side", "ink", "kerf", "titel", "offset"}
    assert "35" in problems["gons"].cause and "gons=36" in problems["gons"].way_out
    assert problems["titel"].way_out == "Did you mean title?"
    assert "--" not in str(error)
    assert isinstance(error, GameError) and isinstance(error, PrintError)


def test_a_value_is_not_blamed_for_the_default_that_stood_in_for_a_bad_one():
    with pytest.raises(InputError) as caught:
        make("board", paper="A00", crossings=300)
    assert [problem.option for problem in caught.value.problems] == ["paper"]


@pytest.mark.parametrize(
    "call",
    [
        lambda: make("chess"),
        lambda: make("solve"),
        lambda: make("board", paper=Paper(margin=20)),
        lambda: make("calibrate", flip="sideways"),
        lambda: make("calibrate").save("c.json"),
        lambda: make("calibrate").save(5),
        lambda: make("kit").save("a", "b"),
        lambda: load(None),
        lambda: load("missing.json"),
        lambda: Saved("board.json"),
        lambda: Saved(make_deck(DeckSpec(), 0), {"crossings": "9"}),
    ],
)
def test_what_cannot_be_done_is_refused(call):
    with pytest.raises(InputError):
        call()
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize("product", PRODUCTS)
def test_junk_for_any_option_is_taken_or_refused_in_our_own_words(product):
    declared = product_named(product).takes.declared()
    needed = {"saved": load(SAMPLES / "board-v1.json")} if "saved" in declared else {}
    refusals = 0
    for name in declared:
        for junk in JUNK:
            try:
                make(product, **needed | {name: junk})
            except InputError as error:
                refusals += 1
                assert "--" not in str(error)
    assert refusals > len(declared) * len(JUNK) / 2


def test_options_are_frozen_and_complete():
    options = make("board", names="A,B,C", length="short").options
    assert (options.players, options.crossings, options.paper.name) == (3, 28, "A4")
    with pytest.raises(FrozenInstanceError):
        options.players = 2


def test_a_part_of_a_kit_says_what_it_holds_and_its_command_makes_the_same_parts():
    assert "only 1 of its 42 gons," in make("entagon", pick=3, seed=1).about.summary
    assert "only rules," in make("entagon", only="rules").about.summary
    every_part = make("entagon", pick=3, seed=1, only="tiles,tokens,rules,guide")
    assert "--only tiles,tokens,rules,guide --pick 3" in every_part.command


def test_one_of_a_thing_is_not_called_several():
    assert make("puzzles", count=1, level="easy").about.summary.startswith("1 easy puzzle with")
    assert make("puzzles", count=2, level="easy").about.summary.startswith("2 easy puzzles with")
    assert make("playtest entagon", games=1, seed=1).answer()[0].startswith("1 simulated game:")
